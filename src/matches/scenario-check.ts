import { Worker } from "node:worker_threads";
import { Mutex } from "async-mutex";
import type { Scenario } from "../tabletop/scenario.ts";
import type { Fault } from "../tabletop/workshop.ts";
import { threadBeside } from "../threads.ts";
import { rulesetOf } from "./scenario-files.ts";
import type { Examination, Progress } from "./scenario-trial.ts";
import type { YamlFile } from "./yaml/file.ts";

/** In milliseconds. A game that took longer over a turn would hold up every other. */
const LONGEST_STEP = 5000;
const LONGEST_START = 60_000;
const BUSY_SHARE = 0.8;
const KEPT_WARM = 120_000;
const MOST_MEGABYTES = 512;

const TOO_HEAVY: Fault = {
  path: [],
  message: `A turn of this takes over ${LONGEST_STEP / 1000} seconds to work out here. Use fewer figures, or fewer and simpler pieces of terrain.`,
};

const oneAtATime = new Mutex();
let warm: { worker: Worker; timer: NodeJS.Timeout } | undefined;

function startWorker(): Worker {
  const { url, execArgv } = threadBeside(import.meta.url, "scenario-trial");
  return new Worker(url, { execArgv, resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES } });
}

function examineOn(worker: Worker, examination: Examination, firstWait: number): Promise<Fault[] | undefined> {
  let watchdog: NodeJS.Timeout | undefined;
  return new Promise<Fault[] | undefined>((resolve, reject) => {
    const allow = (time: number) => {
      const before = process.cpuUsage();
      clearInterval(watchdog);
      // Time lost to a busy machine is not the scenario's fault.
      watchdog = setInterval(
        () => process.cpuUsage(before).user / 1000 > time * BUSY_SHARE && resolve(undefined),
        time,
      );
    };
    allow(firstWait);
    worker.on("message", (progress: Progress) => (progress ? resolve(progress) : allow(LONGEST_STEP)));
    worker.on("error", (error) =>
      "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY" ? resolve(undefined) : reject(error),
    );
    worker.postMessage(examination);
  }).finally(() => clearInterval(watchdog));
}

/**
 * The workshop's checks and, with `play`, a trial game. They run in a thread that can be stopped, so that no file
 * stalls the games in hand.
 */
export function examine(scenario: Scenario, play = true): Promise<Fault[]> {
  return oneAtATime.runExclusive(async () => {
    const firstWait = warm ? LONGEST_STEP : LONGEST_START;
    const worker = warm?.worker ?? startWorker();
    clearTimeout(warm?.timer);
    warm = undefined;
    const faults = await examineOn(worker, { scenario, play }, firstWait);
    if (!faults) {
      await worker.terminate();
      return [TOO_HEAVY];
    }
    const retire = () => {
      warm = undefined;
      void worker.terminate();
    };
    worker.removeAllListeners("message").removeAllListeners("error").unref();
    warm = { worker, timer: setTimeout(retire, KEPT_WARM).unref() };
    return faults;
  });
}

/** A scenario that is fit to play, or else a `FaultyFile` with every fault. */
export async function checkScenario(file: YamlFile): Promise<Scenario> {
  const scenario = file.draft(rulesetOf(file).scenario);
  file.reject(await examine(scenario, file.isSound));
  return scenario;
}
