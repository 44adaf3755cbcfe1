import { closeSync, existsSync, mkdirSync, openSync, realpathSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { KeyvSqlite } from "@keyv/sqlite";
import { attempt, retry } from "es-toolkit";
import Libsql from "libsql";
import LibsqlAside from "libsql/promise";
import { LRUCache } from "lru-cache";
import type { Connection, Database, LockMode } from "./database.ts";
import { codeOf, StoreError } from "./errors.ts";
import { type Query, TABLE, Table } from "./table.ts";

const isBusy = (error: unknown) => codeOf(error).startsWith("SQLITE_BUSY");

/** SQLite's own waiting stops the whole process, so it waits only a moment, and the rest of two seconds is spent here. */
const whenFree = <T>(work: () => Promise<T>) => retry(work, { retries: 80, delay: 20, shouldRetry: isBusy });
const BUSY_MILLISECONDS = 5;

// libsql ends the process on reading text that is not UTF-8, as a damaged record's may not be, so rows come as bytes.
const AS_BYTES = "CAST(key AS BLOB) AS keyBytes, CAST(COALESCE(value, '') AS BLOB) AS valueBytes";

function decodeRow(row: unknown): { key: string; value: string } {
  const { keyBytes, valueBytes } = row as Record<"keyBytes" | "valueBytes", ArrayBuffer>;
  return { key: Buffer.from(keyBytes).toString(), value: Buffer.from(valueBytes).toString() };
}

export async function openSqlite(file: string, mode: "create" | "existing"): Promise<Database> {
  if (!existsSync(file)) {
    if (mode === "existing") throw new StoreError(`There is no database at ${file}.`);
    // The database holds every hand and seed. SQLite gives its side files the same permissions.
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    closeSync(openSync(file, "a", 0o600));
  }
  if (statSync(file).isDirectory()) throw new StoreError(`${file} is a folder. DATABASE_URL must name a file in it.`);
  const path = realpathSync(file);
  const reader = await connect(path, mode);
  return { place: file, reader: reader.table, connect: () => connect(path, mode), close: reader.close };
}

async function connect(file: string, mode: "create" | "existing"): Promise<Connection> {
  const sqlite = new Libsql(file, { timeout: BUSY_MILLISECONDS });
  const statements = new LRUCache<string, Libsql.Statement>({ max: 100, memoMethod: (sql) => sqlite.prepare(sql) });
  const query: Query = (sql, parameters = []) =>
    whenFree(async () => {
      // A cached statement outlives its connection, and would go on working.
      if (!sqlite.open) throw new StoreError("The database has been closed.");
      if (sql.startsWith("SELECT *")) return statements.memo(sql.replace("*", AS_BYTES)).all(parameters).map(decodeRow);
      if (/^(SELECT|PRAGMA table_info)|RETURNING/.test(sql)) return statements.memo(sql).all(parameters);
      // A commit waits for the disk, which must not hold up answers. libsql's two classes wrap the same handle.
      if (sql === "COMMIT") await LibsqlAside.prototype.exec.call(sqlite, sql);
      // A prepared BEGIN that found the database locked would stay open and swallow later writes.
      else if (parameters.length === 0) sqlite.exec(sql);
      else statements.memo(sql).run(parameters);
      return [];
    });
  const locks = new Map<number, Libsql.Database>();
  const unlock = async (lock: number) => {
    locks.get(lock)?.close();
    locks.delete(lock);
  };
  const close = async () => {
    if (!sqlite.open) return;
    if (sqlite.inTransaction) sqlite.exec("ROLLBACK");
    // Leaves everything in the one file, for hosts who copy it. If that fails, the log beside it is still whole.
    attempt(() => sqlite.exec("PRAGMA wal_checkpoint(TRUNCATE)"));
    statements.clear();
    sqlite.close();
    for (const lock of locks.keys()) await unlock(lock);
  };

  try {
    if (mode === "existing" && (await query(`PRAGMA table_info(${TABLE})`)).length === 0) {
      throw new StoreError(`The database at ${file} holds nothing of Skald's.`);
    }
    await query("PRAGMA journal_mode = WAL");
    await query("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 67108864");
    const adapter = new KeyvSqlite({
      table: TABLE,
      driver: { name: "custom", connect: async () => ({ query: (sql, ...values) => query(sql, values), close }) },
    });
    await adapter.ready;
    return {
      table: new Table(adapter, query),
      query,
      // A file cannot hang up.
      ended: new Promise(() => {}),
      begin: async (kind) => void (await query(kind === "write" ? "BEGIN IMMEDIATE" : "BEGIN")),
      tryLock: async (lock, lockMode) => {
        const held = lockFile(join(`${file}-locks`, String(lock)), lockMode);
        if (held) locks.set(lock, held);
        return held !== undefined;
      },
      unlock,
      scrub: async () => void (await query("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")),
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}

/** Node has no file locks, but an open transaction on an empty SQLite file is one, on every system. */
function lockFile(file: string, mode: LockMode): Libsql.Database | undefined {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const lock = new Libsql(file);
  try {
    lock.exec("PRAGMA journal_mode = MEMORY");
    lock.exec(mode === "exclusive" ? "BEGIN EXCLUSIVE" : "BEGIN; SELECT count(*) FROM sqlite_master");
    return lock;
  } catch (error) {
    lock.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}
