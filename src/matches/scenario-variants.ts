import { lowerCase } from "es-toolkit";
import { rulesetNamed } from "../rulesets/registry.ts";
import { keySettings } from "../tabletop/forms.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { type Scenario, scenarioHeader } from "../tabletop/scenario.ts";
import { sentence } from "../tabletop/words.ts";
import type { Form } from "../tabletop/workshop.ts";
import { checkScenario } from "./scenario-check.ts";
import { FaultyFile } from "./yaml/faults.ts";
import { YamlFile } from "./yaml/file.ts";

/** What a box of a Discord form holds. The units of a huge battle are changed in its file. */
const LONGEST_VALUE = 4000;

export function formsFor(scenario: Scenario): Form<Scenario>[] {
  const { name, summary, briefing } = scenarioHeader.shape;
  const story = keySettings(scenario, { name, summary, briefing }, (copy) => copy);
  return [
    { title: "Title and briefing", settings: story.map((setting, index) => ({ ...setting, long: index > 0 })) },
    ...rulesetNamed(scenario.ruleset).workshop.forms(scenario),
  ].map(({ title, settings }) => ({ title, settings: settings.filter(({ value }) => value.length <= LONGEST_VALUE) }));
}

/** The scenario with a form's answers, checked just as an upload is. An empty box changes nothing. */
export async function fillIn(
  scenario: Scenario,
  { settings }: Form<Scenario>,
  answers: readonly string[],
): Promise<Scenario> {
  const copy = structuredClone(scenario);
  for (const [index, setting] of settings.entries()) {
    const typed = answers[index]?.trim();
    if (typed && typed !== setting.value) setting.write(copy, typed);
  }
  try {
    return await checkScenario(new YamlFile(JSON.stringify(copy)));
  } catch (error) {
    if (!(error instanceof FaultyFile)) throw error;
    // A form has labels in place of lines and keys.
    const worded = error.messages.map((message) => sentence(message.replace(/`(\w+)`/g, (_, key) => lowerCase(key))));
    throw new Refusal(worded.slice(0, 5).join("\n"));
  }
}
