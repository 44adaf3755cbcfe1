import { range, sumBy } from "es-toolkit";
import { PACES } from "../matches/pace.ts";
import { type Span, timeAfter } from "../matches/running-time.ts";
import { DAY } from "../matches/time.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { roundsFor } from "./formats.ts";
import { type Fixture, type League, scenarioOf, type Terms } from "./league.ts";

/** Four months. Few clubs stay interested for longer. */
export const LONG_SEASON = 122 * DAY;
/** After this a dispute that no organiser has answered ends by itself, so that the season goes on. */
export const LONGEST_DISPUTE = 7 * DAY;
/** How much of a game's time goes by before its players are reminded of the deadline. */
const WARNING_SHARE = 0.8;
/** In each division, until more have joined or the organiser has said. */
const LIKELY_PLAYERS = 8;

/** With only one game at a time, the two of a pairing come one after the other. */
function sittings({ games, atOnce }: Terms): number {
  return Math.ceil(games / atOnce);
}

/** By default, time for a game of the usual length in which both players are twice as slow as most. */
export function timeAllowed(terms: Terms, round: number): number {
  if (terms.roundDays) return (terms.roundDays * DAY) / sittings(terms);
  return scenarioOf(terms, round).usualTurns * 4 * PACES[terms.pace].usual;
}

/** If every round from `first` to `last` runs to its deadline. */
export function lengthOfRounds(terms: Terms, first: number, last: number): number {
  return sumBy(range(first, last + 1), (round) => timeAllowed(terms, round) * sittings(terms));
}

export function divisionsFor({ divisions }: Terms, players: number): number {
  return Math.max(1, Math.min(divisions, Math.floor(players / 2)));
}

export function projection(terms: Terms, players: number): { rounds: number; length: number } {
  const rounds = roundsFor(terms, Math.ceil(players / divisionsFor(terms, players)));
  return { rounds, length: lengthOfRounds(terms, 1, rounds) };
}

/** The smallest changes to the terms that would bring a long season within four months, other formats first. */
export function shorterSeasons(terms: Terms, players: number): Partial<Terms>[] {
  const { rounds } = projection(terms, players);
  const fits = (change: Partial<Terms>) => projection({ ...terms, ...change }, players).length <= LONG_SEASON;
  const options: Partial<Terms>[][] = [
    [{ format: "swiss", rounds: null }],
    terms.format === "round-robin" ? range(2, 5).map((opponents) => ({ atOnce: opponents * terms.games })) : [],
    terms.format === "knockout" ? [] : range(rounds, 1, -1).map((fewer) => ({ format: "swiss", rounds: fewer })),
    [{ roundDays: Math.floor(LONG_SEASON / DAY / rounds) }].filter(({ roundDays }) => roundDays > 0),
  ];
  const [swiss, together, fewer, hurried] = options.map((each) => each.find(fits));
  // A deadline that most games would miss is the last resort.
  const usualGame = lengthOfRounds({ ...terms, roundDays: null }, 1, 1) / 2;
  const format = swiss ?? fewer;
  const leavesTime = (hurried?.roundDays ?? 0) * DAY >= usualGame;
  return [format, together ?? ((leavesTime || !format) && hurried)].filter((change) => !!change);
}

export function likelyPlayers({ terms, entrants, stage }: League): number {
  if (stage !== "signing-up") return entrants.length;
  return Math.max(entrants.length, terms.mostPlayers ?? LIKELY_PLAYERS * terms.divisions);
}

/** The ways to shorten a season that is too long and has not begun. A key is the same for the same change. */
export function remediesFor(league: League): { key: string; change: Partial<Terms> }[] {
  const players = likelyPlayers(league);
  if (league.stage !== "signing-up" || projection(league.terms, players).length <= LONG_SEASON) return [];
  return shorterSeasons(league.terms, players).map((change) => ({ key: Object.entries(change).join(), change }));
}

export function shorten(league: League, key: string | undefined): void {
  const remedy = remediesFor(league).find((each) => each.key === key);
  if (!remedy) throw new Refusal("That choice is no longer on the sign-up card.");
  league.terms = { ...league.terms, ...remedy.change };
}

function timeAt({ since, allowed }: Fixture, share: number, outages: readonly Span[]): number {
  return since === null ? Infinity : timeAfter(since, allowed * share, { quiet: null, spans: outages });
}

export function deadlineOf(fixture: Fixture, outages: readonly Span[]): number {
  return timeAt(fixture, 1, outages);
}

/** When the next thing happens to a fixture if nobody does anything. */
export function nextEvent(fixture: Fixture, outages: readonly Span[]): number {
  if (fixture.dispute) return fixture.dispute.since + LONGEST_DISPUTE;
  if (fixture.stage === "playing") return timeAt(fixture, WARNING_SHARE, outages);
  return fixture.stage === "warned" ? deadlineOf(fixture, outages) : Infinity;
}
