import type { Authored } from "../../campaigns/authored-file.ts";
import { draftAt } from "../../matches/scenario-drafts.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { type Controls, picked, type Tap } from "../call.ts";
import { openCampaign } from "../campaigns/recruiting.ts";
import { challenge } from "../challenges.ts";
import { homeChannel } from "../home-channel.ts";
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

export const scenarioControls: Controls = {
  ...draftingControls,
  "scenario-list": async (tap, number) => ({ replace: await listCard(tap, Number(number)) }),
  "scenario-show": async (tap) => ({ private: await entryCard(await authoredAt(tap, "shelf", picked(tap))) }),

  async "scenario-vary"(tap, id) {
    const { kind, value } = await authoredAt(tap, "shelf", id);
    if (kind === "campaign") throw new Refusal(`${value.name} is a campaign. To change it, /scenario download it.`);
    return { replace: await startVariant(tap, value) };
  },

  async "scenario-file"(tap, where, id) {
    const authored = await authoredAt(tap, where, id);
    return { private: fileCard([bold(authored.value.name)], fileOf(authored)) };
  },

  /** `as` is the player's side against the computer, or else "anyone". */
  async "scenario-play"(tap, where, id, as) {
    const { kind, value } = await authoredAt(tap, where, id);
    const side = as === "1" ? 1 : 0;
    const [computer, pace] = as === "anyone" ? ([null, "daily"] as const) : (["recruit", "no-clock"] as const);
    if (kind === "campaign") return openCampaign(tap, { file: value, side, pace, level: computer });
    return challenge(tap, {
      id: idOf(tap),
      channel: homeChannel(tap),
      scenario: value,
      pace,
      side,
      challengers: [tap.player],
      opponents: [],
      // Anyone can stack a draft in their own favour.
      rated: !computer && where !== "draft",
      computer,
    });
  },
};
