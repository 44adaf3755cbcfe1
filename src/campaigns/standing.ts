import { sumBy } from "es-toolkit";
import { type BySide, bySide, leaderOf, type Side } from "../tabletop/sides.ts";
import type { Campaign, Stage } from "./campaign.ts";
import type { Theatre } from "./theatre.ts";

/** The side that won more tables, or else that scored more over them all. */
export function winnerOf({ phase, tables }: Stage): Side | null {
  if (phase !== "fought") return null;
  const decided = tables.flatMap(({ report }) => (report && report.winner !== null ? report : []));
  const wins = bySide((side) => decided.filter(({ winner }) => winner === side).length);
  return leaderOf(wins) ?? leaderOf(bySide((side) => sumBy(decided, ({ score }) => score[side])));
}

export function pointsOf({ file, stages }: Pick<Campaign, "file" | "stages">): BySide<number> {
  return bySide((side) => sumBy(stages, (stage, index) => (winnerOf(stage) === side ? (file.stakes[index] ?? 0) : 0)));
}

/** The battles that a result leads to. */
export function following(
  theatre: Theatre,
  battle: string,
  winner: Side | null,
  visited: readonly unknown[],
): string[] {
  const { won, lost, drawn } = theatre.battle(battle).next;
  const fresh = theatre.file.battles.map(({ scenario }) => scenario.id).filter((id) => !visited.includes(id));
  return [...new Set((winner === null ? drawn : [won, lost][winner]) ?? fresh)];
}
