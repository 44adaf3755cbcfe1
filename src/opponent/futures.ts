import { meanBy, memoize, range } from "es-toolkit";
import { makeRandom } from "../tabletop/dice.ts";
import type { Plan, Referee, State, View } from "../tabletop/ruleset.ts";
import { evenDice } from "./even-dice.ts";
import { prospects } from "./prospects.ts";
import { recruit } from "./recruit.ts";

/** Working out the enemy's reply takes about as long as imagining this many turns. */
export const COST_OF_A_REPLY = 10;
const ROLLS_FOR_A_REPLY = 2;
/** How much of the difference that a reply makes is believed, as it is only one that the enemy might find. */
const TRUST = 0.8;
const REPLY_SEEDS = 1000;

/** A set of imagined worlds with their dice, in which any plan can be tried. It counts the work that this takes. */
export class Futures {
  readonly #referee: Referee;
  readonly #view: View;
  readonly #seed: number;
  readonly #spend: (work: number) => void;

  constructor(referee: Referee, view: View, seed: number, spend: (work: number) => void) {
    this.#referee = referee;
    this.#view = view;
    this.#seed = seed;
    this.#spend = spend;
  }

  /** About the chance of winning once a plan has been played in one future. */
  chance(plan: Plan, future: number): number {
    return this.#outcomes(plan)(future).chance;
  }

  meanChance(plan: Plan, futures: number): number {
    return meanBy(range(futures), (future) => this.chance(plan, future));
  }

  /** How much that chance changes when the enemy has replied, as a recruit would. */
  swing(plan: Plan, future: number): number {
    const referee = this.#referee;
    const { state, chance } = this.#outcomes(plan)(future);
    const { outcome, toAct } = referee.status(referee.view(state, "public"));
    if (outcome) return 0;
    this.#spend(COST_OF_A_REPLY - ROLLS_FOR_A_REPLY);
    const view = referee.view(state, toAct);
    const reply = referee.plan(view, recruit(referee, view));
    const played = (roll: number) =>
      this.#played(state, reply, this.#seed + REPLY_SEEDS, ROLLS_FOR_A_REPLY * future + roll).chance;
    return TRUST * (meanBy(range(ROLLS_FOR_A_REPLY), played) - chance);
  }

  readonly #world = memoize((future: number) => this.#referee.imagine(this.#view, makeRandom(this.#seed + 2 * future)));

  readonly #outcomes = memoize((plan: Plan) =>
    memoize((future: number) => this.#played(this.#world(future), plan, this.#seed, future)),
  );

  #played(before: State, plan: Plan, seed: number, future: number): { state: State; chance: number } {
    const referee = this.#referee;
    const { eye } = this.#view;
    this.#spend(1);
    const { state } = referee.resolve(before, plan, evenDice(seed, future));
    const chance = prospects(referee, referee.view(state, eye));
    return { state, chance: eye === 0 ? chance : 1 - chance };
  }
}
