import { setImmediate } from "node:timers/promises";
import { Semaphore } from "async-mutex";
import { isUnreadable } from "../store/errors.ts";
import type { Activity } from "./activity.ts";
import { type Clock, HOUR, MINUTE } from "./time.ts";

/** Few enough that players are still answered when a great many fall due together. */
const AT_ONCE = 4;

/** One timer for each name. Nothing is polled, so waiting costs nothing. A task that fails is tried again. */
export class Alarms {
  readonly #clock: Clock;
  readonly #activity: Activity;
  readonly #timers = new Map<string, () => void>();
  readonly #slots = new Semaphore(AT_ONCE);
  /** While set, the alarms that ring wait here. */
  #held: Map<string, () => Promise<void>> | undefined;

  constructor(clock: Clock, activity: Activity) {
    this.#clock = clock;
    this.#activity = activity;
  }

  /** Replaces any earlier alarm of that name. With no time, only calls it off. */
  set(name: string, time: number | null, task: () => Promise<void>): void {
    this.#timers.get(name)?.();
    this.#timers.delete(name);
    this.#held?.delete(name);
    if (time === null || this.#activity.stopping) return;
    const ring = async () => {
      this.#timers.delete(name);
      if (this.#held) this.#held.set(name, ring);
      else await this.#activity.run(name, () => this.#slots.runExclusive(() => this.#attempt(name, task)));
    };
    if (time <= this.#clock.now()) void ring();
    else this.#timers.set(name, this.#clock.at(time, ring));
  }

  hold(): void {
    this.#held ??= new Map();
  }

  release(): void {
    const held = this.#held;
    this.#held = undefined;
    for (const ring of held?.values() ?? []) void ring();
  }

  stop(): void {
    for (const cancel of this.#timers.values()) cancel();
    this.#timers.clear();
  }

  async #attempt(name: string, task: () => Promise<void>): Promise<void> {
    await setImmediate();
    if (this.#activity.stopping) return;
    try {
      await task();
    } catch (error) {
      this.set(name, this.#clock.now() + (isUnreadable(error) ? 6 * HOUR : MINUTE), task);
      throw error;
    }
  }
}
