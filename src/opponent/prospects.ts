import type { Outcome, Referee, View } from "../tabletop/ruleset.ts";

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** A finished game's worth to side 0. A little of it is the margin, so that a won or lost game is still played well. */
export function resultOf({ winner }: Outcome, [first, second]: readonly [number, number]): number {
  const margin = (first - second) / (Math.abs(first) + Math.abs(second) + 1);
  return 0.5 + (winner === null ? 0 : winner === 0 ? 0.45 : -0.45) + 0.05 * margin;
}

/** About the chance that side 0 wins from here. */
export function prospects(referee: Referee, view: View): number {
  const { outcome, score } = referee.status(view);
  if (outcome) return resultOf(outcome, score);
  let logOdds = 0;
  for (const [trait, amount] of Object.entries(referee.traits(view))) logOdds += amount * (referee.weights[trait] ?? 0);
  return logistic(logOdds);
}
