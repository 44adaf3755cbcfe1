import { pick, type Random } from "../tabletop/dice.ts";
import { columnNames, rowNames } from "../tabletop/grid.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Draft, Referee, View } from "../tabletop/ruleset.ts";
import { answer, best, recruit } from "./recruit.ts";
import { takeCounsel } from "./veteran.ts";

/** A computer player sees only its own view, and gives the orders that a person could. */
export type Player = (referee: Referee, view: View, random: Random) => Draft;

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

const veteran: Player = (referee, view, random) => takeCounsel(referee, view, random).draft;

export const PLAYERS: Record<"random" | "recruit" | "veteran", Player> = { random: randomPlayer, recruit, veteran };

/** Keeps the goals of a draft, and settles only what is still needed. */
export function carryOn(referee: Referee, view: View, draft: Draft): Draft {
  return answer(referee, view, draft, (prompt) => (prompt.needed ? best(prompt) : undefined));
}
