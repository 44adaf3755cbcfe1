import { type Dice, imaginaryDice, makeRandom } from "../tabletop/dice.ts";

/** Steps round a circle that spread any number of points evenly, as none is near a simple fraction. */
const STRIDES = [0.618034, 0.414214, 0.366025, 0.723607, 0.581139, 0.302776, 0.435426, 0.612575];

/** MurmurHash3's finaliser. */
function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

/**
 * The dice of one future in a set. Any one future's are fair, but a few futures tell two orders apart as well as many
 * would: a figure has the same luck whatever the others do, and from future to future his rolls cover the die evenly.
 */
export function evenDice(seed: number, future: number): Dice {
  const rolled: number[] = [];
  let piles: Dice | undefined;
  return {
    roll(sides, figure = 0) {
      const count = (rolled[figure] ?? 0) + 1;
      rolled[figure] = count;
      const luck = mixed(mixed(seed + figure) + count);
      const share = luck / 2 ** 32 + future * (STRIDES[luck % STRIDES.length] as number);
      return Math.floor((share % 1) * sides) + 1;
    },
    secret(sides, pile) {
      piles ??= imaginaryDice(makeRandom(seed + 2 * future + 1));
      return piles.secret(sides, pile);
    },
  };
}
