import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { bookFor, findTopic, rulesCard } from "../src/discord/rulebook.ts";
import { suggestScenarios } from "../src/discord/scenarios/finding.ts";
import { matching } from "../src/discord/suggestions.ts";

export const rules: Command = {
  definition: new SlashCommandBuilder()
    .setName("rules")
    .setDescription("The rulebook, with this game's numbers")
    .addStringOption((o) =>
      o.setName("topic").setDescription("What to look up").setAutocomplete(true).setMaxLength(100),
    )
    .addStringOption((o) =>
      o.setName("scenario").setDescription("Another scenario's rules").setAutocomplete(true).setMaxLength(200),
    ),
  async run(call) {
    const book = await bookFor(call);
    const topic = call.interaction.options.getString("topic");
    return { private: rulesCard(book, topic ? findTopic(book, topic) : 0) };
  },
  async suggest(call, option, typed) {
    if (option === "scenario") return suggestScenarios(call, typed);
    return matching(
      (await bookFor(call)).topics.map(({ title }) => ({ name: title, value: title })),
      typed,
    );
  },
};
