import type { Authored } from "../../campaigns/authored-file.ts";
import { draftAt } from "../../matches/scenario-drafts.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { type Controls, picked, type Tap } from "../call.ts";
import { challenge, homeChannel } from "../challenges.ts";
import { idOf } from "../ids.ts";
import { bold } from "../text.ts";
import { draftingControls, startVariant } from "./drafting.ts";
import { entriesOf, fileOf } from "./entries.ts";
import { entryCard, fileCard, listCard } from "./showing.ts";

/** By its exact id, so that a button never lands on a namesake. */
async function authoredAt(tap: Tap, where = "", id = ""): Promise<Authored> {
  if (where === "draft") return { kind: "scenario", value: (await draftAt(tap.skald.store, tap.server, id)).scenario };
  const entry = (await entriesOf(tap)).find((each) => each.id === id);
  if (entry) return entry;
  throw new Refusal("That has been deleted. /scenario list shows what there is.");
}

async function scenarioAt(tap: Tap, where?: string, id?: string) {
  const { kind, value } = await authoredAt(tap, where, id);
  if (kind === "scenario") return value;
  throw new Refusal(`${value.name} is a campaign. /campaign new starts it.`);
}

export const scenarioControls: Controls = {
  ...draftingControls,
  "scenario-list": async (tap, number) => ({ replace: await listCard(tap, Number(number)) }),
  "scenario-show": async (tap) => ({ private: await entryCard(await authoredAt(tap, "shelf", picked(tap))) }),
  "scenario-vary": async (tap, id) => ({ replace: await startVariant(tap, await scenarioAt(tap, "shelf", id)) }),

  async "scenario-file"(tap, where, id) {
    const authored = await authoredAt(tap, where, id);
    return { private: fileCard([bold(authored.value.name)], fileOf(authored)) };
  },

  async "scenario-play"(tap, where, id, opponent) {
    const againstComputer = opponent === "computer";
    return challenge(tap, {
      id: idOf(tap),
      channel: homeChannel(tap),
      scenario: await scenarioAt(tap, where, id),
      pace: againstComputer ? "no-clock" : "daily",
      side: 0,
      challengers: [tap.player],
      opponents: [],
      // Anyone can stack a draft in their own favour.
      rated: !againstComputer && where !== "draft",
      computer: againstComputer ? "recruit" : null,
    });
  },
};
