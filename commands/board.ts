import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { boardCard, boardInWords, subjectOption, suggestSubjects } from "../src/discord/looking.ts";
import { gameOption, withGame } from "../src/discord/which-game.ts";

export const board: Command = {
  definition: new SlashCommandBuilder()
    .setName("board")
    .setDescription("Look at the table")
    .addStringOption(subjectOption("focus", "A close-up of a name, number or square", false))
    .addBooleanOption((o) => o.setName("words").setDescription("Describe the position in words"))
    .addStringOption(gameOption),
  run: (call) =>
    withGame(call, "any", async (game) => {
      const { options } = call.interaction;
      if (options.getBoolean("words")) return { private: boardInWords(call, game) };
      return { private: await boardCard(call, game, options.getString("focus") ?? undefined) };
    }),
  suggest: suggestSubjects,
};
