import { Refusal } from "../tabletop/refusal.ts";
import { enemyOf, type Side } from "../tabletop/sides.ts";
import { type Campaign, teamOf } from "./campaign.ts";
import { type CampaignEdit, requireGoing } from "./edit.ts";
import { theatreOf } from "./theatre.ts";

export function end(edit: CampaignEdit, winner: Side | null, reason: string): void {
  edit.campaign.ending = { winner, reason };
  if (edit.stage < 0) return;
  edit.tell({ kind: "ending", stage: edit.stage });
  edit.seeToGames();
}

/** A player concedes for their side. The game master, or an organiser who is not playing, calls it off. */
export function endingBy(campaign: Campaign, by: { id: string; organiser: boolean }): NonNullable<Campaign["ending"]> {
  requireGoing(campaign);
  const begun = campaign.stages.length > 0;
  const side = teamOf(campaign, by.id);
  if (side !== undefined && begun) {
    return { winner: enemyOf(side), reason: `The ${theatreOf(campaign).sides[side]} conceded the campaign.` };
  }
  if (by.id === campaign.master?.id) return { winner: null, reason: "The game master called the campaign off." };
  if (by.id === campaign.host && !begun) return { winner: null, reason: "Its host called it off." };
  if (by.organiser) return { winner: null, reason: "An organiser called the campaign off." };
  throw new Refusal("Only its players, its game master or an organiser can end a campaign.");
}
