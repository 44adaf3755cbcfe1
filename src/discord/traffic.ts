import { setImmediate } from "node:timers/promises";

/** An interaction that takes longer to acknowledge is waiting for something other than the thread. */
const LONGEST_HOLD = 25;

/** Lets acknowledgements go ahead of the longer work that shares their thread. */
export class Traffic {
  readonly #holds = new Set<Promise<void>>();
  #line = Promise.resolve();

  /** Holds up those who give way, until the returned function is called. */
  hold(): () => void {
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, LONGEST_HOLD);
      release = () => resolve(clearTimeout(timer));
    });
    this.#holds.add(held);
    void held.then(() => this.#holds.delete(held));
    return release;
  }

  /** To be awaited before each step that takes milliseconds. Sockets are served between any two steps. */
  giveWay(): Promise<void> {
    this.#line = this.#line.then(async () => {
      await setImmediate();
      await Promise.all(this.#holds);
      await setImmediate();
    });
    return this.#line;
  }
}
