import { existsSync, readFileSync } from "node:fs";
import { parseScenario } from "../matches/scenario-files.ts";
import { findScenario } from "../matches/scenarios.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Scenario } from "../tabletop/scenario.ts";

export function readText(file: string): string {
  try {
    return new TextDecoder().decode(readFileSync(file));
  } catch (error) {
    throw new Refusal(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

/** A shipped scenario's id, or a file. */
export function scenarioArgument(source: string): Scenario {
  return existsSync(source) || /[./\\]/.test(source) ? parseScenario(readText(source)) : findScenario(source);
}
