import { boxAround, distance, overlap, type Point } from "../tabletop/geometry.ts";
import type { Arrow, Ring } from "../tabletop/scene.ts";
import { translucent } from "./colours.ts";
import { type Layout, toPixels } from "./layout.ts";
import { angleOf, boxAt, fill, type Pen, polar, stroke, TURN, traceCircle, traceLines, tracePolygon } from "./pen.ts";
import { ORIGIN, sprite, stamp } from "./sprites.ts";
import type { PlacedToken } from "./tokens.ts";

/** A wider ring would crowd the other sprites out. */
const MOST_SPRITE_RADIUS = 170;

export function paintRing(pen: Pen, ring: Ring, layout: Layout): void {
  const { colour, dashed, filled } = ring;
  const { casing } = layout.theme;
  const at = toPixels(layout, ring.at);
  const radius = ring.radius * layout.scale;
  const width = layout.line * 0.85;
  if (radius <= 0 || !overlap(boxAt(at, radius * 2), layout.window)) return;
  const paint = (own: Pen, middle: Point) => {
    const dash = (radius * TURN) / Math.max(6, Math.round((radius * TURN) / (width * 7)));
    const dashes = dashed ? [dash * 0.62, dash * 0.38] : [];
    traceCircle(own, middle, radius);
    if (filled) fill(own, translucent(colour, 0.15));
    stroke(own, translucent(casing, 0.45), width + 2.5, dashes);
    stroke(own, colour, width, dashes);
  };
  const side = (radius + width + 2) * 2;
  if (radius > MOST_SPRITE_RADIUS) paint(pen, at);
  else {
    const image = sprite(["ring", colour, dashed, filled, casing, width], side, side, (own) => paint(own, ORIGIN));
    stamp(pen, image, at);
  }
}

/** The path without its last `length` pixels, as the crow flies from its end. */
function shortened(path: Point[], length: number): Point[] {
  const end = path.at(-1);
  const last = end ? path.findLastIndex((each) => distance(each, end) > length) : -1;
  const from = path[last];
  return end && from ? [...path.slice(0, last + 1), polar(end, angleOf(end, from), length)] : [];
}

export function paintArrow(pen: Pen, { points, colour, kind }: Arrow, tokens: PlacedToken[], layout: Layout): void {
  const whole = points.map((each) => toPixels(layout, each));
  const [start, end] = [whole[0], whole.at(-1)];
  if (!start || !end || !overlap(boxAround(whole, layout.lettering), layout.window)) return;
  const width = layout.line * (kind === "shot" || kind === "blocked" ? 0.9 : 1);
  const casing = translucent(layout.theme.casing, 0.6);
  const cased = (thickness: number, dashes: number[] = []) => {
    stroke(pen, casing, thickness + 2.5, dashes);
    stroke(pen, colour, thickness, dashes);
  };
  if (kind === "border") {
    traceLines(pen, whole);
    cased(width * 2, [width * 2.4, width * 3]);
    return;
  }
  // The head stops at the edge of a base, which would otherwise hide it.
  const target = tokens.find(({ token, at, radius }) => token.shape !== "none" && distance(at, end) < radius / 2);
  const path = shortened(whole, (target?.radius ?? 0) + 1);
  const [before, tip] = path.slice(-2);
  if (!before || !tip) return;
  const back = angleOf(tip, before);
  const head = width * 4.4;
  const dashes = {
    move: [],
    later: [0.1, width * 2.6],
    shot: [width * 2.6, width * 2.4],
    blocked: [width * 2, width * 2],
  };
  pen.lineCap = kind === "later" ? "round" : "butt";
  pen.globalAlpha = kind === "later" ? 0.85 : 1;
  traceLines(pen, kind === "blocked" ? path : shortened(path, head * 0.6));
  cased(width, dashes[kind]);
  if (kind === "blocked") {
    const arm = (turn: number) => [-1, 1].map((way) => polar(tip, back + turn, way * head * 0.8));
    traceLines(pen, arm(TURN / 8), arm(-TURN / 8));
    cased(width * 1.5);
  } else {
    tracePolygon(pen, [
      tip,
      polar(tip, back - 0.48, head),
      polar(tip, back, head * 0.7),
      polar(tip, back + 0.48, head),
    ]);
    stroke(pen, casing, 2.5);
    fill(pen, colour);
  }
  if (kind === "move") {
    traceCircle(pen, start, width * 1.1);
    fill(pen, colour);
  }
  pen.globalAlpha = 1;
  pen.lineCap = "butt";
}
