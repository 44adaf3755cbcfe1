import type { REST } from "discord.js";
import type { Logger } from "pino";
import type { Activity } from "../matches/activity.ts";
import type { Alarms } from "../matches/alarms.ts";
import { Locks } from "../matches/locks.ts";
import type { Errand, Outbox, Queue } from "../matches/outbox.ts";
import { type Clock, HOUR, MINUTE } from "../matches/time.ts";
import type { Message } from "./message.ts";
import { type Obstacle, obstacleOf } from "./obstacles.ts";
import { postOnce } from "./posting.ts";

const FIRST_RETRY = 2000;
const LONGEST_RETRY = 15 * MINUTE;
/** Each try is a refused request, and Discord bans a host that makes too many. */
const LONGEST_PARKED = 6 * HOUR;

/**
 * Posts a card exactly once, however often its errand is run, and gives the message's id.
 * An errand that sends several gives each a label of its own.
 */
export type Send = (channel: string, message: Message, label?: string) => Promise<string>;

interface Parts {
  rest: REST;
  outbox: Outbox;
  alarms: Alarms;
  activity: Activity;
  clock: Clock;
  log: Logger;
  run(errand: Errand, send: Send): Promise<void>;
}

/** A queue that is waiting for someone to clear an obstacle. */
interface Parked extends Queue {
  obstacle: Obstacle;
  since: number;
  /** When each player was last told of it. */
  warned: Map<string, number>;
}

const nameOf = ({ server, queue }: Queue) => `errands ${server}/${queue}`;

/** Runs what the outbox holds, queue by queue, until each errand has been done. */
export class Courier {
  readonly #parts: Parts;
  readonly #locks = new Locks();
  /** By queue: how often its first errand has been begun without being seen to finish. */
  readonly #failures = new Map<string, number>();
  readonly #parked = new Map<string, Parked>();

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** Notes what an earlier run left undone, before anything new can be owed. Returns a way to start on it. */
  async load(isOurs: (server: string) => boolean): Promise<() => void> {
    const left = (await this.#parts.outbox.owed()).filter(({ server }) => isOurs(server));
    for (const errand of left) this.#failures.set(nameOf(errand), 1);
    return () => {
      for (const errand of left) void this.flush(errand);
    };
  }

  /** Resolves when the queue is empty, or has failed and will be tried again. */
  flush(queue: Queue): Promise<void> {
    const name = nameOf(queue);
    return this.#parts.activity.run(name, () => this.#locks.run(name, () => this.#drain(queue)));
  }

  parkedOn(server: string): Parked[] {
    return [...this.#parked.values()].filter((each) => each.server === server);
  }

  /** Waits for the queue's delivery in hand, to see how it went. */
  parkedAt(queue: Queue): Promise<Parked | undefined> {
    return this.#locks.run(nameOf(queue), async () => this.#parked.get(nameOf(queue)));
  }

  /** Tries a server's parked posts again, once for a whole run of changes. */
  retrySoon(server: string): void {
    for (const queue of this.parkedOn(server)) this.#retryIn(FIRST_RETRY, queue);
  }

  #retryIn(wait: number, queue: Queue): void {
    const { alarms, clock } = this.#parts;
    alarms.set(nameOf(queue), clock.now() + wait, async () => void this.flush(queue));
  }

  #park({ server, queue }: Queue, obstacle: Obstacle): void {
    const name = nameOf({ server, queue });
    const earlier = this.#parked.get(name);
    this.#parked.set(name, { server, queue, since: this.#parts.clock.now(), warned: new Map(), ...earlier, obstacle });
    if (!earlier) this.#parts.log.warn({ server, queue, ...obstacle }, "Posts are parked.");
  }

  async #drain(queue: Queue): Promise<void> {
    const { rest, outbox, activity, run } = this.#parts;
    const name = nameOf(queue);
    const onObjection = (error: unknown) => activity.report(name, error);
    try {
      for (const errand of await outbox.owed(queue)) {
        if (activity.stopping) return;
        const posting = { rest, errand, tried: this.#failures.has(name), onObjection };
        await run(errand, (channel, message, label = "") => postOnce(channel, message, { ...posting, label }));
        await outbox.done(errand);
        this.#failures.delete(name);
        this.#parked.delete(name);
      }
    } catch (error) {
      const failures = this.#failures.get(name) ?? 0;
      this.#failures.set(name, failures + 1);
      const obstacle = obstacleOf(error);
      const [first, longest] = obstacle ? [MINUTE, LONGEST_PARKED] : [FIRST_RETRY, LONGEST_RETRY];
      this.#retryIn(Math.min(first * 2 ** failures, longest), queue);
      if (!obstacle) throw error;
      this.#park(queue, obstacle);
    }
  }
}
