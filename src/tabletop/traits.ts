/** From 1 at no distance down towards 0, over about `span`. */
export function fading(amount: number, span: number): number {
  return 1 / (1 + (amount / span) ** 2);
}

/** From 0 far below zero, through a half, up towards 1. */
export function rising(amount: number): number {
  return 0.5 + amount / (2 * (1 + Math.abs(amount)));
}

/** From 0 at nothing, through a half at `half`, up towards 1. */
export function saturating(amount: number, half: number): number {
  return amount / (amount + half);
}
