import { pick, type Random } from "../tabletop/dice.ts";
import { columnNames, rowNames } from "../tabletop/grid.ts";
import type { Prompt } from "../tabletop/menu.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Draft, Referee, View } from "../tabletop/ruleset.ts";

/** A computer player sees only its own view, and gives the orders that a person could. */
export type Player = (referee: Referee, view: View, random: Random) => Draft;

/** Goes through the menu once, in order. An answer may bring up further prompts. */
function answer(
  referee: Referee,
  view: View,
  start: Draft,
  choose: (prompt: Prompt, draft: Draft) => string | undefined,
) {
  const answered = new Set<string>();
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

function best(prompt: Prompt): string | undefined {
  const [choice] = prompt.choices();
  return choice?.chosen ? undefined : choice?.order;
}

const recruit: Player = (referee, view) => answer(referee, view, referee.opening(view), best);

/** Any legal orders: a choice from each prompt, or now and then a square picked blind. */
const randomPlayer: Player = (referee, view, random) =>
  answer(referee, view, referee.opening(view), (prompt, draft) => {
    if (prompt.elsewhere && random(5) === 0) {
      const order = `${prompt.elsewhere} ${pick(columnNames(referee.grid), random)}${pick(rowNames(referee.grid), random)}`;
      if (accepts(referee, view, draft, order)) return order;
    }
    return pick(prompt.choices(), random).order;
  });

function accepts(referee: Referee, view: View, draft: Draft, order: string): boolean {
  try {
    referee.plan(view, referee.amend(view, draft, order).draft);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export const PLAYERS = { random: randomPlayer, recruit };

/** Keeps the goals of a draft, and settles only what is still needed. */
export function carryOn(referee: Referee, view: View, draft: Draft): Draft {
  return answer(referee, view, draft, (prompt) => (prompt.needed ? best(prompt) : undefined));
}
