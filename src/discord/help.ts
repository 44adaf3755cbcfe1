import type { Call, Controls } from "./call.ts";
import { type Message, note } from "./message.ts";
import { type Book, bookOfGame, topicMenu } from "./rulebook.ts";
import { mention, plain } from "./text.ts";
import { gameAt } from "./which-game.ts";

function firstTurn({ scenario, topics: [first] }: Book): string[] {
  return [
    `### How to play ${plain(scenario.name)}`,
    "Press **Take turn** in the game's thread. Only you see the panel, and you can change anything until you **Commit**.",
    ...(first?.rules ?? []).map(({ text }) => `- ${plain(text)}`),
  ];
}

export function helpCard({ interaction }: Call, book: Book): Message {
  const lines = [
    `**/game new** starts a game. Name ${mention(interaction.client.user.id)} as opponent to play the computer.`,
    ...firstTurn(book),
    "### More",
    "**/game list** shows your games.",
    "**/board**, **/measure**, **/odds** and **/replay** look at one.",
    "**/order** takes typed orders.",
    "**/settings** stops your clock at night.",
    "**/stats** has your results.",
    "**/league** and **/campaign** link games together, and **/scenario** makes your own.",
  ];
  return note(lines, topicMenu(book));
}

export const helpControls: Controls = {
  async help(tap, id) {
    const book = bookOfGame(await gameAt(tap, id));
    return { private: note(firstTurn(book), topicMenu(book)) };
  },
};
