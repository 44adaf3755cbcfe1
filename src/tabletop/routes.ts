import FlatQueue from "flatqueue";
import { along, between, distance, distanceToSegment, legsOf, type Point, samePoint } from "./geometry.ts";

/** How the ground treats one kind of mover. */
export interface Going {
  /** How much of a move the straight line from a to b uses, or Infinity if it is barred. */
  effort(a: Point, b: Point): number;
  /** The least effort that a unit of length can take. */
  easiest: number;
  /** The effort worth spending to avoid that line's hazards. */
  risk(a: Point, b: Point): number;
}

export interface Route {
  /** From the start to the end, both included. */
  path: Point[];
  effort: number;
  risk: number;
}

interface Trail {
  at: Point;
  /** Its place among the waypoints. */
  index: number;
  effort: number;
  risk: number;
  before: Trail | undefined;
}

const START = -1;
const END = -2;

/** Finds the best way between two points, turning only at waypoints: the corners of terrain, and points along roads. */
export class Ways {
  readonly going: Going;
  readonly #waypoints: readonly Point[];
  /** Legs between waypoints, measured when first needed. */
  readonly #legs = new Map<number, { effort: number; risk: number }>();

  constructor(going: Going, waypoints: readonly Point[]) {
    this.going = going;
    this.#waypoints = waypoints;
  }

  /** The route of least effort and risk together, among those of at most `limit` effort. */
  route(from: Point, to: Point, limit = Infinity): Route | undefined {
    const { easiest } = this.going;
    const least = distance(from, to) * easiest;
    if (least > limit) return undefined;
    const straight = this.#measure(from, to);
    const direct =
      straight.effort <= limit && straight.effort < Infinity
        ? { path: [from, to], effort: straight.effort, risk: straight.risk }
        : undefined;
    const toBeat = direct ? direct.effort + direct.risk - least * 1e-9 : Infinity;
    if (toBeat <= least) return direct;

    // A*, in which a leg is queued at its best case and measured only if it comes to the front.
    const stops: { at: Point; index: number; rest: number; done: boolean }[] = [];
    const most = Math.min(limit, toBeat);
    const reach = most / easiest;
    this.#waypoints.forEach((at, index) => {
      if (Math.abs(at.x - from.x) > reach || Math.abs(at.y - from.y) > reach) return;
      const rest = distance(at, to) * easiest;
      if (distance(from, at) * easiest + rest <= most) stops.push({ at, index, rest, done: false });
    });
    stops.push({ at: to, index: END, rest: 0, done: false });
    const queue = new FlatQueue<{ stop: (typeof stops)[number]; before: Trail; measured?: Trail }>();
    const extend = (before: Trail) => {
      for (const stop of stops) {
        if (stop.done) continue;
        const effort = before.effort + distance(before.at, stop.at) * easiest + stop.rest;
        if (effort <= limit && effort + before.risk < toBeat) queue.push({ stop, before }, effort + before.risk);
      }
    };
    extend({ at: from, index: START, effort: 0, risk: 0, before: undefined });
    for (let next = queue.pop(); next; next = queue.pop()) {
      const { stop, before, measured } = next;
      if (stop.done) continue;
      if (measured) {
        if (stop.index === END) return { path: pathOf(measured), effort: measured.effort, risk: measured.risk };
        stop.done = true;
        extend(measured);
        continue;
      }
      const leg = this.#leg(before, stop);
      const effort = before.effort + leg.effort;
      const risk = before.risk + leg.risk;
      if (effort + stop.rest <= limit && effort + risk + stop.rest < toBeat) {
        next.measured = { at: stop.at, index: stop.index, effort, risk, before };
        queue.push(next, effort + risk + stop.rest);
      }
    }
    return direct;
  }

  /** The ways open to one move from `from`, keeping `clearance` between its centre and each of the `bases`. */
  avoiding(
    bases: readonly Point[],
    clearance: number,
    move: { from: Point; limit: number; open(at: Point): boolean },
  ): Ways {
    const { going } = this;
    const { easiest } = going;
    const reach = move.limit / easiest;
    const near = bases.filter((base) => distance(base, move.from) < reach + clearance);
    if (near.length === 0) return this;
    const clear = (a: Point, b: Point) => near.every((base) => distanceToSegment(base, a, b) >= clearance);
    const around = near.flatMap((base) => SKIRT.map((degrees) => along(base, degrees, clearance * SKIRT_RADIUS + 1)));
    return new Ways(
      { easiest, effort: (a, b) => (clear(a, b) ? going.effort(a, b) : Infinity), risk: (a, b) => going.risk(a, b) },
      [...this.#waypoints, ...around].filter((at) => distance(at, move.from) < reach && clear(at, at) && move.open(at)),
    );
  }

  /** The part of a path that `limit` effort covers, and the part left for later. */
  cut(path: readonly Point[], limit: number): { now: Point[]; later: Point[] } {
    const now = path.slice(0, 1);
    let left = limit;
    for (const [index, [from, to]] of legsOf(path).entries()) {
      const effort = this.going.effort(from, to);
      if (effort > left) {
        const end = this.#furthest(from, to, left / effort, left);
        if (!samePoint(end, from)) now.push(end);
        return { now, later: [end, ...path.slice(index + 1)] };
      }
      now.push(to);
      left -= effort;
    }
    return { now, later: [] };
  }

  /** Halves its way to the end of the move, as the ground may change along a leg and the end must be a whole point. */
  #furthest(from: Point, to: Point, guess: number, limit: number): Point {
    const step = 1 / distance(from, to);
    let best = from;
    let low = 0;
    let high = 1;
    // On even ground, the first two tries settle it.
    const tries = [guess + step, guess - step / 4, guess - step];
    while (high - low > step * 1.3) {
      const share = tries.shift() ?? (low + high) / 2;
      if (share <= low || share >= high) continue;
      const at = between(from, to, share);
      if (this.going.effort(from, at) <= limit) [best, low] = [at, share];
      else high = share;
    }
    return best;
  }

  #leg(from: { at: Point; index: number }, to: { at: Point; index: number }) {
    if (from.index < 0 || to.index < 0) return this.#measure(from.at, to.at);
    const key = from.index * this.#waypoints.length + to.index;
    let leg = this.#legs.get(key);
    if (!leg) {
      leg = this.#measure(from.at, to.at);
      this.#legs.set(key, leg);
    }
    return leg;
  }

  #measure(a: Point, b: Point) {
    const effort = this.going.effort(a, b);
    return { effort, risk: effort === Infinity ? 0 : this.going.risk(a, b) };
  }
}

/** The corners of a hexagon whose sides just clear a base. */
const SKIRT = [0, 60, 120, 180, 240, 300];
const SKIRT_RADIUS = 2 / Math.sqrt(3);

function pathOf(trail: Trail): Point[] {
  return trail.before ? [...pathOf(trail.before), trail.at] : [trail.at];
}
