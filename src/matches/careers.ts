import { sumBy } from "es-toolkit";
import { z } from "zod";
import { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { enemyOf, SIDES } from "../tabletop/sides.ts";
import { type Game, isComputer, titleOf } from "./game.ts";
import type { Games } from "./games.ts";
import { isVoid, witnessed } from "./history.ts";
import { refereeFor } from "./scenarios.ts";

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
