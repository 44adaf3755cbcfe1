import { randomInt } from "node:crypto";
import { availableParallelism } from "node:os";
import { clamp, difference, once } from "es-toolkit";
import { type Counsel, textOf } from "../opponent/veteran.ts";
import { urgent } from "../right-of-way.ts";
import type { Referee, View } from "../tabletop/ruleset.ts";
import type { Side } from "../tabletop/sides.ts";
import { counted, percent } from "../tabletop/words.ts";
import { threadBeside } from "../threads.ts";
import type { Game } from "./game.ts";
import type { Question } from "./thinker.ts";

/** No thread runs until the veteran is first asked, and an idle one gives its memory back. */
const thinkers = once(async () => {
  const { Piscina } = await import("piscina");
  const { url, execArgv } = threadBeside(import.meta.url, "thinker");
  return new Piscina<Question, Counsel>({
    filename: url.href,
    execArgv,
    minThreads: 0,
    // One core is left for answering players.
    maxThreads: clamp(availableParallelism() - 1, 1, 4),
    // On macOS it would slow the whole process, and on Windows the number means something else.
    niceIncrement: process.platform === "linux" ? 19 : 0,
    idleTimeout: 5 * 60_000,
    resourceLimits: { maxYoungGenerationSizeMb: 16 },
  });
});

/** What the veteran would do for a side. */
export async function counselFor({ scenario, state }: Game, side: Side): Promise<Counsel> {
  return (await thinkers()).run({ scenario, state, side, seed: randomInt(2 ** 31), urgent });
}

/** One line on where the counsel parts from the menus' first choices, and what it expects. */
export function reasonFor(referee: Referee, view: View, counsel: Counsel): string {
  const { draft, plainDraft, chance, plainChance } = counsel;
  const outlook = `Your chance of winning is about ${percent(chance)}.`;
  if (textOf(draft) === textOf(plainDraft))
    return `Suggested: the menus' first choices, as nothing else looked better. ${outlook}`;
  const [first = "the orders above", ...others] = departures(referee, view, counsel);
  const changes = others.length > 0 ? `${first}, and ${counted(others.length, "other change")}` : first;
  const lifts = chance > plainChance && percent(chance) !== percent(plainChance);
  const lift = `These orders lift your chance of winning from ${percent(plainChance)} to about ${percent(chance)}.`;
  return `Suggested: ${changes}. ${lifts ? lift : outlook}`;
}

function* departures(referee: Referee, view: View, { draft, plainDraft }: Counsel): Generator<string> {
  const menu = referee.menu(view, draft).map(({ title, choices }) => ({ title, choices: choices() }));
  // An order to everyone, once some have been told otherwise, is no menu's choice.
  const shown = menu.flatMap(({ choices }) => choices.flatMap(({ chosen, order }) => (chosen ? order : [])));
  for (const order of difference(draft, plainDraft)) {
    if (!shown.some((each) => each.includes(order))) yield `“${order}”`;
  }
  for (const { title, choices } of menu) {
    const [first, ...others] = choices;
    const chosen = others.find((choice) => choice.chosen);
    const [subject] = title.split(": ");
    if (first && chosen) yield `“${chosen.label}” rather than “${first.label}” (${subject})`;
  }
}
