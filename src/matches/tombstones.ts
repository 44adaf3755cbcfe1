import { randomBytes } from "node:crypto";
import { range } from "es-toolkit";
import { z } from "zod";
import type { Shards } from "../store/claim.ts";
import { type Change, Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { type Player, playerSchema } from "./game.ts";

const tombstoneSchema = z.object({ player: z.string(), at: z.int(), alias: playerSchema });

/** A player's wish to be forgotten. `alias` takes their place in the records that other people share. */
export type Tombstone = z.infer<typeof tombstoneSchema>;

/** By player and time. */
const TOMBSTONES = new Collection({ name: "tombstones", version: 1, schema: tombstoneSchema });
/** By tombstone, number of shards and shard: those that have applied it. */
const APPLIED = new Collection({ name: "tombstones-applied", version: 1, schema: z.literal(true) });

const ALIAS = "forgotten-";

export function isAlias(id: string): boolean {
  return id.startsWith(ALIAS);
}

export function makeTombstone(player: string, at: number): Change {
  const alias: Player = { id: ALIAS + randomBytes(6).toString("hex"), name: "Forgotten player" };
  return TOMBSTONES.put([player, at], { player, at, alias });
}

/** Runs `apply` on each tombstone that these shards have not dealt with. The last shard to finish removes it. */
export async function applyTombstones(store: Store, shards: Shards, apply: (tombstone: Tombstone) => Promise<void>) {
  for (const { key, value } of await store.list(TOMBSTONES)) {
    const lacks = async (ids: readonly number[]) => {
      const done = (await store.list(APPLIED, [...key, shards.count])).map((entry) => entry.key.at(-1));
      return ids.some((id) => !done.includes(id));
    };
    if (await lacks(shards.ids)) {
      await apply(value);
      await store.commit(shards.ids.map((id) => APPLIED.put([...key, shards.count, id], true)));
    }
    if (await lacks(range(shards.count))) continue;
    const marks = await store.list(APPLIED, key);
    await store.commit([TOMBSTONES.remove(key), ...marks.map((mark) => APPLIED.remove(mark.key))]);
  }
}
