import { LabelBuilder, ModalBuilder, TextInputBuilder } from "@discordjs/builders";
import { TextInputStyle } from "discord.js";
import { type Campaign, campOf, type Stage } from "../../campaigns/campaign.ts";
import { armyName, titleOf } from "../../campaigns/chronicle.ts";
import { type CampaignEdit, requireBegun } from "../../campaigns/edit.ts";
import {
  alter,
  alterationsOf,
  brief,
  chooseBattle,
  masterIsReady,
  requireMaster,
  skipBattle,
} from "../../campaigns/game-master.ts";
import { theatreOf } from "../../campaigns/theatre.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { SIDES } from "../../tabletop/sides.ts";
import { type Call, type Control, type Controls, picked, type Reply, type Tap } from "../call.ts";
import { button, buttons, customId, type Message, menu, note, type Part } from "../message.ts";
import { bold, plain, small } from "../text.ts";
import { awaited, closingWords, mentions } from "./phrases.ts";
import { campaignAt } from "./which-campaign.ts";

const LONGEST_BRIEFING = 900;

function armiesIn(campaign: Campaign, stage: Stage) {
  return SIDES.flatMap((side) =>
    stage.commands[side].map(({ army }, index) => ({ side, index, army, name: armyName(campaign, side, index) })),
  );
}

function campPanel({ skald }: Call, campaign: Campaign, stage: Stage, shown: number, id: (action: string) => string) {
  const theatre = theatreOf(campaign);
  const armies = armiesIn(campaign, stage);
  const { army, name } = armies[shown] ?? armies[0] ?? {};
  if (!army || !name) return { lines: [], parts: [] };
  const { give, take } = alterationsOf(campaign, stage, army);
  const options = (from: typeof give) => from.map(({ id: value, label }) => ({ label, value }));
  const battles = campaign.file.battles.map(({ scenario }) => ({
    label: scenario.name,
    value: scenario.id,
    detail: scenario.summary,
    chosen: scenario.id === stage.battle,
  }));
  const lines = [
    `${bold(name)}, with ${army.purse} ${theatre.rules.coin}`,
    ...theatre.quartermaster.describe(army.roster).map((line) => `- ${plain(line)}`),
    `Waiting for ${mentions(awaited(campaign, stage))}. ${closingWords(skald, campaign, stage)}`,
  ];
  const parts: Part[] = [
    menu(
      id("army"),
      "Which roster",
      armies.map((each, at) => ({ label: each.name, value: String(at), chosen: each.army === army })),
    ),
    menu(id("give"), `Give the ${name}…`, options(give)),
    menu(id("take"), `Take from the ${name}…`, options(take)),
    menu(id("battle"), "Choose the next battle…", battles),
  ];
  return { lines, parts };
}

export function masterPanel(call: Call, campaign: Campaign, shown = 0): Message {
  requireMaster(campaign, call.player.id);
  const stage = requireBegun(campaign);
  const id = (action: string) => customId("campaign-rule", campaign.id, campaign.stages.length, shown, action);
  const camp = campOf(campaign);
  const { lines, parts } = camp
    ? campPanel(call, campaign, camp, shown, id)
    : { lines: ["It is being fought."], parts: [] };
  return note(
    [`### Game master · ${plain(titleOf(campaign, stage))}`, ...lines, small("All that you do here is public.")],
    ...parts,
    buttons(
      camp && !camp.masterDone && button("Ready", id("ready"), "Success"),
      button("Post a briefing", customId("campaign-briefing", campaign.id)),
      button("Skip this battle", id("skip?"), "Danger"),
    ),
  );
}

function change({ skald, server, player }: Tap, id: string, work: (edit: CampaignEdit) => void): Promise<Campaign> {
  return skald.campaigns.change({ server, id }, (edit) => {
    requireMaster(edit.campaign, player.id);
    work(edit);
  });
}

async function rule(tap: Tap, ...[id = "", stage = "", shown = "", action]: string[]): Promise<Reply> {
  const campaign = await change(tap, id, (edit) => {
    const latest = requireBegun(edit.campaign);
    if (edit.campaign.stages.length !== Number(stage)) {
      throw new Refusal("That panel was for an earlier battle. /campaign master opens a new one.");
    }
    const army = armiesIn(edit.campaign, latest)[Number(shown)];
    if (army && (action === "give" || action === "take")) alter(edit, army.side, army.index, picked(tap));
    if (action === "battle") chooseBattle(edit, picked(tap));
    if (action === "ready") masterIsReady(edit);
    if (action === "skip") skipBattle(edit);
  });
  if (campaign.ending) return { replace: note([plain(campaign.ending.reason)]) };
  if (action !== "skip?")
    return { replace: masterPanel(tap, campaign, Number(action === "army" ? picked(tap) : shown) || 0) };
  const answers = buttons(
    button("Confirm", customId("campaign-rule", id, stage, shown, "skip"), "Danger"),
    button("Back", customId("campaign-master", id)),
  );
  return {
    replace: note([`Skip battle ${Number(stage)}? Nobody scores for it, and any game of it is called off.`], answers),
  };
}

const briefing: Control = async (tap, id = "") => {
  const { interaction, player } = tap;
  if (interaction.isModalSubmit()) {
    const typed = interaction.fields.getTextInputValue("briefing");
    return { replace: masterPanel(tap, await change(tap, id, (edit) => brief(edit, typed))) };
  }
  requireMaster(await campaignAt(tap, id), player.id);
  const input = new TextInputBuilder()
    .setCustomId("briefing")
    .setStyle(TextInputStyle.Paragraph)
    .setMaxLength(LONGEST_BRIEFING);
  const label = new LabelBuilder()
    .setLabel("Briefing")
    .setDescription("Everyone will see it.")
    .setTextInputComponent(input);
  const form = new ModalBuilder().setCustomId(customId("campaign-briefing", id)).setTitle("Post a briefing");
  return { modal: form.addLabelComponents(label).toJSON() };
};
briefing.opensForm = true;

export const masterControls: Controls = {
  "campaign-rule": rule,
  "campaign-briefing": briefing,
  "campaign-master": async (tap, id) => ({ replace: masterPanel(tap, await campaignAt(tap, id)) }),
};
