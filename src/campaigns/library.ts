import { readdirSync, readFileSync } from "node:fs";
import { once } from "es-toolkit";
import { z } from "zod";
import { assetPath } from "../assets.ts";
import { rulesetOf } from "../matches/scenario-files.ts";
import { Shelf } from "../matches/shelf.ts";
import { YamlFile } from "../matches/yaml/file.ts";
import { RULESETS } from "../rulesets/registry.ts";
import { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { type CampaignFile, campaignSchemaFor } from "./file.ts";

export const anyCampaignSchema: z.ZodType<CampaignFile> = z.union(RULESETS.map(campaignSchemaFor));

/** By server and id. */
const FILES = new Collection({ name: "campaign-files", version: 1, schema: anyCampaignSchema });

/** Reads a file that is known to be sound. Anyone else's goes through `checkFile`. */
function parseCampaign(text: string): CampaignFile {
  const file = new YamlFile(text);
  return file.read(campaignSchemaFor(rulesetOf(file)));
}

export const shippedCampaigns = once((): CampaignFile[] => {
  const rank = ({ ruleset }: CampaignFile) => RULESETS.findIndex(({ id }) => id === ruleset);
  return readdirSync(assetPath("campaigns"))
    .filter((file) => file.endsWith(".yaml"))
    .map((file) => parseCampaign(readFileSync(assetPath("campaigns", file), "utf8")))
    .sort((a, b) => rank(a) - rank(b));
});

export class CampaignShelf extends Shelf<CampaignFile> {
  constructor(store: Store) {
    super(store, FILES, "campaign", shippedCampaigns);
  }
}
