import { logistic } from "../dist/src/tabletop/log-odds.js";

const ROUNDS = 14;
const RIDGE = 1;

/**
 * Fits the log-odds of each trait to episodes: `{ positions: [traits, …], result }`, with a result from 0 to 1.
 * An episode that was cut short has no result, and teaches only how each position led to the next.
 *
 * This is TD(λ): each position is taught a blend of how the next ones looked and how it all ended, which is far less
 * noisy than the result alone. Each round is a Newton step of a logistic regression, solved by Gauss–Seidel sweeps.
 */
export function fitWeights(episodes, lambda) {
  const names = new Map();
  const indexOf = (name) => names.get(name) ?? names.set(name, names.size).get(name);
  const packed = episodes.map(({ positions, result }) => ({
    result,
    backwards: positions.toReversed().map((traits) => {
      const present = Object.entries(traits).filter(([, amount]) => amount !== 0);
      return { rows: present.map(([name]) => indexOf(name)), amounts: present.map(([, amount]) => amount) };
    }),
  }));
  const weights = new Float64Array(names.size);
  for (let round = 0; round < ROUNDS; round++) {
    const slope = weights.map((weight) => -RIDGE * weight);
    const curve = [...weights].map((_, row) => weights.map((_, column) => (row === column ? RIDGE : 0)));
    for (const { backwards, result } of packed) {
      let target = result;
      for (const { rows, amounts } of backwards) {
        const chance = logistic(rows.reduce((sum, row, index) => sum + weights[row] * amounts[index], 0));
        target ??= chance;
        const bend = 0.01 + chance * (1 - chance);
        for (let index = 0; index < rows.length; index++) {
          const cells = curve[rows[index]];
          slope[rows[index]] += (target - chance) * amounts[index];
          for (let other = 0; other < rows.length; other++)
            cells[rows[other]] += bend * amounts[index] * amounts[other];
        }
        target = lambda * target + (1 - lambda) * chance;
      }
    }
    const step = new Float64Array(names.size);
    for (let sweep = 0; sweep < 3000; sweep++) {
      for (const [row, cells] of curve.entries()) {
        const change = (slope[row] - cells.reduce((sum, cell, column) => sum + cell * step[column], 0)) / cells[row];
        // A weight that turned negative by coincidence would teach the search to throw men away.
        step[row] = Math.max(step[row] + change, -weights[row]);
      }
    }
    for (const index of weights.keys()) weights[index] += step[index];
  }
  return Object.fromEntries(
    [...names.keys()].sort().map((name) => [name, Number(weights[names.get(name)].toFixed(2))]),
  );
}
