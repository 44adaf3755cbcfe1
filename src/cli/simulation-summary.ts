import { countBy, mean, median, range, round } from "es-toolkit";
import { refereeFor } from "../matches/scenarios.ts";
import { rulesetNamed } from "../rulesets/registry.ts";
import type { Scenario } from "../tabletop/scenario.ts";
import type { Chart } from "../tabletop/scene.ts";
import { type BySide, bySide, SIDES } from "../tabletop/sides.ts";
import { percent } from "../tabletop/words.ts";
import type { Played } from "./simulation.ts";

/** Wilson's 95% interval, which stays honest with few games or lopsided ones. */
function interval(wins: number, games: number): [number, number] {
  if (games === 0) return [0, 1];
  const z = 1.96;
  const middle = wins + z ** 2 / 2;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return [round(Math.max(0, middle - spread) / (games + z ** 2), 3), round((middle + spread) / (games + z ** 2), 3)];
}

export function summarise(sides: BySide<string>, results: readonly Played[], seconds: number) {
  const wins = bySide((side) => results.filter(({ winner }) => winner === side).length);
  const decided = wins[0] + wins[1];
  const turns = results.map((result) => result.turns).sort((a, b) => a - b);
  const measured = [...new Set(results.flatMap(({ measures }) => Object.keys(measures)))].sort();
  const meanOf = (name: string) => round(mean(results.flatMap(({ measures }) => measures[name] ?? [])), 3);
  return {
    games: results.length,
    sides,
    wins,
    draws: results.length - decided,
    /** Of decided games. */
    winRates: bySide((side) => ({
      rate: round(wins[side] / (decided || 1), 3),
      interval: interval(wins[side], decided),
    })),
    medianTurns: median(turns),
    turns: countBy(turns, (count) => count),
    endings: countBy(results, ({ ending }) => ending),
    means: Object.fromEntries(measured.map((name) => [name, meanOf(name)])),
    gamesPerSecond: round(results.length / seconds, 2),
  };
}

export function summaryText(summary: ReturnType<typeof summarise>): string {
  const { games, sides, wins, winRates, turns } = summary;
  const share = (count: number) => `${count} (${percent(count / games)})`;
  const lengths = Object.keys(turns);
  const rows = [
    ...SIDES.map((side) => {
      const { rate, interval } = winRates[side];
      return [
        `${sides[side]} win`,
        `${wins[side]}: ${percent(rate)} of decided games (95% interval ${interval.map(percent).join(" to ")})`,
      ];
    }),
    ["Draws", share(summary.draws)],
    ["Turns", `median ${summary.medianTurns}, from ${lengths[0]} to ${lengths.at(-1)}`],
    ...Object.entries(summary.endings).map(([ending, count]) => [`Ending: ${ending}`, share(count)]),
    ...Object.entries(summary.means).map(([name, value]) => [
      `Mean ${name
        .replace(/[A-Z]/g, " $&")
        .toLowerCase()
        .replace(/^(first|second) side/, (_, which) => sides[which === "first" ? 0 : 1])}`,
      round(value, 1),
    ]),
    ["Games a second", summary.gamesPerSecond],
  ];
  return rows.map(([name, value]) => `  ${String(name).padEnd(27)} ${value}`).join("\n");
}

/** The share of games that each side has won by each turn: it shows both the balance and the length. */
export function winsByTurn(scenario: Scenario, results: readonly Played[]): Chart {
  const { sides } = refereeFor(scenario);
  const { liveries } = rulesetNamed(scenario.ruleset).campaign;
  const last = results.reduce((most, { turns }) => Math.max(most, turns), 1);
  const wonBy = (side: number, turn: number) =>
    results.filter(({ winner, turns }) => winner === side && turns <= turn).length;
  return {
    title: `${scenario.name}: games won (%)`,
    caption: "By the end of turn",
    series: SIDES.map((side) => ({
      name: sides[side],
      colour: liveries[side].fill,
      shape: liveries[side].shape,
      values: range(1, last + 1).map((turn) => Math.round((100 * wonBy(side, turn)) / results.length)),
    })),
    alt: `The share of ${results.length} games won by each side, turn by turn.`,
  };
}
