import type { Colour, MapArt } from "../tabletop/scene.ts";

export const WHITE = "#ffffff";
export const BLACK = "#000000";

/** The colours of everything round and over the ground. */
export interface Theme {
  frame: Colour;
  ink: Colour;
  faint: Colour;
  accent: Colour;
  /** The edging that lifts a ring or an arrow off the ground. */
  casing: Colour;
  place: Colour;
}

export const THEMES: Record<MapArt["style"], Theme> = {
  painted: {
    frame: "#1f1b17",
    ink: "#f7eed9",
    faint: "#bfb49c",
    accent: "#f5c451",
    casing: "#fffbea",
    place: "#33290f",
  },
  tactical: {
    frame: "#050a10",
    ink: "#e4f4ff",
    faint: "#8fb0c6",
    accent: "#5fe3f0",
    casing: "#050a10",
    place: "#a9d3e6",
  },
};

function channels(colour: Colour): number[] {
  const digits = colour.length < 7 ? colour.slice(1).replace(/./g, "$&$&") : colour.slice(1);
  return [0, 2, 4].map((start) => Number.parseInt(digits.slice(start, start + 2), 16));
}

function hex(values: number[]): Colour {
  return `#${values.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
}

export function mix(from: Colour, to: Colour, share: number): Colour {
  const ends = channels(to);
  return hex(channels(from).map((start, index) => start + ((ends[index] ?? start) - start) * share));
}

export function translucent(colour: Colour, opacity: number): Colour {
  return hex([...channels(colour), opacity * 255]);
}

export function isLight(colour: Colour): boolean {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return red * 0.299 + green * 0.587 + blue * 0.114 > 150;
}

export function inkOn(fill: Colour): Colour {
  return isLight(fill) ? "#12100d" : WHITE;
}
