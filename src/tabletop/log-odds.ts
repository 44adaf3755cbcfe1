export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

/** The chance that some traits add up to, given the log-odds of each. */
export function chanceFrom(traits: Record<string, number>, weights: Record<string, number>): number {
  let logOdds = 0;
  for (const name in weights) logOdds += (traits[name] ?? 0) * (weights[name] ?? 0);
  return logistic(logOdds);
}
