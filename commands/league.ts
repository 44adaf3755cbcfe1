import {
  SlashCommandBuilder,
  type SlashCommandIntegerOption,
  type SlashCommandStringOption,
} from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { paces, sub } from "../src/discord/definitions.ts";
import { cancelLeague, createLeague, joinLeague, leaveLeague, startLeague } from "../src/discord/leagues/entries.ts";
import { exportCard } from "../src/discord/leagues/export.ts";
import { fixturesCard } from "../src/discord/leagues/fixtures.ts";
import { historyCard } from "../src/discord/leagues/history.ts";
import { LONGEST_REASON, ruleByCommand, suggestFixtures } from "../src/discord/leagues/rulings.ts";
import { standingsCard } from "../src/discord/leagues/standings.ts";
import { suggestScenarioList } from "../src/discord/leagues/terms.ts";
import { leagueMeant, suggestLeagues } from "../src/discord/leagues/which-league.ts";
import { FORMATS } from "../src/discord/leagues/words.ts";
import { bySubcommand } from "../src/discord/subcommands.ts";
import { MOST_PLAYERS } from "../src/leagues/entries.ts";

const words = (name: string, description: string) => (option: SlashCommandStringOption) =>
  option.setName(name).setDescription(description);
const number =
  (name: string, description: string, least: number, most: number) => (option: SlashCommandIntegerOption) =>
    option.setName(name).setDescription(description).setMinValue(least).setMaxValue(most);
const which = (option: SlashCommandStringOption) =>
  words("league", "Which league, if there are several")(option).setAutocomplete(true).setMaxLength(100);

const formats = Object.entries(FORMATS).map(([value, { name, gist }]) => ({ name: `${name}: ${gist}`, value }));
const rulings = [
  { name: "Award the game to a player", value: "award" },
  { name: "Void it, so that it counts for nothing", value: "void" },
  { name: "Replay it", value: "replay" },
  { name: "Extend its deadline", value: "extend" },
  { name: "Dismiss the dispute", value: "dismiss" },
];

const definition = new SlashCommandBuilder()
  .setName("league")
  .setDescription("Leagues that run themselves")
  .addSubcommand(
    sub("create", "For organisers: open a season")
      .addStringOption((o) =>
        words("name", "A finished league's name opens its next season")(o).setRequired(true).setMaxLength(50),
      )
      .addStringOption((o) =>
        words(
          "scenario",
          "What to play, or several with commas for a round each",
        )(o)
          .setRequired(true)
          .setAutocomplete(true)
          .setMaxLength(500),
      )
      .addStringOption((o) => words("format", "How players are paired")(o).setRequired(true).addChoices(formats))
      .addStringOption((o) => words("pace", "Daily by default")(o).addChoices(paces))
      .addStringOption((o) =>
        words("start", "When it starts by itself: 1 March, or 2027-03-01 18:00")(o).setMaxLength(40),
      )
      .addIntegerOption(number("players", "The most who can join", 2, MOST_PLAYERS))
      .addIntegerOption(number("games", "Games in a pairing: by default 2, one on each side", 1, 2))
      .addIntegerOption(number("at-once", "The most games that a player has going at once", 1, 8))
      .addIntegerOption(number("rounds", "For a Swiss or a ladder", 1, 30))
      .addIntegerOption(number("round-days", "Days until a round's deadline", 1, 120))
      .addIntegerOption(number("divisions", "For a round-robin or a Swiss", 1, 8))
      .addIntegerOption(number("promoted", "How many go up and down between divisions: 2 by default", 0, 8)),
  )
  .addSubcommand(sub("join", "Enter a league").addStringOption(which))
  .addSubcommand(
    sub("leave", "Withdraw from a league")
      .addUserOption((o) => o.setName("player").setDescription("For organisers: whom to remove"))
      .addStringOption(which),
  )
  .addSubcommand(sub("start", "For organisers: pair the first round").addStringOption(which))
  .addSubcommand(sub("standings", "The table or the bracket").addStringOption(which))
  .addSubcommand(
    sub("fixtures", "A round's pairings and results")
      .addIntegerOption(number("round", "The latest by default", 1, 100))
      .addStringOption(which),
  )
  .addSubcommand(sub("export", "Standings and games, for a spreadsheet").addStringOption(which))
  .addSubcommand(sub("history", "This server's leagues and champions"))
  .addSubcommand(
    sub("rule", "For organisers: award, void, replay or extend a game")
      .addStringOption((o) => words("ruling", "What you decide")(o).setRequired(true).addChoices(rulings))
      .addStringOption((o) => words("reason", "Everyone will see it")(o).setRequired(true).setMaxLength(LONGEST_REASON))
      .addUserOption((o) => o.setName("winner").setDescription("To whom it is awarded"))
      .addIntegerOption(number("days", "By how many it is extended: 7 by default", 1, 60))
      .addStringOption((o) =>
        words("fixture", "Which game, if you are not in its thread")(o).setAutocomplete(true).setMaxLength(100),
      )
      .addStringOption(which),
  )
  .addSubcommand(sub("cancel", "For organisers: call a season off").addStringOption(which));

const run = bySubcommand({
  create: createLeague,
  join: async (call) => joinLeague(call, await leagueMeant(call)),
  leave: async (call) => leaveLeague(call, await leagueMeant(call), call.interaction.options.getUser("player")?.id),
  start: async (call) => startLeague(call, await leagueMeant(call)),
  standings: async (call) => ({
    private: await standingsCard(await leagueMeant(call), call.player.id, call.skald.clock.now()),
  }),
  fixtures: async (call) => ({
    private: fixturesCard(call, await leagueMeant(call), call.interaction.options.getInteger("round") ?? undefined),
  }),
  export: async (call) => ({ private: exportCard(await leagueMeant(call)) }),
  history: async (call) => ({ private: await historyCard(call) }),
  rule: ruleByCommand,
  cancel: async (call) => cancelLeague(call, await leagueMeant(call)),
});

export const league: Command = {
  definition,
  run,
  announces: ["create"],
  suggest(call, option, typed) {
    if (option === "scenario") return suggestScenarioList(call, typed);
    return option === "fixture" ? suggestFixtures(call, typed) : suggestLeagues(call, typed);
  },
};
