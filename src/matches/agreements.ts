import { Refusal } from "../tabletop/refusal.ts";
import { enemyOf, type Side } from "../tabletop/sides.ts";
import { type Edit, requireSeat } from "./edit.ts";
import { isComputer } from "./game.ts";
import { publicStatus } from "./ruling.ts";
import { finish } from "./turns.ts";

/** What takes both sides. */
export type Offer = "draw" | "pause";

export function resign(edit: Edit, player: string): void {
  const side = requireSeat(edit.game, player);
  finish(edit, { winner: enemyOf(side), ending: "resigned", reason: `The ${edit.referee.sides[side]} resigned.` });
}

/** Stops the clock. Players may still take turns in a pause of their own, but not in the organisers'. */
export function pause(edit: Edit, by: "players" | "organisers"): void {
  edit.game.paused = { since: edit.game.paused?.since ?? edit.now, by };
  edit.game.offers.pause = null;
  edit.tell({ kind: "paused", by });
}

export function resume(edit: Edit): void {
  const { game, now } = edit;
  if (!game.paused) throw new Refusal("This game is not paused.");
  game.clock = { ...game.clock, pauses: [...game.clock.pauses, { from: game.paused.since, to: now }] };
  game.paused = null;
  edit.tell({ kind: "resumed" });
}

export function resumeAsPlayer(edit: Edit, player: string): void {
  requireSeat(edit.game, player);
  if (edit.game.paused?.by === "organisers") throw new Refusal("This game is disputed, and waits for an organiser.");
  resume(edit);
}

function agree(edit: Edit, what: Offer): void {
  if (what === "pause") pause(edit, "players");
  else finish(edit, { winner: null, ending: "agreed draw", reason: "Both sides agreed to a draw." });
}

function computerAgrees({ game, referee }: Edit, what: Offer, side: Side): boolean {
  const { score } = publicStatus(referee, game.state);
  return what === "pause" || score[enemyOf(side)] <= score[side];
}

/** Offers it, or agrees if the other side already has. */
export function offer(edit: Edit, player: string, what: Offer): "offered" | "agreed" {
  const { game } = edit;
  const side = requireSeat(game, player);
  if (what === "pause" && game.paused) throw new Refusal("This game is already paused. /game resume restarts it.");
  if (what === "pause" && game.pace === "no-clock") throw new Refusal("This game has no clock, so it needs no pause.");
  if (game.offers[what] === side) throw new Refusal(`Your offer of a ${what} still stands.`);
  const againstComputer = isComputer(game.seats[enemyOf(side)]);
  if (againstComputer && !computerAgrees(edit, what, side)) throw new Refusal("The computer is ahead, and plays on.");
  if (againstComputer || game.offers[what] !== null) {
    agree(edit, what);
    return "agreed";
  }
  game.offers[what] = side;
  edit.tell({ kind: "offer", what, side });
  return "offered";
}

export function answerOffer(edit: Edit, player: string, what: Offer, accepted: boolean): void {
  const { game } = edit;
  const side = requireSeat(game, player);
  if (game.offers[what] === null) throw new Refusal(`That offer of a ${what} no longer stands.`);
  if (game.offers[what] === side) throw new Refusal("That is your own side's offer. The other side answers it.");
  game.offers[what] = null;
  if (accepted) agree(edit, what);
  else edit.tell({ kind: "declined", what, side });
}
