import { isPlainObject, pickBy } from "es-toolkit";
import { z } from "zod";
import { RULESETS, rulesetNamed } from "../rulesets/registry.ts";
import type { Ruleset } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { fold, likeliest, listed } from "../tabletop/words.ts";
import { YamlFile } from "./yaml/file.ts";
import { tidyYaml } from "./yaml/tidy.ts";

/** The game that a file says it is for, however `ruleset:` is spelt. Its schema will have more to say of that. */
export function rulesetOf(file: YamlFile): Ruleset {
  const { data } = file;
  const ids = RULESETS.map(({ id }) => id);
  const words = isPlainObject(data) ? pickBy(data, (value) => typeof value === "string") : {};
  const key = likeliest("ruleset", Object.keys(words).slice(0, 100));
  if (key) {
    const said = fold(String(words[key])).slice(0, 40).replace(/^the /, "");
    return rulesetNamed(likeliest(said, ids) ?? file.read(z.object({ [key]: z.enum(ids) }))[key] ?? "");
  }
  const lines = ids.map((id) => `\`ruleset: ${id}\``);
  file.reject([{ path: [], message: `This file does not say which game it is for. Add ${listed(lines, "or")}.` }]);
  return rulesetNamed("");
}

/** Reads a file that is known to play well, such as a shipped one. Anyone else's goes through `checkScenario`. */
export function parseScenario(text: string): Scenario {
  const file = new YamlFile(text);
  return file.read(rulesetOf(file).scenario);
}

export function scenarioText(scenario: Scenario): string {
  const comment = [
    `A Skald scenario for ${rulesetNamed(scenario.ruleset).name}. Whatever is left out has its usual value.`,
    "Positions are [east, south] from the north-west corner, and mark the middle of a thing.",
  ];
  return tidyYaml(rulesetNamed(scenario.ruleset).scenario, scenario, comment.join("\n"));
}
