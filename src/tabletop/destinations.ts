import type { Point } from "./geometry.ts";
import { columnNames, type Grid, onTable, parseSquare, rowNames } from "./grid.ts";
import { type OrderReader, Vocabulary } from "./order-words.ts";

/** How a game writes lengths. */
export interface Tape {
  /** Table units to the inch or millimetre. */
  scale: number;
  /** What may follow a number: "in", "inches". */
  units: readonly string[];
}

/** A square or an exact point, with the words that name it. */
export interface Spot {
  at: Point;
  text: string;
  exact: boolean;
}

/** Takes `H7` or `31,22.5`. */
export function takeSpot(reader: OrderReader, grid: Grid, tape: Tape): Spot | undefined {
  const spot = takeSquare(reader, grid) ?? takePoint(reader, tape);
  if (spot && !onTable(grid, spot.at)) {
    const limits = spot.exact
      ? `0,0 to ${grid.width / tape.scale},${grid.height / tape.scale}`
      : `A1 to ${columnNames(grid).at(-1)}${rowNames(grid).at(-1)}`;
    throw reader.refusal(`${spot.text} is off the table, which runs from ${limits}.`);
  }
  return spot;
}

function takeSquare(reader: OrderReader, grid: Grid): Spot | undefined {
  // A phone likes to put a space in "H 7".
  const spaced = /^[a-z]$/.test(reader.peek()) && /^\d+$/.test(reader.peek(1));
  const at = parseSquare(grid, reader.peek() + (spaced ? reader.peek(1) : ""));
  return at && { at, text: (reader.next() + (spaced ? reader.next() : "")).toUpperCase(), exact: false };
}

function takePoint(reader: OrderReader, tape: Tape): Spot | undefined {
  if (!/^\d/.test(reader.peek()) || reader.peek(1) !== "," || !/^\d/.test(reader.peek(2))) return undefined;
  const x = Math.round(Number(reader.next()) * tape.scale);
  reader.next();
  const y = Math.round(Number(reader.next()) * tape.scale);
  return { at: { x, y }, text: `${x / tape.scale},${y / tape.scale}`, exact: true };
}

/** Takes `6`, `6"`, `6 in`, `6.5` or `6,5`, in table units. */
export function takeLength(reader: OrderReader, tape: Tape): number | undefined {
  let length = reader.takeNumber();
  if (length === undefined) return undefined;
  if (Number.isInteger(length) && reader.peek() === "," && /^\d{1,2}$/.test(reader.peek(1))) {
    reader.next();
    length = Number(`${length}.${reader.next()}`);
  }
  reader.take(...tape.units);
  if (length > 100_000) throw reader.refusal("that is further than any table is long.");
  return Math.round(length * tape.scale);
}

/** Degrees clockwise from east. */
export const BEARINGS = {
  east: 0,
  southeast: 45,
  south: 90,
  southwest: 135,
  west: 180,
  northwest: 225,
  north: 270,
  northeast: 315,
} as const;

export type Compass = keyof typeof BEARINGS;

export const COMPASS = Vocabulary.of<Compass>({
  east: ["e", "right"],
  southeast: ["se", "south east"],
  south: ["s", "down"],
  southwest: ["sw", "south west"],
  west: ["w", "left"],
  northwest: ["nw", "north west"],
  north: ["n", "up"],
  northeast: ["ne", "north east"],
});

export function nearestCompass(degrees: number): Compass {
  const nearest = (Math.round(degrees / 45) * 45) % 360;
  return (Object.keys(BEARINGS) as Compass[]).find((name) => BEARINGS[name] === nearest) ?? "east";
}
