import { KeyvPostgres } from "@keyv/postgres";
import type { KeyvStorageAdapter } from "keyv";
import pg from "pg";
import { type Connection, type Database, placeOf } from "./database.ts";
import { StoreError } from "./errors.ts";
import { type Query, TABLE, Table } from "./table.ts";

/** "SKLD": keeps Skald's advisory locks apart from other programs'. */
const LOCK_SPACE = 0x534b4c44;

// Keyv's table, but ordered by bytes: in a language's order, the keys under one prefix are not one range.
const CREATE_TABLE = `
  SELECT pg_advisory_xact_lock(${LOCK_SPACE});
  CREATE TABLE IF NOT EXISTS public.${TABLE} (key TEXT COLLATE "C" NOT NULL, value TEXT NOT NULL, namespace TEXT, expires BIGINT);
  CREATE UNIQUE INDEX IF NOT EXISTS ${TABLE}_key_namespace_idx ON public.${TABLE} (key, COALESCE(namespace, ''))`;

// The keepalives make the server free the locks of a machine that has vanished within a minute.
const SESSION = `
  SET lock_timeout = '2s';
  SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
  SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`;

const PATIENCE_MILLISECONDS = 15_000;

export async function openPostgres(url: string, mode: "create" | "existing"): Promise<Database> {
  const settings = { connectionString: url, application_name: "skald", connectionTimeoutMillis: 5000, keepAlive: true };
  const pool = new pg.Pool({ ...settings, max: 4, query_timeout: PATIENCE_MILLISECONDS });
  // An idle connection that breaks is replaced on the next read. Unheard, its error would end the process.
  pool.on("error", () => {});
  const query: Query = async (sql, parameters) => (await pool.query(sql, parameters)).rows;
  try {
    if ((await query(`SELECT 1 WHERE to_regclass('public.${TABLE}') IS NULL`)).length > 0) {
      if (mode === "existing") throw new StoreError(`The database at ${placeOf(url)} holds nothing of Skald's.`);
      await query(CREATE_TABLE);
    }
  } catch (error) {
    await pool.end();
    throw error;
  }
  return { place: placeOf(url), reader: tableOver(query), connect: () => connect(settings), close: () => pool.end() };
}

async function connect(settings: pg.ClientConfig): Promise<Connection> {
  const client = new pg.Client(settings);
  const ended = new Promise<void>((resolve) => client.on("error", () => resolve()).on("end", resolve));
  const query: Query = async (sql, parameters) => {
    // Hanging up on a silent server fails the query, and ends its transaction for certain.
    const timer = setTimeout(() => client.connection.stream.destroy(), PATIENCE_MILLISECONDS);
    try {
      return (await client.query(sql, parameters)).rows;
    } finally {
      clearTimeout(timer);
    }
  };
  await client.connect();
  await query(SESSION);
  return {
    table: tableOver(query),
    query,
    ended,
    begin: async (kind) => void (await query(kind === "write" ? "BEGIN" : "BEGIN ISOLATION LEVEL REPEATABLE READ")),
    tryLock: async (lock, mode) => {
      const take = mode === "shared" ? "pg_try_advisory_lock_shared" : "pg_try_advisory_lock";
      return (await query(`SELECT 1 WHERE ${take}(${LOCK_SPACE}, $1)`, [lock])).length > 0;
    },
    unlock: async (lock) => void (await query(`SELECT pg_advisory_unlock(${LOCK_SPACE}, $1)`, [lock])),
    scrub: async () => void (await client.query(`VACUUM FULL public.${TABLE}`)),
    close: () => client.end(),
  };
}

/**
 * The adapter's own `init` would make a pool, where a write could not share a transaction or the connection that holds
 * the shard's lock, and would run an ALTER TABLE that stalls every shard behind a backup. `init` is private, so
 * package.json pins the adapter's version.
 */
function tableOver(query: Query): Table {
  const Adapter: new (options: { table: string }) => KeyvStorageAdapter = KeyvPostgres;
  class Borrowing extends Adapter {
    async init(): Promise<Query> {
      return query;
    }
  }
  return new Table(new Borrowing({ table: TABLE }), query);
}
