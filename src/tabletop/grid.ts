import type { Point } from "./geometry.ts";

/** The table's size, and the lettered squares that name its parts. Movement ignores them. */
export interface Grid {
  width: number;
  height: number;
  square: number;
}

/** A Discord menu holds this many columns or rows. */
export const MOST_SQUARES = 25;

const A = "A".charCodeAt(0);

export function columnNames(grid: Grid): string[] {
  return Array.from({ length: Math.ceil(grid.width / grid.square) }, (_, i) => String.fromCharCode(A + i));
}

export function rowNames(grid: Grid): string[] {
  return Array.from({ length: Math.ceil(grid.height / grid.square) }, (_, i) => String(i + 1));
}

export function makeSquare(grid: Grid, at: Point): string {
  const index = (value: number, size: number) => Math.floor(Math.min(Math.max(value, 0), size - 1) / grid.square);
  return `${String.fromCharCode(A + index(at.x, grid.width))}${index(at.y, grid.height) + 1}`;
}

/** The middle of a square such as `H7`, which may lie off the table. */
export function parseSquare(grid: Grid, word: string): Point | undefined {
  if (!/^[a-z]\d{1,2}$/i.test(word)) return undefined;
  const column = word.toUpperCase().charCodeAt(0) - A;
  const row = Number(word.slice(1)) - 1;
  const middle = (index: number, size: number) => {
    const start = index * grid.square;
    return Math.round(start < size ? (start + Math.min(size, start + grid.square)) / 2 : start + grid.square / 2);
  };
  return { x: middle(column, grid.width), y: middle(row, grid.height) };
}

export function onTable(grid: Grid, at: Point): boolean {
  return at.x >= 0 && at.y >= 0 && at.x <= grid.width && at.y <= grid.height;
}
