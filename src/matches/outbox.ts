import { differenceBy } from "es-toolkit";
import { z } from "zod";
import { type Change, Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";

const errandSchema = z.object({
  server: z.string(),
  /** The errands of one queue are run in the order of their numbers, and one that fails holds up the rest. */
  queue: z.string(),
  number: z.int(),
  /** Names the runner, which checks `data`. */
  kind: z.string(),
  data: z.unknown(),
  owedAt: z.number(),
});

/** Something owed to the world outside, usually a post. It is stored with its cause, and removed once it is done. */
export type Errand = z.infer<typeof errandSchema>;
export type Queue = Pick<Errand, "server" | "queue">;

const ERRANDS = new Collection({ name: "errands", version: 1, schema: errandSchema });

const keyOf = ({ server, queue, number }: Errand) => [server, queue, number];

export class Outbox {
  readonly #store: Store;
  /** Readers can see a commit before its writer has heard of it, and so before the cause is in memory. */
  readonly #saving = new Set<Errand>();
  /** Told of each queue that may have gained an errand. */
  onOwed: (queue: Queue) => void = () => {};

  constructor(store: Store) {
    this.#store = store;
  }

  /** Saves the changes and what they owe: all of it, or none. */
  async commit(changes: readonly Change[], owed: readonly Errand[]): Promise<void> {
    for (const errand of owed) this.#saving.add(errand);
    try {
      await this.#store.commit([...changes, ...owed.map((errand) => ERRANDS.put(keyOf(errand), errand))]);
    } finally {
      for (const errand of owed) this.#saving.delete(errand);
      // A commit that reports a failure may still have landed.
      for (const errand of owed) this.onOwed(errand);
    }
  }

  async owed(queue?: Queue): Promise<Errand[]> {
    const entries = await this.#store.list(ERRANDS, queue ? [queue.server, queue.queue] : []);
    const errands = entries.map(({ value }) => value);
    return differenceBy(errands, [...this.#saving], (errand) => keyOf(errand).join("/"));
  }

  done(errand: Errand): Promise<void> {
    return this.#store.commit([ERRANDS.remove(keyOf(errand))]);
  }
}
