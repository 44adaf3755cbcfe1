import { Refusal } from "../tabletop/refusal.ts";
import type { Ruleset } from "../tabletop/ruleset.ts";
import { clipped, fold, listed } from "../tabletop/words.ts";
import { ironCow } from "./iron-cow/ruleset.ts";
import { vikingRaid } from "./viking-raid/ruleset.ts";

export const RULESETS: readonly Ruleset[] = [vikingRaid, ironCow];

export function rulesetNamed(name: string): Ruleset {
  const ruleset = RULESETS.find(({ id }) => id === fold(name).replaceAll(" ", "-"));
  if (ruleset) return ruleset;
  const ids = RULESETS.map(({ id }) => id);
  throw new Refusal(`No game is called “${clipped(name, 60)}”. Choose ${listed(ids, "or")}.`);
}
