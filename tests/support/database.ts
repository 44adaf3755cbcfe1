import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { onTestFinished } from "vitest";

const POSTGRES_URL = process.env.TEST_POSTGRES_URL;

/** For `describe.each`: PostgreSQL joins in when TEST_POSTGRES_URL names a server where tests may create databases. */
export const DATABASES = POSTGRES_URL ? ["sqlite", "postgres"] : ["sqlite"];

/** An empty folder, removed when the running test ends. */
export function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), "skald-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The DATABASE_URL of an empty database, removed when the running test ends. */
export async function freshDatabase(kind = "sqlite") {
  if (kind === "sqlite") return `sqlite://${join(freshFolder(), "skald.sqlite")}`;
  const url = new URL(POSTGRES_URL);
  const name = `skald_${randomUUID().replaceAll("-", "")}`;
  await askPostgres(POSTGRES_URL, `CREATE DATABASE ${name}`);
  onTestFinished(() => askPostgres(POSTGRES_URL, `DROP DATABASE ${name} WITH (FORCE)`));
  url.pathname = name;
  return url.href;
}

export async function askPostgres(url, sql, parameters = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql, parameters)).rows;
  } finally {
    await client.end();
  }
}
