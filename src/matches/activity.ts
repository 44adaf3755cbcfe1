import type { Logger } from "pino";

/** Work that nobody awaits. Its failures are logged, and a clean stop waits for it. */
export class Activity {
  /** Long jobs look at this between steps. */
  stopping = false;
  readonly #log: Logger;
  readonly #running = new Set<Promise<void>>();

  constructor(log: Logger) {
    this.#log = log;
  }

  /** Never rejects. */
  run(task: string, work: () => Promise<unknown>): Promise<void> {
    const running = work()
      .then(
        () => {},
        (error) => this.report(task, error),
      )
      .finally(() => this.#running.delete(running));
    this.#running.add(running);
    return running;
  }

  /** Logs only the stack: an error's other fields can hold a request's body, and so a hand of cards or a token. */
  report(task: string, error: unknown): void {
    this.#log.error({ task, fault: error instanceof Error ? error.stack : String(error) }, "A task failed.");
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
