import { clamp, uniqBy } from "es-toolkit";
import type { Random } from "../tabletop/dice.ts";
import type { Choice, Prompt } from "../tabletop/menu.ts";
import type { Draft, Plan, Referee, View } from "../tabletop/ruleset.ts";
import { COST_OF_A_REPLY, Futures } from "./futures.ts";
import { race } from "./race.ts";
import { answer, best, recruit } from "./recruit.ts";

/** Work is counted in turns imagined, so that a seed gives the same game. */
const USUAL_WORK = 1500;
/** With more than this on the table, it imagines fewer turns, so as to answer in about a second. */
const CROWDED = 42;
/** Drafting a turn takes about as long as imagining this many. */
const COST_OF_A_DRAFT = 2;
/** A reply, and two turns more to average out the line's own luck. */
const COST_OF_A_FINAL_TRIAL = COST_OF_A_REPLY + 2;
const MOST_CHOICES = 10;
const TRIALS_FOR_A_CHOICE = 6;
/** The share of a decision's work that goes to finding the few choices worth playing through the enemy's reply. */
const SIFTING = 0.3;
const MOST_FINALISTS = 3;
const REPLIES_FOR_A_FINALIST = 3;
const OUT_OF_THE_RUNNING = 0.035;
/** The first decision shapes the rest, so a few of its choices may each be worked out in full. */
const MOST_OPENINGS = 2;
const FUTURES_FOR_A_CHANCE = 10;

/** A whole turn's orders. */
interface Line {
  draft: Draft;
  plan: Plan;
}

export interface Counsel {
  draft: Draft;
  /** The menu's first choices. */
  plainDraft: Draft;
  /** About the chance of winning with these orders, and with the menu's first choices. */
  chance: number;
  plainChance: number;
}

/** The same for the same orders, in whatever sequence. */
export const textOf = (draft: Draft) => draft.toSorted().join(";");
const idsOf = (menu: readonly Prompt[]) => String(menu.map(({ id }) => id).sort());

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
    this.#left = work * Math.min(1, CROWDED / referee.subjects(view).length);
  }

  line(draft: Draft): Line {
    this.#left -= COST_OF_A_DRAFT;
    return { draft, plan: this.#referee.plan(this.#view, draft) };
  }

  /** A line that won by luck in one set has none in the next. */
  freshFutures(): Futures {
    return new Futures(this.#referee, this.#view, this.#random(2 ** 30), (work) => {
      this.#left -= work;
    });
  }

  bestFrom(plain: Line): Line {
    const menu = this.#menu(plain.draft);
    const [first] = menu;
    if (!first) return plain;
    const allowance = this.#left * Math.max(0.25, 1 / menu.length);
    const ranked = this.#ranked(plain, first, allowance, (choice) => this.#opening(plain, menu, choice));
    const openings = uniqBy(ranked, ({ draft }) => idsOf(this.#menu(draft))).slice(0, MOST_OPENINGS);
    const last = openings.length > 1 ? this.#left * 0.2 : 0;
    const lines = openings.map((line, index) =>
      this.#improved(line, first.id, (this.#left - last) / (openings.length - index)),
    );
    return this.#final(lines, last)[0] ?? plain;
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
    if (idsOf(this.#menu(start)) === idsOf(menu)) return this.#varied(plain, menu, choice);
    return answer(this.#referee, this.#view, start, best, menu[0] && [menu[0].id]);
  }

  /**
   * The line itself, and as many of a prompt's other choices as `allowance` can give a fair trial. The advised choice
   * comes first, as the one to beat, because the advice looks further ahead than a trial does.
   */
  #rivals(line: Line, prompt: Prompt, allowance: number, draftFor: (choice: Choice) => Draft): Line[] {
    const offered = prompt.choices();
    const choices = offered.filter(({ chosen }) => !chosen);
    const breadth = clamp(Math.floor(allowance / TRIALS_FOR_A_CHOICE), 2, MOST_CHOICES);
    // The last choice is often the one unlike the rest: to pass, to hold or to sail.
    const tried = choices.length > breadth ? [...choices.slice(0, breadth - 1), ...choices.slice(-1)] : choices;
    const drafts = uniqBy([line.draft, ...tried.map(draftFor)], textOf);
    const others = drafts.slice(1).map((draft) => this.line(draft));
    return others.toSpliced(offered[0]?.chosen ? 0 : 1, 0, line);
  }

  /** The few best answers to a prompt, best first: sifted by where they lead, then played through the enemy's reply. */
  #ranked(line: Line, prompt: Prompt, allowance: number, draftFor: (choice: Choice) => Draft): Line[] {
    const floor = this.#left - allowance;
    const affordable = Math.floor((allowance * (1 - SIFTING)) / COST_OF_A_FINAL_TRIAL / REPLIES_FOR_A_FINALIST) - 1;
    const sifting = affordable > 0 ? allowance * SIFTING : allowance;
    const rivals = this.#rivals(line, prompt, sifting, draftFor);
    const futures = this.freshFutures();
    const placings = race(rivals, sifting, ({ plan }, future) => futures.chance(plan, future));
    const running = placings.filter(({ lead }) => lead > -OUT_OF_THE_RUNNING).map(({ rival }) => rival);
    if (affordable < 1) return running;
    const [advised = line] = rivals;
    const finalists = running.filter((rival) => rival !== advised).slice(0, Math.min(affordable, MOST_FINALISTS));
    return this.#final([advised, ...finalists], this.#left - floor);
  }

  #final(lines: Line[], allowance: number): Line[] {
    const futures = this.freshFutures();
    const replies = allowance / COST_OF_A_FINAL_TRIAL;
    // A line's own luck is cheap to average out, so the few replies need only tell how much they change.
    const rolls = clamp(Math.floor((2 * replies) / lines.length), 2, FUTURES_FOR_A_CHANCE);
    const trial = ({ plan }: Line, future: number) => futures.meanChance(plan, rolls) + futures.swing(plan, future);
    return race(lines, replies, trial).map(({ rival }) => rival);
  }

  #improved(start: Line, settled: string, allowance: number): Line {
    const floor = this.#left - allowance;
    const done = new Set([settled]);
    let line = start;
    while (this.#left > floor) {
      const menu = this.#menu(line.draft);
      const waiting = menu.filter(({ id }) => !done.has(id));
      const [prompt] = waiting;
      if (!prompt) break;
      done.add(prompt.id);
      const from = line;
      const share = (this.#left - floor) / waiting.length;
      line = this.#ranked(from, prompt, share, (choice) => this.#varied(from, menu, choice))[0] ?? from;
    }
    return line;
  }
}

/** The best orders that `work` can find, starting from the recruit's. It sees only the view. */
export function takeCounsel(referee: Referee, view: View, random: Random, work = USUAL_WORK): Counsel {
  const search = new Search(referee, view, random, work);
  const plain = search.line(recruit(referee, view));
  const chosen = search.bestFrom(plain);
  const futures = search.freshFutures();
  return {
    draft: chosen.draft,
    plainDraft: plain.draft,
    get chance() {
      return futures.meanChance(chosen.plan, FUTURES_FOR_A_CHANCE);
    },
    get plainChance() {
      return futures.meanChance(plain.plan, FUTURES_FOR_A_CHANCE);
    },
  };
}
