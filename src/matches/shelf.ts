import { LRUCache } from "lru-cache";
import type { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { Locks } from "./locks.ts";
import { findNamed } from "./scenarios.ts";

const MOST_ON_A_SERVER = 50;

/** What servers have made for themselves, of one kind. A server has one process, so what is cached stays true. */
export class Shelf<T extends { id: string; name: string }> {
  readonly #store: Store;
  readonly #collection: Collection<T>;
  readonly #noun: string;
  readonly #shipped: () => readonly T[];
  readonly #locks = new Locks();
  readonly #cache = new LRUCache<string, T[]>({ max: 200 });

  constructor(store: Store, collection: Collection<T>, noun: string, shipped: () => readonly T[]) {
    this.#store = store;
    this.#collection = collection;
    this.#noun = noun;
    this.#shipped = shipped;
  }

  async list(server: string): Promise<readonly T[]> {
    return this.#cache.get(server) ?? this.#locks.run(server, () => this.#load(server));
  }

  /** The shipped ones, then the server's own. */
  async all(server: string): Promise<T[]> {
    return [...this.#shipped(), ...(await this.list(server))];
  }

  async find(server: string, words: string): Promise<T> {
    return findNamed(this.#noun, words, await this.all(server));
  }

  /** Gives the one that it replaced, if any. */
  save(server: string, item: T): Promise<T | undefined> {
    return this.#change(server, item.id, item);
  }

  async remove(server: string, id: string): Promise<void> {
    await this.#change(server, id, undefined);
  }

  async #load(server: string): Promise<T[]> {
    const items =
      this.#cache.get(server) ?? (await this.#store.list(this.#collection, [server])).map(({ value }) => value);
    this.#cache.set(server, items);
    return items;
  }

  #change(server: string, id: string, item: T | undefined): Promise<T | undefined> {
    return this.#locks.run(server, async () => {
      const items = await this.#load(server);
      const before = items.find((each) => each.id === id);
      if (item && !before && items.length >= MOST_ON_A_SERVER) {
        throw new Refusal(
          `This server already has ${MOST_ON_A_SERVER} ${this.#noun}s, which is the limit. /scenario delete makes room.`,
        );
      }
      this.#cache.delete(server);
      await this.#store.commit([
        item ? this.#collection.put([server, id], item) : this.#collection.remove([server, id]),
      ]);
      return before;
    });
  }
}
