import { imaginaryDice, makeRandom } from "../tabletop/dice.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import type { Scene } from "../tabletop/scene.ts";
import { refereeFor } from "./scenarios.ts";

/** The table once the drafted deployments are made. */
export function openingScene(scenario: Scenario): Scene {
  const referee = refereeFor(scenario);
  const dice = imaginaryDice(makeRandom(1));
  for (let state = referee.setUp(dice); ; ) {
    const table = referee.view(state, "public");
    const { turn, toAct } = referee.status(table);
    if (turn > 0) return referee.overview(table, []);
    const view = referee.view(state, toAct);
    state = referee.resolve(state, referee.plan(view, referee.opening(view)), dice).state;
  }
}
