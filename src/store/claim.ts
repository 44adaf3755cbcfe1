import { z } from "zod";
import type { Cipher } from "./cipher.ts";
import { type Connection, patiently, transact } from "./database.ts";
import { cipherFor, ENCRYPTION, encryptAll } from "./encryption.ts";
import { ShardLost, StoreError } from "./errors.ts";
import { OwnRecord } from "./own-record.ts";

export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

/** One process's right to write for its shards. */
export interface Claim extends Shards {
  readonly holder: string;
}

/** Held by one process at a time, while it starts or restores. */
const GATE = 0;
/** Shared by every running bot. */
const RUNNING = 1;
const shardLock = (id: number) => 2 + id;

/** How long PostgreSQL may take to notice that a killed process has gone. */
const LINGER_MILLISECONDS = 500;

/** Who last took each shard. The locks alone cannot tell a process that someone came and went while it was cut off. */
export const CLAIMS = new OwnRecord("claims", z.object({ count: z.int(), holders: z.record(z.string(), z.string()) }));

/** Takes the shards for a process that is starting, and encrypts the records if the key is new. */
export function stakeClaim(connection: Connection, claim: Claim, secret: string | undefined): Promise<Cipher> {
  return throughGate(connection, async () => {
    const encryption = await ENCRYPTION.read(connection.table);
    let cipher = cipherFor(encryption, secret, "The database");
    const newSecret = encryption ? undefined : secret;
    const earlier = await CLAIMS.read(connection.table);
    const sameCount = earlier?.count === claim.count;
    if (earlier && !sameCount) {
      const running = `Another Skald is running on this database with ${earlier.count} as its SHARD_COUNT`;
      await requireAlone(connection, `${running}, and this one has ${claim.count}. Stop them all before changing it.`);
    }
    await lockShards(connection, claim);
    if (newSecret !== undefined) {
      await requireAlone(
        connection,
        "Another Skald is running without ENCRYPTION_KEY. Stop them all before adding it.",
      );
    }
    await transact(connection, async (table) => {
      if (newSecret !== undefined) cipher = await encryptAll(table, newSecret);
      const holders = sameCount && newSecret === undefined ? earlier.holders : {};
      for (const id of claim.ids) holders[id] = claim.holder;
      await CLAIMS.write(table, { count: claim.count, holders });
    });
    if (newSecret !== undefined) await connection.scrub();
    await connection.tryLock(RUNNING, "shared");
    return cipher;
  });
}

/** Takes the shards back on a new connection, unless anyone else has had them meanwhile. */
export function renewClaim(connection: Connection, claim: Claim): Promise<void> {
  return throughGate(connection, async () => {
    const claims = await CLAIMS.read(connection.table);
    if (claim.ids.some((id) => claims?.holders[id] !== claim.holder)) throw new ShardLost();
    await lockShards(connection, claim);
    await connection.tryLock(RUNNING, "shared");
  });
}

/** Runs `work` while no bot is running or can start. */
export function withoutBots<T>(connection: Connection, refusal: string, work: () => Promise<T>): Promise<T> {
  return throughGate(connection, async () => {
    await requireAlone(connection, refusal);
    return work();
  });
}

/** On an error the caller closes the connection, which frees the gate and every other lock. */
async function throughGate<T>(connection: Connection, work: () => Promise<T>): Promise<T> {
  if (!(await patiently(10_000, () => connection.tryLock(GATE, "exclusive")))) {
    throw new StoreError("Another Skald is restoring or encrypting this database. Try again when it has finished.");
  }
  const result = await work();
  await connection.unlock(GATE);
  return result;
}

async function requireAlone(connection: Connection, refusal: string): Promise<void> {
  await takeOrRefuse(connection, RUNNING, refusal);
  await connection.unlock(RUNNING);
}

async function lockShards(connection: Connection, { ids, count }: Shards): Promise<void> {
  for (const id of ids) {
    const what = count > 1 ? ` shard ${id}` : "";
    await takeOrRefuse(
      connection,
      shardLock(id),
      `Another Skald is already running${what} on this database. Stop it first.`,
    );
  }
}

async function takeOrRefuse(connection: Connection, lock: number, refusal: string): Promise<void> {
  if (!(await patiently(LINGER_MILLISECONDS, () => connection.tryLock(lock, "exclusive"))))
    throw new StoreError(refusal);
}
