import { clamp, meanBy, memoize, range, uniqBy } from "es-toolkit";
import { type Dice, imaginaryDice, makeRandom, type Random } from "../tabletop/dice.ts";
import type { Choice, Prompt } from "../tabletop/menu.ts";
import type { Draft, Plan, Referee, View } from "../tabletop/ruleset.ts";
import { prospects } from "./prospects.ts";
import { race } from "./race.ts";
import { answer, best, recruit } from "./recruit.ts";

/** Work is counted in turns imagined, each weighed by how much is on the table, so that a seed gives the same game. */
const USUAL_WORK = 40_000;
/** Drafting a turn takes about as long as imagining this many. */
const COST_OF_A_DRAFT = 2;
const MOST_CHOICES = 10;
const TRIALS_FOR_A_CHOICE = 8;
/** The first decision shapes the rest, so a few of its choices are each worked out in full, unless this far behind. */
const MOST_OPENINGS = 3;
const OUT_OF_THE_RUNNING = 0.06;
const PASSES = 2;
const FUTURES_FOR_A_CHANCE = 12;

/** A whole turn's orders. */
interface Line {
  draft: Draft;
  plan: Plan;
}

export interface Counsel {
  draft: Draft;
  /** About the chance of winning with these orders, and with the menu's first choices. */
  chance: number;
  plainChance: number;
}

/** Each pile is shuffled apart from the dice, so that two lines draw the same cards however many dice they roll. */
function diceFor(seed: number): Dice {
  return { ...imaginaryDice(makeRandom(seed)), secret: imaginaryDice(makeRandom(seed + 1)).secret };
}

/** Improves a turn one decision at a time, by playing each choice in imagined futures and valuing where it leads. */
class Search {
  readonly #referee: Referee;
  readonly #view: View;
  readonly #random: Random;
  /** Turns that it may still imagine. */
  #left: number;

  constructor(referee: Referee, view: View, random: Random, work: number) {
    this.#referee = referee;
    this.#view = view;
    this.#random = random;
    this.#left = work / referee.subjects(view).length;
  }

  line(draft: Draft): Line {
    this.#left -= COST_OF_A_DRAFT;
    return { draft, plan: this.#referee.plan(this.#view, draft) };
  }

  /** A fresh set of futures, in which any line can be tried. A line that won by luck in one set has none in the next. */
  futures(): (line: Line, future: number) => number {
    const referee = this.#referee;
    const { eye } = this.#view;
    const seed = this.#random(2 ** 30);
    const world = memoize((future: number) => referee.imagine(this.#view, makeRandom(seed + 3 * future)));
    return ({ plan }, future) => {
      this.#left--;
      const { state } = referee.resolve(world(future), plan, diceFor(seed + 3 * future + 1));
      const chance = prospects(referee, referee.view(state, eye));
      return eye === 0 ? chance : 1 - chance;
    };
  }

  bestFrom(plain: Line): Line {
    const menu = this.#menu(plain.draft);
    const [first] = menu;
    if (!first) return plain;
    const rivals = this.#rivals(plain, first, this.#left * 0.15, (choice) => this.#opening(plain, menu, choice));
    const placings = race(rivals, this.#left * 0.1, this.futures());
    const openings = placings
      .slice(0, MOST_OPENINGS)
      .filter(({ lead }) => lead > (placings[0]?.lead ?? 0) - OUT_OF_THE_RUNNING);
    const last = openings.length > 1 ? this.#left * 0.12 : 0;
    const lines = openings.map(({ rival }, index) =>
      this.#improved(rival, first.id, (this.#left - last) / (openings.length - index)),
    );
    return race(lines, last, this.futures())[0]?.rival ?? plain;
  }

  #menu(draft: Draft): Prompt[] {
    return this.#referee.menu(this.#view, draft);
  }

  /** The draft with one choice changed, and the menu's first choice at any prompt that this brings up. */
  #varied({ draft }: Line, menu: readonly Prompt[], { order }: Choice): Draft {
    const amended = this.#referee.amend(this.#view, draft, order).draft;
    const known = menu.map(({ id }) => id);
    return answer(this.#referee, this.#view, amended, best, known);
  }

  /** A first choice that calls for other decisions, as other cards do, starts the turn afresh. */
  #opening(plain: Line, menu: readonly Prompt[], choice: Choice): Draft {
    const start = this.#referee.amend(this.#view, this.#referee.opening(this.#view), choice.order).draft;
    const ids = (prompts: readonly Prompt[]) => prompts.map(({ id }) => id).sort();
    if (ids(this.#menu(start)).join() === ids(menu).join()) return this.#varied(plain, menu, choice);
    return answer(this.#referee, this.#view, start, best, menu[0] && [menu[0].id]);
  }

  /** The line itself, and as many of a prompt's other choices as `allowance` can give a fair trial. */
  #rivals(line: Line, prompt: Prompt, allowance: number, draftFor: (choice: Choice) => Draft): Line[] {
    const choices = prompt.choices().filter(({ chosen }) => !chosen);
    const breadth = clamp(Math.floor(allowance / TRIALS_FOR_A_CHOICE), 2, MOST_CHOICES);
    // The last choice is often the one unlike the rest: to pass, to hold or to sail.
    const tried = choices.length > breadth ? [...choices.slice(0, breadth - 1), ...choices.slice(-1)] : choices;
    const drafts = uniqBy([line.draft, ...tried.map(draftFor)], (draft) => draft.toSorted().join(";"));
    return [line, ...drafts.slice(1).map((draft) => this.line(draft))];
  }

  /** Goes through the menu, and through it again if that changed anything and there is work to spare. */
  #improved(start: Line, settled: string, allowance: number): Line {
    const floor = this.#left - allowance;
    let line = start;
    for (let pass = 1; pass <= PASSES; pass++) {
      const before = line;
      const done = new Set([settled]);
      while (this.#left > floor) {
        const menu = this.#menu(line.draft);
        const waiting = menu.filter(({ id }) => !done.has(id));
        const [prompt] = waiting;
        if (!prompt) break;
        done.add(prompt.id);
        const share = ((this.#left - floor) * (pass < PASSES ? 0.75 : 1)) / waiting.length;
        const from = line;
        const rivals = this.#rivals(from, prompt, share, (choice) => this.#varied(from, menu, choice));
        line = race(rivals, share - COST_OF_A_DRAFT * rivals.length, this.futures())[0]?.rival ?? from;
      }
      if (line === before) break;
    }
    return line;
  }
}

/** The best orders that `work` can find, starting from the recruit's. It sees only the view. */
export function takeCounsel(referee: Referee, view: View, random: Random, work = USUAL_WORK): Counsel {
  const search = new Search(referee, view, random, work);
  const plain = search.line(recruit(referee, view));
  const chosen = search.bestFrom(plain);
  const trial = search.futures();
  const chanceOf = memoize((line: Line) => meanBy(range(FUTURES_FOR_A_CHANCE), (future) => trial(line, future)));
  return {
    draft: chosen.draft,
    get chance() {
      return chanceOf(chosen);
    },
    get plainChance() {
      return chanceOf(plain);
    },
  };
}
