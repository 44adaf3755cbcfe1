import type { Game } from "../matches/game.ts";
import { publicStatus, type Result } from "../matches/ruling.ts";
import { refereeFor } from "../matches/scenarios.ts";
import type { Fought } from "../tabletop/campaign-rules.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import { bySide, SIDES } from "../tabletop/sides.ts";
import { type Campaign, commandAt, type Stage, type Table, teamOf } from "./campaign.ts";
import type { CampaignEdit } from "./edit.ts";
import { advance } from "./progress.ts";
import { spendingOf } from "./spending.ts";
import { type Theatre, theatreOf } from "./theatre.ts";

function rostersAt(theatre: Theatre, stage: Stage, { commands }: Table) {
  return bySide((side) => spendingOf(theatre, stage, commandAt(stage, side, commands[side])).army.roster);
}

/** The stage's battle, with the two commands that meet at this table in it. */
export function scenarioAt(campaign: Campaign, stage: Stage, table: Table): Scenario {
  const theatre = theatreOf(campaign);
  const { scenario } = theatre.battle(stage.battle ?? "");
  return theatre.quartermaster.muster(scenario, theatre.reseated(scenario, rostersAt(theatre, stage, table)));
}

export interface Finished extends Pick<Fought, "scenario" | "state" | "events">, Pick<Game, "id"> {
  result: Result;
  /** In the game's playing order, as they were at its end. */
  players: Table["players"];
}

/** A substitute whom the organisers seated stays for the rest of the campaign. */
function keepSubstitutes(campaign: Campaign, table: Table, seated: Table["players"]): void {
  for (const side of SIDES) {
    for (const [place, was] of table.players[side].entries()) {
      const now = seated[side][place];
      if (!now || seated[side].some(({ id }) => id === was.id) || teamOf(campaign, was.id) !== side) continue;
      if (teamOf(campaign, now.id) !== undefined || now.id === campaign.master?.id) continue;
      table.players[side][place] = now;
      campaign.teams[side] = campaign.teams[side].map((player) => (player.id === was.id ? now : player));
    }
  }
}

/** Enters a game's result. One that is already entered, or no longer wanted, changes nothing. */
export function enterResult(edit: CampaignEdit, { id, result, players, ...game }: Finished): void {
  const { campaign, theatre } = edit;
  const stage = campaign.stages.at(-1);
  const table = stage?.tables.find((each) => each.game === id);
  if (campaign.ending || stage?.phase !== "battle" || !table || table.report) return;
  const { scenario } = game;
  const rosters = theatre.reseated(scenario, rostersAt(theatre, stage, table));
  const { story, sides } = theatre.quartermaster.aftermath({ ...game, rosters, winner: result.winner });
  table.report = {
    winner: result.winner === null ? null : theatre.seat(scenario, result.winner),
    score: theatre.reseated(scenario, result.score),
    // The story tells how a game ended on the table.
    story: publicStatus(refereeFor(scenario), game.state).outcome ? story : [result.reason, ...story],
    after: theatre.reseated(scenario, sides),
  };
  keepSubstitutes(campaign, table, theatre.reseated(scenario, players));
  if (stage.tables.some(({ report }) => !report)) return;
  stage.phase = "fought";
  edit.tell({ kind: "result", stage: edit.stage });
  advance(edit, stage);
}
