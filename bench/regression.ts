import { mean } from "es-toolkit";
import { logistic } from "../dist/src/tabletop/log-odds.js";

const ROUNDS = 14;
const SWEEPS = 400;
/** How much of the error that a position's choices share is put down to the position, and so teaches nothing. */
const SHARED = 0.8;

/** Numbers the traits as it meets them, and fits their log-odds by Newton steps, each solved by Gauss–Seidel sweeps. */
class Regression {
  #names = new Map();

  pack(traits, names = Object.keys(traits).filter((name) => traits[name] !== 0)) {
    const rowOf = (name) => this.#names.get(name) ?? this.#names.set(name, this.#names.size).get(name);
    return { rows: names.map(rowOf), amounts: names.map((name) => traits[name] ?? 0) };
  }

  /** `lessons` is given the chance of a packed position by the weights so far, and yields each one's error and bend. */
  fit(ridge, lessons) {
    const weights = new Float64Array(this.#names.size);
    const chanceOf = ({ rows, amounts }) =>
      logistic(rows.reduce((sum, row, index) => sum + weights[row] * amounts[index], 0));
    for (let round = 0; round < ROUNDS; round++) {
      const slope = weights.map((weight) => -ridge * weight);
      const curve = [...weights].map((_, row) => weights.map((_, column) => (row === column ? ridge : 0)));
      for (const { rows, amounts, error, bend } of lessons(chanceOf)) {
        for (let index = 0; index < rows.length; index++) {
          const cells = curve[rows[index]];
          slope[rows[index]] += error * amounts[index];
          for (let other = 0; other < rows.length; other++)
            cells[rows[other]] += bend * amounts[index] * amounts[other];
        }
      }
      const step = new Float64Array(weights.length);
      for (let sweep = 0; sweep < SWEEPS; sweep++) {
        for (const [row, cells] of curve.entries()) {
          const change = (slope[row] - cells.reduce((sum, cell, column) => sum + cell * step[column], 0)) / cells[row];
          // A weight that turned negative by coincidence would teach the search to throw men away.
          step[row] = Math.max(step[row] + change, -weights[row]);
        }
      }
      for (const index of weights.keys()) weights[index] += step[index];
    }
    const names = [...this.#names.keys()].sort();
    return Object.fromEntries(names.map((name) => [name, Number(weights[this.#names.get(name)].toFixed(2))]));
  }
}

/**
 * Fits the log-odds of each trait to episodes: `{ positions: [traits, …], result }`, with a result from 0 to 1.
 * An episode that was cut short has no result, and teaches only how each position led to the next.
 *
 * This is TD(λ): each position is taught a blend of how the next ones looked and how it all ended, which is far less
 * noisy than the result alone.
 */
export function fitWeights(episodes, lambda) {
  const regression = new Regression();
  const packed = episodes.map(({ positions, result }) => ({
    result,
    backwards: positions.toReversed().map((traits) => regression.pack(traits)),
  }));
  return regression.fit(1, function* (chanceOf) {
    for (const { backwards, result } of packed) {
      let target = result;
      for (const position of backwards) {
        const chance = chanceOf(position);
        target ??= chance;
        yield { ...position, error: target - chance, bend: 0.01 + chance * (1 - chance) };
        target = lambda * target + (1 - lambda) * chance;
      }
    }
  });
}

/**
 * Fits them to contrasts: lists of `{ traits, result }`, one for each way that the same position was played.
 * It is mostly their differences that count, so a trait gains nothing by merely being common in won positions.
 */
export function fitContrasts(contrasts) {
  const regression = new Regression();
  const packed = contrasts.map((ways) => {
    const names = [...new Set(ways.flatMap(({ traits }) => Object.keys(traits)))];
    return ways.map(({ traits, result }) => ({ ...regression.pack(traits, names), result }));
  });
  const apart = (values) => values.map((value) => value - SHARED * mean(values));
  return regression.fit(0.02, function* (chanceOf) {
    for (const ways of packed) {
      const chances = ways.map(chanceOf);
      const errors = apart(ways.map(({ result }, way) => result - chances[way]));
      const slopes = ways[0].rows.map((_, index) =>
        apart(ways.map(({ amounts }, way) => amounts[index] * chances[way] * (1 - chances[way]))),
      );
      for (const [way, { rows }] of ways.entries())
        yield { rows, amounts: slopes.map((slope) => slope[way]), error: errors[way], bend: 1 };
    }
  });
}
