import { mean } from "es-toolkit";

/** How much better than the first a rival must look: by a little outright, and by a share of the doubt in its results. */
const MARGIN = 0.008;
const CAUTION = 0.5;
const FIRST_TRIALS = 2;
const MOST_TRIALS = 16;
/** Results that differ by less than this owe nothing to luck. */
const NO_DOUBT = 1e-4;

type Trial<R> = (rival: R, index: number) => number;

class Runner<R> {
  readonly rival: R;
  /** How much better it did than the first rival, less the doubt. */
  lead = 0;
  #doubt = Infinity;
  readonly #results: number[] = [];
  readonly #gains: number[] = [];
  readonly #trial: Trial<R>;

  constructor(rival: R, trial: Trial<R>) {
    this.rival = rival;
    this.#trial = trial;
  }

  #result(index: number): number {
    this.#results[index] ??= this.#trial(this.rival, index);
    return this.#results[index];
  }

  /** More trials would tell nothing: luck plays no part, or it is too far behind to catch up. */
  #isSettled(): boolean {
    const count = this.#gains.length;
    return (count >= 3 && this.#doubt < NO_DOUBT) || (count >= 4 && this.lead + 2 * this.#doubt < 0);
  }

  runAgainst(first: Runner<R>, trials: number): void {
    const gains = this.#gains;
    while (gains.length < trials && !this.#isSettled()) {
      gains.push(this.#result(gains.length) - first.#result(gains.length));
      if (gains.length < FIRST_TRIALS) continue;
      const gain = mean(gains);
      this.#doubt = Math.sqrt(mean(gains.map((one) => (one - gain) ** 2)) / (gains.length - 1));
      this.lead = gain - MARGIN - CAUTION * this.#doubt;
    }
  }
}

/**
 * Ranks rivals in up to about `allowance` trials, best first. All meet the same trials, and the worse half drops out
 * again and again, so that most go to the close calls. The first rival is the one to beat, and stays in to the end.
 */
export function race<R>(rivals: readonly R[], allowance: number, trial: Trial<R>): { rival: R; lead: number }[] {
  const [first, ...others] = rivals.map((rival) => new Runner(rival, trial));
  if (!first) return [];
  const rounds = Math.ceil(Math.log2(others.length + 1));
  let trials = 0;
  const dropped: Runner<R>[] = [];
  let running = others;
  for (let round = 0; round < rounds; round++) {
    const more = Math.floor(allowance / rounds / (running.length + 1));
    trials = Math.min(MOST_TRIALS, Math.max(FIRST_TRIALS, trials + more));
    for (const each of running) each.runAgainst(first, trials);
    running = running.toSorted((a, b) => b.lead - a.lead);
    if (round < rounds - 1) dropped.unshift(...running.splice(Math.ceil(running.length / 2)));
  }
  return [...[first, ...running].sort((a, b) => b.lead - a.lead), ...dropped];
}
