import { end, endingBy } from "../../campaigns/ending.ts";
import type { CommandCall, Controls, Reply } from "../call.ts";
import { button, buttons, customId, note } from "../message.ts";
import { isOrganiser } from "../organisers.ts";
import { bold, plain } from "../text.ts";
import { campaignMeant } from "./which-campaign.ts";

export async function askToEnd(call: CommandCall): Promise<Reply> {
  const campaign = await campaignMeant(call);
  const by = { id: call.player.id, organiser: await isOrganiser(call) };
  const { winner } = endingBy(campaign, by);
  const question = winner === null ? "Call off" : "Concede";
  const lines = [`${question} ${bold(campaign.file.name)}? Any battle being fought ends too, and it cannot be undone.`];
  return { private: note(lines, buttons(button("Confirm", customId("campaign-end", campaign.id), "Danger"))) };
}

export const endingControls: Controls = {
  async "campaign-end"(tap, id = "") {
    const by = { id: tap.player.id, organiser: await isOrganiser(tap) };
    const { ending } = await tap.skald.campaigns.change({ server: tap.server, id }, (edit) => {
      const { winner, reason } = endingBy(edit.campaign, by);
      end(edit, winner, reason);
    });
    return { replace: note([plain(ending?.reason ?? "")]) };
  },
};
