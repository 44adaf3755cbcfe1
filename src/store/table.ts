import { setImmediate } from "node:timers/promises";
import Keyv, { type KeyvStorageAdapter } from "keyv";

export const TABLE = "skald";
const PAGE = 200;

export interface Row {
  readonly key: string;
  readonly text: string;
}

export type Query = (sql: string, parameters?: unknown[]) => Promise<unknown[]>;

/** Keyv's table as one connection sees it, with the range scan that Keyv lacks. */
export class Table {
  readonly #keyv: Keyv;
  readonly #query: Query;

  constructor(adapter: KeyvStorageAdapter, query: Query) {
    // No error listener: with one, Keyv would report a failed read as a missing record.
    this.#keyv = new Keyv({
      store: adapter,
      checkExpired: false,
      serialization: {
        stringify: (data: unknown) => (data as { value: string }).value,
        parse: <T>(text: string) => ({ value: text }) as T,
      },
    });
    this.#query = query;
  }

  get(key: string): Promise<string | undefined> {
    return this.#keyv.get<string>(key);
  }

  /** Atomic only inside a transaction. A key without text is removed. */
  async write(changes: Iterable<readonly [key: string, text: string | undefined]>): Promise<void> {
    const puts = [];
    const removals = [];
    for (const [key, value] of new Map(changes)) {
      if (value === undefined) removals.push(key);
      else puts.push({ key, value });
    }
    if (puts.length > 0) await this.#keyv.setMany(puts);
    if (removals.length > 0) await this.#keyv.deleteMany(removals);
  }

  clear(): Promise<void> {
    return this.#keyv.clear();
  }

  /** The rows whose keys start with `prefix`, in key order. Other work gets a turn between pages. */
  async *pages(prefix: string): AsyncGenerator<Row[]> {
    const select = (comparison: string) =>
      `SELECT key, COALESCE(CAST(value AS TEXT), '') AS text FROM ${TABLE}
       WHERE key ${comparison} $1 AND key < $2 ORDER BY key LIMIT ${PAGE}`;
    // Keys are printable ASCII, so this follows them all.
    const end = `${prefix}\x7f`;
    let rows = (await this.#query(select(">="), [prefix, end])) as Row[];
    while (rows.length > 0) {
      yield rows;
      if (rows.length < PAGE) return;
      await setImmediate();
      rows = (await this.#query(select(">"), [rows.at(-1)?.key, end])) as Row[];
    }
  }
}
