import { type Box, distance, legsOf, type Point, type Polygon } from "../../tabletop/geometry.ts";
import { noise } from "./noise.ts";

/** Unlike the table's `between`, it keeps fractions. */
export function blend(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export function edgesOf(outline: Polygon): [Point, Point][] {
  return legsOf([...outline, ...outline.slice(0, 1)]);
}

/** Carries what lies along the table's edge out beyond it, so that no shore or border shows there. */
export function overhanging(outline: Polygon, table: Box, by: number): Point[] {
  const side = (value: number, low: number, high: number) => (value <= low ? -1 : Number(value >= high));
  const outwards = ({ x, y }: Point) => ({ x: side(x, table.left, table.right), y: side(y, table.top, table.bottom) });
  return outline.flatMap((corner, index) => {
    const out = outwards(corner);
    const runsAlong = (other = corner) => out.x * outwards(other).x > 0 || out.y * outwards(other).y > 0;
    const [before, after] = [runsAlong(outline.at(index - 1)), runsAlong(outline[(index + 1) % outline.length])];
    const pushed = { x: corner.x + out.x * by, y: corner.y + out.y * by };
    if (before) return after ? [pushed] : [pushed, corner];
    return after ? [corner, pushed] : [corner];
  });
}

/** Rounds each bend, cutting no more than `most` from it, so that the picture stays true to the rules. */
export function rounded(points: readonly Point[], most: number, closed: boolean): Point[] {
  const cut = (line: readonly Point[], length: number) => {
    const inner = (closed ? edgesOf(line) : legsOf(line)).flatMap(([a, b]) => {
      const share = Math.min(0.25, length / (distance(a, b) || 1));
      return [blend(a, b, share), blend(b, a, share)];
    });
    return closed ? inner : [...line.slice(0, 1), ...inner, ...line.slice(-1)];
  };
  return cut(cut(points, most), most / 2);
}

/** However long an edge, as one may run far off the table. */
const MOST_STEPS = 400;

/** Points along the edges, about `step` apart. */
export function paced(edges: [Point, Point][], step: number): Point[] {
  return edges.flatMap(([a, b]) => {
    const length = Math.min(MOST_STEPS, Math.max(1, Math.round(distance(a, b) / step)));
    return Array.from({ length }, (_, index) => blend(a, b, index / length));
  });
}

/** Moves a point by up to about `by` paces, much as its neighbours move. */
export function drifted({ x, y }: Point, pace: number, by: number, salt: number): Point {
  const drift = (seed: number) =>
    (noise(x / pace / 26, y / pace / 26, seed) + noise(x / pace / 9, y / pace / 9, seed) * 0.4) * by * pace;
  return { x: x + drift(salt), y: y + drift(salt + 1) };
}

/** Lets an outline wander a little, as nature's do. */
export function ragged(outline: Polygon, pace: number, by: number, salt: number): Point[] {
  return paced(edgesOf(outline), pace * 4).map((at) => drifted(at, pace, by, salt));
}

export function shrunk(outline: Polygon, middle: Point, share: number): Point[] {
  return outline.map((corner) => blend(middle, corner, share));
}
