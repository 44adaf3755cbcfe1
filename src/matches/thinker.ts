import { type Counsel, takeCounsel } from "../opponent/veteran.ts";
import { makeRandom } from "../tabletop/dice.ts";
import type { State } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import type { Side } from "../tabletop/sides.ts";
import { refereeFor } from "./scenarios.ts";

export interface Question {
  scenario: Scenario;
  state: State;
  side: Side;
  seed: number;
}

/** A worker thread's task. It must never load canvas, which crashes in one. */
export default function think({ scenario, state, side, seed }: Question): Counsel {
  const referee = refereeFor(scenario);
  return { ...takeCounsel(referee, referee.view(state, side), makeRandom(seed)) };
}
