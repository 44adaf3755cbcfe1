import { join } from "node:path";
import { inspect } from "node:util";
import { range } from "es-toolkit";
import pg from "pg";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { backUp, restoreBackup } from "../../src/store/backup.ts";
import { ShardLost, StoreError, WriteFailed } from "../../src/store/errors.ts";
import { DATABASES, freshDatabase, freshFolder } from "../support/database.ts";
import { failureOf, game, games, live, open, sql } from "./fixtures.ts";
import { cable, ownServer } from "./postgres-faults.ts";

const turn = (number) => [games.put(["g"], game(number, "SECRET")), live.remove(["g"])];
const soon = (check) => vi.waitFor(check, { timeout: 20_000 });

async function otherProgram(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

describe.runIf(DATABASES.includes("postgres"))("PostgreSQL", () => {
  test.runIf(process.env.TEST_POSTGRES_BIN)(
    "across a restart and a crash, play stops honestly and goes on",
    async () => {
      const server = await ownServer();
      const onLost = vi.fn();
      const store = await open(server.url, { onLost });
      for (const [number, mode] of ["fast", "immediate"].entries()) {
        await store.commit(turn(number));
        await server.stop(mode);
        await expect(store.commit(turn(99))).rejects.toMatchObject({ name: "WriteFailed", mayHaveLanded: false });
        await expect(store.get(games, ["g"])).rejects.toThrow(StoreError);
        await expect(store.list(games)).rejects.toThrow(StoreError);
        await server.start();
        // Idle as it is, the bot takes its shard back.
        const locks = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND mode = 'ShareLock'";
        await soon(async () => expect(await sql(server.url, locks)).toHaveLength(1));
        await expect(open(server.url)).rejects.toThrow("already running");
        expect(await store.get(games, ["g"])).toMatchObject({ turn: number });
      }
      await store.commit(turn(2));
      expect(onLost).not.toHaveBeenCalled();
    },
  );

  test.each([
    ["COMMIT", true, 2],
    ["DELETE FROM", false, 1],
  ])(
    "when the answer to %s is lost, the error is honest and the next read is right",
    async (statement, maybe, stored) => {
      const route = await cable(await freshDatabase("postgres"));
      const store = await open(route.url);
      await store.commit(turn(1));
      route.cutAfter(statement);
      const error = await failureOf(store.commit(turn(2)));
      expect(error).toMatchObject({ name: "WriteFailed", mayHaveLanded: maybe });
      expect(error.forPlayer).toContain(maybe ? "may or may not" : "nothing has changed");
      expect(await store.get(games, ["g"])).toMatchObject({ turn: stored });
    },
  );

  test.each([
    ["another bot has its shard", (url) => open(url)],
    ["another bot came and went", async (url) => (await open(url)).close()],
    ["the shard count changed", (url) => open(url, { shards: { count: 2, ids: [1] } })],
    ["a backup was restored", (url, file) => restoreBackup(url, file, { replace: true })],
  ])("a bot that was cut off never writes again if %s", async (_, meanwhile) => {
    const url = await freshDatabase("postgres");
    const file = join(freshFolder(), "backup");
    const route = await cable(url);
    const onLost = vi.fn();
    const store = await open(route.url, { onLost });
    await store.commit(turn(1));
    await backUp(url, file);
    route.unplug();
    await meanwhile(url, file);
    route.plugIn();
    await expect(store.commit(turn(2))).rejects.toThrow(WriteFailed);
    await expect(store.get(games, ["g"])).rejects.toThrow(ShardLost);
    expect(onLost).toHaveBeenCalledExactlyOnceWith(expect.any(ShardLost));
    expect(await sql(url, "SELECT value FROM skald WHERE key = 'games/g/'")).toEqual([{ value: turn(1)[0].text }]);
  });

  test("a bot that was cut off goes on if only another shard restarted", async () => {
    const url = await freshDatabase("postgres");
    const route = await cable(url);
    const store = await open(route.url, { shards: { count: 2, ids: [0] } });
    route.unplug();
    await open(url, { shards: { count: 2, ids: [1] } });
    route.plugIn();
    await store.commit(turn(1));
    expect(await store.get(games, ["g"])).toMatchObject({ turn: 1 });
  });

  test("a locked table refuses the write, and takes the next", async () => {
    const url = await freshDatabase("postgres");
    const store = await open(url);
    const other = await otherProgram(url);
    await other.query("BEGIN; LOCK TABLE skald IN EXCLUSIVE MODE");
    await expect(store.commit(turn(1))).rejects.toThrow("another program has locked it. Nothing was changed.");
    await other.query("ROLLBACK");
    await store.commit(turn(2));
    expect(await store.get(games, ["g"])).toMatchObject({ turn: 2 });
  });

  test("a server that turns read-only still reads, and refuses writes", async () => {
    const url = await freshDatabase("postgres");
    const route = await cable(url);
    const store = await open(route.url);
    await store.commit(turn(1));
    await sql(url, `ALTER DATABASE ${new URL(url).pathname.slice(1)} SET default_transaction_read_only = on`);
    route.unplug();
    route.plugIn();
    await soon(() => expect(store.commit(turn(2))).rejects.toThrow("it is read-only. Nothing was changed."));
    expect(await store.get(games, ["g"])).toMatchObject({ turn: 1 });
  });

  test("a commit refused part way leaves nothing, and its error quotes no record", async () => {
    const url = await freshDatabase("postgres");
    const store = await open(url);
    await sql(url, "ALTER TABLE skald ADD CHECK (value NOT LIKE '%SECRET%')");
    const error = await failureOf(store.commit([live.put(["h"], true), ...turn(1)]));
    expect(error).toBeInstanceOf(WriteFailed);
    expect(inspect(error)).not.toContain("SECRET");
    expect(await store.list(live)).toEqual([]);
  });

  test("shards start together on an empty database, and during a backup's snapshot", async () => {
    const url = await freshDatabase("postgres");
    const shard = (id) => open(url, { shards: { count: 4, ids: [id] } });
    const stores = await Promise.all(range(3).map(shard));
    await (await otherProgram(url)).query("BEGIN ISOLATION LEVEL REPEATABLE READ; SELECT * FROM skald");
    stores.push(await shard(3));
    await Promise.all(stores.map((store, id) => store.commit([live.put([id], true)])));
    expect(await stores[0].list(live)).toHaveLength(4);
  });

  test("a wrong address is refused at once, without its password", async () => {
    const url = Object.assign(new URL(await freshDatabase("postgres")), { pathname: "missing" });
    url.password ||= "SECRET";
    const error = await failureOf(open(url.href));
    expect(error.message).toContain("the server has no database of that name");
    expect(inspect(error)).not.toContain(`:${url.password}@`);
  });
});
