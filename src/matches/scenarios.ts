import { readdirSync, readFileSync } from "node:fs";
import { once } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { assetPath } from "../assets.ts";
import { RULESETS, rulesetNamed } from "../rulesets/registry.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Referee } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { clipped, fold, likeliest, listed } from "../tabletop/words.ts";
import { parseScenario } from "./scenario-files.ts";

/** Game by game, with the one to learn on first. */
export const shippedScenarios = once((): Scenario[] => {
  const rank = ({ ruleset, forNewcomers }: Scenario) =>
    RULESETS.findIndex(({ id }) => id === ruleset) * 2 + (forNewcomers ? 0 : 1);
  const plain = ({ id, ruleset }: Scenario) => (id.startsWith(ruleset) ? 0 : 1);
  return readdirSync(assetPath("scenarios"))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => parseScenario(readFileSync(assetPath("scenarios", file), "utf8")))
    .sort((a, b) => rank(a) - rank(b) || plain(a) - plain(b) || a.id.localeCompare(b.id));
});

/** By its id or name, or by words that only one of them has. */
export function findScenario(words: string, among: readonly Scenario[] = shippedScenarios()): Scenario {
  const key = (text: string) => fold(text.replace(/[^\p{L}\p{N}]+/gu, " "));
  const wanted = key(words);
  const keys = ({ id, name }: Scenario) => [key(id), key(name)];
  const whole = among.find((scenario) => keys(scenario).includes(wanted));
  if (whole) return whole;
  const [only, ...others] = among.filter((scenario) => keys(scenario).some((each) => each.includes(wanted)));
  if (only && others.length === 0) return only;
  const ids = (only ? [only, ...others] : among).map(({ id }) => id);
  const meant = only ? undefined : likeliest(words.slice(0, 100), ids);
  const hint = meant ? `Did you mean ${meant}?` : `Choose ${listed(ids, "or")}.`;
  throw new Refusal(`${only ? "More than one" : "No"} scenario is called “${clipped(words, 60)}”. ${hint}`);
}

const referees = new LRUCache<string, Referee>({ max: 32 });

/** Games of equal scenarios share a referee, and so the routes that it has measured. */
export function refereeFor(scenario: Scenario): Referee {
  const key = JSON.stringify(scenario);
  let referee = referees.get(key);
  if (!referee) {
    const ruleset = rulesetNamed(scenario.ruleset);
    referee = ruleset.referee(ruleset.scenario.parse(scenario));
    referees.set(key, referee);
  }
  return referee;
}
