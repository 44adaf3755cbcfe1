import { z } from "zod";

/** Sides are numbered in playing order. */
export const sideSchema = z.union([z.literal(0), z.literal(1)]);
export type Side = z.infer<typeof sideSchema>;

/** Whose knowledge something is limited to. */
export type Eye = Side | "public";

export type BySide<T> = [T, T];

export const SIDES: readonly Side[] = [0, 1];

export function enemyOf(side: Side): Side {
  return side === 0 ? 1 : 0;
}

export function bySide<T>(make: (side: Side) => T): BySide<T> {
  return [make(0), make(1)];
}

export function bySideSchema<T extends z.ZodType>(schema: T) {
  return z.tuple([schema, schema]);
}

/** The side with more, or null if they are level. */
export function leaderOf([first, second]: BySide<number>): Side | null {
  return first === second ? null : first > second ? 0 : 1;
}
