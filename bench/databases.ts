import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { askPostgres } from "../tests/support/database.ts";

async function onPostgres(server: string, work: (url: string) => Promise<void>) {
  const name = `skald_${randomUUID().replaceAll("-", "")}`;
  await askPostgres(server, `CREATE DATABASE ${name}`);
  try {
    await work(Object.assign(new URL(server), { pathname: name }).href);
  } finally {
    await askPostgres(server, `DROP DATABASE ${name} WITH (FORCE)`);
  }
}

/**
 * Runs `work` on an empty SQLite database and, where TEST_POSTGRES_URL names a server, on an empty one there.
 * ONLY=postgres leaves SQLite out. `folder` is for scratch files.
 */
export async function onEachDatabase(work: (url: string, name: string, folder: string) => Promise<void>) {
  const { ONLY, TEST_POSTGRES_URL } = process.env;
  const inFolder = async (run: (folder: string) => Promise<void>) => {
    const folder = mkdtempSync(join(tmpdir(), "skald-"));
    await run(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
  };
  if (ONLY !== "postgres") await inFolder((folder) => work(`sqlite://${folder}/skald.sqlite`, "SQLite", folder));
  if (!TEST_POSTGRES_URL) return console.log("PostgreSQL was left out, as TEST_POSTGRES_URL is not set.");
  await inFolder((folder) => onPostgres(TEST_POSTGRES_URL, (url) => work(url, "PostgreSQL", folder)));
}
