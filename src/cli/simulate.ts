import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import { countBy, mapValues, mean, median, round } from "es-toolkit";
import { makeRecord, recordText } from "../matches/record.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { PLAYERS, type Player } from "../opponent/players.ts";
import { selfPlay } from "../opponent/self-play.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { type BySide, bySide, SIDES } from "../tabletop/sides.ts";
import { fold, listed, percent } from "../tabletop/words.ts";
import { scenarioArgument } from "./scenario-argument.ts";

interface Options {
  games: number;
  seed: string;
  players: string;
  records?: string;
  json?: boolean;
}

function playersNamed(text: string): BySide<Player> {
  const names = fold(text).split(/\s*,\s*/);
  const known = new Map<string | undefined, Player>(Object.entries(PLAYERS));
  return bySide((side) => {
    const player = known.get(names[side] ?? names[0]);
    if (player && names.length <= 2) return player;
    throw new Refusal(`--players takes two of ${listed(Object.keys(PLAYERS))}, as in recruit,random; not “${text}”.`);
  });
}

export function simulate(source: string, { games, seed, players: names, records, json }: Options): void {
  const scenario = scenarioArgument(source);
  const referee = refereeFor(scenario);
  const players = playersNamed(names);
  const bar = new SingleBar({ format: "{bar} {value}/{total} games", clearOnComplete: true, hideCursor: true });
  bar.start(games, 0);
  const started = performance.now();
  const results = Array.from({ length: games }, (_, game) => {
    const turns = [...selfPlay(referee, players, `${seed}/${game}`)];
    if (records) {
      const header = {
        id: "self-play",
        seed: `${seed}/${game}`,
        scenario,
        nonce: "0",
        players: bySide((side) => [names.split(",").at(-side) ?? ""]),
      };
      const record = makeRecord(
        header,
        turns.map(({ draft, nonce }) => ({ by: "computer", orders: [...draft], nonce })),
      );
      mkdirSync(records, { recursive: true });
      writeFileSync(join(records, `${scenario.id}-${game + 1}.json`), recordText(record));
    }
    const state = turns.at(-1)?.state;
    const status = state && referee.status(referee.view(state, "public"));
    if (!status?.outcome || !state) throw new Error("Self-play stopped before the game's end.");
    bar.increment();
    return { turns: status.turn, measures: referee.measures(state), ...status.outcome };
  });
  bar.stop();

  const measured = [...new Set(results.flatMap(({ measures }) => Object.keys(measures)))].sort();
  const summary = {
    games,
    sides: referee.sides,
    wins: bySide((side) => results.filter(({ winner }) => winner === side).length),
    draws: results.filter(({ winner }) => winner === null).length,
    medianTurns: median(results.map(({ turns }) => turns)),
    gamesPerSecond: round(games / ((performance.now() - started) / 1000), 1),
    endings: countBy(results, ({ ending }) => ending),
    means: Object.fromEntries(
      measured.map((name) => [name, round(mean(results.flatMap(({ measures }) => measures[name] ?? [])), 3)]),
    ),
  };
  if (json) {
    console.log(JSON.stringify(summary, null, 2));
    return;
  }
  const share = (count: number) => `${count} (${percent(count / games)})`;
  const rows = {
    ...Object.fromEntries(SIDES.map((side) => [`${referee.sides[side]} win`, share(summary.wins[side])])),
    Draws: share(summary.draws),
    "Median turns": summary.medianTurns,
    ...Object.fromEntries(
      Object.entries(mapValues(summary.endings, share)).map(([ending, text]) => [`Ending: ${ending}`, text]),
    ),
    ...Object.fromEntries(Object.entries(summary.means).map(([name, value]) => [`Mean ${name}`, value])),
    "Games a second": summary.gamesPerSecond,
  };
  console.log(`${scenario.name}: ${games} games, ${names}, seed ${seed}`);
  for (const [name, value] of Object.entries(rows)) console.log(`  ${name.padEnd(30)}${value}`);
}
