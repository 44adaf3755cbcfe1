import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { helpCard } from "../src/discord/help.ts";
import { bookFor } from "../src/discord/rulebook.ts";

export const help: Command = {
  definition: new SlashCommandBuilder().setName("help").setDescription("How to start a game and take a turn"),
  run: async (call) => ({ private: helpCard(call, await bookFor(call)) }),
};
