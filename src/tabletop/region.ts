import {
  type Box,
  boxAround,
  distance,
  distanceToSegment,
  inBox,
  legsOf,
  nearestOnSegment,
  type Point,
  type Polygon,
  point,
} from "./geometry.ts";

/** A piece of terrain's footprint. Nearly every question is about somewhere else, so each checks the box first. */
export class Region {
  readonly outline: Polygon;
  readonly box: Box;
  readonly middle: Point;
  readonly #edges: [Point, Point][];

  constructor(outline: Polygon) {
    this.outline = outline;
    this.box = boxAround(outline);
    this.middle = point((this.box.left + this.box.right) / 2, (this.box.top + this.box.bottom) / 2);
    this.#edges = legsOf([...outline, ...outline.slice(0, 1)]);
  }

  contains(at: Point): boolean {
    if (!inBox(this.box, at)) return false;
    let inside = false;
    for (const [a, b] of this.#edges) {
      if (a.y > at.y !== b.y > at.y && at.x < a.x + ((b.x - a.x) * (at.y - a.y)) / (b.y - a.y)) inside = !inside;
    }
    return inside;
  }

  /** Zero from inside. */
  distanceTo(at: Point): number {
    if (this.contains(at)) return 0;
    let least = Infinity;
    for (const [a, b] of this.#edges) least = Math.min(least, distanceToSegment(at, a, b));
    return least;
  }

  nearestOnEdge(at: Point): Point {
    return this.#edges
      .map(([a, b]) => nearestOnSegment(at, a, b))
      .reduce((best, next) => (distance(at, next) < distance(at, best) ? next : best));
  }

  /** The stretches of a–b that lie inside, in order, as shares of its length. */
  spans(a: Point, b: Point): [number, number][] {
    if (!this.#near(a, b, 0)) return [];
    const cuts = [0, 1];
    for (const [c, d] of this.#edges) {
      const share = crossing(a, b, c, d);
      if (share !== undefined) cuts.push(share);
    }
    cuts.sort((first, second) => first - second);
    const spans: [number, number][] = [];
    let from = 0;
    for (const to of cuts) {
      const middle = (from + to) / 2;
      if (to > from && this.contains({ x: a.x + (b.x - a.x) * middle, y: a.y + (b.y - a.y) * middle })) {
        spans.push([from, to]);
      }
      from = to;
    }
    return spans;
  }

  /** Whether a base of this radius, slid from a to b, would overlap it. */
  obstructs(a: Point, b: Point, radius: number): boolean {
    if (!this.#near(a, b, radius)) return false;
    for (const [c, d] of this.#edges) {
      if (
        distanceToSegment(c, a, b) < radius ||
        distanceToSegment(a, c, d) < radius ||
        distanceToSegment(b, c, d) < radius ||
        crossing(a, b, c, d) !== undefined
      ) {
        return true;
      }
    }
    return this.contains(a);
  }

  /** Points just outside each corner, by which a route can skirt it at this distance. */
  skirt(margin: number): Point[] {
    const clockwise = this.#edges.reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0) > 0 ? 1 : -1;
    const outwards = ([a, b]: [Point, Point]) => {
      const length = (distance(a, b) || 1) * clockwise;
      return { x: (b.y - a.y) / length, y: (a.x - b.x) / length };
    };
    return this.#edges.map((edge, index) => {
      const before = outwards(this.#edges.at(index - 1) ?? edge);
      const after = outwards(edge);
      const mitre = margin / Math.max(0.25, 1 + before.x * after.x + before.y * after.y);
      return point(edge[0].x + (before.x + after.x) * mitre, edge[0].y + (before.y + after.y) * mitre);
    });
  }

  #near(a: Point, b: Point, margin: number): boolean {
    const { left, top, right, bottom } = this.box;
    return (
      Math.max(a.x, b.x) >= left - margin &&
      Math.min(a.x, b.x) <= right + margin &&
      Math.max(a.y, b.y) >= top - margin &&
      Math.min(a.y, b.y) <= bottom + margin &&
      distanceToSegment(this.middle, a, b) <= Math.sqrt((right - left) ** 2 + (bottom - top) ** 2) / 2 + margin + 1
    );
  }
}

/** How far along a–b it meets c–d, if it does. */
function crossing(a: Point, b: Point, c: Point, d: Point): number | undefined {
  const turn = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
  if (turn === 0) return undefined;
  const share = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / turn;
  const other = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / turn;
  return share >= 0 && share <= 1 && other >= 0 && other <= 1 ? share : undefined;
}
