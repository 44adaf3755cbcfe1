import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Libsql from "libsql";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { Collection } from "../../src/store/collection.ts";
import { sqliteFile } from "../../src/store/database.ts";
import { DATABASES, freshDatabase, freshFolder } from "../support/database.ts";
import { failureOf, game, games, live, open, rowsOf, sql } from "./fixtures.ts";

const CHILD = ["--import", "tsx", fileURLToPath(new URL("./child.ts", import.meta.url))];
const notes = new Collection({ name: "notes", version: 1, schema: z.string() });

describe.each(DATABASES)("shards on %s", (kind) => {
  test("a second process is refused until the first is killed, and no saved turn is lost", async () => {
    const url = await freshDatabase(kind);
    const child = spawn(process.execPath, [...CHILD, "play", url], { stdio: ["ignore", "pipe", "inherit"] });
    onTestFinished(() => child.kill("SIGKILL"));
    let told = "";
    child.stdout.on("data", (text) => (told += text));
    await vi.waitFor(() => expect(told).toContain("\n3\n"), { timeout: 30_000 });
    await expect(open(url)).rejects.toThrow("Another Skald is already running on this database.");
    child.kill("SIGKILL");
    await once(child, "close");

    const store = await open(url);
    const head = Number(await store.get(notes, ["head"]));
    expect(head).toBeGreaterThanOrEqual(Number(told.trim().split("\n").at(-1)));
    expect(await store.list(notes, ["turn"])).toHaveLength(head);
  });

  test("different shards share a database; an overlap or another count is refused", async () => {
    const url = await freshDatabase(kind);
    const shards = (count, ...ids) => open(url, { shards: { count, ids } });
    const first = await shards(4, 1);
    await expect(shards(4, 0, 1)).rejects.toThrow("already running shard 1");
    const second = await shards(4, 0, 2);
    await expect(shards(5, 4)).rejects.toThrow("with 4 as its SHARD_COUNT, and this one has 5");
    await Promise.all([first.commit([live.put(["a"], true)]), second.commit([live.put(["b"], true)])]);
    await first.close();
    await expect(shards(5, 4)).rejects.toThrow("SHARD_COUNT");
    await second.close();
    expect(await (await shards(5, 4)).list(live)).toHaveLength(2);
  });

  test("of two that start at once, exactly one runs", async () => {
    const url = await freshDatabase(kind);
    const outcomes = await Promise.allSettled([open(url), open(url)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
  });
});

describe("SQLite", () => {
  test("a locked database refuses the write but not reads, and later writes reach the disk", async () => {
    const url = await freshDatabase();
    const store = await open(url);
    await store.commit([games.put(["g"], game(1))]);
    const other = new Libsql(store.place);
    other.exec("BEGIN IMMEDIATE");
    const refused = failureOf(store.commit([games.put(["g"], game(2))]));
    expect(await store.get(games, ["g"])).toEqual(game(1));
    expect(await refused).toMatchObject({ mayHaveLanded: false, message: expect.stringContaining("has locked it") });

    // A lock that passes in time is waited out.
    setTimeout(() => other.close(), 100);
    const { key, text } = games.put(["g"], game(3));
    await store.commit([{ key, text }]);
    expect(await rowsOf(url)).toEqual([{ key, value: text }]);
  });

  test("a commit of a thousand records that fails at its last step leaves nothing", async () => {
    const url = await freshDatabase();
    const store = await open(url);
    await store.commit([live.put(["g"], true)]);
    await sql(url, "CREATE TRIGGER fail BEFORE DELETE ON skald BEGIN SELECT RAISE(FAIL, 'no'); END");
    const changes = [...Array.from({ length: 1000 }, (_, turn) => games.put([turn], game(turn))), live.remove(["g"])];
    await expect(store.commit(changes)).rejects.toMatchObject({ name: "WriteFailed", mayHaveLanded: false });
    await store.commit([live.put(["h"], true)]);
    expect((await rowsOf(url)).map(({ key }) => key)).toEqual(["live/g/", "live/h/"]);
    await sql(url, "DROP TRIGGER fail");
    await store.commit(changes);
    expect(await store.list(games)).toHaveLength(1000);
  });

  test("a read-only database is refused at the start", async () => {
    const url = await freshDatabase();
    await (await open(url)).close();
    // Root ignores permissions, but nobody may write to a file whose header names an unknown write version.
    const copy = join(freshFolder(), "copy.sqlite");
    writeFileSync(copy, readFileSync(sqliteFile(url)).fill(3, 18, 19));
    await expect(open(`sqlite://${copy}`)).rejects.toThrow("it is read-only");
  });

  test("a file that is no database, or a folder, is refused and left alone", async () => {
    const folder = freshFolder();
    const file = join(folder, "notes.txt");
    writeFileSync(file, "Not a database. ".repeat(100));
    await expect(open(`sqlite://${file}`)).rejects.toThrow("is no database");
    await expect(open(`sqlite://${folder}`)).rejects.toThrow("is a folder");
    await expect(open(`sqlite://${file}/skald.sqlite`)).rejects.toThrow("a file stands where its folder should be");
    expect(readFileSync(file, "utf8")).toBe("Not a database. ".repeat(100));
  });

  // A small disk that only the child sees, where the system lets a user mount one.
  const MOUNT = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=2m tmpfs "$0" && exec "$@"'];
  test("a full disk refuses the write, and play goes on once there is room", ({ skip }) => {
    const folder = freshFolder();
    const onSmallDisk = (...words) => spawnSync(MOUNT[0], [...MOUNT.slice(1), folder, ...words], { encoding: "utf8" });
    skip(onSmallDisk("true").status !== 0);
    const run = onSmallDisk(process.execPath, ...CHILD, "fill", `sqlite://${folder}/skald.sqlite`);
    expect(run.status, run.stderr).toBe(0);
    const { saved, error, whileFull, backup, turns } = JSON.parse(run.stdout);
    expect(saved).toBeGreaterThan(5);
    expect(error).toMatchObject({
      message: "Could not write to the database: the disk is full. Nothing was changed.",
      forPlayer: expect.stringContaining("nothing has changed"),
      mayHaveLanded: false,
    });
    expect(whileFull).toBe(String(saved));
    expect(backup).toContain("the disk is full");
    expect(turns).toBe(saved + 1);
  });
});
