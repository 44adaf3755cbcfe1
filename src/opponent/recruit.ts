import type { Prompt } from "../tabletop/menu.ts";
import type { Draft, Referee, View } from "../tabletop/ruleset.ts";

/** Goes through the menu once, in order, leaving out the `settled` prompts. An answer may bring up further prompts. */
export function answer(
  referee: Referee,
  view: View,
  start: Draft,
  choose: (prompt: Prompt, draft: Draft) => string | undefined,
  settled: Iterable<string> = [],
): Draft {
  const answered = new Set(settled);
  let draft = start;
  let menu = referee.menu(view, draft);
  for (;;) {
    const prompt = menu.find(({ id }) => !answered.has(id));
    if (!prompt) return draft;
    answered.add(prompt.id);
    const order = choose(prompt, draft);
    if (order === undefined) continue;
    draft = referee.amend(view, draft, order).draft;
    menu = referee.menu(view, draft);
  }
}

/** A prompt's first choice, unless the draft has it already. */
export function best(prompt: Prompt): string | undefined {
  const [choice] = prompt.choices(1);
  return choice?.chosen ? undefined : choice?.order;
}

export function recruit(referee: Referee, view: View): Draft {
  return answer(referee, view, referee.opening(view), best);
}
