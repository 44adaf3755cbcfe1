import type { Point } from "../tabletop/geometry.ts";
import type { Badge, Colour, Icon, Token, TokenShape } from "../tabletop/scene.ts";
import { iconSprite } from "./art.ts";
import { BLACK, isLight, mix, translucent, WHITE } from "./colours.ts";
import { fill, type Pen, polar, radians, stroke, TURN, traceCircle, tracePolygon, traceShape } from "./pen.ts";
import { ORIGIN, type Sprite, sprite, stamp } from "./sprites.ts";
import { fitText, write } from "./text.ts";

type Base = Pick<Token, "fill" | "ink" | "rim" | "text" | "icon"> & { shape: TokenShape };

/** An icon, a number, or the one over the other, filling a disc of this radius. */
function paintFace(pen: Pen, { x, y }: Point, radius: number, ink: Colour, icon?: Icon, text?: string): void {
  const both = Boolean(icon && text);
  if (icon) {
    stamp(pen, iconSprite(icon, ink, radius * (both ? 0.9 : 1.56)), { x, y: both ? y - radius * 0.48 : y });
  }
  if (text) {
    const words = fitText(text, radius * (both ? 1.1 : 1.62), { room: radius * (both ? 1.4 : 1.75), least: 0.4 });
    write(pen, words, { x, y: both ? y + radius * 0.42 : y }, ink);
  }
}

/** A base with nothing on it, which all of a side's figures share. */
function blankSprite(shape: TokenShape, colour: Colour, rim: Colour, radius: number, inner: number): Sprite {
  const side = radius * 3 + 4;
  return sprite(["blank", shape, colour, rim, inner], side, side, (pen) => {
    for (const spread of [1.12, 1.06, 1]) {
      traceShape(pen, shape, { x: radius * 0.07, y: radius * 0.13 }, radius * spread);
      fill(pen, translucent(BLACK, 0.15));
    }
    traceShape(pen, shape, ORIGIN, radius);
    stroke(pen, translucent(BLACK, 0.45), 1.5);
    fill(pen, rim);
    const light = pen.createLinearGradient(0, -radius, 0, radius);
    light.addColorStop(0, mix(colour, WHITE, 0.12));
    light.addColorStop(1, mix(colour, BLACK, 0.14));
    traceShape(pen, shape, ORIGIN, inner);
    fill(pen, light);
  });
}

export function paintBase(
  pen: Pen,
  { shape, fill: colour, ink = WHITE, rim, text, icon }: Base,
  at: Point,
  radius: number,
): void {
  const inner = radius - Math.max(1, radius * (rim ? 0.14 : 0.08));
  stamp(pen, blankSprite(shape, colour, rim ?? WHITE, radius, inner), at);
  paintFace(pen, at, inner * (shape === "diamond" ? 0.86 : 1), ink, icon, text);
}

export function badgeSprite({ fill: colour, ink, icon, text }: Badge, radius: number): Sprite {
  const side = radius * 2 + 4;
  return sprite(["badge", colour, ink, icon, text], side, side, (pen) => {
    traceCircle(pen, ORIGIN, radius);
    fill(pen, colour);
    stroke(pen, isLight(colour) ? "#1b1712" : WHITE, Math.max(1, radius * 0.11));
    paintFace(pen, ORIGIN, radius * 0.94, ink, icon, text);
  });
}

/** An icon or a word with no base, edged so that it shows on any ground. */
export function markSprite({ fill: colour, icon, text }: Token, radius: number, casing: Colour): Sprite {
  const side = radius * 2.4 + 6;
  return sprite(["mark", colour, icon, text, casing], side, side, (pen) => {
    const edging = Math.min(3, Math.max(1, radius * 0.08));
    for (let step = 0; step < 8; step++) {
      paintFace(pen, polar(ORIGIN, (step * TURN) / 8, edging), radius * 1.2, casing, icon, text);
    }
    paintFace(pen, ORIGIN, radius * 1.2, colour, icon, text);
  });
}

export function pointerSprite(colour: Colour, radius: number, facing: number): Sprite {
  const side = radius * 3.2 + 4;
  const angle = radians(facing);
  return sprite(["pointer", colour, facing], side, side, (pen) => {
    const wing = (turn: number) => polar(ORIGIN, angle + turn, radius * 0.9);
    tracePolygon(pen, [wing(-0.65), polar(ORIGIN, angle, radius * 1.55), wing(0.65)]);
    stroke(pen, translucent(BLACK, 0.6), 2);
    fill(pen, colour);
  });
}
