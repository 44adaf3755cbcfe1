import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { personNamed } from "../src/discord/new-game.ts";
import { statsCard } from "../src/discord/stats.ts";

export const stats: Command = {
  definition: new SlashCommandBuilder()
    .setName("stats")
    .setDescription("A player's results, rating and dice, and the leaderboard")
    .addUserOption((o) => o.setName("player").setDescription("Yourself by default")),
  run: async (call) => ({ private: await statsCard(call, personNamed(call, "player") ?? call.player) }),
};
