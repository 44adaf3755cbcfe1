import { range } from "es-toolkit";
import { pick } from "../tabletop/dice.ts";
import { type BySide, bySide, enemyOf, leaderOf, SIDES, type Side } from "../tabletop/sides.ts";
import { type Army, type Campaign, type Command, commandAt, commandersOf, type Stage } from "./campaign.ts";
import type { CampaignEdit } from "./edit.ts";
import { end } from "./ending.ts";
import { basketOf, publicArmy, spendingOf } from "./spending.ts";
import { following, pointsOf, winnerOf } from "./standing.ts";
import { type Theatre, theatreOf } from "./theatre.ts";

const WHIMS = 1_000_000;

export function begin(edit: CampaignEdit): void {
  const { campaign, theatre } = edit;
  const commands = range(campaign.tables ?? Math.max(1, ...campaign.teams.map(({ length }) => length)));
  campaign.invited = null;
  const armies = bySide((side) => commands.map(() => ({ roster: theatre.quartermaster.raise(side), purse: 0 })));
  pitchCamp(edit, armies, [theatre.first.id], 0);
}

/** A side's commands take it in turns to choose. */
function choosingCommand({ stages }: Campaign, stage: Stage): number {
  return stages.indexOf(stage) % stage.commands[0].length;
}

export function chooses(campaign: Campaign, stage: Stage, side: Side, command: number): boolean {
  return stage.options.length > 1 && stage.chooser === side && choosingCommand(campaign, stage) === command;
}

/** Nobody is kept waiting for the computer, or for a command with nothing to decide. */
export function hasDecisions(campaign: Campaign, stage: Stage, side: Side, index: number): boolean {
  const command = commandAt(stage, side, index);
  const canBuy = spendingOf(theatreOf(campaign), stage, { ...command, basket: null }).bought.length > 0;
  return commandersOf(campaign, side, index).length > 0 && (canBuy || chooses(campaign, stage, side, index));
}

function pitchCamp(edit: CampaignEdit, armies: BySide<Army[]>, options: string[], chooser: Stage["chooser"]): void {
  const { campaign, random, now } = edit;
  const command = (army: Army): Command => {
    return { army, basket: null, target: pick(options, random), whim: random(WHIMS), revision: 0, done: false };
  };
  const stage: Stage = {
    phase: "camp",
    since: now,
    options,
    chooser,
    battle: null,
    commands: bySide((side) => armies[side].map(command)),
    masterDone: !campaign.master,
    reminded: false,
    rulings: [],
    tables: [],
  };
  campaign.stages.push(stage);
  for (const side of SIDES) {
    for (const [index, each] of stage.commands[side].entries()) each.done = !hasDecisions(campaign, stage, side, index);
  }
  if (!marchIfReady(edit, stage)) edit.tell({ kind: "camp", stage: edit.stage });
}

export function marchIfReady(edit: CampaignEdit, stage: Stage): boolean {
  const ready = stage.masterDone && stage.commands.flat().every(({ done }) => done);
  if (ready) march(edit, stage);
  return ready;
}

/** Ends the spending, as it stands, and starts the stage's games. Opponents change from stage to stage. */
export function march(edit: CampaignEdit, stage: Stage): void {
  const { campaign, theatre } = edit;
  for (const command of stage.commands.flat()) command.basket = basketOf(theatre, stage, command);
  const chooser = stage.chooser === "master" ? 0 : stage.chooser;
  stage.battle ??= commandAt(stage, chooser, choosingCommand(campaign, stage)).target;
  stage.phase = "battle";
  stage.tables = stage.commands[0].map((_, table, { length }) => {
    const commands: BySide<number> = [table, (table + edit.stage) % length];
    const players = bySide((side) => commandersOf(campaign, side, commands[side]));
    return { game: `${campaign.id}-${edit.stage + 1}-${table + 1}`, commands, players, report: null };
  });
  edit.tell({ kind: "march", stage: edit.stage });
  edit.seeToGames();
}

/** For losing a table, and for being behind once the stage is over. */
export function reliefFor(campaign: Campaign, stage: Stage, side: Side, tableWinner: Side | null): number {
  const { file, stages } = campaign;
  const leader = leaderOf(pointsOf({ file, stages: stages.slice(0, stages.indexOf(stage) + 1) }));
  return file.relief * [tableWinner, leader].filter((each) => each === enemyOf(side)).length;
}

/** What a stage leaves each command with: it follows from the results and the spending alone. */
export function armiesAfter(campaign: Campaign, stage: Stage): BySide<Army[]> {
  return bySide((side) =>
    stage.commands[side].map((command, index) => {
      const army = publicArmy(theatreOf(campaign), stage, command);
      const report = stage.tables.find(({ commands }) => commands[side] === index)?.report;
      if (stage.phase !== "fought" || !report) return army;
      const { roster, income } = report.after[side];
      return { roster, purse: army.purse + income + reliefFor(campaign, stage, side, report.winner) };
    }),
  );
}

function chooserAfter({ file }: Theatre, winner: Side | null): Side {
  return { first: 0, second: 1, winner: winner ?? 0, loser: enemyOf(winner ?? 1) }[file.chooser] as Side;
}

/** After a stage that has been fought or skipped: to the next camp, or to the end. */
export function advance(edit: CampaignEdit, stage: Stage): void {
  const { campaign, theatre } = edit;
  const winner = winnerOf(stage);
  const visited = campaign.stages.map(({ battle }) => battle);
  const options = stage.battle === null ? stage.options : following(theatre, stage.battle, winner, visited);
  if (options.length > 0 && campaign.stages.length < campaign.file.stakes.length) {
    pitchCamp(edit, armiesAfter(campaign, stage), options, chooserAfter(theatre, winner));
    return;
  }
  const points = pointsOf(campaign);
  const victor = leaderOf(points);
  const reason =
    victor === null
      ? `The campaign is drawn, ${points.join("–")}.`
      : `The ${theatre.sides[victor]} win the campaign, ${points[victor]}–${points[enemyOf(victor)]}.`;
  end(edit, victor, reason);
}
