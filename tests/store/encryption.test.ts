import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { CorruptRecord, NewerRecord } from "../../src/store/errors.ts";
import { DATABASES, freshDatabase } from "../support/database.ts";
import { game, games, KEY, open, overwrite, rowsOf } from "./fixtures.ts";

const many = range(450).map((id) => games.put([id], game(id, "SECRET ".repeat(id))));

describe.each(DATABASES)("on %s", (kind) => {
  test("a wrong or missing key is refused and changes nothing", async () => {
    const url = await freshDatabase(kind);
    const store = await open(url, { encryptionKey: KEY });
    await store.commit([games.put(["g"], game(1, "SECRET ø"))]);
    await store.close();
    const before = await rowsOf(url);
    expect(JSON.stringify(before)).not.toMatch(/SECRET|secret phrase/);

    await expect(open(url)).rejects.toThrow("ENCRYPTION_KEY is not set");
    await expect(open(url, { encryptionKey: `${KEY}!` })).rejects.toThrow("another ENCRYPTION_KEY");
    expect(await rowsOf(url)).toEqual(before);
    expect(await (await open(url, { encryptionKey: KEY })).get(games, ["g"])).toEqual(game(1, "SECRET ø"));
  });

  test("a record that is altered, moved to another key or planted in the clear is damaged", async () => {
    const url = await freshDatabase(kind);
    const store = await open(url, { encryptionKey: KEY });
    await store.commit(["a", "b", "c", "d", "e"].map((id) => games.put([id], game(1))));
    const [, a, b] = await rowsOf(url);
    await overwrite(url, b.key, b.value.slice(0, 30) + (b.value[30] === "A" ? "B" : "A") + b.value.slice(31));
    await overwrite(url, "games/c/", a.value);
    await overwrite(url, "games/d/", games.put(["d"], game(9)).text);
    await overwrite(url, "games/e/", "");
    for (const id of "bcde") await expect(store.get(games, [id])).rejects.toThrow(CorruptRecord);
    expect(await store.list(games)).toEqual([{ key: ["a"], value: game(1) }]);
  });

  test("adding a key keeps every record, newer ones too, and waits for every shard to stop", async () => {
    const url = await freshDatabase(kind);
    const plain = await open(url, { shards: { count: 2, ids: [0] } });
    await plain.commit([...many, { key: "games/newer/", text: '{"version":2,"value":"SECRET"}' }]);
    const before = await plain.list(games);
    const keyed = { encryptionKey: KEY, shards: { count: 2, ids: [1] } };
    await expect(open(url, keyed)).rejects.toThrow("running without ENCRYPTION_KEY");
    await plain.close();

    const store = await open(url, keyed);
    expect(await store.list(games)).toEqual(before);
    await expect(store.get(games, ["newer"])).rejects.toThrow(NewerRecord);
    expect(JSON.stringify(await rowsOf(url))).not.toContain("SECRET");
  });
});

test("after adding a key, no plain text lingers in SQLite's files", async () => {
  const url = await freshDatabase();
  const plain = await open(url);
  await plain.commit(many);
  await plain.commit(range(100).map((id) => games.remove([id])));
  await plain.close();
  const folder = dirname(plain.place);
  const leaking = () =>
    readdirSync(folder, { withFileTypes: true }).filter(
      (file) => file.isFile() && readFileSync(join(folder, file.name)).includes("SECRET"),
    );
  expect(leaking()).toHaveLength(1);
  await open(url, { encryptionKey: KEY });
  expect(leaking()).toEqual([]);
});
