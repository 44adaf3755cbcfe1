import type { Player } from "../matches/game.ts";
import { bySide, SIDES } from "../tabletop/sides.ts";
import { type Campaign, campOf, commandersOf, teamOf } from "./campaign.ts";
import type { Campaigns } from "./campaigns.ts";
import type { CampaignEdit } from "./edit.ts";
import { end } from "./ending.ts";
import { marchIfReady } from "./progress.ts";

function erase(campaign: Campaign, player: string, alias: Player): void {
  const replaced = (teams: Campaign["teams"], by: Player[]) =>
    bySide((side) => teams[side].flatMap((each) => (each.id === player ? by : each)));
  campaign.teams = replaced(campaign.teams, campaign.ending ? [alias] : []);
  for (const table of campaign.stages.flatMap(({ tables }) => tables)) table.players = replaced(table.players, [alias]);
  if (campaign.host === player) campaign.host = null;
  if (campaign.invited?.player === player) campaign.invited = null;
  if (campaign.master?.id !== player) return;
  campaign.master = null;
  for (const stage of campaign.stages) {
    stage.masterDone = true;
    for (const ruling of stage.rulings) if (ruling.kind === "briefing") ruling.text = "";
  }
}

function forget(edit: CampaignEdit, player: string, alias: Player): void {
  const { campaign } = edit;
  const [hosted, played] = [campaign.host === player, teamOf(campaign, player) !== undefined];
  erase(campaign, player, alias);
  if (campaign.ending) return;
  const deserted = campaign.stages.length === 0 ? hosted : played && campaign.teams.flat().length === 0;
  const camp = campOf(campaign);
  if (deserted) end(edit, null, "Nobody was left to play it.");
  else if (camp) {
    for (const side of SIDES) {
      for (const [index, command] of camp.commands[side].entries()) {
        command.done ||= commandersOf(campaign, side, index).length === 0;
      }
    }
    marchIfReady(edit, camp);
  }
}

/** Removes a person, and their briefings, from every campaign. Teammates, or else the computer, carry on. */
export async function forgetInCampaigns(
  campaigns: Campaigns,
  isOurs: (server: string) => boolean,
  player: string,
  alias: Player,
): Promise<void> {
  for (const key of await campaigns.naming(player)) {
    if (isOurs(key.server)) await campaigns.change(key, (edit) => forget(edit, player, alias));
  }
}
