import { Mutex } from "async-mutex";

/** Work under one name runs one piece at a time, in the order asked. A name in no use costs nothing. */
export class Locks {
  readonly #held = new Map<string, Mutex>();

  async run<T>(name: string, work: () => Promise<T>): Promise<T> {
    const mutex = this.#held.get(name) ?? new Mutex();
    this.#held.set(name, mutex);
    try {
      return await mutex.runExclusive(work);
    } finally {
      if (!mutex.isLocked() && this.#held.get(name) === mutex) this.#held.delete(name);
    }
  }
}
