import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { note } from "../src/discord/message.ts";
import { bookFor, topicLines, topicMenu } from "../src/discord/rulebook.ts";
import { mention, plain } from "../src/discord/text.ts";

export const help: Command = {
  definition: new SlashCommandBuilder().setName("help").setDescription("How to start a game and take a turn"),
  async run(call) {
    const book = await bookFor(call);
    const [first] = book.topics;
    const lines = [
      "### Playing with Skald",
      `1. **/game new** posts a challenge. Name ${mention(call.interaction.client.user.id)} as opponent to play the computer.`,
      "2. In the game's thread, press **Take turn**. Only you see the panel that opens.",
      "3. Choose from its menus, or press **Suggest**, and then **Commit**. Until then you can change anything.",
      "",
      "**/game list** your games · **/order** type orders · **/board**, **/measure**, **/odds** look at the table · **/rules** · **/replay** · **/stats** · **/settings** quiet hours and holidays",
      "**/league** a season for your server · **/campaign** linked battles · **/scenario** maps and forces of your own",
      ...(first ? [`### ${plain(`${book.scenario.name}: ${first.title}`)}`, ...topicLines(first)] : []),
    ];
    return { private: note(lines, topicMenu(book)) };
  },
};
