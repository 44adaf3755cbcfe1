import { type Authored, campaignText } from "../../campaigns/authored-file.ts";
import { shippedCampaigns } from "../../campaigns/library.ts";
import { scenarioText } from "../../matches/scenario-files.ts";
import { findNamed } from "../../matches/scenarios.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Call } from "../call.ts";
import { download, type Part } from "../message.ts";
import { isOrganiser } from "../organisers.ts";
import { scenariosOn } from "./finding.ts";

/** A scenario or a campaign that a server can use. */
type Entry = Authored & { id: string; name: string; own: boolean };

export async function entriesOf(call: Call): Promise<Entry[]> {
  const entry = (authored: Authored, own: boolean) => ({
    ...authored,
    id: authored.value.id,
    name: authored.value.name,
    own,
  });
  return [
    ...(await scenariosOn(call)).map(({ value, own }) => entry({ kind: "scenario", value }, own)),
    ...(await call.skald.campaignFiles.list(call.server)).map((value) => entry({ kind: "campaign", value }, true)),
    ...shippedCampaigns().map((value) => entry({ kind: "campaign", value }, false)),
  ];
}

export async function findEntry(call: Call, words: string): Promise<Entry> {
  return findNamed("scenario or campaign", words, await entriesOf(call));
}

export function fileOf({ kind, value }: Authored): Part {
  return download({
    name: `${value.id}.yaml`,
    data: Buffer.from(kind === "scenario" ? scenarioText(value) : campaignText(value)),
  });
}

export async function requireOrganiser(call: Call, deed: string): Promise<void> {
  if (await isOrganiser(call)) return;
  throw new Refusal(`Only this server's organisers can ${deed}. Anyone can make and play a /scenario variant.`);
}
