import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { panelOf } from "../src/discord/panel/panel.ts";
import { gameOption, withGame } from "../src/discord/which-game.ts";

export const hand: Command = {
  definition: new SlashCommandBuilder()
    .setName("hand")
    .setDescription("Your hand, orders and menus, for your eyes only")
    .addStringOption(gameOption),
  run: (call) => withGame(call, "own", async (game) => ({ private: await panelOf(call, game) })),
};
