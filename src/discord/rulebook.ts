import type { Game } from "../matches/game.ts";
import { refereeFor, shippedScenarios } from "../matches/scenarios.ts";
import { rulesetNamed } from "../rulesets/registry.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Topic } from "../tabletop/ruleset.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { clipped, fold, likeliest, listed } from "../tabletop/words.ts";
import { type CommandCall, type Controls, picked, type SuggestCall } from "./call.ts";
import { card, customId, type Message, menu, page } from "./message.ts";
import { plain, small } from "./text.ts";
import { gameAt, gameIfClear } from "./which-game.ts";

/** A rulebook, with the words by which a custom id finds it again. */
export interface Book {
  scenario: Scenario;
  topics: Topic[];
  source: ["game" | "scenario", string];
}

const bookOf = (scenario: Scenario, ...source: Book["source"]): Book => ({
  scenario,
  topics: refereeFor(scenario).rulebook(),
  source,
});

export const bookOfGame = ({ scenario, id }: Game) => bookOf(scenario, "game", id);

/** Of the scenario named, or else of the player's game, or else of the one to learn on. */
export async function bookFor(call: CommandCall | SuggestCall): Promise<Book> {
  const named = call.interaction.options.getString("scenario");
  const game = named ? undefined : await gameIfClear(call, "own");
  if (game) return bookOfGame(game);
  const scenario = await call.skald.scenarios.find(call.server, named ?? shippedScenarios()[0]?.id ?? "");
  return bookOf(scenario, "scenario", scenario.id);
}

/** By its title, or else the one that says most about those words. */
export function findTopic({ topics }: Book, words: string): number {
  const wanted = fold(words);
  const titles = topics.map(({ title }) => title);
  const mentions = topics.map(({ rules }) => rules.filter(({ text }) => fold(text).includes(wanted)).length);
  const found = [
    titles.findIndex((title) => fold(title) === wanted),
    titles.findIndex((title) => fold(title).includes(wanted)),
    titles.indexOf(likeliest(words, titles) ?? ""),
    mentions.findIndex((count) => count > 0 && count === Math.max(...mentions)),
  ].find((index) => index >= 0);
  if (found !== undefined) return found;
  throw new Refusal(`The rules say nothing of “${clipped(words, 60)}”. The topics are ${listed(titles)}.`);
}

function topicLines({ rules }: Topic): string[] {
  return rules.map(({ text, house }) => `- ${plain(text)}${house ? " *(house rule)*" : ""}`);
}

export function topicMenu({ topics, source }: Book, chosen?: number) {
  const options = topics.map(({ title }, index) => ({ label: title, value: String(index), chosen: index === chosen }));
  return menu(customId("topic", ...source), "Read the rules on…", options);
}

export function rulesCard(book: Book, index: number, number = 0): Message {
  const topic = book.topics[index];
  if (!topic) throw new Refusal("The rulebook has no such topic. /rules lists them.");
  const { credit } = rulesetNamed(book.scenario.ruleset);
  const lines = [...topicLines(topic), small(plain(credit))];
  const heading = `### ${plain(topic.title)}\n${small(plain(book.scenario.name))}`;
  return card([...page(heading, lines, number, customId("topic", ...book.source, index)), topicMenu(book, index)]);
}

export const rulebookControls: Controls = {
  async topic(tap, kind, id = "", index, number) {
    const book =
      kind === "game"
        ? bookOfGame(await gameAt(tap, id))
        : bookOf(await tap.skald.scenarios.find(tap.server, id), "scenario", id);
    return { replace: rulesCard(book, Number(index ?? picked(tap)), Number(number)) };
  },
};
