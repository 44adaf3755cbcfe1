import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "./call.ts";
import { fitted } from "./fitting.ts";
import { lookAt, subjectOption, suggestSubjects } from "./looking.ts";
import { CARD_ROOM, card, gallery, text } from "./message.ts";
import { scenePicture } from "./pictures.ts";
import { plain } from "./text.ts";
import { gameOption, withGame } from "./which-game.ts";

type Subject = [option: string, description: string];

/** A command that asks the referee about two things on the table. */
export function question(name: "measure" | "odds", description: string, first: Subject, second: Subject): Command {
  return {
    definition: new SlashCommandBuilder()
      .setName(name)
      .setDescription(description)
      .addStringOption(subjectOption(...first))
      .addStringOption(subjectOption(...second))
      .addStringOption(gameOption),
    run: (call) =>
      withGame(call, "any", async (game) => {
        const { referee, view } = lookAt(call, game);
        const given = ([option]: Subject) => call.interaction.options.getString(option, true);
        const { lines, scene } = referee[name](view, given(first), given(second));
        const picture = scene && gallery(await scenePicture(name, scene));
        return { private: card([text(fitted(lines.map(plain), CARD_ROOM)), picture]) };
      }),
    suggest: suggestSubjects,
  };
}
