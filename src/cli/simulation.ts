import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeRecord, recordText } from "../matches/record.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { PLAYERS, type Player } from "../opponent/players.ts";
import { selfPlay } from "../opponent/self-play.ts";
import type { Outcome, Referee } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { type BySide, bySide } from "../tabletop/sides.ts";

export interface Simulation {
  scenario: Scenario;
  players: BySide<keyof typeof PLAYERS>;
  seed: string;
  /** Counted from 1. */
  game: number;
  records: string | undefined;
}

export interface Played extends Outcome {
  turns: number;
  measures: Record<string, number>;
}

/** A whole game: its turns, and how it came out. */
export function playOut(referee: Referee, players: BySide<Player>, seed: string) {
  const turns = [...selfPlay(referee, players, seed)];
  const state = turns.at(-1)?.state;
  const status = state && referee.status(referee.view(state, "public"));
  if (!state || !status?.outcome) throw new Error("Self-play stopped before the game's end.");
  const played: Played = { turns: status.turn, measures: referee.measures(state), ...status.outcome };
  return { turns, played };
}

/** One game of `skald simulate`, in whichever thread is free. */
export default function playGame({ scenario, players, seed: runSeed, game, records }: Simulation): Played {
  const seed = `${runSeed}/${game}`;
  const { turns, played } = playOut(
    refereeFor(scenario),
    bySide((side) => PLAYERS[players[side]]),
    seed,
  );
  if (records) {
    const record = makeRecord(
      { id: "self-play", seed, scenario, nonce: "0", players: bySide((side) => [players[side]]) },
      turns.map(({ draft, nonce }) => ({ by: "computer", orders: draft, nonce })),
    );
    writeFileSync(join(records, `${scenario.id}-${game}.json`), recordText(record));
  }
  return played;
}
