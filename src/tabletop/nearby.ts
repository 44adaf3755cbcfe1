import Flatbush from "flatbush";
import { type Box, boxAround, type Point } from "./geometry.ts";

/** Up to this many things are quicker to look through than to index. */
const FEW = 16;

/** Things on the table as they lay when it was made, indexed so that a question costs the same however many there are. */
export class Nearby<T> {
  readonly #items: readonly T[];
  readonly #boxes: Box[];
  #built: Flatbush | undefined;

  constructor(items: readonly T[], boxOf: (item: T) => Box) {
    this.#items = items;
    this.#boxes = items.map(boxOf);
  }

  static of<T extends { at: Point }>(items: readonly T[]): Nearby<T> {
    return new Nearby(items, ({ at }) => boxAround([at]));
  }

  /** Everything that could be within `margin` of the line from a to b, and some that is not. */
  along(a: Point, b: Point, margin = 0): T[] {
    const left = Math.min(a.x, b.x) - margin;
    const top = Math.min(a.y, b.y) - margin;
    const right = Math.max(a.x, b.x) + margin;
    const bottom = Math.max(a.y, b.y) + margin;
    if (this.#items.length > FEW) return this.#named(this.#index().search(left, top, right, bottom));
    return this.#items.filter((_, index) => {
      const box = this.#boxes[index] as Box;
      return box.left <= right && box.top <= bottom && box.right >= left && box.bottom >= top;
    });
  }

  /** Everything that could be within `radius`, and some that is not. */
  around(at: Point, radius: number): T[] {
    return this.along(at, at, radius);
  }

  /** Nearest first. */
  nearest(at: Point, count: number, radius = Infinity): T[] {
    return this.#items.length === 0 ? [] : this.#named(this.#index().neighbors(at.x, at.y, count, radius));
  }

  #index(): Flatbush {
    if (!this.#built) {
      this.#built = new Flatbush(this.#boxes.length);
      for (const { left, top, right, bottom } of this.#boxes) this.#built.add(left, top, right, bottom);
      this.#built.finish();
    }
    return this.#built;
  }

  #named(indexes: number[]): T[] {
    return indexes.map((index) => this.#items[index] as T);
  }
}
