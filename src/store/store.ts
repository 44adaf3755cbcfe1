import { randomUUID } from "node:crypto";
import { once } from "es-toolkit";
import type { Cipher } from "./cipher.ts";
import { type Shards, stakeClaim } from "./claim.ts";
import { type Change, type Collection, type Key, parseKey } from "./collection.ts";
import { type Connection, type Database, openDatabase } from "./database.ts";
import { type CorruptRecord, failure, isUnreadable, type NewerRecord, type ShardLost } from "./errors.ts";
import { Writer } from "./writer.ts";

export interface StoreOptions {
  /** `sqlite://PATH` or `postgres://…`. */
  readonly url: string;
  readonly encryptionKey?: string | undefined;
  /** The shards that this process writes for: the only one, by default. */
  readonly shards?: Shards | undefined;
  /** Hears of each record that a listing skips. */
  readonly onUnreadable?: (error: CorruptRecord | NewerRecord) => void;
  /** The store refuses all work from then on, and the process should end. */
  readonly onLost?: (error: ShardLost) => void;
}

interface Entry<T> {
  readonly key: Key;
  readonly value: T;
}

export interface Store {
  /** Where the database is, without any password. */
  readonly place: string;
  /** Undefined means that there is no such record. Every fault throws a StoreError. */
  get<T>(collection: Collection<T>, key: Key): Promise<T | undefined>;
  /** The records whose keys start with `prefix`, in key order, at a cost that depends on those records alone. */
  list<T>(collection: Collection<T>, prefix?: Key): Promise<Entry<T>[]>;
  /** As `list`, holding only a page in memory. */
  scan<T>(collection: Collection<T>, prefix?: Key): AsyncGenerator<Entry<T>>;
  /** All the changes are on the disk when this resolves. Otherwise it throws WriteFailed, and never applies just some. */
  commit(changes: readonly Change[]): Promise<void>;
  /** False from a failed commit until the next good one. */
  isWorking(): boolean;
  /** Finishes the commits already asked for, and frees the shards. */
  close(): Promise<void>;
}

/** Refuses a shard that another process has, and a wrong or missing key. */
export async function openStore(options: StoreOptions): Promise<Store> {
  const database = await openDatabase(options.url, "create");
  const claim = { ...(options.shards ?? { count: 1, ids: [0] }), holder: randomUUID() };
  let connection: Connection | undefined;
  try {
    connection = await database.connect();
    const cipher = await stakeClaim(connection, claim, options.encryptionKey);
    const writer = new Writer(database, connection, claim, (error) => options.onLost?.(error));
    return makeStore(database, writer, cipher, options);
  } catch (error) {
    await connection?.close();
    await database.close();
    throw failure(`open the database at ${database.place}`, error);
  }
}

function makeStore(database: Database, writer: Writer, cipher: Cipher, { onUnreadable }: StoreOptions): Store {
  let working = true;

  async function* scan<T>(collection: Collection<T>, prefix: Key = []): AsyncGenerator<Entry<T>> {
    try {
      await writer.connected();
      for await (const rows of database.reader.pages(collection.makeKey(prefix))) {
        for (const { key, text } of rows) {
          try {
            yield { key: parseKey(key), value: collection.parse(key, cipher.open(key, text)) };
          } catch (error) {
            if (!isUnreadable(error)) throw error;
            onUnreadable?.(error);
          }
        }
      }
    } catch (error) {
      throw failure("read the database", error);
    }
  }

  return {
    place: database.place,
    scan,
    async get(collection, key) {
      const stored = collection.makeKey(key);
      try {
        await writer.connected();
        const text = await database.reader.get(stored);
        return text === undefined ? undefined : collection.parse(stored, cipher.open(stored, text));
      } catch (error) {
        throw failure("read the database", error);
      }
    },
    async list(collection, prefix) {
      const entries = [];
      for await (const entry of scan(collection, prefix)) entries.push(entry);
      return entries;
    },
    async commit(changes) {
      if (changes.length === 0) return;
      try {
        await writer.write(changes.map(({ key, text }) => [key, text === undefined ? text : cipher.seal(key, text)]));
        working = true;
      } catch (error) {
        working = false;
        throw error;
      }
    },
    isWorking: () => working,
    close: once(async () => {
      await writer.close();
      await database.close();
    }),
  };
}
