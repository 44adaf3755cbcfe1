import { readdirSync, readFileSync } from "node:fs";
import { memoize, once } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { assetPath } from "../assets.ts";
import { RULESETS, rulesetNamed } from "../rulesets/registry.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Referee } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { clipped, didYouMean, fold, listed } from "../tabletop/words.ts";
import { parseScenario } from "./scenario-files.ts";

const shippedFiles = once(() => readdirSync(assetPath("scenarios")).filter((file) => file.endsWith(".yaml")));

const readShipped = memoize((file: string) => parseScenario(readFileSync(assetPath("scenarios", file), "utf8")));

/** Game by game, with the one to learn on first. */
export const shippedScenarios = once((): Scenario[] => {
  const rank = ({ ruleset, forNewcomers }: Scenario) =>
    RULESETS.findIndex(({ id }) => id === ruleset) * 2 + (forNewcomers ? 0 : 1);
  const plain = ({ id, ruleset }: Scenario) => (id.startsWith(ruleset) ? 0 : 1);
  return shippedFiles()
    .map((file) => readShipped(file))
    .sort((a, b) => rank(a) - rank(b) || plain(a) - plain(b) || a.id.localeCompare(b.id));
});

/** By its id or name, or by words that only one of them has. */
export function findNamed<T extends { id: string; name: string }>(noun: string, words: string, among: readonly T[]): T {
  const key = (text: string) => fold(text.replace(/[^\p{L}\p{N}]+/gu, " "));
  // A phone may send the whole suggestion, "Name: summary", in place of its id.
  const wanted = key(words);
  const whole =
    among.find(({ id }) => id === words) ??
    among.find(({ id }) => key(id) === wanted) ??
    among.find(({ name }) => key(name) === wanted || key(name) === key(words.split(":")[0] ?? ""));
  if (whole) return whole;
  const [only, ...others] = among.filter(({ id, name }) => [id, name].some((each) => key(each).includes(wanted)));
  if (only && others.length === 0) return only;
  const ids = (only ? [only, ...others] : among).map(({ id }) => id);
  const hint = only ? `Choose ${listed(ids, "or")}.` : didYouMean(words, ids);
  throw new Refusal(`${only ? "More than one" : "No"} ${noun} is called “${clipped(words, 60)}”. ${hint}`);
}

/** A shipped scenario asked for by its id is read alone, which keeps the command line quick to start. */
export function findScenario(words: string): Scenario {
  if (shippedFiles().includes(`${words}.yaml`)) return readShipped(`${words}.yaml`);
  return findNamed("scenario", words, shippedScenarios());
}

/** Each holds up to 2 MB of measured routes. */
const referees = new LRUCache<string, Referee>({ max: 12 });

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
