import { setImmediate } from "node:timers/promises";
import { Mutex } from "async-mutex";
import { type Claim, renewClaim } from "./claim.ts";
import { type Connection, type Database, transact } from "./database.ts";
import { failure, ShardLost, StoreError, WriteFailed } from "./errors.ts";

type Write = readonly [key: string, text: string | undefined];

const RECONNECT_MILLISECONDS = 1000;

/** Writes only on the connection that holds the shard's lock, so a process that has lost the lock cannot write. */
export class Writer {
  readonly #database: Database;
  readonly #claim: Claim;
  readonly #onLost: (error: ShardLost) => void;
  readonly #turns = new Mutex();
  #connection: Promise<Connection> | undefined;
  #batch: { commits: (readonly Write[])[]; landed: Promise<void> } | undefined;
  #stopped: StoreError | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(database: Database, connection: Connection, claim: Claim, onLost: (error: ShardLost) => void) {
    this.#database = database;
    this.#claim = claim;
    this.#onLost = onLost;
    this.#connection = Promise.resolve(this.#watch(connection));
  }

  /** Commits that arrive together share one transaction, so that a burst waits for the disk once. */
  write(writes: readonly Write[]): Promise<void> {
    if (!this.#batch) {
      const commits: (readonly Write[])[] = [];
      const landed = this.#turns.runExclusive(async () => {
        await setImmediate();
        this.#batch = undefined;
        const connection = await this.connected().catch((error) => {
          throw new WriteFailed(failure("write to the database", error).message, false);
        });
        await transact(connection, (table) => table.write(commits.flat()));
      });
      this.#batch = { commits, landed };
    }
    this.#batch.commits.push(writes);
    return this.#batch.landed;
  }

  /** Once this resolves the lock is held, so no write from an earlier connection can still land. */
  connected(): Promise<Connection> {
    if (this.#stopped) return Promise.reject(this.#stopped);
    this.#connection ??= this.#reconnect();
    return this.#connection;
  }

  /** Waits for the writes already asked for. */
  close(): Promise<void> {
    return this.#turns.runExclusive(async () => {
      this.#stopped ??= new StoreError("The database has been closed.");
      clearTimeout(this.#retry);
      await (await this.#connection?.catch(() => undefined))?.close();
    });
  }

  async #reconnect(): Promise<Connection> {
    let connection: Connection | undefined;
    try {
      connection = await this.#database.connect();
      await renewClaim(connection, this.#claim);
      return this.#watch(connection);
    } catch (error) {
      await connection?.close();
      if (error instanceof ShardLost) {
        this.#stopped = error;
        this.#onLost(error);
      }
      this.#reconnectIn(RECONNECT_MILLISECONDS);
      throw error;
    }
  }

  #watch(connection: Connection): Connection {
    void connection.ended.then(() => this.#reconnectIn(0));
    return connection;
  }

  /** An idle bot takes its lock back too, or a second one could start beside it. */
  #reconnectIn(milliseconds: number): void {
    this.#connection = undefined;
    clearTimeout(this.#retry);
    if (!this.#stopped) this.#retry = setTimeout(() => this.connected().catch(() => {}), milliseconds);
  }
}
