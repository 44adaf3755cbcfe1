import type { Seen, State, View } from "../tabletop/ruleset.ts";
import { bySide, type Eye } from "../tabletop/sides.ts";
import { type Game, namesOf } from "./game.ts";
import type { StoredTurn } from "./games.ts";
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

/** A game that was voided or called off has no winner, but is no draw. */
export function isVoid({ ending }: Result): boolean {
  return ending === "void";
}
