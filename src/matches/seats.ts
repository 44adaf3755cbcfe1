import { isEqual, mapKeys } from "es-toolkit";
import { Refusal } from "../tabletop/refusal.ts";
import { enemyOf, type Side } from "../tabletop/sides.ts";
import { resign } from "./agreements.ts";
import { startClock, stopClock, suspendClock } from "./clocks.ts";
import { type Edit, requireLive, requireSeat } from "./edit.ts";
import { captainOf, type Game, type Player, sideOf } from "./game.ts";
import { PACES } from "./pace.ts";

const LARGEST_TEAM = 5;
/** Each newcomer brings a full turn's time and a holiday, so there must be an end to them. */
const MOST_EVER_SEATED = 10;

function requireRoom(game: Game, side: Side, player: Player, replacing: string | null): void {
  const seat = game.seats[side];
  if (player.id in game.seats[enemyOf(side)].looked) {
    throw new Refusal(`${player.name} has seen the other side's secrets, and so cannot take this one.`);
  }
  if (sideOf(game, player.id) !== undefined) throw new Refusal(`${player.name} is already on this side.`);
  if (!replacing && seat.players.length >= LARGEST_TEAM)
    throw new Refusal(`A team has at most ${LARGEST_TEAM} players.`);
  if (!(player.id in seat.looked) && Object.keys(seat.looked).length >= MOST_EVER_SEATED) {
    throw new Refusal(`At most ${MOST_EVER_SEATED} people can play one side in the course of a game.`);
  }
}

function extend(edit: Edit, by: string, side: Side, player: Player, replacing: string | null): void {
  const { game } = edit;
  requireRoom(game, side, player, replacing);
  const others = game.invitations.filter((each) => each.player !== player.id || each.side !== side);
  if (game.invitations.some((each) => isEqual(each, { side, player: player.id, replacing }))) {
    throw new Refusal(`${player.name} has that invitation already, and can accept it in the game's thread.`);
  }
  game.invitations = [...others, { side, player: player.id, replacing }].slice(-2 * LARGEST_TEAM);
  edit.tell({ kind: "invitation", side, player: player.id, replacing, by });
}

export function inviteTeammate(edit: Edit, by: string, player: Player): void {
  const side = requireSeat(edit.game, by);
  if (edit.game.contest) throw new Refusal(`The teams of ${edit.game.contest.label} are fixed.`);
  extend(edit, by, side, player, null);
}

/** Players give up their own seats. An organiser can give away anyone's, in a game that is not their own. */
export function inviteSubstitute(
  edit: Edit,
  by: { id: string; organiser: boolean },
  player: Player,
  replacing = by.id,
): void {
  const { game } = edit;
  requireLive(game);
  const side = sideOf(game, replacing);
  const involved = game.seats.some((seat) => by.id in seat.looked);
  if (replacing !== by.id && !by.organiser) throw new Refusal("Only an organiser can replace someone else.");
  if (replacing !== by.id && involved) throw new Refusal("You have played in this game, so ask another organiser.");
  if (side === undefined) {
    const who = replacing === by.id ? "You are" : "That person is";
    throw new Refusal(`${who} not playing in this game. An organiser names the missing player with replacing:.`);
  }
  if (game.contest && replacing === by.id) throw new Refusal(`In ${game.contest.label}, organisers name substitutes.`);
  extend(edit, by.id, side, player, replacing);
}

export async function answerInvitation(edit: Edit, player: Player, side: Side, accepted: boolean): Promise<void> {
  const { game } = edit;
  requireLive(game);
  const invitation = game.invitations.find((each) => each.player === player.id && each.side === side);
  if (!invitation) throw new Refusal("That invitation is not for you, or no longer stands.");
  game.invitations = game.invitations.filter((each) => each !== invitation);
  if (!accepted) return;
  const { replacing } = invitation;
  requireRoom(game, side, player, replacing);
  const seat = game.seats[side];
  const place = replacing ? seat.players.findIndex(({ id }) => id === replacing) : seat.players.length;
  if (place < 0) throw new Refusal("The player you were to replace has already left the game.");

  const takesOverClock = side === game.toAct && game.clock.since !== null && captainOf(seat)?.id === replacing;
  if (takesOverClock) await stopClock(edit);
  seat.players[place] = player;
  if (replacing && !(player.id in seat.looked)) {
    seat.bank = Math.max(seat.bank, PACES[game.pace].increment);
    seat.timeouts = 0;
  }
  seat.looked[player.id] ??= 0;
  if (takesOverClock) await startClock(edit);
  edit.tell({ kind: "seated", side, player: player.id, replacing });
  if (seat.teamThread) edit.owe("team-thread", { side });
}

export function askForTeamThread(edit: Edit, player: string): void {
  const side = requireSeat(edit.game, player);
  if (edit.game.seats[side].players.length < 2) throw new Refusal("You have no teammate yet. /game invite adds one.");
  edit.owe("team-thread", { side });
}

/** Takes a player out of a live game, resigning it if they have no teammate, and leaves an alias wherever they were. */
export async function forgetSeat(edit: Edit, player: string, alias: Player): Promise<void> {
  const { game } = edit;
  const side = game.result ? undefined : sideOf(game, player);
  if (side !== undefined) await leave(edit, side, player);
  game.invitations = game.invitations.filter((each) => each.player !== player && each.replacing !== player);
  for (const seat of game.seats) {
    seat.players = seat.players.map((each) => (each.id === player ? alias : each));
    seat.looked = mapKeys(seat.looked, (_, id) => (id === player ? alias.id : id));
  }
}

async function leave(edit: Edit, side: Side, player: string): Promise<void> {
  const seat = edit.game.seats[side];
  if (seat.players.length === 1) return resign(edit, player);
  const place = seat.players.findIndex(({ id }) => id === player);
  if (side === edit.game.toAct && place === seat.captain) await suspendClock(edit);
  seat.players.splice(place, 1);
  seat.captain = (seat.captain - (place < seat.captain ? 1 : 0)) % seat.players.length;
}
