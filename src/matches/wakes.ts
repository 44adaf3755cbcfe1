import { z } from "zod";
import { type Change, Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import type { Alarms } from "./alarms.ts";

interface Key {
  server: string;
  id: string;
}

/** When each league, or each campaign, next needs looking at. The times are stored apart, so starting up reads only them. */
export class Wakes {
  readonly #times: Collection<number>;
  readonly #name: string;
  readonly #alarms: Alarms;
  readonly #task: (key: Key) => Promise<unknown>;

  constructor(name: string, alarms: Alarms, task: (key: Key) => Promise<unknown>) {
    this.#times = new Collection({ name, version: 1, schema: z.number() });
    this.#name = name;
    this.#alarms = alarms;
    this.#task = task;
  }

  async load(store: Store, isOurs: (server: string) => boolean): Promise<void> {
    for await (const { key, value } of store.scan(this.#times)) {
      const [server = "", id = ""] = key.map(String);
      if (isOurs(server)) this.set({ server, id }, value);
    }
  }

  /** What keeps a time over a restart. */
  change({ server, id }: Key, time: number | null): Change {
    return time === null ? this.#times.remove([server, id]) : this.#times.put([server, id], time);
  }

  set({ server, id }: Key, time: number | null): void {
    this.#alarms.set(`${this.#name} ${server}/${id}`, time, async () => void (await this.#task({ server, id })));
  }
}
