import { isEqual } from "es-toolkit";
import { Refusal } from "../tabletop/refusal.ts";
import type { Draft, Referee, View } from "../tabletop/ruleset.ts";
import type { Side } from "../tabletop/sides.ts";
import { type Edit, requireSeat } from "./edit.ts";
import { type Desk, type Game, playsItself } from "./game.ts";
import { viewOf } from "./views.ts";

const MOST_UNDO = 20;

/** Names one side's draft at one moment. Every control of a panel carries the stamp that it was made for. */
export function stampOf(game: Game, side: Side): string {
  return `${side}.${game.ply}.${game.seats[side].desk.revision}`;
}

/** The player asked for something on the strength of a draft or position that is no longer the current one. */
export class Stale extends Refusal {}

/** Who is giving orders, and what they were looking at. A typed command has no stamp. */
export interface Author {
  player: string;
  stamp?: string | undefined;
}

export function draftOf(referee: Referee, view: View, desk: Desk): Draft {
  return desk.draft ?? referee.opening(view);
}

export function requireCurrent(game: Game, { player, stamp }: Author): Side {
  const side = requireSeat(game, player);
  if (stamp !== undefined && stamp !== stampOf(game, side)) {
    throw new Stale("That panel was out of date, so nothing was changed. This is the current one.");
  }
  if (game.toAct === side && playsItself(game)) throw new Stale("This turn is already playing itself.");
  return side;
}

function openDesk({ game, referee }: Edit, author: Author) {
  const side = requireCurrent(game, author);
  const seat = game.seats[side];
  seat.looked[author.player] = game.ply;
  return { side, desk: seat.desk, view: viewOf(referee, game.state, side) };
}

/** What was set to play once was the draft as it stood. */
function redraft(desk: Desk, draft: Draft | null, undo: Desk["undo"]): string[] {
  const disarmed = desk.auto === "once";
  Object.assign(desk, { draft, undo, revision: desk.revision + 1, notes: [], auto: disarmed ? "off" : desk.auto });
  return disarmed ? ["The draft has changed, so it is no longer set to play itself."] : [];
}

/** Adds orders to the draft, or puts them in its place. Gives notes on what changed. */
export function giveOrders(edit: Edit, author: Author, orders: string, mode: "add" | "replace" = "add"): string[] {
  const { referee } = edit;
  const { desk, view } = openDesk(edit, author);
  const before = draftOf(referee, view, desk);
  const start = mode === "add" ? before : [];
  const { draft, notes } = orders.trim() ? referee.amend(view, start, orders) : { draft: start, notes: [] };
  referee.plan(view, draft);
  if (isEqual(draft, before)) return notes;
  return [...notes, ...redraft(desk, draft, [...desk.undo, desk.draft].slice(-MOST_UNDO))];
}

export function undo(edit: Edit, author: Author): string[] {
  const { desk } = openDesk(edit, author);
  const earlier = desk.undo.at(-1);
  if (earlier === undefined) throw new Refusal("There is nothing to undo. A committed turn is final.");
  return redraft(desk, earlier, desk.undo.slice(0, -1));
}

/** Sets how the side's next turn is played, while it waits. */
export function setAdvanceOrders(edit: Edit, author: Author, auto: "off" | "once" | "goals"): void {
  const { side, desk } = openDesk(edit, author);
  if (side === edit.game.toAct) throw new Stale("It is your turn now.");
  Object.assign(desk, { auto, unattended: 0, notes: [], revision: desk.revision + 1 });
}
