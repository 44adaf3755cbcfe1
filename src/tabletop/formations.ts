import { along, between, distance, legsOf, type Point, point, samePoint } from "./geometry.ts";
import type { Route, Ways } from "./routes.ts";

/** Rings of points round a middle, nearest first and `spacing` apart, out to `radius`. The middle comes first. */
export function* spiral(middle: Point, spacing: number, radius: number, startDegrees = 0): Generator<Point> {
  yield middle;
  for (let ring = 1; ring * spacing <= radius; ring++) {
    const count = 6 * ring;
    for (let index = 0; index < count; index++) {
      // Left and right by turns, so that a half-filled ring is still even.
      const turn = (index % 2 === 0 ? 1 : -1) * Math.ceil(index / 2);
      yield along(middle, startDegrees + (360 * turn) / count, ring * spacing);
    }
  }
}

export function firstThat(spots: Iterable<Point>, suits: (at: Point) => boolean): Point | undefined {
  for (const at of spots) if (suits(at)) return at;
  return undefined;
}

/** The bases on the table, in buckets, so that finding room costs the same however many there are. */
export class Crowd {
  readonly #width: number;
  readonly #buckets = new Map<number, Point[]>();

  /** `width` is a base's: the least distance between two centres. */
  constructor(width: number, bases: Iterable<Point> = []) {
    this.#width = width;
    for (const at of bases) this.add(at);
  }

  add(at: Point): void {
    const key = this.#key(at.x, at.y);
    const bucket = this.#buckets.get(key);
    if (bucket) bucket.push(at);
    else this.#buckets.set(key, [at]);
  }

  remove(at: Point): void {
    const bucket = this.#buckets.get(this.#key(at.x, at.y)) ?? [];
    const index = bucket.findIndex((base) => samePoint(base, at));
    if (index >= 0) bucket.splice(index, 1);
  }

  /** A base that one put here would overlap. */
  overlapped(at: Point): Point | undefined {
    const width = this.#width;
    // A bucket is two bases wide, so four of them hold every neighbour.
    for (let x = at.x - width; x <= at.x + width; x += 2 * width) {
      for (let y = at.y - width; y <= at.y + width; y += 2 * width) {
        const bucket = this.#buckets.get(this.#key(x, y));
        if (bucket) for (const base of bucket) if (distance(base, at) < width) return base;
      }
    }
    return undefined;
  }

  hasRoom(at: Point): boolean {
    return this.overlapped(at) === undefined;
  }

  #key(x: number, y: number): number {
    return Math.floor(x / (2 * this.#width)) * 4096 + Math.floor(y / (2 * this.#width));
  }
}

export interface Mover {
  from: Point;
  /** The effort that it has to spend. */
  limit: number;
  /** The ways open to it this turn, round the enemy. */
  ways: Ways;
  fits(at: Point): boolean;
}

/** The best move to one of the `spots`, which come nearest to `aim` first. A nearer spot can be worth a risk. */
export function reachNear(mover: Mover, aim: Point, spots: Iterable<Point>): Route | undefined {
  const { from, limit, ways } = mover;
  const reach = limit / ways.going.easiest;
  let best: Route | undefined;
  let least = Infinity;
  for (const at of spots) {
    const shortfall = distance(at, aim) * ways.going.easiest;
    if (shortfall >= least - ways.going.easiest) break;
    if (distance(from, at) > reach || !mover.fits(at)) continue;
    const route = ways.route(from, at, limit);
    if (route && shortfall + route.risk < least) [best, least] = [route, shortfall + route.risk];
  }
  return best;
}

export interface Walk {
  /** Cut short in place if its end is taken. */
  path: Point[];
  /** Whether the ground, and anything but a friend's base, lets it stop there. */
  open(at: Point): boolean;
  /** It starts off the table, so it needs no room if it gets nowhere. */
  entering?: boolean;
}

/**
 * Ends every walk with no two bases overlapping, earlier walks having first claim. A walker whose end is taken falls
 * back along his path; one who falls back to his start has the right to it. `crowd` holds the bases that do not move.
 */
export function settle(walks: readonly Walk[], crowd: Crowd, step: number): void {
  const settled = new Map<Point, Walk>();
  const waiting = [...walks];
  for (let walk = waiting.shift(); walk; walk = waiting.shift()) {
    const { open } = walk;
    walk.path = fallBack(walk.path, step, (at) => crowd.hasRoom(at) && open(at));
    const last = walk.path.at(-1);
    if (!last || (walk.entering && walk.path.length === 1)) continue;
    const end = point(last.x, last.y);
    for (let base = crowd.overlapped(end); base; base = crowd.overlapped(end)) {
      const squatter = settled.get(base);
      if (!squatter) throw new Error("Two bases overlapped before the move began.");
      crowd.remove(base);
      waiting.unshift(squatter);
    }
    crowd.add(end);
    settled.set(end, walk);
  }
}

/** The longest start of a path that ends somewhere suitable; at worst, its first point alone. */
function fallBack(path: readonly Point[], step: number, suits: (at: Point) => boolean): Point[] {
  for (const [index, [from, to]] of [...legsOf(path).entries()].reverse()) {
    const length = distance(from, to);
    for (let left = length; left > 0; left -= step) {
      const at = between(from, to, left / length);
      if (suits(at)) return [...path.slice(0, index + 1), at];
    }
  }
  return path.slice(0, 1);
}
