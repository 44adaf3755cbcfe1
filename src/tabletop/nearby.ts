import Flatbush from "flatbush";
import { type Box, boxAround, type Point } from "./geometry.ts";

/** Things on the table as they lay when it was made, indexed so that a question costs the same however many there are. */
export class Nearby<T> {
  readonly #items: readonly T[];
  readonly #index: Flatbush | undefined;

  constructor(items: readonly T[], boxOf: (item: T) => Box) {
    this.#items = items;
    if (items.length === 0) return;
    this.#index = new Flatbush(items.length);
    for (const item of items) {
      const { left, top, right, bottom } = boxOf(item);
      this.#index.add(left, top, right, bottom);
    }
    this.#index.finish();
  }

  static of<T extends { at: Point }>(items: readonly T[]): Nearby<T> {
    return new Nearby(items, ({ at }) => boxAround([at]));
  }

  /** Everything that could be within `margin` of the line from a to b, and some that is not. */
  along(a: Point, b: Point, margin = 0): T[] {
    const [left, top] = [Math.min(a.x, b.x) - margin, Math.min(a.y, b.y) - margin];
    return this.#named(this.#index?.search(left, top, Math.max(a.x, b.x) + margin, Math.max(a.y, b.y) + margin));
  }

  /** Everything that could be within `radius`, and some that is not. */
  around(at: Point, radius: number): T[] {
    return this.along(at, at, radius);
  }

  /** Nearest first. */
  nearest(at: Point, count: number, radius = Infinity): T[] {
    return this.#named(this.#index?.neighbors(at.x, at.y, count, radius));
  }

  #named(indexes: number[] = []): T[] {
    return indexes.map((index) => this.#items[index] as T);
  }
}
