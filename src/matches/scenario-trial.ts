import { parentPort } from "node:worker_threads";
import { PLAYERS } from "../opponent/players.ts";
import { selfPlay } from "../opponent/self-play.ts";
import { rulesetNamed } from "../rulesets/registry.ts";
import type { Referee } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { clipped } from "../tabletop/words.ts";
import type { Fault } from "../tabletop/workshop.ts";

export interface Examination {
  scenario: Scenario;
  /** Whether it is sound so far, and so fit for a trial game. */
  play: boolean;
}

/** Nothing, after each step, says that the work goes on. */
export type Progress = Fault[] | null;

/** A trial always gets this far, and then goes on to the end if there is time. */
const LEAST_TURNS = 2;
const SPARE_MILLISECONDS = 300;

/** The computer plays both sides, and all that players would be shown is worked out. */
function playTrial(referee: Referee, onStep: () => void): void {
  const deadline = performance.now() + SPARE_MILLISECONDS;
  referee.rulebook();
  for (const { side, before, plan, events, state } of selfPlay(referee, [PLAYERS.recruit, PLAYERS.recruit], "trial")) {
    const [table, seen] = [referee.view(state, "public"), referee.witness(events, "public")];
    referee.preview(referee.view(before, side), plan);
    referee.narrate(table, seen);
    referee.overview(table, [seen]);
    referee.closeUps(table, seen);
    onStep();
    if (state.turn > LEAST_TURNS && performance.now() > deadline) return;
  }
}

function examine({ scenario, play }: Examination, onStep: () => void): Fault[] {
  const ruleset = rulesetNamed(scenario.ruleset);
  try {
    const faults = ruleset.workshop.faults(scenario);
    onStep();
    if (play && faults.length === 0) playTrial(ruleset.referee(scenario), onStep);
    return faults;
  } catch (error) {
    // With faults already found, this is only their echo.
    if (!play) return [];
    const reason = clipped(error instanceof Error ? error.message : String(error), 200);
    return [{ path: [], message: `A trial game broke down: ${reason} Look for an unusual name or number.` }];
  }
}

// This file runs in a thread of its own, started by scenario-check.ts.
const report = (progress: Progress) => parentPort?.postMessage(progress);
parentPort?.on("message", (examination: Examination) => report(examine(examination, () => report(null))));
report(null);
