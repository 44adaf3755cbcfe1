import { distance, inBox, type Point } from "../tabletop/geometry.ts";
import type { Colour, Scene } from "../tabletop/scene.ts";
import { BLACK, inkOn, mix, translucent, WHITE } from "./colours.ts";
import { type Layout, toPixels } from "./layout.ts";
import { angleOf, boxAt, fill, type Pen, polar, stroke, TURN, traceCircle, traceLines, traceRounded } from "./pen.ts";
import type { Size } from "./picture.ts";
import { nearestIn, Room } from "./room.ts";
import { ORIGIN, sprite, stamp } from "./sprites.ts";
import { fitText, type Text, write } from "./text.ts";
import { boxesOf, type PlacedToken } from "./tokens.ts";

interface Pill extends Size {
  text: Text;
  colour: Colour;
}

/** The words on the table, each where room was found for it. */
export interface Lettering {
  pills: (Pill & { at: Point; leader?: [Point, Point] })[];
  places: { text: Text; at: Point; leader?: [Point, Point] }[];
  ruler?: { text: Text; at: Point; length: number };
}

function pillOf(words: string, colour: Colour, size: number, { window }: Layout): Pill {
  const text = fitText(words, size, { room: (window.right - window.left) * 0.7, least: 0.85 });
  return { text, colour, width: Math.round(text.width + size * 0.6), height: Math.round(size * 1.2) };
}

export function placeLettering(scene: Scene, tokens: PlacedToken[], layout: Layout): Lettering {
  const { window, lettering: size, theme, scale } = layout;
  const room = new Room(window, tokens.flatMap(boxesOf));
  const pills: Lettering["pills"] = [];
  for (const ring of scene.rings) {
    if (!ring.text) continue;
    const pill = pillOf(ring.text, ring.colour, size * 0.85, layout);
    const spot = (step: number) => TURN * (0.75 + (Math.ceil(step / 2) * (step % 2 ? 1 : -1)) / 48);
    const spots = Array.from({ length: 48 }, (_, step) =>
      polar(toPixels(layout, ring.at), spot(step), ring.radius * scale),
    );
    const at = room.take(pill, spots);
    if (at) pills.push({ ...pill, at });
  }
  // A place's name belongs on its spot, while a label can stand anywhere and point.
  const places = scene.map.places.flatMap((place): Lettering["places"] => {
    const anchor = toPixels(layout, place.at);
    if (!inBox(window, anchor)) return [];
    const text = fitText(place.name.toUpperCase(), size * 0.92, { room: layout.width / 3 });
    const at = room.takeNear({ width: text.width + 4, height: text.size }, anchor, 0, layout.width / 2);
    if (!at) return [];
    const end = nearestIn(boxAt(at, text.width + 4, text.size), anchor);
    return [{ text, at, leader: distance(end, anchor) > size * 2 ? [anchor, end] : undefined }];
  });
  for (const label of scene.labels) {
    const anchor = toPixels(layout, label.at);
    if (!inBox(window, anchor)) continue;
    const pill = pillOf(label.text, label.fill ?? theme.frame, size, layout);
    const at = room.takeNear(pill, anchor, size / 4, layout.width / 2);
    if (!at) continue;
    const end = nearestIn(boxAt(at, pill.width - size / 2, pill.height), anchor);
    const owner = tokens.find((token) => distance(token.at, anchor) < token.radius);
    const far = distance(end, anchor) > (owner?.radius ?? 0) + size * 0.4;
    const start = owner ? polar(anchor, angleOf(anchor, end), owner.radius - distance(owner.at, anchor)) : anchor;
    pills.push({ ...pill, at, leader: far ? [start, end] : undefined });
  }
  return { pills, places, ruler: scene.ruler && placeRuler(scene.ruler, room, layout) };
}

function placeRuler(ruler: NonNullable<Scene["ruler"]>, room: Room, layout: Layout): Lettering["ruler"] {
  const { window, lettering: size } = layout;
  const text = fitText(ruler.text, size * 0.92, { room: layout.width / 3 });
  const length = ruler.length * layout.scale;
  const [width, height] = [Math.max(length, text.width) + size, size * 2];
  const corners = [window.bottom - height / 2 - 3, window.top + height / 2 + 3].flatMap((y) =>
    [window.right - width / 2 - 3, window.left + width / 2 + 3].map((x) => ({ x, y })),
  );
  const at = room.take({ width, height }, corners);
  return at && { text, at, length };
}

/** What goes beneath the tokens: names, the ruler, and the lines from labels to what they speak of. */
export function paintNames(pen: Pen, { pills, places, ruler }: Lettering, { theme, lettering: size }: Layout): void {
  const halo = translucent(theme.casing, 0.8);
  const line = (points: Point[]) => {
    traceLines(pen, points);
    stroke(pen, halo, size * 0.09 + 2.5);
    stroke(pen, theme.place, size * 0.09);
  };
  for (const { text, at } of places) write(pen, text, at, theme.place, 0.5, halo);
  if (ruler) {
    const { text, at, length } = ruler;
    const [left, right, y] = [at.x - length / 2, at.x + length / 2, at.y + size * 0.6];
    const tick = y - size * 0.3;
    line([
      { x: left, y: tick },
      { x: left, y },
      { x: right, y },
      { x: right, y: tick },
    ]);
    write(pen, text, { x: at.x, y: at.y - size * 0.2 }, theme.place, 0.5, halo);
  }
  for (const { leader } of [...pills, ...places]) {
    if (!leader) continue;
    line(leader);
    traceCircle(pen, leader[0], size * 0.12);
    fill(pen, theme.place);
  }
}

export function paintLabels(pen: Pen, { pills }: Lettering): void {
  for (const { text, colour, width, height, at } of pills) {
    const image = sprite(["label", text, colour], width + 4, height + 4, (own) => {
      traceRounded(own, boxAt({ x: 0.5, y: 1.5 }, width + 1, height + 1), height * 0.28);
      fill(own, translucent(BLACK, 0.3));
      traceRounded(own, boxAt(ORIGIN, width, height), height * 0.25);
      fill(own, colour);
      stroke(own, mix(colour, WHITE, 0.45), 1.2);
      write(own, text, { x: 0, y: -height * 0.03 }, inkOn(colour));
    });
    stamp(pen, image, at);
  }
}
