import { createRequire } from "node:module";

/** Gives each vertex its partner in the heaviest of the largest matchings. It ships no types. */
type Blossom = (edges: [number, number, number][], largest: true) => number[];

const require = createRequire(import.meta.url);
const blossom: Blossom = require("edmonds-blossom-fixed");

export interface Candidate {
  entrant: number;
  /** Those on the same level should meet. */
  level: number;
  /** Everyone they have been paired with, once for each time. */
  met: (number | null)[];
  byes: number;
  /** Games on the first side, less those on the second. */
  lean: number;
}

/** Each is so much dearer than the next that no number of the lesser faults outweighs it. */
const COST = { repeat: 1e12, thirdLean: 1e9, level: 1e4, sameLean: 1e3 };
const DEAREST = 1e14;
/** Looking only this far down the list is far quicker in a big field, and nearly always enough. */
const NEAR = 16;

function costOf(a: Candidate, b: Candidate): number {
  const shared = a.lean * b.lean > 0 ? Math.min(Math.abs(a.lean), Math.abs(b.lean)) : 0;
  return (
    COST.repeat * a.met.filter((each) => each === b.entrant).length +
    (shared > 1 ? COST.thirdLean * shared : COST.sameLean * shared) +
    COST.level * (a.level - b.level) ** 2
  );
}

function match(field: readonly Candidate[], reach: number): [Candidate, Candidate | undefined][] {
  const fewestByes = Math.min(...field.map(({ byes }) => byes));
  const lowest = Math.min(...field.map(({ level }) => level));
  const edges = field.flatMap((a, from) => {
    const near = field.slice(from + 1, from + 1 + reach);
    const costs = near.map((b, gap): [number, number] => [from + 1 + gap, costOf(a, b) + Math.min(gap, NEAR) ** 2]);
    if (field.length % 2 === 1 && a.byes === fewestByes) {
      // The bye goes to the bottom, but a late joiner came to play.
      const level = a.level - lowest + (a.met.length === 0 ? 4 : 0);
      costs.push([field.length, COST.level * level ** 2 + NEAR * (field.length - from)]);
    }
    return costs.map(([to, cost]): [number, number, number] => [from, to, DEAREST - cost]);
  });
  const partners = blossom(edges, true);
  return field.flatMap((a, from): [Candidate, Candidate | undefined][] => {
    const to = partners[from] ?? -1;
    return to > from ? [[a, field[to]]] : [];
  });
}

/**
 * Pairs neighbours in the list as far as it can, with no rematch that can be avoided, and no second bye while
 * anyone has had none. The same field always gets the same pairs.
 */
export function pairField(field: readonly Candidate[]): [number, number | null][] {
  const near = match(field, NEAR);
  const flawed = near.some(([a, b]) => b && costOf(a, b) >= COST.thirdLean);
  const pairs = flawed && field.length > NEAR ? match(field, field.length) : near;
  return pairs.map(([a, b]) => [a.entrant, b?.entrant ?? null]);
}
