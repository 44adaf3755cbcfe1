import { pick, type Random } from "./dice.ts";
import { along, bearing, between, distance, distanceToSegment, legsOf, type Point, point } from "./geometry.ts";
import type { Position } from "./terrain.ts";

const TRIES = 80;

export const positionOf = ({ x, y }: Point): Position => [x, y];

/** A map in the making, in the file's own unit: what ground is taken, and the whims that take more. */
export class Sketch {
  readonly #random: Random;
  readonly #claims: { from: Point; to: Point; radius: number }[] = [];

  constructor(random: Random) {
    this.#random = random;
  }

  /** A whole number, with both ends included. */
  from(least: number, most: number): number {
    return Math.round(least) + this.#random(Math.max(0, Math.round(most) - Math.round(least)) + 1);
  }

  one<T>(items: readonly T[]): T {
    return pick(items, this.#random);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const rest = [...items];
    return items.flatMap(() => rest.splice(this.#random(rest.length), 1));
  }

  /** Takes the ground within `radius` of a point, or of a path. */
  claim(path: readonly Point[], radius: number): void {
    for (const [from, to] of legsOf([...path.slice(0, 1), ...path])) this.#claims.push({ from, to, radius });
  }

  isFree(at: Point, radius: number): boolean {
    return this.#claims.every(({ from, to, radius: own }) => distanceToSegment(at, from, to) >= radius + own);
  }

  /** Claims the first free spot that `propose` comes up with, if it does. */
  site(radius: number, propose: () => Point): Point | undefined {
    for (let tries = 0; tries < TRIES; tries++) {
      const at = propose();
      if (!this.isFree(at, radius)) continue;
      this.claim([at], radius);
      return at;
    }
    return undefined;
  }

  /** A natural outline within `radius` of its middle: a tilted oval with a bulge or two. */
  blob(middle: Point, radius: number, corners = 10): Point[] {
    const [tilt, bulge, waist] = [this.from(0, 179), this.from(0, 359), this.from(15, 40) / 100];
    const wave = (degrees: number) => Math.sin((degrees * Math.PI) / 180) ** 2;
    return Array.from({ length: corners }, (_, index) => {
      const degrees = (360 * index) / corners;
      return along(middle, degrees, radius * (1 - waist * wave(degrees - tilt) - 0.16 * wave(1.5 * degrees + bulge)));
    });
  }

  /** A road that bows to one side and back, with a point about every `stride`. */
  road(from: Point, to: Point, stride: number): Point[] {
    const length = distance(from, to);
    const legs = Math.max(2, Math.round(length / stride));
    const [bow, wiggle] = [this.from(-12, 12) / 100, this.from(-5, 5) / 100];
    return Array.from({ length: legs + 1 }, (_, index) => {
      const angle = (Math.PI * index) / legs;
      const aside = length * (bow * Math.sin(angle) + wiggle * Math.sin(2 * angle));
      return along(between(from, to, index / legs), bearing(from, to) + 90, aside);
    });
  }

  near(at: Point, least: number, most: number): Point {
    return along(at, this.from(0, 359), this.from(least, most));
  }

  within(left: number, top: number, right: number, bottom: number): Point {
    return point(this.from(left, right), this.from(top, bottom));
  }
}
