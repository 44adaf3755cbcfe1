import { imaginaryDice, makeRandom, type Random } from "../tabletop/dice.ts";
import type { Choice } from "../tabletop/menu.ts";
import type { Draft, Plan, Referee, State, View } from "../tabletop/ruleset.ts";
import { prospects } from "./prospects.ts";
import { answer, best, recruit } from "./recruit.ts";

/** Work is counted in turns imagined, each weighed by how much is on the table, so that a seed gives the same game. */
export const USUAL_WORK = Number(process.env.WORK ?? 30_000);
const BREADTH = Number(process.env.BREADTH ?? 6);
const DEPTH = Number(process.env.DEPTH ?? 0);
const MOST_FUTURES = 48;
/** The menu's own best choice stands unless another looks at least this much better. */
const DOUBT = Number(process.env.DOUBT ?? 0.002);

/** One way to finish the turn, and how it has fared in each future so far. */
interface Line {
  choice: Choice | undefined;
  /** The orders up to and including the choice. */
  start: Draft;
  draft: Draft;
  plan: Plan;
  results: number[];
}

export interface Counsel {
  draft: Draft;
  /** About the chance of winning with these orders, and with the menu's first choices. */
  chance: number;
  plainChance: number;
}

/**
 * Goes through the menu in order. At each prompt it finishes the turn from each of the best few choices, plays each out
 * in the same imagined futures, and drops the worse half again and again until one is left.
 */
export function takeCounsel(referee: Referee, view: View, random: Random, work = USUAL_WORK): Counsel {
  const { eye } = view;
  if (eye === "public") throw new Error("Only a side can take counsel.");
  const seeds = Array.from({ length: MOST_FUTURES }, () => random(2 ** 31));
  const worlds: State[] = [];
  const playOut = ({ plan }: Line, future: number) => {
    const seed = seeds[future] ?? 0;
    worlds[future] ??= referee.imagine(view, makeRandom(seed));
    let { state } = referee.resolve(worlds[future], plan, imaginaryDice(makeRandom(seed + 1)));
    for (let ply = 0; ply < DEPTH; ply++) {
      const { outcome, toAct } = referee.status(referee.view(state, eye));
      if (outcome) break;
      const theirs = referee.view(state, toAct);
      state = referee.resolve(
        state,
        referee.plan(theirs, recruit(referee, theirs)),
        imaginaryDice(makeRandom(seed + 2 + ply)),
      ).state;
    }
    const chance = prospects(referee, referee.view(state, eye));
    return eye === 0 ? chance : 1 - chance;
  };

  const lines = new Map<string, Line>();
  const settled = new Set<string>();
  const lineFrom = (start: Draft, choice: Choice | undefined): Line => {
    const draft = answer(referee, view, start, best, settled);
    const key = draft.toSorted().join(";");
    const line = { ...(lines.get(key) ?? { draft, plan: referee.plan(view, draft), results: [] }), start, choice };
    lines.set(key, line);
    return line;
  };
  const mean = (line: Line, futures: number) => {
    while (line.results.length < futures) line.results.push(playOut(line, line.results.length));
    return line.results.slice(0, futures).reduce((sum, result) => sum + result, 0) / futures;
  };

  const plain = lineFrom(referee.opening(view), undefined);
  let leading = plain;
  const turnsAffordable = work / referee.subjects(view).length / (1 + 4 * DEPTH);
  const share = turnsAffordable / Math.max(1, referee.menu(view, plain.draft).length);
  const draft = answer(referee, view, plain.start, (prompt, before) => {
    settled.add(prompt.id);
    const choices = prompt.choices();
    const breadth = Math.max(2, Math.min(BREADTH, Math.floor(share / 6)));
    // The last choice is often the one unlike the rest: to pass, to hold or to go.
    const tried = choices.length > breadth ? [...choices.slice(0, breadth - 1), ...choices.slice(-1)] : choices;
    let rivals = tried.map((choice) =>
      lineFrom(choice.chosen ? before : referee.amend(view, before, choice.order).draft, choice),
    );
    const [first] = rivals;
    const rounds = Math.ceil(Math.log2(rivals.length));
    for (let futures = 0; rivals.length > 1; ) {
      futures = Math.min(MOST_FUTURES, futures + Math.max(1, Math.floor(share / rounds / rivals.length)));
      const worth = (line: Line) => mean(line, futures) + (line === first ? DOUBT : 0);
      rivals = rivals.sort((a, b) => worth(b) - worth(a)).slice(0, Math.ceil(rivals.length / 2));
    }
    leading = rivals[0] ?? leading;
    return leading.choice?.chosen ? undefined : leading.choice?.order;
  });
  const futures = Math.max(1, leading.results.length);
  return {
    draft,
    get chance() {
      return mean(leading, futures);
    },
    get plainChance() {
      return mean(plain, futures);
    },
  };
}
