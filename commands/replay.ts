import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { plyOfTurn, replayCard } from "../src/discord/replay.ts";
import { gameOption, withGame } from "../src/discord/which-game.ts";

export const replay: Command = {
  definition: new SlashCommandBuilder()
    .setName("replay")
    .setDescription("Step through a game's past turns")
    .addIntegerOption((o) => o.setName("turn").setDescription("Where to start").setMinValue(0))
    .addStringOption(gameOption),
  run: (call) =>
    withGame(call, "finished too", async (game) => {
      const turn = call.interaction.options.getInteger("turn");
      const usual = game.result ? 1 : game.ply;
      return { private: await replayCard(call, game, turn === null ? usual : await plyOfTurn(call, game, turn)) };
    }),
};
