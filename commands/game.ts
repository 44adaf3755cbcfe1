import { SlashCommandBuilder } from "@discordjs/builders";
import { askToResign, makeOffer } from "../src/discord/agreements.ts";
import type { Command, CommandCall, Reply } from "../src/discord/call.ts";
import { rematch } from "../src/discord/challenges.ts";
import { levelOption, opponentOption, paceOption, sub } from "../src/discord/definitions.ts";
import { gameList } from "../src/discord/game-list.ts";
import { note } from "../src/discord/message.ts";
import { personNamed, proposeGame, suggestSides } from "../src/discord/new-game.ts";
import { isOrganiser } from "../src/discord/organisers.ts";
import { threadLink } from "../src/discord/phrases.ts";
import { suggestScenarios } from "../src/discord/scenarios/finding.ts";
import { bySubcommand } from "../src/discord/subcommands.ts";
import { mention } from "../src/discord/text.ts";
import { gameOption, withGame } from "../src/discord/which-game.ts";
import { resumeAsPlayer } from "../src/matches/agreements.ts";
import { inviteSubstitute, inviteTeammate } from "../src/matches/seats.ts";
import { Refusal } from "../src/tabletop/refusal.ts";

const definition = new SlashCommandBuilder()
  .setName("game")
  .setDescription("Start and manage games")
  .addSubcommand(
    sub("new", "Challenge someone, anyone or the computer")
      .addStringOption((o) =>
        o.setName("scenario").setDescription("What to play").setRequired(true).setAutocomplete(true).setMaxLength(200),
      )
      .addUserOption(opponentOption)
      .addStringOption((o) => o.setName("side").setDescription("Your side").setAutocomplete(true).setMaxLength(100))
      .addStringOption(paceOption)
      .addStringOption(levelOption)
      .addBooleanOption((o) => o.setName("rated").setDescription("Games between two people are rated by default")),
  )
  .addSubcommand(sub("list", "Your games, most urgent first"))
  .addSubcommand(sub("resign", "Give up a game").addStringOption(gameOption))
  .addSubcommand(sub("draw", "Offer a draw, or accept one").addStringOption(gameOption))
  .addSubcommand(sub("pause", "Ask to stop the clock, or agree to").addStringOption(gameOption))
  .addSubcommand(sub("resume", "Restart a paused clock").addStringOption(gameOption))
  .addSubcommand(
    sub("invite", "Ask someone to join your side")
      .addUserOption((o) => o.setName("player").setDescription("Your new teammate").setRequired(true))
      .addStringOption(gameOption),
  )
  .addSubcommand(
    sub("substitute", "Ask someone to take over a seat")
      .addUserOption((o) => o.setName("player").setDescription("Who takes over").setRequired(true))
      .addUserOption((o) => o.setName("replacing").setDescription("For organisers: the missing player"))
      .addStringOption(gameOption),
  )
  .addSubcommand(sub("rematch", "Play a finished game again, with the sides swapped").addStringOption(gameOption));

async function invite(call: CommandCall, substitute: boolean): Promise<Reply> {
  const player = personNamed(call, "player");
  if (!player) throw new Refusal("Name the player.");
  const replacing = call.interaction.options.getUser("replacing")?.id;
  const by = { id: call.player.id, organiser: await isOrganiser(call) };
  return withGame(call, replacing ? "any" : "own", async (game) => {
    await call.skald.games.change(game, (edit) =>
      substitute ? inviteSubstitute(edit, by, player, replacing) : inviteTeammate(edit, by.id, player),
    );
    return { private: note([`${mention(player.id)} is invited, and can accept in ${threadLink(game)}.`]) };
  });
}

const run = bySubcommand({
  new: proposeGame,
  list: async (call) => ({ private: await gameList(call) }),
  resign: (call) => withGame(call, "own", (game) => askToResign(call, game)),
  draw: (call) => withGame(call, "own", (game) => makeOffer(call, game, "draw")),
  pause: (call) => withGame(call, "own", (game) => makeOffer(call, game, "pause")),
  resume: (call) =>
    withGame(call, "own", async (game) => {
      await call.skald.games.change(game, (edit) => resumeAsPlayer(edit, call.player.id));
      return { private: note(["The clock is running again."]) };
    }),
  invite: (call) => invite(call, false),
  substitute: (call) => invite(call, true),
  rematch: (call) => withGame(call, "finished", (game) => rematch(call, game)),
});

export const game: Command = {
  definition,
  run,
  announces: ["new", "rematch"],
  suggest: (call, option, typed) => (option === "side" ? suggestSides(call, typed) : suggestScenarios(call, typed)),
};
