// The store with a small league and with 10,000 live and 100,000 finished games. TEST_POSTGRES_URL adds PostgreSQL.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { chunk, median, range } from "es-toolkit";
import { z } from "zod";
import { backUp, restoreBackup } from "../dist/src/store/backup.js";
import { Collection } from "../dist/src/store/collection.js";
import { openStore } from "../dist/src/store/store.js";
import { onEachDatabase } from "./databases.ts";

const figure = z.object({ id: z.int(), at: z.tuple([z.int(), z.int()]), wounds: z.int(), side: z.string() });
const schema = z.object({ seed: z.string(), figures: z.array(figure) });
const games = new Collection({ name: "games", version: 1, schema });
const turns = new Collection({ name: "turns", version: 1, schema });
const live = new Collection({ name: "live", version: 1, schema: z.object({ deadline: z.int() }) });

const keyOf = (id) => [`server${id % 500}`, `game${id}`];
/** About 4 KB. */
const position = () => ({
  seed: randomBytes(32).toString("hex"),
  figures: range(75).map((id) => ({ id, at: [id * 397, id * 211], wounds: id % 3, side: "vikings" })),
});
const turnOf = (id, turn, value = position()) => [
  games.put(keyOf(id), value),
  turns.put([...keyOf(id), turn], value),
  live.put(keyOf(id), { deadline: turn }),
];
const megabytes = (bytes) => Math.round(bytes / 1e6);

async function time(work) {
  const start = performance.now();
  await work();
  return Number((performance.now() - start).toPrecision(3));
}

async function medianOf(work) {
  const times = [];
  for (const round of range(100)) times.push(await time(() => work(round)));
  return Number(median(times).toPrecision(2));
}

/** Runs in a process of its own, so that its memory is a fresh start's. */
async function startUp(url, encryptionKey) {
  const figures = {};
  let store;
  let index;
  figures["open and list live games, ms"] = await time(async () => {
    store = await openStore({ url, encryptionKey });
    index = await store.list(live);
  });
  figures["read every live game, ms"] = await time(async () => {
    for (const { key } of index) await store.get(games, key);
  });
  figures["peak memory, MB"] = megabytes(process.resourceUsage().maxRSS * 1024);
  figures["list a server's live games, ms"] = await medianOf((id) => store.list(live, [`server${id}`]));
  const play = async (id, turn) => store.commit(turnOf(id, turn, await store.get(games, keyOf(id))));
  figures["read and commit a turn, ms"] = await medianOf((id) => play(id, 2));
  figures["200 turns at once, ms"] = await time(() => Promise.all(range(200).map((id) => play(id, 3))));
  await store.close();
  return figures;
}

async function measure(url, file, liveGames, finishedGames) {
  const store = await openStore({ url });
  const value = position();
  for (const ids of chunk(range(liveGames + finishedGames), 1000)) {
    await store.commit(ids.flatMap((id) => (id < liveGames ? turnOf(id, 1, value) : games.put(keyOf(id), value))));
  }
  await store.close();
  const child = [...process.execArgv, import.meta.filename, url];
  const figures = JSON.parse(execFileSync(process.execPath, child, { encoding: "utf8" }));

  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  figures["backup, ms"] = await time(() => backUp(url, file));
  delay.disable();
  figures["longest pause in a backup, ms"] = Math.round(delay.max / 1e6);
  figures["restore, ms"] = await time(() => restoreBackup(url, file, { replace: true }));
  figures["add a key, ms"] = await time(async () => (await openStore({ url, encryptionKey: KEY })).close());
  const encrypted = JSON.parse(execFileSync(process.execPath, [...child, KEY], { encoding: "utf8" }));
  figures["encrypted: open and list, ms"] = encrypted["open and list live games, ms"];
  figures["encrypted: a turn, ms"] = encrypted["read and commit a turn, ms"];
  return figures;
}

const KEY = "the benchmark's own key";
const [childUrl, childKey] = process.argv.slice(2);
if (childUrl) {
  console.log(JSON.stringify(await startUp(childUrl, childKey)));
} else {
  const table = {};
  for (const [size, liveGames, finishedGames] of [
    ["200", 200, 0],
    ["10,000", 10_000, 0],
    ["10,000 + 100,000", 10_000, 100_000],
  ]) {
    await onEachDatabase(async (url, kind, folder) => {
      const figures = await measure(url, join(folder, "backup"), liveGames, finishedGames);
      for (const [what, figure] of Object.entries(figures))
        table[what] = { ...table[what], [`${kind} ${size}`]: figure };
    });
  }
  console.log("Columns: live games + finished games.");
  console.table(table);
}
