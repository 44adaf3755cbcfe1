import { type Counsel, takeCounsel } from "../opponent/veteran.ts";
import { givingWay } from "../right-of-way.ts";
import { makeRandom } from "../tabletop/dice.ts";
import type { Referee, State } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import type { Side } from "../tabletop/sides.ts";
import { refereeFor } from "./scenarios.ts";

export interface Question {
  scenario: Scenario;
  state: State;
  side: Side;
  seed: number;
  urgent: Int32Array;
}

/** A worker thread's task. It must never load canvas, which crashes in one. */
export default function think({ scenario, state, side, seed, urgent }: Question): Counsel {
  const referee = refereeFor(scenario);
  const giveWay = givingWay(urgent);
  const resolve: Referee["resolve"] = (...turn) => {
    giveWay();
    return referee.resolve(...turn);
  };
  return { ...takeCounsel({ ...referee, resolve }, referee.view(state, side), makeRandom(seed)) };
}
