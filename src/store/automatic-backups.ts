import { once } from "node:events";
import { existsSync } from "node:fs";
import { readdir, rm, stat, statfs } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { forkBeside } from "../processes.ts";
import { UNFINISHED } from "./backup-file.ts";
import type { Outcome } from "./backup-process.ts";
import { sqliteFile } from "./database.ts";
import { failure, StoreError } from "./errors.ts";

const DAYS_KEPT = 7;
const DAILY = /^daily-\d{4}-\d\d-\d\d\.skald\.gz/;
const HOUR = 3_600_000;
const NICENESS = 19;

interface Options {
  readonly onBackup: (file: string) => void;
  readonly onError: (error: StoreError) => void;
  /** The first look waits, so as not to slow the start. */
  readonly firstAfterMilliseconds?: number;
}

/**
 * Keeps a week of daily backups beside a SQLite database; PostgreSQL has its own. Only one process should run it.
 * Returns a function that stops it, giving up a backup that is under way.
 */
export function startAutomaticBackups(url: string, options: Options): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  async function run(database: string): Promise<void> {
    for (let wait = options.firstAfterMilliseconds ?? 30_000; !signal.aborted; wait = HOUR) {
      try {
        await setTimeout(wait, undefined, { signal, ref: false });
        const file = await backUpToday(database, signal);
        if (file) options.onBackup(file);
      } catch (error) {
        if (!signal.aborted) options.onError(failure("make today's backup", error));
      }
    }
  }
  const database = sqliteFile(url);
  const running = database === undefined ? undefined : run(database);
  return async () => {
    stopping.abort();
    await running;
  };
}

/** One a day, so that a crash loop cannot push the good ones out, and the oldest goes only once the newest is whole. */
async function backUpToday(database: string, signal: AbortSignal): Promise<string | undefined> {
  const folder = `${database}-backups`;
  const file = join(folder, `daily-${new Date().toISOString().slice(0, 10)}.skald.gz`);
  if (existsSync(file)) return undefined;
  const earlier = existsSync(folder) ? (await readdir(folder)).filter((name) => DAILY.test(name)).sort() : [];
  for (const name of earlier) if (name.endsWith(UNFINISHED)) await rm(join(folder, name));

  const [{ size }, { bavail, bsize }] = await Promise.all([
    stat(database),
    statfs(existsSync(folder) ? folder : database),
  ]);
  if (bavail * bsize < size) throw new StoreError(`Today's backup was skipped: it could fill the disk at ${folder}.`);
  await backUpAside(`sqlite://${database}`, file, signal);

  const finished = earlier.filter((name) => name.endsWith(".gz"));
  for (const name of finished.slice(0, 1 - DAYS_KEPT)) await rm(join(folder, name));
  return file;
}

/** In a process of its own, since reading every record would hold up answers, and leave this one larger. */
async function backUpAside(url: string, file: string, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  const child = forkBeside(import.meta.url, "backup-process", NICENESS, [url, file]);
  let outcome: Outcome = { error: new Error("The process that was making today's backup ended early.") };
  child.on("message", (told: Outcome) => (outcome = told));
  const hangUp = () => child.connected && child.disconnect();
  signal.addEventListener("abort", hangUp);
  await Promise.all([once(child, "exit"), once(child, "disconnect")]).finally(() =>
    signal.removeEventListener("abort", hangUp),
  );
  if (outcome.error) throw new StoreError(outcome.error.message);
}
