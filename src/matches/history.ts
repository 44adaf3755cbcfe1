import { sumBy } from "es-toolkit";
import { z } from "zod";
import { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import type { Seen, State, View } from "../tabletop/ruleset.ts";
import { bySide, type Eye, enemyOf, SIDES } from "../tabletop/sides.ts";
import { type Game, isComputer, namesOf, titleOf } from "./game.ts";
import type { Games, StoredTurn } from "./games.ts";
import { type GameRecord, sealRecord } from "./record.ts";
import { publicStatus, type Result, ruleSetUp } from "./ruling.ts";
import { refereeFor } from "./scenarios.ts";
import { viewOf } from "./views.ts";

/** The position before the first turn. It follows from the seed, so it is not stored. */
export function setUpOf(game: Game): State {
  return ruleSetUp(refereeFor(game.scenario), game, game.firstNonce).state;
}

/** The turn of the game, as players count them, in which each ply from the first was played. */
export function turnNumbers(game: Game, turns: readonly StoredTurn[]): number[] {
  const referee = refereeFor(game.scenario);
  return [setUpOf(game), ...turns.map(({ state }) => state)]
    .slice(0, -1)
    .map((state) => publicStatus(referee, state).turn);
}

/** A past turn as one eye saw it. */
export function witnessed(game: Game, turn: StoredTurn, eye: Eye): { view: View; seen: Seen } {
  const referee = refereeFor(game.scenario);
  return { view: viewOf(referee, turn.state, eye), seen: referee.witness(turn.events, eye) };
}

/** A record holds the seed and every secret, so a live game has none. */
export function recordOf(game: Game, turns: readonly StoredTurn[]): GameRecord | undefined {
  if (!game.result) return undefined;
  const header = { ...game, nonce: game.firstNonce, players: bySide((side) => namesOf(game.seats[side])) };
  return sealRecord(
    header,
    turns.map(({ state: _, ...turn }) => turn),
    game.result,
  );
}

const luckSchema = z.object({ rolls: z.int(), came: z.int(), expected: z.number(), variance: z.number() });
export type Luck = z.infer<typeof luckSchema>;

const entrySchema = z.object({
  game: z.string(),
  title: z.string(),
  ruleset: z.string(),
  side: z.string(),
  result: z.enum(["won", "drawn", "lost"]),
  againstComputer: z.boolean(),
  luck: luckSchema,
});

/** One finished game of one player. */
export type CareerEntry = z.infer<typeof entrySchema>;

/** By server, player, when the game ended and its id, so that saving one twice is harmless. */
const CAREERS = new Collection({ name: "careers", version: 1, schema: entrySchema });

/** A game that was voided or called off has no winner, but is no draw. */
export function isVoid({ ending }: Result): boolean {
  return ending === "void";
}

/** Sets what a finished game counts as, replacing anything said of it before. */
export async function addToCareers(store: Store, games: Games, game: Game): Promise<void> {
  const { result, endedAt } = game;
  if (!result || endedAt === null) return;
  const referee = refereeFor(game.scenario);
  const rolls = (await games.turns(game)).flatMap((turn) => {
    const { view, seen } = witnessed(game, turn, "public");
    return referee.narrate(view, seen).luck;
  });
  const changes = SIDES.flatMap((side) => {
    const own = rolls.filter((roll) => roll.side === side);
    const entry: CareerEntry = {
      game: game.id,
      title: titleOf(game),
      ruleset: game.scenario.ruleset,
      side: referee.sides[side],
      result: result.winner === null ? "drawn" : result.winner === side ? "won" : "lost",
      againstComputer: isComputer(game.seats[enemyOf(side)]),
      luck: {
        rolls: own.length,
        came: own.filter(({ came }) => came).length,
        expected: sumBy(own, ({ chance }) => chance),
        variance: sumBy(own, ({ chance }) => chance * (1 - chance)),
      },
    };
    const keys = game.seats[side].players.map(({ id }) => [game.server, id, endedAt, game.id]);
    return keys.map((key) => (isVoid(result) ? CAREERS.remove(key) : CAREERS.put(key, entry)));
  });
  await store.commit(changes);
}

/** Latest first. */
export async function careerOf(store: Store, server: string, player: string): Promise<CareerEntry[]> {
  return (await store.list(CAREERS, [server, player])).map(({ value }) => value).reverse();
}

export async function forgetCareer(store: Store, { server, endedAt, id }: Game, player: string): Promise<void> {
  if (endedAt !== null) await store.commit([CAREERS.remove([server, player, endedAt, id])]);
}
