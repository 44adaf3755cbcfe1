import { distance, legsOf, type Point } from "./geometry.ts";
import type { Footprint, Position } from "./terrain.ts";
import type { Fault, Path } from "./workshop.ts";

/** As a file writes it. */
export function makePosition(position: Position): string {
  return `[${position.join(", ")}]`;
}

interface Land {
  width: number;
  height: number;
  /** Under a base's width, so that no step can cross an obstacle. */
  step: number;
  open(at: Point): boolean;
}

/** Floods the open ground from a point, and tells whether a base could get from there to within `reach` of another. */
export function reachFrom(start: Point, { width, height, step, open }: Land): (at: Point, reach: number) => boolean {
  const [columns, rows] = [Math.floor(width / step) + 1, Math.floor(height / step) + 1];
  const [REACHED, BARRED] = [1, 2];
  const cells = new Uint8Array(columns * rows);
  const queue: [number, number][] = [];
  const enter = (column: number, row: number) => {
    if (column < 0 || row < 0 || column >= columns || row >= rows || cells[row * columns + column]) return;
    const passes = open({ x: column * step, y: row * step });
    cells[row * columns + column] = passes ? REACHED : BARRED;
    if (passes) queue.push([column, row]);
  };
  function* around(at: Point, reach: number): Generator<[number, number]> {
    const span = (value: number, count: number) =>
      [Math.max(0, Math.ceil((value - reach) / step)), Math.min(count - 1, (value + reach) / step)] as const;
    const [[left, right], [top, bottom]] = [span(at.x, columns), span(at.y, rows)];
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        if (distance(at, { x: column * step, y: row * step }) <= reach) yield [column, row];
      }
    }
  }
  for (const cell of around(start, step)) enter(...cell);
  for (const [column, row] of queue) {
    enter(column - 1, row);
    enter(column + 1, row);
    enter(column, row - 1);
    enter(column, row + 1);
  }
  return (at, reach) => {
    for (const [column, row] of around(at, reach)) if (cells[row * columns + column] === REACHED) return true;
    return false;
  };
}

function turn(a: Point, b: Point, c: Point): number {
  return Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
}

/** `least` is the smallest width that means anything in the game, in the file's own unit. */
export function* footprintFaults(
  footprint: Footprint,
  path: Path,
  [width, height]: Position,
  least: number,
): Generator<Fault> {
  const { at, size, corners } = footprint;
  const outline = (corners ?? []).map(([x, y]) => ({ x, y }));
  const edges = legsOf([...outline, ...outline.slice(0, 1)]);
  const area = Math.abs(edges.reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0)) / 2;
  const crosses = ([a, b]: [Point, Point]) =>
    edges.some(([c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0);
  if (edges.some(crosses))
    yield { path, message: "This outline crosses itself. List its corners in order round its edge." };
  else if (size ? Math.min(...size) < least : area < least ** 2) {
    yield { path, message: `This is too small to play on. Make it at least ${least} by ${least}.` };
  }
  // A wood may run off the table's edge.
  const slack = corners ? Math.max(width, height) / 4 : 0;
  const beyond =
    (margin: number) =>
    ([x, y]: Position) =>
      x < -margin || y < -margin || x > width + margin || y > height + margin;
  const marks = corners ?? (at ? [at] : []);
  const off = marks.every(beyond(0)) ? marks[0] : marks.find(beyond(slack));
  if (off) yield { path, message: offTable(off, [width, height]) };
}

export function offTable(position: Position, size: Position): string {
  return `${makePosition(position)} is off the table. Give a position between [0, 0] and ${makePosition(size)}.`;
}
