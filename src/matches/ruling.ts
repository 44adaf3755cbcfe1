import { createHash, createHmac } from "node:crypto";
import { isPlainObject } from "es-toolkit";
import { z } from "zod";
import { makeDice } from "../tabletop/dice.ts";
import type { Draft, GameEvent, Referee, State, Status } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { bySideSchema, sideSchema } from "../tabletop/sides.ts";
import { viewOf } from "./views.ts";

/** What a game's dice and hashes start from. */
export interface Origin {
  id: string;
  seed: string;
  scenario: Scenario;
}

export const turnSchema = z.object({
  side: sideSchema,
  by: z.enum(["player", "advance-orders", "computer", "timeout"]),
  orders: z.array(z.string()).readonly(),
  nonce: z.string(),
  events: z.array(z.looseObject({ kind: z.string() }) as z.ZodType<GameEvent>),
  score: bySideSchema(z.number()),
  hash: z.string(),
});

/** One side's turn. They are counted from 1 through the whole game, and that count is called the ply. */
export type Turn = z.infer<typeof turnSchema>;

export const resultSchema = z.object({
  winner: sideSchema.nullable(),
  ending: z.string(),
  reason: z.string(),
  score: bySideSchema(z.number()),
});

export type Result = z.infer<typeof resultSchema>;

/** The same text for equal values, however their keys are ordered. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, each) =>
    isPlainObject(each) ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1))) : each,
  );
}

/** Posted before the first die, so that the seed cannot be changed afterwards. */
export function commitmentTo(seed: string): string {
  return createHash("sha256").update(seed).digest("hex");
}

/** The next running hash. Keyed by the seed, it cannot be used to test guesses at the secrets that it covers. */
export function chained(seed: string, previous: string, entry: unknown): string {
  return createHmac("sha256", seed).update(previous).update(canonical(entry)).digest("hex");
}

export function shortHash(hash: string): string {
  return hash.slice(0, 10);
}

export function publicStatus(referee: Referee, state: State): Status {
  return referee.status(viewOf(referee, state, "public"));
}

export function ruleSetUp(referee: Referee, { id, seed, scenario }: Origin, nonce: string) {
  const state = referee.setUp(makeDice({ seed, game: id, turn: 0, nonce }));
  return { state, hash: chained(seed, "", { id, scenario, nonce }) };
}

/** Rolls the dice. Live games and `skald verify` both come through here, so they cannot disagree. */
export function ruleTurn(
  referee: Referee,
  before: Origin & { ply: number; state: State; hash: string },
  { by, orders, nonce }: { by: Turn["by"]; orders: Draft; nonce: string },
): { turn: Turn; state: State; status: Status } {
  const side = publicStatus(referee, before.state).toAct;
  const plan = referee.plan(viewOf(referee, before.state, side), orders);
  const dice = makeDice({ seed: before.seed, game: before.id, turn: before.ply + 1, nonce });
  const { state, events } = referee.resolve(before.state, plan, dice);
  const status = publicStatus(referee, state);
  const entry = { side, by, orders, nonce, events, score: status.score };
  return { turn: { ...entry, hash: chained(before.seed, before.hash, entry) }, state, status };
}
