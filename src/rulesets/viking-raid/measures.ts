import type { Tape } from "../../tabletop/destinations.ts";
import type { Side } from "../../tabletop/sides.ts";

/** A scenario may rename the sides, but the raiders always play first. */
export const VIKINGS: Side = 0;
export const ROMANS: Side = 1;

/** Tenths of an inch. */
export type Distance = number;

export const TAPE: Tape = { scale: 10, units: ["in", "ins", "inch", "inches"] };

export function inches(count: number): Distance {
  return Math.round(count * TAPE.scale);
}

/** "6.2″" */
export function makeInches(length: Distance): string {
  return `${Math.round(length) / TAPE.scale}″`;
}

export const BASE = inches(2);
export const RADIUS = BASE / 2;

/** Bases touch within this distance between centres. The slack is what whole-number coordinates need. */
export const TOUCHING = BASE + 1.5;
