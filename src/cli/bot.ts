import { setFlagsFromString } from "node:v8";
import { pino } from "pino";
import { startAutomaticBackups } from "../store/automatic-backups.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { loadEnvironment } from "./environment.ts";

/** Docker waits 10 seconds before it kills. What is unfinished by then is still in the outbox. */
const LONGEST_STOP = 8000;

export async function bot(): Promise<void> {
  const { token, logLevel, ...settings } = loadEnvironment();
  if (!token) {
    throw new Refusal(
      "DISCORD_TOKEN is not set. `skald setup` walks you through getting one, and `skald practice` needs none.",
    );
  }
  const log = pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime });
  const onLost = (error: Error) => {
    console.error(error.message);
    process.exit(1);
  };
  // Given a large machine, V8 lets garbage grow to several times what is in use, and pictures wait on it to be freed.
  setFlagsFromString("--optimize-for-size");
  setFlagsFromString("--semi-space-growth-factor=1");
  const { startBot } = await import("./start-bot.ts");
  const running = await startBot({ ...settings, token, log, onLost });
  const stopBackups = settings.shards.ids.includes(0)
    ? startAutomaticBackups(settings.databaseUrl, {
        onBackup: (file) => log.info({ file }, "Made a backup."),
        onError: (error) => running.skald.activity.report("backup", error),
      })
    : undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.once(signal, async () => {
      setTimeout(() => process.exit(0), LONGEST_STOP);
      await Promise.all([running.stop(), stopBackups?.()]);
      process.exit(0);
    });
  }
  console.log(`Skald is ready, as ${running.name}. Type /help in Discord, or press Ctrl+C here to stop.`);
  console.log(`Games are kept in ${running.skald.store.place}`);
  console.log(`Invite it to a server: ${running.invitation}`);
}
