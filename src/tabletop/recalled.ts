import type { Point } from "./geometry.ts";

const SLOTS = 2 ** 15;
/** Whose line it is, its four coordinates, and its measure. */
const CELLS = 6;
/** Shared by every table, so that memory does not grow with the number of games. A new line replaces an old one. */
const memory = new Float64Array(SLOTS * CELLS);
let measures = 0;

/** Recalls a measure of a line over ground that never changes. Drafts that differ in one order ask mostly the same. */
export function recalled(measure: (a: Point, b: Point) => number): (a: Point, b: Point) => number {
  const owner = ++measures;
  return (a, b) => {
    const mixed = Math.imul(a.x + (a.y << 13), 0x9e3779b1) ^ Math.imul(b.x + (b.y << 13) + (owner << 26), 0x85ebca6b);
    const cell = ((mixed >>> 16) % SLOTS) * CELLS;
    const known =
      memory[cell] === owner &&
      memory[cell + 1] === a.x &&
      memory[cell + 2] === a.y &&
      memory[cell + 3] === b.x &&
      memory[cell + 4] === b.y;
    if (!known) memory.set([owner, a.x, a.y, b.x, b.y, measure(a, b)], cell);
    return memory[cell + 5] as number;
  };
}
