import { mean } from "es-toolkit";

/** How much better than the first a rival must look: by a little outright, and by a share of the doubt in its results. */
const MARGIN = 0.002;
const CAUTION = 0.5;
const FIRST_TRIALS = 2;
const MOST_TRIALS = 32;

interface Placing<R> {
  rival: R;
  /** How much better it did than the first rival, less the doubt. */
  lead: number;
}

/**
 * Ranks rivals in about `allowance` trials, best first. All meet the same trials, and the worse half drops out again and
 * again, so that most go to the close calls. The first rival is the one to beat, and stays in to the end.
 */
export function race<R>(rivals: readonly R[], allowance: number, trial: (rival: R, index: number) => number) {
  const [first, ...others] = rivals.map((rival) => ({ rival, lead: 0, results: [] as number[] }));
  if (!first) return [];
  const rounds = Math.ceil(Math.log2(others.length + 1));
  let trials = 0;
  const dropped: Placing<R>[] = [];
  let running = others;
  for (let round = 0; round < rounds; round++) {
    const more = Math.floor(allowance / rounds / (running.length + 1));
    trials = Math.min(MOST_TRIALS, Math.max(FIRST_TRIALS, trials + more));
    const runUpTo = ({ rival, results }: typeof first) => {
      while (results.length < trials) results.push(trial(rival, results.length));
      return results;
    };
    for (const each of running) {
      const gains = runUpTo(each).map((result, index) => result - (runUpTo(first)[index] ?? 0));
      const gain = mean(gains);
      const error = Math.sqrt(mean(gains.map((one) => (one - gain) ** 2)) / (gains.length - 1));
      each.lead = gain - MARGIN - CAUTION * error;
    }
    running = running.toSorted((a, b) => b.lead - a.lead);
    if (round < rounds - 1) dropped.unshift(...running.splice(Math.ceil(running.length / 2)));
  }
  const finishers: Placing<R>[] = [first, ...running];
  return [...finishers.sort((a, b) => b.lead - a.lead), ...dropped];
}
