import type { Player } from "../matches/game.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { LeagueEdit } from "./edit.ts";
import { type Entrant, entrantAt, fixturesOf, isOver, type League, type Terms, titleOf } from "./league.ts";
import { requireUnfinished } from "./season.ts";

export const MOST_PLAYERS = 512;
/** In one division, where it makes over 4,000 games. */
const LARGEST_ROUND_ROBIN = 64;

export function roomIn({ format, divisions, mostPlayers }: Terms): number {
  return Math.min(mostPlayers ?? MOST_PLAYERS, format === "round-robin" ? LARGEST_ROUND_ROBIN * divisions : Infinity);
}

function requireOpenToLatecomers(league: League, earlier: Entrant | undefined): void {
  const { format } = league.terms;
  const closed = (why: string) => new Refusal(`${titleOf(league)} ${why}. You can join its next season.`);
  if (earlier?.withdrawn === "removed") throw closed("has had you removed by an organiser");
  if (format === "knockout" || (format === "round-robin" && !earlier)) throw closed("was drawn when it started");
  if (league.round >= (league.rounds.at(earlier?.division ?? -1) ?? 0)) throw closed("is in its last round");
}

/** After the start, a newcomer plays from the next round in the lowest division, and a returner keeps their results. */
export function join(edit: LeagueEdit, player: Player, username = ""): void {
  const { league } = edit;
  requireUnfinished(league);
  const earlier = league.entrants.find(({ id }) => id === player.id);
  if (earlier && !earlier.withdrawn) throw new Refusal(`You are already in ${titleOf(league)}.`);
  if (league.stage === "running") requireOpenToLatecomers(league, earlier);
  const room = roomIn(league.terms);
  if (league.entrants.filter(({ withdrawn }) => !withdrawn).length >= room) {
    throw new Refusal(`${titleOf(league)} is full, with ${room} players.`);
  }
  if (earlier) earlier.withdrawn = null;
  else league.entrants.push({ ...player, username, division: Math.max(0, league.rounds.length - 1), withdrawn: null });
  const entrant = league.entrants.findIndex(({ id }) => id === player.id);
  if (league.stage === "running") edit.tell({ kind: "joined", entrant });
}

export function requireEntrant(league: League, player: string, who = "You are"): number {
  requireUnfinished(league);
  const index = league.entrants.findIndex(({ id, withdrawn }) => id === player && !withdrawn);
  if (index < 0) throw new Refusal(`${who} not in ${titleOf(league)}.`);
  return index;
}

export function withdraw(edit: LeagueEdit, index: number, why: NonNullable<Entrant["withdrawn"]>): void {
  const { league } = edit;
  const entrant = entrantAt(league, index);
  if (league.stage === "signing-up") league.entrants.splice(index, 1);
  if (league.stage !== "running" || entrant.withdrawn) return;
  entrant.withdrawn = why;
  edit.tell({ kind: "withdrawn", entrant: index });
}

/** Withdraws a player, and leaves their results and rulings to an alias. */
export function forget(edit: LeagueEdit, player: string, alias: Player): void {
  const { league } = edit;
  const index = league.entrants.findIndex(({ id }) => id === player);
  if (index >= 0) {
    Object.assign(entrantAt(league, index), alias, { username: "" });
    if (!isOver(league)) withdraw(edit, index, "left");
  }
  if (league.organiser === player) league.organiser = alias.id;
  for (const ruling of fixturesOf(league).flatMap(({ rulings }) => rulings)) {
    if (ruling.by === player) ruling.by = alias.id;
  }
}
