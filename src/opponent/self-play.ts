import { createHash } from "node:crypto";
import { makeDice, makeRandom } from "../tabletop/dice.ts";
import type { Draft, GameEvent, Plan, Referee, State } from "../tabletop/ruleset.ts";
import type { BySide, Side } from "../tabletop/sides.ts";
import type { Player } from "./players.ts";

export interface PlayedTurn {
  side: Side;
  before: State;
  draft: Draft;
  plan: Plan;
  nonce: string;
  events: GameEvent[];
  state: State;
}

/** Plays a game to its end, a turn at a time. The same seed gives the same game. */
export function* selfPlay(referee: Referee, players: BySide<Player>, seed: string): Generator<PlayedTurn> {
  const dice = (turn: number) => makeDice({ seed, game: "self-play", turn, nonce: String(turn) });
  const random = makeRandom(createHash("sha256").update(`players ${seed}`).digest().readInt32BE());
  let state = referee.setUp(dice(0));
  for (let turn = 1; ; turn++) {
    const { outcome, toAct: side } = referee.status(referee.view(state, "public"));
    if (outcome) return;
    const before = state;
    const view = referee.view(before, side);
    const draft = players[side](referee, view, random);
    const plan = referee.plan(view, draft);
    const ruling = referee.resolve(before, plan, dice(turn));
    state = ruling.state;
    yield { side, before, draft, plan, nonce: String(turn), ...ruling };
  }
}
