import type { Player } from "../matches/game.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { bySide, enemyOf, SIDES, type Side } from "../tabletop/sides.ts";
import { type Campaign, teamOf } from "./campaign.ts";
import { type CampaignEdit, requireGoing } from "./edit.ts";
import { end } from "./ending.ts";
import { begin } from "./progress.ts";

export interface Terms
  extends Pick<Campaign, "server" | "id" | "channel" | "file" | "pace" | "nonce" | "size" | "tables" | "level"> {
  host: Player;
  /** The host runs it, and does not play. */
  asMaster: boolean;
  /** The side that the opponent does not take. */
  side: Side;
  opponent: Player | undefined;
}

export function proposed({ host, asMaster, side, opponent, ...terms }: Terms, now: number): Campaign {
  if (opponent?.id === host.id) {
    throw new Refusal("You cannot be your own opponent, as each side has secrets. Name Skald to play the computer.");
  }
  return {
    ...terms,
    proposedAt: now,
    host: host.id,
    master: asMaster ? host : null,
    teams: bySide((each) => (each === side && !asMaster ? [host] : [])),
    computer: terms.level ? enemyOf(side) : null,
    invited: opponent ? { side: enemyOf(side), player: opponent.id } : null,
    stages: [],
    ending: null,
    errands: 0,
  };
}

export function placesLeft({ size, teams, computer }: Campaign, side: Side): number {
  return side === computer ? 0 : size - teams[side].length;
}

export function isManned({ teams, computer }: Campaign): boolean {
  return SIDES.every((side) => side === computer || teams[side].length > 0);
}

export function beginIfFull(edit: CampaignEdit): void {
  if (SIDES.every((side) => placesLeft(edit.campaign, side) === 0)) begin(edit);
}

function requireRecruiting(campaign: Campaign): void {
  requireGoing(campaign);
  if (campaign.stages.length > 0) throw new Refusal("This campaign has already begun. /campaign new starts another.");
}

function leaveTeam(campaign: Campaign, player: string): void {
  campaign.teams = bySide((side) => campaign.teams[side].filter(({ id }) => id !== player));
}

/** With no side named, the one with more room. A player who has joined may change sides. */
export function join(edit: CampaignEdit, player: Player, wanted?: Side): void {
  const { campaign, theatre } = edit;
  requireRecruiting(campaign);
  if (campaign.master?.id === player.id) throw new Refusal("You are this campaign's game master, who does not play.");
  const own = teamOf(campaign, player.id);
  if (own !== undefined && own === (wanted ?? own))
    throw new Refusal(`You are already with the ${theatre.sides[own]}.`);
  const { invited } = campaign;
  const isInvited = invited?.player === player.id;
  const room = (side: Side) => placesLeft(campaign, side) - Number(invited?.side === side && !isInvited);
  const side = wanted ?? (isInvited ? invited.side : room(1) > room(0) ? 1 : 0);
  if (room(side) <= 0) {
    const why = room(enemyOf(side)) > 0 ? `Join the ${theatre.sides[enemyOf(side)]}.` : "/campaign new starts another.";
    throw new Refusal(`The ${theatre.sides[side]} have no place for you. ${why}`);
  }
  leaveTeam(campaign, player.id);
  campaign.teams[side].push(player);
  if (isInvited) campaign.invited = null;
  beginIfFull(edit);
}

/** If the host leaves, or the named opponent declines, it is off. */
export function leave(edit: CampaignEdit, player: Player): void {
  const { campaign } = edit;
  requireRecruiting(campaign);
  if (player.id === campaign.host) end(edit, null, "Its host called it off.");
  else if (player.id === campaign.invited?.player) end(edit, null, "The challenge was declined.");
  else if (teamOf(campaign, player.id) === undefined) throw new Refusal("You have not joined this campaign.");
  else leaveTeam(campaign, player.id);
}

export function beginEarly(edit: CampaignEdit, player: string): void {
  const { campaign } = edit;
  requireRecruiting(campaign);
  if (player !== campaign.host) throw new Refusal("Only the campaign's host can start it before the teams are full.");
  if (!isManned(campaign)) throw new Refusal("Each side needs at least one player first.");
  begin(edit);
}
