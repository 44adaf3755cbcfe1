import { ApplicationCommandOptionType, type CommandInteractionOption } from "discord.js";
import { uniqBy } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { clipped, fold } from "../tabletop/words.ts";
import type { CommandCall, SuggestCall, Suggestion } from "./call.ts";
import { MOST_OPTIONS } from "./message.ts";

const keyOf = ({ server, player, interaction }: CommandCall | SuggestCall, option: string) =>
  `${server} ${player.id} ${interaction.commandName} ${option}`;

function* leaves(options: readonly CommandInteractionOption[]): Generator<CommandInteractionOption> {
  for (const option of options) yield* option.options ? leaves(option.options) : [option];
}

/** The suggestions whose names hold what has been typed, those that start with it first. */
export function matching(suggestions: readonly Suggestion[], typed: string): Suggestion[] {
  const wanted = fold(typed);
  const rank = ({ name, value }: Suggestion) => `${fold(name)} ${fold(value)}`.indexOf(wanted);
  const found = suggestions.filter((each) => rank(each) >= 0);
  return [...found.filter((each) => rank(each) === 0), ...found.filter((each) => rank(each) > 0)];
}

/** Discord's app often sends a chosen suggestion's name in place of its value, as after editing another option. */
export class Suggestions {
  readonly #lately = new LRUCache<string, Suggestion[]>({ max: 500 });

  /** Fits suggestions to Discord's limits, and remembers them. */
  offer(call: SuggestCall, option: string, found: readonly Suggestion[]): Suggestion[] {
    const choices = found
      .filter(({ value }) => value.length > 0 && value.length <= 100)
      .slice(0, MOST_OPTIONS)
      .map(({ name, value }) => ({ name: clipped(name, 100).trim(), value }));
    const key = keyOf(call, option);
    const all = uniqBy([...choices, ...(this.#lately.get(key) ?? [])], ({ name }) => name);
    this.#lately.set(key, all.slice(0, 2 * MOST_OPTIONS));
    return choices;
  }

  /** Puts the value back in each option that holds a suggestion's name. */
  restore(call: CommandCall | SuggestCall): void {
    const { options } = call.interaction;
    for (const { name, type, value: given } of leaves(options.data)) {
      if (type !== ApplicationCommandOptionType.String) continue;
      const offered = this.#lately.get(keyOf(call, name)) ?? [];
      const chosen = offered.find(({ value }) => value === given) ?? offered.find((each) => each.name === given);
      if (chosen) options.get(name, true).value = chosen.value;
    }
  }
}
