/** Written by `npm run fit -- iron-cow`. */
export const WEIGHTS: Record<string, number> = {};
