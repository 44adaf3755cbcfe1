import { existsSync, readFileSync, statSync } from "node:fs";
import { rulesetOf } from "../matches/scenario-files.ts";
import { findScenario } from "../matches/scenarios.ts";
import { YamlFile } from "../matches/yaml/file.ts";
import { requireSize, textOfFile } from "../matches/yaml/syntax.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Scenario } from "../tabletop/scenario.ts";

function reading<T>(file: string, read: (file: string) => T): T {
  try {
    return read(file);
  } catch (error) {
    throw new Refusal(`Cannot read ${file}: ${(error as Error).message}`);
  }
}

export function readText(file: string): string {
  return reading(file, () => new TextDecoder().decode(readFileSync(file)));
}

/** A scenario or campaign file, whose size is checked before it is read. */
export function readAuthored(file: string): string {
  requireSize(reading(file, () => statSync(file).size));
  return textOfFile(reading(file, () => readFileSync(file)));
}

/** A shipped scenario's id, or a file. */
export function scenarioArgument(source: string): Scenario {
  if (!existsSync(source) && !/[./\\]/.test(source)) return findScenario(source);
  const file = new YamlFile(readAuthored(source));
  const { scenario, workshop } = rulesetOf(file);
  return file.read(scenario, workshop.faults);
}
