import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";

/**
 * Runs `work` on an empty SQLite database and, where TEST_POSTGRES_URL names a server, on an empty one there.
 * ONLY=postgres leaves SQLite out.
 */
export async function onEachDatabase(work: (url: string, name: string) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), "skald-"));
  try {
    if (process.env.ONLY !== "postgres") await work(`sqlite://${join(folder, "skald.sqlite")}`, "SQLite");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  const server = process.env.TEST_POSTGRES_URL;
  if (!server) return console.log("PostgreSQL was left out, as TEST_POSTGRES_URL is not set.");
  const name = `skald_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`);
  try {
    await work(Object.assign(new URL(server), { pathname: name }).href, "PostgreSQL");
  } finally {
    await client.query(`DROP DATABASE ${name} WITH (FORCE)`);
    await client.end();
  }
}
