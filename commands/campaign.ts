import { SlashCommandBuilder, type SlashCommandStringOption } from "@discordjs/builders";
import { theatreOf } from "../src/campaigns/theatre.ts";
import type { Command, SuggestCall } from "../src/discord/call.ts";
import { chronicle } from "../src/discord/campaigns/chronicle.ts";
import { askToEnd } from "../src/discord/campaigns/ending.ts";
import { masterPanel } from "../src/discord/campaigns/game-master.ts";
import { joinCampaign, proposeCampaign } from "../src/discord/campaigns/recruiting.ts";
import { spendingPanel } from "../src/discord/campaigns/spending.ts";
import { statusOf } from "../src/discord/campaigns/status.ts";
import { campaignMeant, suggestCampaigns } from "../src/discord/campaigns/which-campaign.ts";
import { levelOption, opponentOption, paceOption, sub } from "../src/discord/definitions.ts";
import { bySubcommand } from "../src/discord/subcommands.ts";
import { matching } from "../src/discord/suggestions.ts";

const MOST_IN_A_TEAM = 5;

const typedOption = (name: string, description: string) => (option: SlashCommandStringOption) =>
  option.setName(name).setDescription(description).setAutocomplete(true).setMaxLength(100);

const about = (name: string, description: string) =>
  sub(name, description).addStringOption(typedOption("campaign", "Which campaign, if there are several"));

const definition = new SlashCommandBuilder()
  .setName("campaign")
  .setDescription("Linked battles, in which what happened last time matters")
  .addSubcommand(
    sub("new", "Start a campaign against someone, anyone or the computer")
      .addStringOption((o) => typedOption("campaign", "What to play")(o).setRequired(true))
      .addUserOption(opponentOption)
      .addStringOption(typedOption("side", "Your side"))
      .addStringOption(paceOption)
      .addStringOption(levelOption)
      .addIntegerOption((o) =>
        o
          .setName("players")
          .setDescription("How many on each side; 1 by default")
          .setMinValue(1)
          .setMaxValue(MOST_IN_A_TEAM),
      )
      .addIntegerOption((o) =>
        o
          .setName("battles")
          .setDescription("How many are fought at once; by default one for each player of a team")
          .setMinValue(1)
          .setMaxValue(MOST_IN_A_TEAM),
      )
      .addBooleanOption((o) => o.setName("game-master").setDescription("You run it for others, and do not play")),
  )
  .addSubcommand(
    about("join", "Join a campaign that is waiting for players").addStringOption(typedOption("side", "Your side")),
  )
  .addSubcommand(about("status", "The map, the score and the rosters"))
  .addSubcommand(about("spend", "Between battles: hire, refit and choose the next target, in secret"))
  .addSubcommand(about("chronicle", "The story so far"))
  .addSubcommand(about("master", "For the game master: post a briefing, edit rosters, choose or skip a battle"))
  .addSubcommand(about("end", "Concede a campaign, or call it off"));

const run = bySubcommand({
  new: proposeCampaign,
  join: joinCampaign,
  status: async (call) => ({ private: await statusOf(call, await campaignMeant(call)) }),
  spend: async (call) => ({ private: spendingPanel(call, await campaignMeant(call)) }),
  chronicle: async (call) => ({ private: chronicle(await campaignMeant(call)) }),
  master: async (call) => ({ private: masterPanel(call, await campaignMeant(call)) }),
  end: askToEnd,
});

async function suggest(call: SuggestCall, option: string, typed: string) {
  const {
    skald,
    server,
    interaction: { options },
  } = call;
  const isNew = options.getSubcommand() === "new";
  if (option === "side") {
    const file = isNew
      ? await skald.campaignFiles.find(server, options.getString("campaign") ?? "")
      : (await campaignMeant(call)).file;
    return matching(
      theatreOf({ file }).sides.map((name) => ({ name, value: name })),
      typed,
    );
  }
  if (!isNew) return suggestCampaigns(call, typed);
  const files = await skald.campaignFiles.all(server);
  return matching(
    files.map(({ id, name, summary }) => ({ name: `${name}: ${summary}`, value: id })),
    typed,
  );
}

export const campaign: Command = {
  definition,
  run,
  announces: ["new", "join"],
  suggest,
};
