import Libsql from "libsql";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { Collection } from "../../src/store/collection.ts";
import { sqliteFile } from "../../src/store/database.ts";
import { openStore } from "../../src/store/store.ts";
import { askPostgres } from "../support/database.ts";

export const games = new Collection({
  name: "games",
  version: 1,
  schema: z.object({ turn: z.int(), hand: z.string() }),
});
export const live = new Collection({ name: "live", version: 1, schema: z.literal(true) });

export const KEY = "a long enough secret phrase";
export const game = (turn, hand = "Eric and Bjorn") => ({ turn, hand });

/** A store that is closed when the test ends. */
export async function open(url, options = {}) {
  const store = await openStore({ url, ...options });
  onTestFinished(() => store.close());
  return store;
}

/** Runs SQL behind the store's back. */
export async function sql(url, text, parameters = []) {
  const file = sqliteFile(url);
  if (!file) return askPostgres(url, text, parameters);
  const sqlite = new Libsql(file);
  const statement = sqlite.prepare(text);
  const rows = statement.reader ? statement.all(parameters) : statement.run(parameters);
  sqlite.close();
  return rows;
}

export const rowsOf = (url) => sql(url, "SELECT key, value FROM skald WHERE key <> '!store/claims/' ORDER BY key");
export const overwrite = (url, key, text) => sql(url, "UPDATE skald SET value = $1 WHERE key = $2", [text, key]);
export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("It should have failed.")),
    (error) => error,
  );
