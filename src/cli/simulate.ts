import { mkdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { attempt } from "es-toolkit";
import { refereeFor } from "../matches/scenarios.ts";
import { PLAYERS } from "../opponent/players.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { bySide } from "../tabletop/sides.ts";
import { counted, fold, listed } from "../tabletop/words.ts";
import { threadBeside } from "../threads.ts";
import { pictureFile } from "./picture-file.ts";
import { scenarioArgument } from "./scenario-argument.ts";
import playGame, { type Played, type Simulation } from "./simulation.ts";
import { summarise, summaryText, winsByTurn } from "./simulation-summary.ts";

interface Options {
  games: number;
  seed: string;
  players: string;
  records?: string;
  chart?: string;
  json?: boolean;
}

function playersNamed(text: string): Simulation["players"] {
  const names = fold(text).split(/\s*,\s*/);
  const known = Object.keys(PLAYERS) as Simulation["players"][number][];
  return bySide((side) => {
    const player = known.find((name) => name === (names[side] ?? names[0]));
    if (player && names.length <= 2) return player;
    throw new Refusal(`--players takes two of ${listed(known)}, as in recruit,random; not “${text}”.`);
  });
}

/** In milliseconds. A shorter run is over before threads would have started and warmed up. */
const WORTH_THREADS = 3000;

/** Each game has its own seed, so the results are the same on any number of cores. */
async function playAll(run: Omit<Simulation, "game">, games: number, done: () => void): Promise<Played[]> {
  const results: Played[] = [];
  const threads = availableParallelism();
  for (let left = 0; results.length < games && (threads === 1 || left < WORTH_THREADS); done()) {
    const started = performance.now();
    results.push(playGame({ ...run, game: results.length + 1 }));
    // The first game runs on cold code, and so overstates the rest.
    left = ((performance.now() - started) * (games - results.length)) / (results.length === 1 ? 3 : 1);
  }
  if (results.length === games) return results;
  const { Piscina } = await import("piscina");
  const { url, execArgv } = threadBeside(import.meta.url, "simulation");
  const pool = new Piscina<Simulation, Played>({
    filename: url.href,
    execArgv,
    minThreads: threads,
    maxThreads: threads,
  });
  let next = results.length;
  const lane = async () => {
    while (next < games) {
      const game = ++next;
      results[game - 1] = await pool.run({ ...run, game });
      done();
    }
  };
  await Promise.all(Array.from({ length: threads * 2 }, lane)).finally(() => pool.destroy());
  return results;
}

export async function simulate(
  source: string,
  { games, seed, records, chart, json, ...options }: Options,
): Promise<void> {
  const scenario = scenarioArgument(source);
  const players = playersNamed(options.players);
  const chartFile = chart === undefined ? undefined : pictureFile("--chart", chart);
  const [fault] = attempt<unknown, Error>(() => records && mkdirSync(records, { recursive: true }));
  if (fault) throw new Refusal(`Cannot write records in ${records}: ${fault.message}`);

  const bar = new SingleBar({ format: "{bar} {value}/{total} games", clearOnComplete: true });
  bar.start(games, 0);
  const started = performance.now();
  const results = await playAll({ scenario, players, seed, records }, games, () => bar.increment()).finally(() =>
    bar.stop(),
  );
  const { sides } = refereeFor(scenario);
  const summary = summarise(sides, results, (performance.now() - started) / 1000);
  const heading = `${scenario.name}: ${counted(games, "game")} of ${players.join(" against ")}, seed ${seed}`;
  console.log(json ? JSON.stringify(summary, null, 2) : `${heading}\n${summaryText(summary)}`);
  if (chartFile) {
    const { renderChart } = await import("../render/chart.ts");
    chartFile.write(await renderChart(winsByTurn(scenario, results), chartFile));
  }
}
