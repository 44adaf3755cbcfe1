import { setTimeout } from "node:timers/promises";
import { codeOf, failure, WriteFailed } from "./errors.ts";
import type { Query, Table } from "./table.ts";

export type LockMode = "shared" | "exclusive";

export interface Connection {
  readonly table: Table;
  readonly query: Query;
  /** Settles when the connection, and so each of its locks, is gone. */
  readonly ended: Promise<void>;
  /** A snapshot sees the database as it stood at its first read, and holds up no writer. */
  begin(kind: "write" | "snapshot"): Promise<void>;
  /** The system or the server frees a lock when its process dies. */
  tryLock(lock: number, mode: LockMode): Promise<boolean>;
  unlock(lock: number): Promise<void>;
  /** Rewrites the table's file, so that nothing overwritten lingers in it. Needs room for a second copy. */
  scrub(): Promise<void>;
  close(): Promise<void>;
}

/** What SQLite and PostgreSQL each provide. */
export interface Database {
  /** Where it is, without any password. */
  readonly place: string;
  /** Sees only what is committed. */
  readonly reader: Table;
  connect(): Promise<Connection>;
  close(): Promise<void>;
}

/** The file that a `sqlite://` address names. */
export function sqliteFile(url: string): string | undefined {
  return url.startsWith("sqlite://") ? url.slice("sqlite://".length) : undefined;
}

export function placeOf(url: string): string {
  const file = sqliteFile(url);
  if (file !== undefined) return file;
  const { host, pathname } = new URL(url);
  return `postgres://${host}${pathname}`;
}

/** With "existing", a database that Skald has never used is an error and is left alone. */
export async function openDatabase(url: string, mode: "create" | "existing"): Promise<Database> {
  const file = sqliteFile(url);
  try {
    if (file !== undefined) return await (await import("./sqlite.ts")).openSqlite(file, mode);
    return await (await import("./postgres.ts")).openPostgres(url, mode);
  } catch (error) {
    throw failure(`open the database at ${placeOf(url)}`, error);
  }
}

/** Runs `work` as one durable transaction, or throws WriteFailed. */
export async function transact<T>(connection: Connection, work: (table: Table) => Promise<T>): Promise<T> {
  let committing = false;
  try {
    await connection.begin("write");
    const result = await work(connection.table);
    committing = true;
    await connection.query("COMMIT");
    return result;
  } catch (error) {
    // This fails when the fault has already ended the transaction.
    await connection.query("ROLLBACK").catch(() => {});
    const mayHaveLanded = committing && codeOf(error) !== "SQLITE_FULL";
    throw new WriteFailed(failure("write to the database", error).message, mayHaveLanded);
  }
}

/** Repeats `attempt` until it succeeds or the time is up, without holding up the event loop. */
export async function patiently(milliseconds: number, attempt: () => Promise<boolean>): Promise<boolean> {
  const deadline = performance.now() + milliseconds;
  while (!(await attempt())) {
    if (performance.now() > deadline) return false;
    await setTimeout(10);
  }
  return true;
}
