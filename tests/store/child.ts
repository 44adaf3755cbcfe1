// A process for tests to kill or to starve of disk. It prints what it has been told is saved.
import { rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { backUp } from "../../src/store/backup.ts";
import { Collection } from "../../src/store/collection.ts";
import { openStore } from "../../src/store/store.ts";

const [job, url] = process.argv.slice(2);
const notes = new Collection({ name: "notes", version: 1, schema: z.string() });
const write = (store, turn) =>
  store.commit([notes.put(["turn", turn], "SECRET".repeat(2000)), notes.put(["head"], String(turn))]);
const store = await openStore({ url });

if (job === "play") {
  for (let turn = 1; ; turn++) {
    await write(store, turn);
    console.log(turn);
  }
}

const ballast = join(dirname(store.place), "ballast");
writeFileSync(ballast, Buffer.alloc(1_500_000));
let saved = 0;
let error;
while (!error) {
  await write(store, saved + 1).then(
    () => saved++,
    (failure) => (error = failure),
  );
}
const whileFull = await store.get(notes, ["head"]);
const backup = await backUp(url, `${store.place}.backup`).catch(({ message }) => message);
rmSync(ballast);
await write(store, saved + 1);
await store.close();
const again = await openStore({ url });
const turns = (await again.list(notes, ["turn"])).length;
console.log(JSON.stringify({ saved, error: { ...error, message: error.message }, whileFull, backup, turns }));
await again.close();
