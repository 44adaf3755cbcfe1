import { z } from "zod";
import { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { Locks } from "./locks.ts";

const settingsSchema = z.object({
  /** Where games get their threads. With none, it is wherever they are asked for. */
  channel: z.string().nullable(),
  organiserRole: z.string().nullable(),
});

type ServerSettings = z.infer<typeof settingsSchema>;

/** By server. */
const SERVERS = new Collection({ name: "servers", version: 1, schema: settingsSchema });

/** What each server's managers have chosen. A server has one process, so what is in memory stays true. */
export class Servers {
  readonly #store: Store;
  readonly #settings = new Map<string, ServerSettings>();
  readonly #locks = new Locks();

  constructor(store: Store) {
    this.#store = store;
  }

  async load(): Promise<void> {
    for await (const { key, value } of this.#store.scan(SERVERS)) this.#settings.set(String(key[0]), value);
  }

  of(server: string): ServerSettings {
    return this.#settings.get(server) ?? { channel: null, organiserRole: null };
  }

  change(server: string, changed: Partial<ServerSettings>): Promise<void> {
    return this.#locks.run(server, async () => {
      const settings = { ...this.of(server), ...changed };
      await this.#store.commit([SERVERS.put([server], settings)]);
      this.#settings.set(server, settings);
    });
  }
}
