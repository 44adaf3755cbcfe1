import { chanceFrom } from "../tabletop/log-odds.ts";
import type { Outcome, Referee, View } from "../tabletop/ruleset.ts";

/** A finished game's worth to side 0. Some of it is the margin, so that a won or lost game is still played well. */
export function resultOf({ winner }: Outcome, [first, second]: readonly [number, number]): number {
  const margin = (first - second) / (Math.abs(first) + Math.abs(second) + 1);
  return 0.5 + (winner === null ? 0 : winner === 0 ? 0.35 : -0.35) + 0.15 * Math.tanh(4 * margin);
}

/** About the chance that side 0 wins from here. */
export function prospects(referee: Referee, view: View): number {
  const { outcome, score } = referee.status(view);
  return outcome ? resultOf(outcome, score) : chanceFrom(referee.traits(view), referee.weights);
}
