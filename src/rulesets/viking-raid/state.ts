import { z } from "zod";
import { deckSchema } from "../../tabletop/decks.ts";
import { pointSchema } from "../../tabletop/point-schema.ts";
import { bySide, bySideSchema, sideSchema } from "../../tabletop/sides.ts";
import { bootyKindSchema, courseSchema, stepSchema } from "./orders.ts";
import type { Table } from "./table.ts";

const figureSchema = z.object({
  id: z.int(),
  side: sideSchema,
  role: z.enum(["man", "archer", "leader", "crew"]),
  /** A man's is his number. */
  name: z.string(),
  mounted: z.boolean(),
  wounds: z.int(),
  /** `waiting` is not yet landed; `gone` has left with the ship, or fled for good. */
  place: z.enum(["waiting", "ashore", "deck", "rally", "prisoner", "dead", "gone"]),
  /** On deck, the ship's midpoint. Off the table, where he last stood. */
  at: pointSchema,
});
export type Figure = z.infer<typeof figureSchema>;

const bootySchema = z.object({
  kind: bootyKindSchema,
  /** Who the prisoner is. */
  figure: z.int().optional(),
  /** Booty lying inside the Garrison is `loose` too. */
  place: z.enum(["loose", "escorted", "aboard"]),
  /** Where it lies, when loose. */
  at: pointSchema,
  escort: z.int().optional(),
});
export type Booty = z.infer<typeof bootySchema>;

const shipSchema = z.object({
  /** Its midpoint along the waterline. */
  x: z.int(),
  heading: z.enum(["east", "west"]).nullable(),
  arrivedOn: z.int(),
  sailed: z.boolean(),
});
export type Ship = z.infer<typeof shipSchema>;

/** All that anyone standing by the table can see. */
const positionSchema = z.object({
  turn: z.int(),
  toAct: sideSchema,
  figures: z.array(figureSchema),
  booty: z.array(bootySchema),
  /** For each building: how many Roman turns it has been alight, or else its state. */
  fires: z.array(z.union([z.int(), z.enum(["sound", "burnt"])])),
  ship: shipSchema.nullable(),
  /** Victory Points from fires and the last stand. */
  earned: bySideSchema(z.int()),
  rallyCosts: bySideSchema(z.int()),
  /** How many Roman turns of the last stand have been played. */
  lastStand: z.int(),
  ending: z.enum(["sailed", "tide", "last stand", "ship captured", "raiders beaten", "defenders beaten"]).nullable(),
});
export type Position = z.infer<typeof positionSchema>;

const secretsSchema = z.object({
  /** Leader cards, as the ids of their Leaders. */
  leaders: z.array(z.int()),
  mass: z.array(z.int()),
  goals: z.array(z.object({ leader: z.int(), steps: z.array(stepSchema) })),
  course: courseSchema.nullable(),
});
export type Secrets = z.infer<typeof secretsSchema>;

export const stateSchema = positionSchema.extend({
  leaderDecks: bySideSchema(deckSchema),
  massDeck: deckSchema,
  secrets: bySideSchema(secretsSchema),
});
export type RaidState = z.infer<typeof stateSchema>;

/** A position on its table: what the rules read, and in a copy, change. */
export interface Field extends Position {
  table: Table;
}

/** The position alone, with `more` added. A spread would give each copy a shape of its own, and slow every reader. */
export function positionWith<T extends object>(from: Position, more: T): Position & T {
  const { turn, toAct, figures, booty, fires, ship, earned, rallyCosts, lastStand, ending } = from;
  return Object.assign({ turn, toAct, figures, booty, fires, ship, earned, rallyCosts, lastStand, ending }, more);
}

export function copyField(table: Table, from: Position): Field {
  return positionWith(from, {
    table,
    // Spelt out so that every copy has one shape, which the JavaScript engine reads far faster.
    figures: from.figures.map(({ id, side, role, name, mounted, wounds, place, at }) => ({
      id,
      side,
      role,
      name,
      mounted,
      wounds,
      place,
      at,
    })),
    booty: from.booty.map(({ kind, figure, place, at, escort }) => ({ kind, figure, place, at, escort })),
    fires: [...from.fires],
    ship: from.ship && { ...from.ship },
    earned: bySide((side) => from.earned[side]),
    rallyCosts: bySide((side) => from.rallyCosts[side]),
  });
}
