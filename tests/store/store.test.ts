import { statSync } from "node:fs";
import { inspect } from "node:util";
import { range } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { Collection } from "../../src/store/collection.ts";
import { openDatabase } from "../../src/store/database.ts";
import { CorruptRecord, NewerRecord, StoreError, WriteFailed } from "../../src/store/errors.ts";
import { DATABASES, freshDatabase } from "../support/database.ts";
import { failureOf, game, games, live, open, overwrite, rowsOf, sql } from "./fixtures.ts";

describe.each(DATABASES)("on %s", (kind) => {
  test("a commit's puts and removals, across collections, are there after a restart", async () => {
    const url = await freshDatabase(kind);
    const first = await open(url);
    await first.commit([games.put(["s", "g"], game(1)), live.put(["s", "g"], true)]);
    await first.commit([games.put(["s", "g"], game(2, "Bjørn 🐄 \0 \ud800")), live.remove(["s", "g"])]);
    await first.close();
    const second = await open(url);
    expect(await second.get(games, ["s", "g"])).toEqual(game(2, "Bjørn 🐄 \0 \ud800"));
    expect(await second.get(live, ["s", "g"])).toBeUndefined();
  });

  test("a listing holds its prefix alone, with numbers in their order, over many pages", async () => {
    const store = await open(await freshDatabase(kind));
    await store.commit([
      ...range(600).map((turn) => games.put(["1", turn], game(turn))),
      ...["10", "1/", "1-", "2"].map((server) => games.put([server, 0], game(-1))),
      live.put(["1", 0], true),
    ]);
    expect(await store.list(games, ["1"])).toEqual(range(600).map((turn) => ({ key: ["1", turn], value: game(turn) })));
    expect(await store.list(games)).toHaveLength(604);
    expect(await store.list(games, ["3"])).toEqual([]);
  });

  test("any text is a key of its own", async () => {
    const store = await open(await freshDatabase(kind));
    const odd = ["", "#1", "a/b", "%2F", "_", "%", "'; --", "\0", "~", "A", "a"];
    const names = new Set([...odd, ...fc.sample(fc.string({ unit: "grapheme" }), { seed: 1, numRuns: 100 })]);
    await store.commit([...names].map((name) => games.put([name, "g"], game(1, name))));
    for (const name of names) {
      expect(await store.list(games, [name])).toEqual([{ key: [name, "g"], value: game(1, name) }]);
    }
  });

  test("the last change to a key wins, within a commit and among commits made at once", async () => {
    const store = await open(await freshDatabase(kind));
    await Promise.all([
      store.commit([games.put(["a"], game(1)), games.remove(["a"]), games.put(["b"], game(1))]),
      store.commit([games.remove(["b"]), games.put(["b"], game(2))]),
    ]);
    expect(await store.list(games)).toEqual([{ key: ["b"], value: game(2) }]);
  });

  test("closing finishes the commits asked for, and refuses later work", async () => {
    const url = await freshDatabase(kind);
    const store = await open(url);
    await Promise.all([store.commit([games.put(["a"], game(1))]), store.close()]);
    await expect(store.commit([games.put(["b"], game(1))])).rejects.toThrow(WriteFailed);
    await expect(store.get(games, ["a"])).rejects.toThrow(StoreError);
    expect(await (await open(url)).list(games)).toEqual([{ key: ["a"], value: game(1) }]);
  });

  test.each([
    ["cut short", '{"version":1,"value":{"hand":"SECRET', CorruptRecord],
    ["of the wrong shape", '{"version":1,"value":{"turn":"SECRET"}}', CorruptRecord],
    ["empty", "", CorruptRecord],
    ["newer", '{"version":2,"value":{"cards":"SECRET"}}', NewerRecord],
  ])("a record that is %s is refused, left untouched and affects no other", async (_, text, Kind) => {
    const url = await freshDatabase(kind);
    const skipped = [];
    const store = await open(url, { onUnreadable: (error) => skipped.push(error) });
    await store.commit(["a", "b", "c"].map((id) => games.put([id], game(1))));
    await overwrite(url, "games/b/", text);
    const before = await rowsOf(url);

    const error = await failureOf(store.get(games, ["b"]));
    expect(error).toBeInstanceOf(Kind);
    expect(error.message).toContain("games/b/");
    expect(inspect(error)).not.toContain("SECRET");
    expect((await store.list(games)).map(({ key }) => key)).toEqual([["a"], ["c"]]);
    expect(skipped).toEqual([expect.any(Kind)]);
    expect(await rowsOf(url)).toEqual(before);
  });
});

test.each(["NULL", "x'ff00fe'", "CAST(x'7bfffe7d' AS TEXT)"])(
  "a SQLite record that has decayed to %s is damaged, not missing, and does not end the process",
  async (value) => {
    const url = await freshDatabase();
    const store = await open(url);
    await store.commit(["a", "b"].map((id) => games.put([id], game(1))));
    await sql(url, `UPDATE skald SET value = ${value} WHERE key = 'games/a/'`);
    await expect(store.get(games, ["a"])).rejects.toThrow(CorruptRecord);
    expect(await store.list(games)).toEqual([{ key: ["b"], value: game(1) }]);
  },
);

test("an older record is migrated step by step as it is read", async () => {
  const store = await open(await freshDatabase());
  await store.commit([games.put(["a"], game(1, "Eric Bjorn")), games.put(["b"], game(1, ""))]);
  const third = new Collection({
    name: "games",
    version: 3,
    schema: z.object({ cards: z.array(z.string()), count: z.int() }),
    migrations: {
      1: ({ hand }) => ({ cards: hand.match(/\w+/g) }),
      2: ({ cards }) => ({ cards, count: cards.length }),
    },
  });
  expect(await store.get(third, ["a"])).toEqual({ cards: ["Eric", "Bjorn"], count: 2 });
  await expect(store.get(third, ["b"])).rejects.toThrow(CorruptRecord);
});

test("a new format without its migration is caught as it is declared", () => {
  expect(() => new Collection({ name: "games", version: 2, schema: z.null() })).toThrow("cannot migrate format 1");
});

test("a value that could not be read back is never written", () => {
  const scores = new Collection({ name: "scores", version: 1, schema: z.object({ when: z.date() }) });
  expect(() => scores.put(["a"], { when: new Date() })).toThrow("would be unreadable");
  expect(() => games.put(["a"], game(Number.NaN))).toThrow("would be unreadable");
});

test.skipIf(process.platform === "win32")("only its owner can read a new SQLite database", async () => {
  const { place } = await open(await freshDatabase());
  expect([place, `${place}-wal`].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
});

test("SQLite waits for the disk on another thread", async () => {
  const database = await openDatabase(await freshDatabase(), "create");
  const connection = await database.connect();
  await connection.begin("write");
  await connection.table.write([["note", "kept"]]);
  const committed = connection.query("COMMIT").then(() => "on this thread");
  // This comes after every promise that can settle without a turn of the event loop.
  const meanwhile = new Promise((resolve) => process.nextTick(resolve, "elsewhere"));
  expect(await Promise.race([committed, meanwhile])).toBe("elsewhere");
  await committed;
  expect(await database.reader.get("note")).toBe("kept");
  await connection.close();
  await database.close();
});
