import { compact, countBy } from "es-toolkit";
import type { Player } from "../matches/game.ts";
import type { Offer } from "../tabletop/campaign-rules.ts";
import type { Passage } from "../tabletop/ruleset.ts";
import { enemyOf, leaderOf, SIDES, type Side } from "../tabletop/sides.ts";
import { counted, listed, sentence } from "../tabletop/words.ts";
import type { Campaign, Course, Ruling, Stage, Table } from "./campaign.ts";
import { reliefFor } from "./progress.ts";
import { spendingOf } from "./spending.ts";
import { winnerOf } from "./standing.ts";
import { theatreOf } from "./theatre.ts";

export function titleOf(campaign: Course, stage: Stage): string {
  const number = `Battle ${campaign.stages.indexOf(stage) + 1} of ${campaign.file.stakes.length}`;
  return stage.battle === null ? number : `${number}: ${theatreOf(campaign).nameOf(stage.battle)}`;
}

export function armyName(campaign: Campaign, side: Side, index: number): string {
  const name = theatreOf(campaign).sides[side];
  return (campaign.stages[0]?.commands[side].length ?? 1) > 1 ? `${name} ${index + 1}` : name;
}

export function stakeOf({ file, stages }: Course, stage: Stage): string {
  return counted(file.stakes[stages.indexOf(stage)] ?? 0, "point");
}

export function purchases(bought: readonly Offer[]): string[] {
  const counts = Object.entries(countBy(bought, ({ label }) => label));
  return counts.map(([label, count]) => (count > 1 ? `${label} ×${count}` : label));
}

const midSentence = (label: string) => label.charAt(0).toLowerCase() + label.slice(1);

/** What was decided in camp. It is empty until both sides have finished. */
export function preparations(campaign: Campaign, stage: Stage): string[] {
  const theatre = theatreOf(campaign);
  if (stage.tables.length === 0) return [];
  const chosen = stage.options.length > 1 && stage.chooser !== "master";
  const spent = SIDES.flatMap((side) =>
    stage.commands[side].flatMap((command, index) => {
      const { bought, army } = spendingOf(theatre, stage, command);
      const sum = `${command.army.purse - army.purse} ${theatre.rules.coin}`;
      return bought.length > 0
        ? `${armyName(campaign, side, index)} spent ${sum}: ${purchases(bought).map(midSentence).join(", ")}.`
        : [];
    }),
  );
  const choice = chosen
    ? [`The ${theatre.sides[stage.chooser as Side]} chose ${theatre.nameOf(stage.battle ?? "")}.`]
    : [];
  return [...choice, ...spent];
}

export function namesOf(players: readonly Player[], call = ({ name }: Player) => name): string {
  return listed(players.map(call)) || "the computer";
}

export function verdictOn(campaign: Course, stage: Stage): string {
  const winner = winnerOf(stage);
  if (stage.phase === "skipped") return "Skipped.";
  if (stage.phase !== "fought") return campaign.ending ? "Never fought out." : `For ${stakeOf(campaign, stage)}.`;
  if (winner === null) return "A draw, so nobody scores.";
  return `Won by the ${theatreOf(campaign).sides[winner]}, for ${stakeOf(campaign, stage)}.`;
}

function tableAccount(campaign: Campaign, stage: Stage, { report, commands, players }: Table): Passage[] {
  if (!report) return [];
  const { sides, rules } = theatreOf(campaign);
  const { winner, score, story, after } = report;
  const who = (side: Side) => `${namesOf(players[side])} (${sides[side]})`;
  const ahead = winner ?? 0;
  const result = `${winner === null ? "drew with" : "beat"} ${who(enemyOf(ahead))}`;
  // After a resignation the score may not show who won.
  const margin = leaderOf(score) === winner ? `, ${score[ahead]} to ${score[enemyOf(ahead)]}` : "";
  const heading = `${who(ahead)} ${result}${margin}`;
  const isLast = !!campaign.ending && stage === campaign.stages.at(-1);
  const consequences = SIDES.flatMap((side) => {
    const relief = reliefFor(campaign, stage, side, winner);
    const outlook = [
      ...after[side].outlook,
      ...(relief > 0 ? [`Relief from home brings ${relief} ${rules.coin}.`] : []),
    ];
    const lines = compact([after[side].lines.join(" "), !isLast && outlook.join(" ")]);
    return lines.length > 0 ? { heading: armyName(campaign, side, commands[side]), lines } : [];
  });
  return [
    { heading: players[ahead].length > 0 ? heading : sentence(heading), lines: [story.join(" ")] },
    ...consequences,
  ];
}

/** How a stage's games went, and what came of them. */
export function account(campaign: Campaign, stage: Stage): Passage[] {
  return stage.phase === "fought" ? stage.tables.flatMap((table) => tableAccount(campaign, stage, table)) : [];
}

export function rulingPassage({ kind, text }: Ruling): Passage[] {
  const heading = kind === "briefing" ? "The game master's briefing" : "The game master rules";
  return text ? [{ heading, lines: text.split("\n") }] : [];
}

/** The public record, a chapter to a stage. */
export function chronicleOf(campaign: Campaign): { title: string; passages: Passage[] }[] {
  return campaign.stages.map((stage) => ({
    title: titleOf(campaign, stage),
    passages: [
      { heading: "", lines: [verdictOn(campaign, stage), ...preparations(campaign, stage)] },
      ...stage.rulings.flatMap(rulingPassage),
      ...account(campaign, stage),
    ],
  }));
}
