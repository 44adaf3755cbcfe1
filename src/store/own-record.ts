import type { z } from "zod";
import { Collection } from "./collection.ts";
import type { Table } from "./table.ts";

const OWN = "!store";

export function isOwnKey(key: string): boolean {
  return key.startsWith(`${OWN}/`);
}

/** A record that the store keeps about itself. It is never encrypted. */
export class OwnRecord<T> {
  readonly key: string;
  readonly #name: string;
  readonly #collection: Collection<T>;

  constructor(name: string, schema: z.ZodType<T>) {
    this.#name = name;
    this.#collection = new Collection({ name: OWN, schema, version: 1 });
    this.key = this.#collection.makeKey([name]);
  }

  parse(text: string): T {
    return this.#collection.parse(this.key, text);
  }

  async read(table: Table): Promise<T | undefined> {
    const text = await table.get(this.key);
    return text === undefined ? undefined : this.parse(text);
  }

  write(table: Table, value: T): Promise<void> {
    return table.write([[this.key, this.#collection.put([this.#name], value).text]]);
  }
}
