import { createHmac } from "node:crypto";
import { memoize } from "es-toolkit";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** Each call gives a whole number from 1 to `sides`. */
export interface Dice {
  /** A roll that everyone is shown. Real dice ignore which `figure` it is for; imagined ones give each figure luck of its own. */
  roll(sides: number, figure?: number): number;
  /** A draw from the named pile's own stream, so that no other roll or draw depends on how many were made. */
  secret(sides: number, pile: string): number;
}

/** Everything that decides one turn's dice. */
export interface Throw {
  seed: string;
  game: string;
  turn: number;
  nonce: string;
}

const WORD = 2 ** 32;

function stream({ seed, game, turn, nonce }: Throw, name: string): (sides: number) => number {
  let block: Buffer = Buffer.alloc(0);
  let blocks = 0;
  let offset = 0;
  return (sides) => {
    // Words above the last whole multiple of `sides` would favour low faces.
    const limit = WORD - (WORD % sides);
    for (;;) {
      if (offset === block.length) {
        block = createHmac("sha256", seed).update(`${game}:${turn}:${name}:${nonce}:${blocks++}`).digest();
        offset = 0;
      }
      const word = block.readUInt32BE(offset);
      offset += 4;
      if (word < limit) return (word % sides) + 1;
    }
  };
}

export function makeDice(source: Throw): Dice {
  const pileStream = memoize((pile: string) => stream(source, `secret ${pile}`));
  return { roll: stream(source, "roll"), secret: (sides, pile) => pileStream(pile)(sides) };
}

/** The computer's own whims: a whole number from 0 to `count` − 1. Never made from a game's seed. */
export type Random = (count: number) => number;

export function makeRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Near seeds start out alike.
  generator.jump();
  return (count) => uniformInt(generator, 0, count - 1);
}

/** Dice for games that the computer only imagines. */
export function imaginaryDice(random: Random): Dice {
  const roll = (sides: number) => random(sides) + 1;
  return { roll, secret: roll };
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[random(items.length)];
  if (item === undefined) throw new RangeError("Nothing to pick from.");
  return item;
}
