import { range, sortBy } from "es-toolkit";
import type { Span } from "../matches/running-time.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { LeagueEdit } from "./edit.ts";
import { addPairing, giveWalkovers, impose, openFixtures, watchDeadlines } from "./fixtures.ts";
import { bracketRound, pairsFor, roundsFor } from "./formats.ts";
import { fixturesOf, isOver, type League, membersOf, standing, titleOf } from "./league.ts";
import { isSettled, VOID } from "./results.ts";
import { divisionsFor, nextEvent } from "./schedule.ts";

export function requireUnfinished(league: League): void {
  if (league.stage === "cancelled") throw new Refusal(`${titleOf(league)} was cancelled.`);
  if (isOver(league)) throw new Refusal(`${titleOf(league)} is over. /league standings shows how it ended.`);
}

export function startNow({ league, now }: LeagueEdit): void {
  requireUnfinished(league);
  if (league.stage === "running") throw new Refusal(`${titleOf(league)} has already started.`);
  if (league.entrants.length < 2) {
    throw new Refusal(`${titleOf(league)} needs 2 players, and has ${league.entrants.length}. They use /league join.`);
  }
  league.startsAt = now;
}

export function isDueToStart({ league, now }: LeagueEdit): boolean {
  return league.stage === "signing-up" && league.startsAt !== null && league.startsAt <= now;
}

/** `seeding` holds players' ids, best first. Those not in it follow in the order in which they joined. */
export function start(edit: LeagueEdit, seeding: readonly string[]): void {
  const { league } = edit;
  const count = league.entrants.length;
  if (count < 2) {
    league.startsAt = null;
    edit.tell({ kind: "postponed" });
    return;
  }
  const divisions = divisionsFor(league.terms, count);
  const seeded = sortBy(league.entrants, [({ id }) => (seeding.includes(id) ? seeding.indexOf(id) : seeding.length)]);
  league.entrants = seeded.map((entrant, seed) => ({ ...entrant, division: Math.floor((seed * divisions) / count) }));
  league.rounds = range(divisions).map((division) => roundsFor(league.terms, membersOf(league, division).length));
  league.stage = "running";
}

export function cancel(edit: LeagueEdit): void {
  const { league } = edit;
  requireUnfinished(league);
  for (const fixture of fixturesOf(league)) {
    fixture.dispute = null;
    if (!fixture.verdict) impose(edit, fixture, VOID, true);
  }
  Object.assign(league, { stage: "cancelled", endedAt: edit.now });
  edit.tell({ kind: "cancelled" });
}

/** After a ruling has sent someone else through, their way up the bracket is played again. */
function mendBracket(edit: LeagueEdit): void {
  const { league } = edit;
  const strike = (round: number, slot: number) => {
    for (const pairing of standing(league)) {
      if (pairing.round < round || pairing.slot !== slot >> (pairing.round - round)) continue;
      pairing.struck = true;
      for (const fixture of pairing.fixtures) if (!fixture.verdict) impose(edit, fixture, VOID);
    }
  };
  for (const round of range(2, league.round + 1)) {
    const drawn = new Map(standing(league).flatMap((each) => (each.round === round ? [[each.slot, each]] : [])));
    for (const [slot, pair] of bracketRound(league, round).entries()) {
      if (!pair || pair.every((entrant) => drawn.get(slot)?.players.includes(entrant))) continue;
      strike(round, slot);
      edit.tell({ kind: "redrawn", pairing: league.pairings.length });
      addPairing(edit, { round, division: 0, slot }, pair);
      giveWalkovers(edit);
    }
  }
}

function pairNextRound(edit: LeagueEdit): void {
  const { league } = edit;
  const round = league.round + 1;
  const draws = league.rounds.map((_, division) => pairsFor(league, division, round));
  const final = draws.every((pairs) => pairs.length === 0);
  if (league.round > 0) edit.tell({ kind: "standings", round: league.round, final });
  if (final) {
    Object.assign(league, { stage: "finished", endedAt: edit.now });
    return;
  }
  league.round = round;
  for (const [division, pairs] of draws.entries()) {
    for (const [slot, pair] of pairs.entries()) addPairing(edit, { round, division, slot }, pair);
  }
  edit.tell({ kind: "round", round });
}

/** Does whatever follows from the results so far and the time. It is harmless at any time, however often. */
export function advance(edit: LeagueEdit): void {
  const { league } = edit;
  watchDeadlines(edit);
  while (league.stage === "running") {
    giveWalkovers(edit);
    if (league.terms.format === "knockout") mendBracket(edit);
    if (!standing(league).every(isSettled)) break;
    pairNextRound(edit);
  }
  openFixtures(edit);
}

/** When the league next needs looking at, if ever. */
export function nextWake(league: League, outages: readonly Span[]): number | null {
  if (league.stage === "signing-up") return league.startsAt;
  const time = fixturesOf(league).reduce((first, fixture) => Math.min(first, nextEvent(fixture, outages)), Infinity);
  return time < Infinity ? time : null;
}
