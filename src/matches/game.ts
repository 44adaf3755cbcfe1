import { z } from "zod";
import type { State } from "../tabletop/ruleset.ts";
import { type Scenario, scenarioHeader } from "../tabletop/scenario.ts";
import { bySideSchema, SIDES, type Side, sideSchema } from "../tabletop/sides.ts";
import { listed } from "../tabletop/words.ts";
import { paceSchema } from "./pace.ts";
import { resultSchema } from "./ruling.ts";
import { quietSchema, spanSchema } from "./running-time.ts";

export const playerSchema = z.object({ id: z.string(), name: z.string() });
export type Player = z.infer<typeof playerSchema>;

/** Their own ruleset checks these two when a game is loaded. Here they pass through untouched. */
export const scenarioSchema = z.custom<Scenario>((value) => scenarioHeader.loose().safeParse(value).success);
export const stateSchema = z.custom<State>((value) => typeof value === "object" && value !== null);

const linesSchema = z.array(z.string()).readonly();

/** A side's orders for its next turn. All of it is that side's secret. */
const deskSchema = z.object({
  /** Null until someone edits the draft that the turn opens with. */
  draft: linesSchema.nullable(),
  undo: z.array(linesSchema.nullable()),
  /** Rises with every change, so that a button can tell whether its player has seen this draft. */
  revision: z.int(),
  /** Who plays the next turn: a person; this draft, once; the goals, until something happens; the computer, to the end. */
  auto: z.enum(["off", "once", "goals", "computer"]),
  /** Turns that have played themselves since a person last did. */
  unattended: z.int(),
  /** What became of orders given in advance. */
  notes: z.array(z.string()),
});

export type Desk = z.infer<typeof deskSchema>;

const seatSchema = z.object({
  /** Nobody, where the computer plays. */
  players: z.array(playerSchema),
  /** Which computer player takes this side's turns when no person does. */
  computer: z.string(),
  /** An index into `players`. */
  captain: z.int(),
  /** Everyone who has ever seen this side's secrets, with the ply at which they last used the panel. */
  looked: z.record(z.string(), z.int()),
  teamThread: z.string().nullable(),
  bank: z.number(),
  /** In a row. */
  timeouts: z.int(),
  desk: deskSchema,
});

export type Seat = z.infer<typeof seatSchema>;

export const gameSchema = z.object({
  server: z.string(),
  id: z.string().regex(/^[\w-]{1,24}$/),
  /** Tells apart live games whose titles would be the same. */
  serial: z.int().default(1),
  scenario: scenarioSchema,
  rules: z.int(),
  seed: z.string(),
  /** The nonces of the set-up and of the latest turn. */
  firstNonce: z.string(),
  nonce: z.string(),
  hash: z.string(),
  ply: z.int(),
  state: stateSchema,
  toAct: sideSchema,
  seats: bySideSchema(seatSchema),
  /** The league or campaign that opened it. Null in a friendly game. */
  contest: z.object({ kind: z.string(), id: z.string(), label: z.string() }).nullable(),
  /** Whether the result counts towards ratings. It counts for the two who began the game, whoever they seat later. */
  rated: z.boolean().default(false),
  /** Who plays a turn that has run out of time: the computer, or only the orders that the player left. */
  onTimeout: z.enum(["computer", "standing-orders"]),
  pace: paceSchema,
  clock: z.object({
    /** Null until the post that hands the turn over has been delivered. */
    since: z.number().nullable(),
    quiet: quietSchema.nullable(),
    pauses: z.array(spanSchema),
    reminded: z.enum(["not-yet", "nudge", "warning"]),
  }),
  paused: z.object({ since: z.number(), by: z.enum(["players", "organisers"]) }).nullable(),
  offers: z.object({ draw: sideSchema.nullable(), pause: sideSchema.nullable() }),
  invitations: z.array(z.object({ side: sideSchema, player: z.string(), replacing: z.string().nullable() })),
  channel: z.string(),
  /** The message that the thread starts from. */
  anchor: z.string().nullable(),
  thread: z.string().nullable(),
  /** How many errands it has owed, which numbers the next. */
  errands: z.int(),
  startedAt: z.number(),
  endedAt: z.number().nullable(),
  result: resultSchema.nullable(),
});

export type Game = z.infer<typeof gameSchema>;
export type GameKey = Pick<Game, "server" | "id">;

export function sideOf(game: Game, player: string): Side | undefined {
  return SIDES.find((side) => game.seats[side].players.some(({ id }) => id === player));
}

export function playerIds(game: Game): string[] {
  return game.seats.flatMap((seat) => seat.players.map(({ id }) => id));
}

export function captainOf(seat: Seat): Player | undefined {
  return seat.players[seat.captain];
}

export function isComputer(seat: Seat): boolean {
  return seat.players.length === 0;
}

/** The turn in hand needs no person. */
export function playsItself(game: Game): boolean {
  const seat = game.seats[game.toAct];
  return !game.result && (isComputer(seat) || seat.desk.auto !== "off");
}

export function namesOf(seat: Seat): string[] {
  return isComputer(seat) ? ["the computer"] : seat.players.map(({ name }) => name);
}

export function titleOf(game: Game): string {
  const parts = [game.seats.map((seat) => listed(namesOf(seat))).join(" v "), game.scenario.name];
  // A phone shows only the start, and the computer is always the same opponent.
  if (game.seats.some(isComputer)) parts.reverse();
  return `${game.serial > 1 ? `(${game.serial}) ` : ""}${parts.join(" · ")}`;
}
