import { setFlagsFromString } from "node:v8";
import { once } from "es-toolkit";
import { type Logger, pino } from "pino";
import { faultOf } from "../matches/activity.ts";
import { openStudio } from "../render/studio.ts";
import { startAutomaticBackups } from "../store/automatic-backups.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { type Environment, loadEnvironment } from "./environment.ts";
import { serveHealth } from "./health.ts";

/** Docker waits 10 seconds before it kills. What is unfinished by then is still in the outbox. */
const LONGEST_STOP = 8000;
const REPORT_EVERY = 1000;

const LEAN_ENGINE = [
  // Given a large machine, V8 lets garbage grow to several times what is in use, and pictures wait on it to be freed.
  "--optimize-for-size",
  // With that alone, a busy bot would sweep its whole heap every second.
  "--heap-growing-percent=20",
  "--semi-space-growth-factor=1",
  // So small a nursery is swept sooner than helper threads can be woken.
  "--no-parallel-scavenge",
  // Optimising the HTTP client's parser takes 20 MB, to speed up what is never slow.
  "--no-wasm-dynamic-tiering",
  "--no-wasm-tier-up",
];

/** The bot in this process, or its shards in theirs. */
interface Running {
  greeting: string[];
  /** Empty while all is well. */
  troubles(): string[];
  stop(): Promise<void>;
}

async function startHere(settings: Environment & { token: string; log: Logger }): Promise<Running> {
  const onLost = (error: Error) => {
    console.error(error.message);
    process.exit(1);
  };
  for (const flag of LEAN_ENGINE) setFlagsFromString(flag);
  // The painter starts on another core while the rest loads.
  const [, { startBot }] = await Promise.all([openStudio(), import("./start-bot.ts")]);
  const { skald, name, invitation, stop } = await startBot({ ...settings, onLost });
  const stopBackups = settings.shards.ids.includes(0)
    ? startAutomaticBackups(settings.databaseUrl, {
        onBackup: (file) => settings.log.info({ file }, "Made a backup."),
        onError: (error) => skald.activity.report("backup", error),
      })
    : undefined;
  return {
    greeting: [
      `Skald is ready, as ${name}. Type /help in Discord, or press Ctrl+C here to stop.`,
      `Games are kept in ${skald.store.place}`,
      `Invite it to a server: ${invitation}`,
    ],
    troubles: () => [
      ...(skald.uptime.reachable ? [] : ["not connected to Discord"]),
      ...(skald.store.isWorking() ? [] : ["cannot save"]),
    ],
    stop: async () => void (await Promise.all([stop(), stopBackups?.()])),
  };
}

export async function bot(): Promise<void> {
  const { token, ...environment } = loadEnvironment();
  if (!token) {
    throw new Refusal(
      "DISCORD_TOKEN is not set. `skald setup` walks you through getting one, and `skald practice` needs none.",
    );
  }
  const { shards, logLevel, healthPort } = environment;
  const base = shards.count > 1 ? { shards: shards.ids } : null;
  const log = pino({ level: logLevel, base, timestamp: pino.stdTimeFunctions.isoTime });
  // Node would print the error's fields too, and discord.js puts whole requests in them.
  process.on("uncaughtException", (error) => {
    log.fatal({ fault: faultOf(error) }, "Skald crashed.");
    process.exit(1);
  });

  let running: Running | undefined;
  const stop = once(async () => {
    log.info("Stopping.");
    setTimeout(() => process.exit(0), LONGEST_STOP);
    await running?.stop();
    process.exit(0);
  });
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, stop);
  const isChild = !!process.env.SHARDING_MANAGER;
  if (isChild) process.on("disconnect", stop);
  else if (healthPort !== undefined) {
    const port = await serveHealth(healthPort, () => running?.troubles() ?? ["starting"]);
    log.info({ port }, "Answering health checks.");
  }

  const start = shards.ids.length > 1 ? (await import("../discord/shard-processes.ts")).startShards : startHere;
  running = await start({ ...environment, token, log });
  const { greeting, troubles } = running;
  if (!isChild) return console.log(greeting.join("\n"));
  const report = () => process.connected && process.send?.({ greeting, troubles: troubles() });
  report();
  setInterval(report, REPORT_EVERY);
}
