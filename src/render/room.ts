import { clamp } from "es-toolkit";
import { type Box, distance, distanceToSegment, inBox, overlap, type Point } from "../tabletop/geometry.ts";
import { boxAt, TURN } from "./pen.ts";
import type { Size } from "./picture.ts";

/** Below, above, beside, and then between, in sixteenths of a turn. */
const DIRECTIONS = [4, 12, 0, 8, 2, 6, 10, 14, 3, 5, 11, 13, 1, 7, 9, 15].map((step) => ({
  x: Math.cos((step * TURN) / 16),
  y: Math.sin((step * TURN) / 16),
}));
const GAP = 2;

export function nearestIn(box: Box, { x, y }: Point): Point {
  return { x: clamp(x, box.left, box.right), y: clamp(y, box.top, box.bottom) };
}

/** Whether a line passes through the disc that fills a box's middle. */
function crosses({ left, top, right, bottom }: Box, from: Point, to: Point): boolean {
  const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return distanceToSegment(middle, from, to) < Math.min(right - left, bottom - top) * 0.45;
}

/** The free space in a picture's window, given out first come, first served. */
export class Room {
  readonly #window: Box;
  readonly #taken: Box[];

  constructor(window: Box, taken: Box[]) {
    this.#window = window;
    this.#taken = [...taken];
  }

  /** Takes the first of these middles at which the size is clear of everything and wholly in the window. */
  take(size: Size, middles: Iterable<Point>, obstacles = this.#taken, suits = (_: Point) => true): Point | undefined {
    const { left, top, right, bottom } = this.#window;
    for (const middle of middles) {
      const box = boxAt(middle, size.width + GAP * 2, size.height + GAP * 2);
      if (box.left < left || box.top < top || box.right > right || box.bottom > bottom) continue;
      if (obstacles.some((other) => overlap(box, other)) || !suits(middle)) continue;
      this.#taken.push(box);
      return middle;
    }
    return undefined;
  }

  /**
   * Takes the nearest place that leaves a gap to `at` between `least` and `most`; with no least, it may cover `at`.
   * A place a little farther off is better if a line from it to `at` would cross nothing.
   */
  takeNear(size: Size, at: Point, least: number, most: number): Point | undefined {
    const within = (reach: number) => this.#taken.filter((box) => distance(nearestIn(box, at), at) < reach);
    const detour = Math.min(most, size.height * 4);
    const near = within(detour + size.width + size.height);
    const others = near.filter((box) => !inBox(box, at));
    const inView = (middle: Point) => {
      const end = nearestIn(boxAt(middle, size.width, size.height), at);
      return !others.some((box) => crosses(box, at, end));
    };
    return (
      this.take(size, this.#around(size, at, least, detour), near, inView) ??
      this.take(size, this.#around(size, at, least, most))
    );
  }

  *#around({ width, height }: Size, at: Point, least: number, most: number): Iterable<Point> {
    const { left, top, right, bottom } = this.#window;
    const [across, down] = [width / 2 + GAP, height / 2 + GAP];
    const middles = { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
    if (least === 0) yield nearestIn(middles, at);
    for (let gap = least; gap <= most; gap += height / 4 + gap / 12) {
      for (const { x, y } of DIRECTIONS) {
        // The box slides round the point, with its nearest edge at the gap.
        const slide = { x: clamp(x * 1.42, -1, 1) * across, y: clamp(y * 1.42, -1, 1) * down };
        yield nearestIn(middles, { x: at.x + x * gap + slide.x, y: at.y + y * gap + slide.y });
      }
    }
  }
}
