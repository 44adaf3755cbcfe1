import { createRequire } from "node:module";
import { chunk, clamp, groupBy, zip } from "es-toolkit";
import { entrantAt, type League, membersOf, standing, type Terms } from "./league.ts";
import { type Candidate, pairField } from "./matching.ts";
import { winnerOf } from "./results.ts";
import { type Row, standingsOf } from "./standings.ts";

const require = createRequire(import.meta.url);
const roundRobin: (count: number, players: number[]) => [number, number][][] = require("roundrobin");

/** Whoever comes first plays the first side of the first game. */
export type Pair = [number, number | null];

const LADDER_ROUNDS = 6;

/** How many opponents a player meets in one round of a round-robin. */
function opponentsAtOnce({ atOnce, games }: Terms): number {
  return Math.max(1, Math.floor(atOnce / games));
}

export function roundsFor(terms: Terms, players: number): number {
  const halvings = Math.ceil(Math.log2(players));
  switch (terms.format) {
    case "round-robin":
      return Math.ceil((players - 1 + (players % 2)) / opponentsAtOnce(terms));
    case "swiss":
      // Up to this many rounds there is always a pairing with no rematch (Dirac's theorem).
      return clamp(terms.rounds ?? halvings, 1, Math.ceil(players / 2));
    case "knockout":
      return halvings;
    case "ladder":
      return terms.rounds ?? LADDER_ROUNDS;
  }
}

/** By entrant: games on the first side, less those on the second. */
function leansOf(league: League): number[] {
  const leans = league.entrants.map(() => 0);
  for (const { players } of league.terms.games === 1 ? standing(league) : []) {
    const [first, second] = players;
    if (second === null) continue;
    leans[first] = (leans[first] ?? 0) + 1;
    leans[second] = (leans[second] ?? 0) - 1;
  }
  return leans;
}

/** The first side goes to whoever has had it less. Between equals it alternates, so that no seed always has it. */
function seated(league: League, round: number, pairs: readonly Pair[]): Pair[] {
  const leans = leansOf(league);
  return pairs.map(([a, b], slot) => {
    if (b === null) return [a, b];
    const excess = (leans[a] ?? 0) - (leans[b] ?? 0);
    return excess > 0 || (excess === 0 && league.terms.games === 1 && (round + slot) % 2 === 0) ? [b, a] : [a, b];
  });
}

function everyoneMeets(league: League, division: number, round: number): Pair[] {
  const members = membersOf(league, division);
  const rounds = chunk(roundRobin(members.length, members), opponentsAtOnce(league.terms));
  // Seeds are consecutive, so going by whether their sum is odd gives everyone each side equally often.
  return (rounds[round - 1] ?? []).flat().map(([a, b]) => (a < b === ((a + b) % 2 === 1) ? [a, b] : [b, a]));
}

/** Within a score, the top half meets the bottom half. */
function folded(rows: readonly Row[]): Row[] {
  const half = Math.floor(rows.length / 2);
  return zip(rows.slice(0, half), rows.slice(half))
    .flat()
    .filter((row) => !!row);
}

function equalsMeet(league: League, division: number, round: number): Pair[] {
  const rows = standingsOf(league, division).filter(({ entrant }) => !entrantAt(league, entrant).withdrawn);
  if (rows.length < 2) return [];
  const swiss = league.terms.format === "swiss";
  const leans = leansOf(league);
  const order = swiss ? Object.values(groupBy(rows, ({ points }) => `${points} points`)).flatMap(folded) : rows;
  const field = order.map(
    ({ entrant, points, showings, byes }): Candidate => ({
      entrant,
      level: swiss ? points : 0,
      met: showings.map(({ opponent }) => opponent),
      byes,
      lean: leans[entrant] ?? 0,
    }),
  );
  return seated(league, round, pairField(field));
}

/** Seeds from the top of the bracket down, so that the best two can meet only in the final. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

/** Who fills each line of a knockout's round: null for a bye, and undefined until it is known. */
export function bracketPlaces(league: League, round: number): (number | null | undefined)[] {
  const size = 2 ** ((league.rounds[0] ?? 0) - round + 1);
  const places: (number | null | undefined)[] =
    round === 1
      ? seedOrder(size).map((seed) => (seed < league.entrants.length ? seed : null))
      : Array(size).fill(undefined);
  for (const pairing of standing(league)) {
    if (pairing.round === round - 1) places[pairing.slot] = winnerOf(league, pairing) ?? undefined;
  }
  return places;
}

/** Who should meet in each slot of a knockout's round, where that is known. */
export function bracketRound(league: League, round: number): (Pair | undefined)[] {
  const pairs = chunk(bracketPlaces(league, round), 2);
  const known = seated(
    league,
    round,
    pairs.map(([a, b]) => [a ?? 0, b ?? null]),
  );
  return pairs.map(([a, b], slot) => (a === undefined || b === undefined ? undefined : known[slot]));
}

export function pairsFor(league: League, division: number, round: number): Pair[] {
  if (round > (league.rounds[division] ?? 0)) return [];
  if (league.terms.format === "knockout") return bracketRound(league, round).filter((pair) => !!pair);
  return (league.terms.format === "round-robin" ? everyoneMeets : equalsMeet)(league, division, round);
}
