import { between, distance, type Point } from "./geometry.ts";
import type { Region } from "./region.ts";

export interface Screen {
  /** "the Mill", "woods" */
  name: string;
  region: Region;
  /** A solid screen blocks any line through it. The depths of the others add up. */
  solid: boolean;
}

export interface Obstruction {
  screen: Screen;
  at: Point;
}

/** What first blocks the line from one centre to another, when sight reaches `depth` into screens that are not solid. */
export function obstruction(
  from: Point,
  to: Point,
  screens: readonly Screen[],
  depth: number,
): Obstruction | undefined {
  const stretches: { screen: Screen; start: number; end: number }[] = [];
  for (const screen of screens) {
    for (const [start, end] of screen.region.spans(from, to)) stretches.push({ screen, start, end });
  }
  stretches.sort((a, b) => a.start - b.start);
  // The hair's breadth keeps a depth of exactly the limit from being lost to rounding.
  let left = (depth + 1e-6) / distance(from, to);
  let reached = 0;
  for (const { screen, start, end } of stretches) {
    if (screen.solid) return { screen, at: between(from, to, start) };
    const entry = Math.max(start, reached);
    if (end - entry > left) return { screen, at: between(from, to, entry + left) };
    left -= Math.max(0, end - entry);
    reached = Math.max(reached, end);
  }
  return undefined;
}
