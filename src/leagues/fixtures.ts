import { countBy } from "es-toolkit";
import { enemyOf, SIDES } from "../tabletop/sides.ts";
import type { LeagueEdit } from "./edit.ts";
import type { Pair } from "./formats.ts";
import { entrantAt, type Fixture, fixturesOf, makeFixtureId, type Pairing, type Verdict } from "./league.ts";
import { givenTo, VOID } from "./results.ts";
import { deadlineOf, nextEvent, timeAllowed } from "./schedule.ts";

export function addFixture({ league }: LeagueEdit, pairing: Pairing, players: Fixture["players"]): void {
  pairing.fixtures.push({
    id: makeFixtureId(league, pairing),
    players,
    stage: "waiting",
    thread: null,
    since: null,
    allowed: timeAllowed(league.terms, pairing.round),
    verdict: null,
    dispute: null,
    disputes: [0, 0],
    rulings: [],
  });
}

export function addPairing(edit: LeagueEdit, place: Pick<Pairing, "round" | "division" | "slot">, players: Pair): void {
  const pairing = { ...place, players, fixtures: [], struck: false };
  edit.league.pairings.push(pairing);
  const [first, second] = players;
  if (second === null) return;
  addFixture(edit, pairing, [first, second]);
  if (edit.league.terms.games === 2) addFixture(edit, pairing, [second, first]);
}

/** Decides a game away from the table. If it is being played, it is ended. */
export function impose(edit: LeagueEdit, fixture: Fixture, verdict: Verdict, inLine = false): void {
  if (fixture.stage !== "waiting") edit.align(fixture, inLine);
  Object.assign(fixture, { verdict, stage: "over", dispute: null });
}

/** The time that a dispute took is given back. */
export function endDispute(edit: LeagueEdit, fixture: Fixture): void {
  if (!fixture.dispute) return;
  fixture.allowed += edit.now - fixture.dispute.since;
  fixture.dispute = null;
  edit.align(fixture);
}

export function dropDispute(edit: LeagueEdit, fixture: Fixture, lapsed: boolean): void {
  endDispute(edit, fixture);
  edit.tell({ kind: "dispute-ended", game: fixture.id, lapsed });
}

/** Whoever has withdrawn forfeits what they have not finished, unless an organiser is still to rule on it. */
export function giveWalkovers(edit: LeagueEdit): void {
  for (const fixture of fixturesOf(edit.league)) {
    if (fixture.verdict || fixture.dispute) continue;
    const [gone, both] = SIDES.filter((side) => entrantAt(edit.league, fixture.players[side]).withdrawn);
    if (gone !== undefined) impose(edit, fixture, both === undefined ? givenTo(enemyOf(gone), "forfeit") : VOID);
  }
}

export function watchDeadlines(edit: LeagueEdit): void {
  const outages = edit.world.outages();
  for (const fixture of fixturesOf(edit.league)) {
    if (nextEvent(fixture, outages) > edit.now) continue;
    if (fixture.dispute) dropDispute(edit, fixture, true);
    else if (deadlineOf(fixture, outages) <= edit.now) {
      fixture.stage = "closing";
      edit.align(fixture, true);
    } else {
      fixture.stage = "warned";
      edit.tellThread(fixture, { kind: "deadline-near", game: fixture.id });
    }
  }
}

/** Opens each game as soon as both its players have room for it. */
export function openFixtures(edit: LeagueEdit): void {
  const undecided = fixturesOf(edit.league).filter(({ verdict }) => !verdict);
  const playing = undecided.flatMap(({ stage, players }) => (stage === "waiting" ? [] : players));
  const busy = countBy(playing, (entrant) => entrant);
  for (const fixture of undecided) {
    if (fixture.stage !== "waiting") continue;
    if (fixture.players.some((entrant) => (busy[entrant] ?? 0) >= edit.league.terms.atOnce)) continue;
    for (const entrant of fixture.players) busy[entrant] = (busy[entrant] ?? 0) + 1;
    fixture.stage = "opening";
    edit.align(fixture, true);
  }
}
