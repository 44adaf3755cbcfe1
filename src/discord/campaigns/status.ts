import { type Campaign, campOf, commandersOf, type Stage, teamOf } from "../../campaigns/campaign.ts";
import { armyName, stakeOf, titleOf } from "../../campaigns/chronicle.ts";
import { armiesAfter } from "../../campaigns/progress.ts";
import { theatreOf } from "../../campaigns/theatre.ts";
import { SIDES } from "../../tabletop/sides.ts";
import { listed } from "../../tabletop/words.ts";
import type { Call, Controls } from "../call.ts";
import { fitted } from "../fitting.ts";
import { buttons, CARD_ROOM, card, customId, type Message, page } from "../message.ts";
import { bold, plain } from "../text.ts";
import {
  againButton,
  awaited,
  closingWords,
  mapPicture,
  masterButton,
  mentions,
  pointsLine,
  readingButtons,
  spendButton,
} from "./phrases.ts";
import { recruitingPost } from "./recruiting.ts";
import { spendingPanel } from "./spending.ts";
import { campaignAt } from "./which-campaign.ts";

async function whereItStands({ skald, server }: Call, campaign: Campaign, stage: Stage): Promise<string[]> {
  if (campaign.ending) return [plain(campaign.ending.reason)];
  const heading = `${plain(titleOf(campaign, stage))}, for ${stakeOf(campaign, stage)}`;
  if (campOf(campaign)) {
    const ahead = stage.battle
      ? ""
      : `: ${listed(
          stage.options.map((id) => plain(theatreOf(campaign).nameOf(id))),
          "or",
        )}`;
    return [
      `${heading}${ahead}.`,
      `Waiting for ${mentions(awaited(campaign, stage))}. ${closingWords(skald, campaign, stage)}`,
    ];
  }
  const tables = stage.tables.map(async ({ game: id, report }) => {
    const thread = (await skald.games.find({ server, id }))?.thread;
    return `- ${thread ? `<#${thread}>` : "Being set up"}${report ? " (finished)" : ""}`;
  });
  return [`${heading}.`, ...(await Promise.all(tables))];
}

function rosterLines(campaign: Campaign, stage: Stage): string[] {
  const { quartermaster, rules } = theatreOf(campaign);
  const armies = armiesAfter(campaign, stage);
  return SIDES.flatMap((side) =>
    armies[side].flatMap(({ roster, purse }, index) => [
      "",
      `${bold(armyName(campaign, side, index))} · ${mentions(commandersOf(campaign, side, index))} · ${purse} ${rules.coin}`,
      ...quartermaster.describe(roster).map((line) => `- ${plain(line)}`),
    ]),
  );
}

export async function statusOf(call: Call, campaign: Campaign, number = 0): Promise<Message> {
  const stage = campaign.stages.at(-1);
  if (!stage) return recruitingPost(campaign);
  const head = [
    `### ${plain(campaign.file.name)}`,
    pointsLine(campaign),
    ...(await whereItStands(call, campaign, stage)),
  ];
  const [words, turning] = page(
    fitted(head, CARD_ROOM / 3),
    rosterLines(campaign, stage),
    number,
    customId("campaign-status", campaign.id),
  );
  const [, chronicle] = readingButtons(campaign);
  const row = buttons(
    spendButton(campaign),
    againButton(campaign),
    !campaign.ending && masterButton(campaign),
    chronicle,
  );
  return card([await mapPicture(campaign), words, turning, row]);
}

export const statusControls: Controls = {
  async "campaign-onward"(tap, id) {
    const campaign = await campaignAt(tap, id);
    const maySpend = campOf(campaign) && teamOf(campaign, tap.player.id) !== undefined;
    return { replace: maySpend ? spendingPanel(tap, campaign) : await statusOf(tap, campaign) };
  },
  "campaign-status": async (tap, id, number) => ({
    replace: await statusOf(tap, await campaignAt(tap, id), Number(number)),
  }),
};
