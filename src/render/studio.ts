import { retry } from "es-toolkit";
import { forkBeside } from "../processes.ts";
import { urgently } from "../right-of-way.ts";
import type { Answer, Jobs, Request } from "./painter.ts";

/** A painter that has work in hand and finishes none for this long is taken to be stuck. */
const LONGEST_SILENCE = 60_000;
/** Answering comes before drawing, and drawing before the veteran's thinking. */
const NICENESS = 5;

class PainterLost extends Error {}

/** A process that draws, since canvas crashes in a thread and would hold up every answer on the main one. */
class Painter {
  isLost = false;
  readonly #process = forkBeside(import.meta.url, "painter", NICENESS);
  readonly #inHand = new Map<number, { resolve(output: unknown): void; reject(error: unknown): void }>();
  #asked = 0;
  #watchdog: NodeJS.Timeout | undefined;

  constructor() {
    this.#process.on("message", (answer: Answer) => this.#take(answer));
    this.#process.on("error", ({ message }) => this.#lose(message));
    this.#process.on("exit", (code, signal) => this.#lose(`it ended with ${signal ?? `code ${code}`}`));
    // Only the watchdog keeps Skald running, and so only while there is work in hand.
    this.#process.unref();
    this.#process.channel?.unref();
  }

  ask(job: Request["job"], input: unknown): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const id = this.#asked++;
      this.#process.send({ id, job, input } satisfies Request);
      this.#inHand.set(id, { resolve, reject });
      if (this.#inHand.size === 1) this.#watch();
    });
  }

  #take({ id, error, output }: Answer): void {
    if (error) this.#inHand.get(id)?.reject(error);
    else this.#inHand.get(id)?.resolve(output);
    this.#inHand.delete(id);
    this.#watch();
  }

  #watch(): void {
    clearTimeout(this.#watchdog);
    if (this.#inHand.size > 0) this.#watchdog = setTimeout(() => this.#lose("it was stuck"), LONGEST_SILENCE);
  }

  #lose(why: string): void {
    this.isLost = true;
    this.#process.kill("SIGKILL");
    for (const { reject } of this.#inHand.values()) reject(new PainterLost(`The drawing process failed: ${why}.`));
    this.#inHand.clear();
    this.#watch();
  }
}

let painter: Painter | undefined;

/** Has the painter do a job. One that dies is replaced, and what it had in hand is tried once more. */
export function draw<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]): ReturnType<Jobs[Job]> {
  const ask = () => {
    if (!painter || painter.isLost) painter = new Painter();
    return urgently(painter.ask(job, input));
  };
  return retry(ask, { retries: 1, shouldRetry: (error) => error instanceof PainterLost }) as ReturnType<Jobs[Job]>;
}

/** Starts the painter, so that no player waits for it and a host on which it cannot run is told at once. */
export async function openStudio(): Promise<void> {
  await draw("legibleNames", []);
}
