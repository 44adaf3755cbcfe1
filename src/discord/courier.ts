import { createHash } from "node:crypto";
import { type APIMessage, type REST, Routes } from "discord.js";
import type { Activity } from "../matches/activity.ts";
import type { Alarms } from "../matches/alarms.ts";
import { Locks } from "../matches/locks.ts";
import type { Errand, Outbox, Queue } from "../matches/outbox.ts";
import { type Clock, MINUTE } from "../matches/time.ts";
import { type Message, requestFor } from "./message.ts";

const FIRST_RETRY = 2000;
const LONGEST_RETRY = 15 * MINUTE;
const PAGE = 100;
const MOST_PAGES = 20;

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
  run(errand: Errand, send: Send): Promise<void>;
}

const nameOf = ({ server, queue }: Queue) => `errands ${server}/${queue}`;

/** Runs what the outbox holds, queue by queue, until each errand has been done. */
export class Courier {
  readonly #parts: Parts;
  readonly #locks = new Locks();
  /** By queue: how often its first errand has been begun without being seen to finish. */
  readonly #failures = new Map<string, number>();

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

  async #drain(queue: Queue): Promise<void> {
    const { outbox, alarms, activity, clock, run } = this.#parts;
    const name = nameOf(queue);
    try {
      for (const errand of await outbox.owed(queue)) {
        if (activity.stopping) return;
        await run(errand, (channel, message, label = "") => this.#send(errand, channel, message, label));
        await outbox.done(errand);
        this.#failures.delete(name);
      }
    } catch (error) {
      const failures = this.#failures.get(name) ?? 0;
      this.#failures.set(name, failures + 1);
      const wait = Math.min(FIRST_RETRY * 2 ** failures, LONGEST_RETRY);
      alarms.set(name, clock.now() + wait, async () => void this.flush(queue));
      throw error;
    }
  }

  async #send(errand: Errand, channel: string, message: Message, label: string): Promise<string> {
    const { server, queue, number, owedAt } = errand;
    const digest = createHash("sha256").update([server, queue, number, owedAt, label].join()).digest();
    // Discord forgets a nonce within minutes, but keeps a component's id for good. Its own ids count up from 1.
    const mark = 2 ** 30 + (digest.readUInt32BE() >>> 2);
    const earlier = this.#failures.has(nameOf(errand)) && (await this.#lookFor(mark, channel, owedAt));
    if (earlier) return earlier;
    const components = message.components?.map((each, index) => (index === 0 ? { ...each, id: mark } : each));
    const { body, files } = requestFor({ ...message, components });
    const request = { body: { ...body, nonce: digest.toString("hex", 0, 12), enforce_nonce: true }, files };
    return ((await this.#parts.rest.post(Routes.channelMessages(channel), request)) as APIMessage).id;
  }

  async #lookFor(mark: number, channel: string, since: number): Promise<string | undefined> {
    const query = new URLSearchParams({ limit: String(PAGE) });
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const messages = (await this.#parts.rest.get(Routes.channelMessages(channel), { query })) as APIMessage[];
      const found = messages.find(({ components }) => components?.[0]?.id === mark);
      const oldest = messages[PAGE - 1];
      if (found || !oldest || Date.parse(oldest.timestamp) < since - 10 * MINUTE) return found?.id;
      query.set("before", oldest.id);
    }
    return undefined;
  }
}
