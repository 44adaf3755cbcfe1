import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { range } from "es-toolkit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startAutomaticBackups } from "../../src/store/automatic-backups.ts";
import { backUp, restoreBackup } from "../../src/store/backup.ts";
import { sqliteFile } from "../../src/store/database.ts";
import { DATABASES, freshDatabase, freshFolder } from "../support/database.ts";
import { game, games, KEY, open, rowsOf } from "./fixtures.ts";

const HAND = "SECRET Bjørn 🐄 \n \u2028 \\";

/** A running store of 1,000 games. */
async function league(kind = "sqlite", options = {}) {
  const url = await freshDatabase(kind);
  const store = await open(url, options);
  await store.commit(range(1000).map((id) => games.put([id], game(0, HAND))));
  return { url, store, file: join(freshFolder(), "league.backup") };
}

test.each(DATABASES.flatMap((from) => DATABASES.map((to) => [from, to])))(
  "a backup of %s taken during play restores to %s as one moment",
  async (from, to) => {
    const { url, store, file } = await league(from);
    let turns = 0;
    let playing = true;
    const play = (async () => {
      // The first and the last game are pages apart.
      while (playing) await store.commit([0, 999].map((id) => games.put([id], game(turns + 1)))).then(() => turns++);
    })();
    expect(await backUp(url, file)).toMatchObject({ records: 1000 });
    playing = false;
    await play;

    const target = await freshDatabase(to);
    await restoreBackup(target, file);
    const restored = await (await open(target)).list(games);
    expect(restored).toHaveLength(1000);
    expect(restored[500].value.hand).toBe(HAND);
    expect(restored[999].value.turn).toBe(restored[0].value.turn);
    expect(turns).toBeGreaterThan(restored[0].value.turn);
  },
);

describe.each(DATABASES)("on %s", (kind) => {
  test("restoring is refused under a running bot, and over records without --replace", async () => {
    const { url, store, file } = await league(kind);
    await backUp(url, file);
    const backedUp = await rowsOf(url);
    await store.commit([games.put(["later"], game(1)), games.remove([5])]);
    const later = await rowsOf(url);
    await expect(restoreBackup(url, file, { replace: true })).rejects.toThrow("Skald is running");
    await store.close();
    await expect(restoreBackup(url, file)).rejects.toThrow("--replace");
    expect(await rowsOf(url)).toEqual(later);
    await restoreBackup(url, file, { replace: true });
    expect(await rowsOf(url)).toEqual(backedUp);
  });

  test("an encrypted backup stays encrypted, and restores only with its key", async () => {
    const { url, file } = await league(kind, { encryptionKey: KEY });
    await backUp(url, file);
    expect(gunzipSync(readFileSync(file)).includes("SECRET")).toBe(false);
    const target = await freshDatabase(kind);
    // A bot that was started there once, and saved nothing, is no obstacle.
    await (await open(target, { encryptionKey: KEY })).close();
    await expect(restoreBackup(target, file)).rejects.toThrow("ENCRYPTION_KEY is not set");
    await expect(restoreBackup(target, file, { encryptionKey: `${KEY}!` })).rejects.toThrow("another ENCRYPTION_KEY");
    await restoreBackup(target, file, { encryptionKey: KEY });
    expect(await (await open(target, { encryptionKey: KEY })).get(games, [7])).toEqual(game(0, HAND));
  });

  test("a plain backup is encrypted as it is restored, if there is a key", async () => {
    const { url, file } = await league();
    await backUp(url, file);
    const target = await freshDatabase(kind);
    await restoreBackup(target, file, { encryptionKey: KEY });
    expect(JSON.stringify(await rowsOf(target))).not.toContain("SECRET");
    expect(await (await open(target, { encryptionKey: KEY })).list(games)).toHaveLength(1000);
  });

  test("a database that Skald never used is not backed up as an empty one", async () => {
    const folder = freshFolder();
    await expect(backUp(await freshDatabase(kind), join(folder, "backup"))).rejects.toThrow(/no database|nothing of/);
    expect(readdirSync(folder)).toEqual([]);
  });
});

const edited = (edit) => (bytes) => gzipSync(edit(gunzipSync(bytes).toString()));
test.each([
  ["empty", () => "", "cut short"],
  ["cut in half", (bytes) => bytes.subarray(0, bytes.length / 2), "cut short"],
  ["one byte short", (bytes) => bytes.subarray(0, -1), "cut short"],
  ["altered in one byte", (bytes) => bytes.map((byte, at) => (at === 900 ? byte ^ 1 : byte)), "damaged"],
  ["without its last line", edited((text) => text.replace(/.*\n$/, "")), "cut short"],
  ["without one record", edited((text) => text.replace(/\n\[[^\n]*/, "")), "cut short"],
  ["plain text", () => "Dear diary", "is not a backup"],
  ["another program's", () => gzipSync('{"rows":0}\n'), "is not a backup"],
  ["from a newer Skald", () => gzipSync('{"skaldBackup":2}\n'), "newer Skald"],
])("a file that is %s is refused before anything is touched", async (_, spoil, reason) => {
  const { url, file } = await league();
  await backUp(url, file);
  writeFileSync(file, spoil(readFileSync(file)));
  const target = await freshDatabase();
  await expect(restoreBackup(target, file, { replace: true })).rejects.toThrow(reason);
  expect(existsSync(sqliteFile(target))).toBe(false);
});

test("a backup is private, never overwrites a file, and leaves nothing if given up", async () => {
  const { url, store, file } = await league();
  await expect(backUp(url, file, AbortSignal.abort())).rejects.toThrow("aborted");
  expect(readdirSync(dirname(file))).toEqual([]);
  await backUp(url, file);
  if (process.platform !== "win32") expect(statSync(file).mode & 0o777).toBe(0o600);
  await expect(backUp(url, file)).rejects.toThrow("already exists");
  await expect(backUp(url, store.place)).rejects.toThrow("already exists");
});

describe("automatic backups", () => {
  const firstOutcome = (url) =>
    new Promise((resolve) => {
      onTestFinished(startAutomaticBackups(url, { onBackup: resolve, onError: resolve, firstAfterMilliseconds: 0 }));
    });

  test("keep a week, once a day, and leave the host's own files alone", async () => {
    const { url, store } = await league();
    const folder = `${store.place}-backups`;
    const old = range(1, 10).map((day) => `daily-2020-01-0${day}.skald.gz`);
    mkdirSync(folder);
    for (const name of [...old, `${old[0]}.1234.unfinished`, "mine.skald.gz"]) writeFileSync(join(folder, name), "");

    const file = await firstOutcome(url);
    expect(readdirSync(folder).sort()).toEqual([...old.slice(-6), basename(file), "mine.skald.gz"]);
    expect(await restoreBackup(await freshDatabase(), file)).toMatchObject({ records: 1000 });

    const heard = vi.fn();
    const stop = startAutomaticBackups(url, { onBackup: heard, onError: heard, firstAfterMilliseconds: 0 });
    await new Promise((resolve) => setTimeout(resolve, 200));
    await stop();
    expect(heard).not.toHaveBeenCalled();
  });

  test("report a failure and do not end the bot", async () => {
    const { url, store } = await league();
    writeFileSync(`${store.place}-backups`, "");
    expect((await firstOutcome(url)).message).toContain("a file stands where its folder should be");
  });
});
