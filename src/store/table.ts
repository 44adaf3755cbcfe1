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
    if ((await this.#keyv.setMany(puts)).includes(false)) throw new Error("a record was not taken");
    if (removals.length > 0) await this.#keyv.deleteMany(removals);
  }

  /** The rows whose keys start with `prefix`, in key order. Other work gets a turn between pages. */
  async *pages(prefix: string, size = PAGE): AsyncGenerator<Row[]> {
    // Keys are printable ASCII, so this follows them all.
    const end = `${prefix}\x7f`;
    const page = async (comparison: string, start: string | undefined) => {
      const sql = `SELECT * FROM ${TABLE} WHERE key ${comparison} $1 AND key < $2 ORDER BY key LIMIT ${size}`;
      const rows = (await this.#query(sql, [start, end])) as { key: string; value: string }[];
      return rows.map(({ key, value }) => ({ key, text: value }));
    };
    let rows = await page(">=", prefix);
    while (rows.length > 0) {
      yield rows;
      if (rows.length < size) return;
      await setImmediate();
      rows = await page(">", rows.at(-1)?.key);
    }
  }
}
