import { writeFileSync } from "node:fs";
import { extname } from "node:path";
import { refereeFor } from "../matches/scenarios.ts";
import { renderScene } from "../render/scene.ts";
import { imaginaryDice, makeRandom } from "../tabletop/dice.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import type { Scene } from "../tabletop/scene.ts";
import { scenarioArgument } from "./scenario-argument.ts";

const FORMATS: Record<string, "png" | "jpeg"> = { ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg" };

export async function render(source: string, { out }: { out: string; turn?: number }): Promise<void> {
  const format = FORMATS[extname(out).toLowerCase()];
  if (!format) throw new Refusal(`--out must end in .png or .jpg, which “${out}” does not.`);
  const { data } = await renderScene(openingScene(scenarioArgument(source)), { format });
  try {
    writeFileSync(out, data);
  } catch (error) {
    throw new Refusal(`Cannot write ${out}: ${(error as Error).message}`);
  }
  console.log(`Drew ${out}.`);
}

/** The table once the drafted deployments are made. */
function openingScene(scenario: Scenario): Scene {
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
