import { isPlainObject } from "es-toolkit";
import { checkScenario, examine } from "../matches/scenario-check.ts";
import { rulesetOf } from "../matches/scenario-files.ts";
import { YamlFile } from "../matches/yaml/file.ts";
import { tidyYaml } from "../matches/yaml/tidy.ts";
import { rulesetNamed } from "../rulesets/registry.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { likeliest } from "../tabletop/words.ts";
import { campaignFaults } from "./checks.ts";
import { type CampaignFile, campaignSchemaFor } from "./file.ts";

export type Authored = { kind: "scenario"; value: Scenario } | { kind: "campaign"; value: CampaignFile };

async function checkCampaign(file: YamlFile): Promise<CampaignFile> {
  const campaign = file.draft(campaignSchemaFor(rulesetOf(file)));
  const faults = campaignFaults(campaign);
  for (const [index, { scenario }] of campaign.battles.entries()) {
    const found = await examine(scenario, file.isSound && faults.length === 0);
    faults.push(...found.map(({ path, message }) => ({ path: ["battles", index, "scenario", ...path], message })));
  }
  file.reject(faults);
  return campaign;
}

/** What `skald check` and an upload both do with a file of either kind. */
export async function checkFile(text: string): Promise<Authored> {
  const file = new YamlFile(text);
  const isCampaign = isPlainObject(file.data) && likeliest("battles", Object.keys(file.data).slice(0, 100));
  return isCampaign
    ? { kind: "campaign", value: await checkCampaign(file) }
    : { kind: "scenario", value: await checkScenario(file) };
}

export function campaignText(campaign: CampaignFile): string {
  const ruleset = rulesetNamed(campaign.ruleset);
  return tidyYaml(
    campaignSchemaFor(ruleset),
    campaign,
    `A Skald campaign for ${ruleset.name}. Whatever is left out has its usual value.`,
  );
}
