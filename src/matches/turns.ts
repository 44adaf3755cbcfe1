import { Refusal } from "../tabletop/refusal.ts";
import type { Draft, Outcome } from "../tabletop/ruleset.ts";
import { enemyOf, SIDES } from "../tabletop/sides.ts";
import { afterEnemyTurn, onTurn } from "./advance-orders.ts";
import { STOPPED_CLOCK, stopClock, timetableOf } from "./clocks.ts";
import { type Author, draftOf, requireCurrent } from "./drafts.ts";
import type { Edit } from "./edit.ts";
import { captainOf } from "./game.ts";
import { type Games, type StoredTurn, TURNS } from "./games.ts";
import { witnessed } from "./history.ts";
import { PACES } from "./pace.ts";
import { publicStatus, ruleTurn, type Turn } from "./ruling.ts";
import { viewOf } from "./views.ts";

/** Ends the game. With no outcome on the table, the score is the projected one. */
export function finish(edit: Edit, outcome: Outcome): void {
  const { game, referee } = edit;
  game.result = { ...outcome, score: publicStatus(referee, game.state).score };
  game.endedAt = edit.now;
  game.clock = STOPPED_CLOCK;
  game.paused = null;
  game.invitations = [];
  edit.tell({ kind: "summary" });
  edit.owe("game-result");
}

/** Rolls the dice for the side to act. A turn that nobody clicked takes the nonce of the one before. */
export async function playTurn(
  games: Games,
  edit: Edit,
  { by, orders, nonce = edit.game.nonce }: { by: Turn["by"]; orders: Draft; nonce?: string },
): Promise<void> {
  const { game, referee } = edit;
  const { turn, state, status } = ruleTurn(referee, game, { by, orders, nonce });
  await stopClock(edit);
  Object.assign(game, { ply: game.ply + 1, state, nonce, hash: turn.hash, toAct: status.toAct });
  edit.changes.push(TURNS.put([game.server, game.id, game.ply], { ...turn, state }));
  edit.tell({ kind: "turn", ply: game.ply });

  const seat = game.seats[turn.side];
  const { increment, cap } = PACES[game.pace];
  seat.bank = Math.min(cap, seat.bank + increment);
  seat.timeouts = by === "timeout" ? seat.timeouts + 1 : 0;
  seat.captain = (seat.captain + 1) % Math.max(1, seat.players.length);
  const { auto, unattended } = seat.desk;
  seat.desk = {
    ...seat.desk,
    draft: null,
    undo: [],
    notes: [],
    auto: auto === "once" ? "off" : auto,
    unattended: by === "advance-orders" ? unattended + 1 : 0,
  };
  // Playing on is an answer to an offer.
  if (game.offers.draw === enemyOf(turn.side)) game.offers.draw = null;
  if (game.offers.pause === enemyOf(turn.side)) game.offers.pause = null;

  if (status.outcome) finish(edit, status.outcome);
  else await prepareDesks(games, edit, { ...turn, state });
}

async function prepareDesks(games: Games, { game, referee }: Edit, latest: StoredTurn): Promise<void> {
  for (const side of SIDES) {
    const seat = game.seats[side];
    if (!seat.desk.draft && seat.desk.auto === "off") continue;
    const view = viewOf(referee, game.state, side);
    seat.desk = afterEnemyTurn(referee, view, seat.desk);
    if (side !== game.toAct || seat.desk.auto === "off") continue;
    const unseen = await games.turns(game, Math.max(game.ply - 3, ...Object.values(seat.looked)) + 1, game.ply - 1);
    const since = [...unseen, latest].map((turn) => witnessed(game, turn, side));
    seat.desk = onTurn(referee, view, seat.desk, since);
  }
}

/** Refuses unless this player may commit this draft now. */
export async function requireCommitter({ game, world, now, referee }: Edit, author: Author): Promise<void> {
  const side = requireCurrent(game, author);
  if (side !== game.toAct) {
    throw new Refusal(`It is not your turn: the ${referee.sides[game.toAct]} are to play. Your draft is kept.`);
  }
  if (game.paused?.by === "organisers")
    throw new Refusal("This game is disputed, and waits for an organiser. Your draft is kept.");
  const captain = captainOf(game.seats[side]);
  if (captain?.id !== author.player && now < (await timetableOf(game, world)).anyoneFrom) {
    throw new Refusal(
      `${captain?.name} is captain this turn. You can edit the draft now, and commit it once half the clock is gone.`,
    );
  }
}

/** `auto` says how the side's later turns are played. */
export async function commitDraft(
  games: Games,
  edit: Edit,
  author: Author,
  nonce: string,
  auto: "off" | "goals" = "off",
): Promise<void> {
  await requireCommitter(edit, author);
  const { game, referee } = edit;
  const seat = game.seats[game.toAct];
  const orders = draftOf(referee, viewOf(referee, game.state, game.toAct), seat.desk);
  seat.looked[author.player] = game.ply;
  seat.desk.auto = auto;
  await playTurn(games, edit, { by: "player", orders, nonce });
}

export async function leaveToComputer(edit: Edit, author: Author): Promise<void> {
  const { game, referee } = edit;
  const side = requireCurrent(game, author);
  if (game.onTimeout !== "computer") throw new Refusal("The computer plays for nobody in this game.");
  if (!publicStatus(referee, game.state).epilogue) throw new Refusal("There are still big decisions to make.");
  if (side === game.toAct) await requireCommitter(edit, author);
  const { desk } = game.seats[side];
  Object.assign(desk, { auto: "computer", revision: desk.revision + 1 });
}
