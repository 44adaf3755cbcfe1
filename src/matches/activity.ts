import type { Logger } from "pino";
import { Refusal } from "../tabletop/refusal.ts";

/** What may be logged of an error. Its other fields can hold a request, and so a hand or a token; a refusal quotes orders. */
export function faultOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return String(error);
  return error instanceof Refusal ? error.stack?.replace(error.message, "(refused)") : error.stack;
}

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

  report(task: string, error: unknown): void {
    this.#log.error({ task, fault: faultOf(error) }, "A task failed.");
  }

  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }
}
