import { readFileSync } from "node:fs";
import { rulesetOf } from "../../src/matches/scenario-files.ts";
import { YamlFile } from "../../src/matches/yaml/file.ts";

/** The author's guide's two examples. */
export const [RAID, BATTLE] = [...readFileSync("docs/scenarios.md", "utf8").matchAll(/```yaml\n(.*?)```/gs)].map(
  ([, text]) => text,
);

/** Every check but the trial game. */
export function read(text) {
  const file = new YamlFile(text);
  const { scenario, workshop } = rulesetOf(file);
  return file.read(scenario, workshop.faults);
}

export function changed(text, ...pairs) {
  return pairs.reduce((result, [from, to]) => {
    if (result.replace(from, to) === result) throw new Error(`The example has no ${from}.`);
    return result.replace(from, to);
  }, text);
}

export function faultsOf(text) {
  try {
    read(text);
    return [];
  } catch (error) {
    if (error.name !== "Refusal") throw error;
    return error.message.split("\n");
  }
}

export const lineOf = (text, words) => text.split("\n").findIndex((line) => line.includes(words)) + 1;
