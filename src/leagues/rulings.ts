import { DAY } from "../matches/time.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { enemyOf, SIDES, type Side } from "../tabletop/sides.ts";
import type { LeagueEdit } from "./edit.ts";
import { addFixture, dropDispute, endDispute, impose } from "./fixtures.ts";
import { entrantAt, type Fixture, findFixture, type League, type Pairing, type RulingKind, titleOf } from "./league.ts";
import { givenTo, VOID } from "./results.ts";

/** Each can stop a game for a week, so there must be an end to them. */
const DISPUTES_A_SIDE = 2;
const MOST_FIXTURES = 10;

export interface Ruling {
  kind: RulingKind;
  by: string;
  reason: string;
  /** The id of the player to whom a game is awarded. */
  winner?: string | undefined;
  /** By how many a deadline is extended. */
  days?: number | undefined;
}

function arguable(league: League, id: string): { pairing: Pairing; fixture: Fixture } {
  const found = findFixture(league, id);
  if (league.stage === "cancelled")
    throw new Refusal(`${titleOf(league)} was cancelled, so there is nothing to rule on.`);
  if (found.pairing.struck) throw new Refusal("A ruling has taken that game out of the bracket.");
  return found;
}

export function dispute(edit: LeagueEdit, id: string, side: Side): void {
  const { fixture } = arguable(edit.league, id);
  if (fixture.dispute) throw new Refusal("This game is already in dispute, and the organisers have been called.");
  if (fixture.disputes[side] >= DISPUTES_A_SIDE) {
    throw new Refusal("You have disputed this game twice. An organiser can still rule on it with /league rule.");
  }
  fixture.disputes[side]++;
  fixture.dispute = { side, since: edit.now };
  if (fixture.stage === "closing") fixture.stage = "warned";
  edit.align(fixture);
  edit.tell({ kind: "dispute", game: id, ...fixture.dispute });
}

export function withdrawDispute(edit: LeagueEdit, id: string, side: Side): void {
  const { fixture } = arguable(edit.league, id);
  if (fixture.dispute?.side !== side) throw new Refusal("You have no dispute open in this game.");
  dropDispute(edit, fixture, false);
}

/** `seated` is everyone who has played in it, as a substitute or otherwise. */
export function requireImpartial(league: League, { players }: Fixture, organiser: string, seated: string[] = []): void {
  if (seated.includes(organiser) || players.some((entrant) => entrantAt(league, entrant).id === organiser)) {
    throw new Refusal("Nobody rules on their own game. Ask another organiser.");
  }
}

function sideAwarded(league: League, fixture: Fixture, winner: string | undefined): Side {
  const players = fixture.players.map((entrant) => entrantAt(league, entrant));
  const side = SIDES.find((each) => players[each]?.id === winner);
  if (side === undefined) throw new Refusal(`Name ${players.map(({ name }) => name).join(" or ")} with winner:.`);
  if (fixture.verdict?.winner === side) throw new Refusal("They have already won that game. Dismiss lets it stand.");
  return side;
}

/** Overturning a forfeit brings back the player whom it put out of the league. */
function reinstate(league: League, { verdict, players }: Fixture): void {
  if (verdict?.how !== "forfeit" || verdict.winner === null) return;
  const loser = entrantAt(league, players[enemyOf(verdict.winner)]);
  if (loser.withdrawn === "timeouts") loser.withdrawn = null;
}

function overturn(edit: LeagueEdit, pairing: Pairing, fixture: Fixture, winner: Side | null, replay: boolean): void {
  const { league } = edit;
  if (fixture.rulings.some(({ kind }) => kind === "replay")) {
    throw new Refusal("That game has been replaced by a replay. Rule on the replay instead.");
  }
  if (winner === null && !replay && fixture.verdict?.how === "void") throw new Refusal("That game is already void.");
  if (replay && pairing.fixtures.length >= MOST_FIXTURES) throw new Refusal("This pairing has been replayed enough.");
  reinstate(league, fixture);
  const gone = fixture.players.map((entrant) => entrantAt(league, entrant)).find(({ withdrawn }) => withdrawn);
  if (replay && gone) throw new Refusal(`${gone.name} has withdrawn, so the game cannot be replayed.`);
  impose(edit, fixture, winner === null ? VOID : givenTo(winner, "awarded"));
  if (replay) addFixture(edit, pairing, fixture.players);
  // A finished season is worked out again, and announced again.
  Object.assign(league, { stage: "running", endedAt: null });
}

export function rule(edit: LeagueEdit, id: string, { kind, by, reason, days = 0, ...named }: Ruling): void {
  const { league } = edit;
  const { pairing, fixture } = arguable(league, id);
  requireImpartial(league, fixture, by);
  if (!reason.trim()) throw new Refusal("Give a reason. Everyone will see it.");
  const winner = kind === "award" ? sideAwarded(league, fixture, named.winner) : null;
  if (kind === "dismiss") {
    if (!fixture.dispute) throw new Refusal("That game is not in dispute.");
    endDispute(edit, fixture);
  } else if (kind === "extend") {
    if (fixture.verdict) throw new Refusal("That game is over, so it cannot be extended. It can be replayed.");
    if (days < 1) throw new Refusal("Say by how many days, with days:.");
    endDispute(edit, fixture);
    fixture.allowed += days * DAY;
    if (fixture.stage === "warned" || fixture.stage === "closing") fixture.stage = "playing";
  } else overturn(edit, pairing, fixture, winner, kind === "replay");
  const number = fixture.rulings.push({ kind, by, reason: reason.trim() }) - 1;
  const news = { kind: "ruling", game: id, number, winner, days } as const;
  edit.tell(news);
  edit.tellThread(fixture, news);
}
