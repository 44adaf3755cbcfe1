import { createHash } from "node:crypto";
import { type APIMessage, RESTJSONErrorCodes as Fault, type REST, Routes } from "discord.js";
import { uniq } from "es-toolkit";
import type { Logger } from "pino";
import type { Activity } from "../matches/activity.ts";
import type { Alarms } from "../matches/alarms.ts";
import { Locks } from "../matches/locks.ts";
import type { Errand, Outbox, Queue } from "../matches/outbox.ts";
import { type Clock, HOUR, MINUTE } from "../matches/time.ts";
import { isAlias } from "../matches/tombstones.ts";
import { alert, button, buttons, isCard, type Message, note, requestFor, rowsOf } from "./message.ts";
import { isFault, OBJECTIONS, type Obstacle, obstacleOf } from "./obstacles.ts";
import { mention } from "./text.ts";

const FIRST_RETRY = 2000;
const LONGEST_RETRY = 15 * MINUTE;
/** Each try is a refused request, and Discord bans a host that makes too many. */
const LONGEST_PARKED = 6 * HOUR;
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

/** What is sent for a post that Discord will never take, so that it holds up nothing. */
function stripped(message: Message): Message {
  const { ping = [], silent = false } = message;
  const rows = rowsOf(message).map((component) => ({ component }));
  const words = "Discord would not take this post. Nothing is lost: /board and /replay show the game.";
  return { ...note([words, ping.map(mention).join(" ")], ...rows), ping, silent };
}

/**
 * A phone's notification shows none of a card's words. So a card that calls someone is sent as one line, which is
 * then edited into the card. The line's button is there to carry the post's mark.
 */
function heraldOf({ headline, ping = [], silent }: Message): Message | undefined {
  const called = uniq(ping).filter((id) => !isAlias(id));
  if (!headline || silent || called.length === 0) return undefined;
  const line = `${called.map(mention).join(" ")}, ${headline}`;
  return { ...alert(line, buttons({ ...button("One moment…", "herald"), disabled: true })), ping };
}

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
    const { outbox, activity, run } = this.#parts;
    const name = nameOf(queue);
    try {
      for (const errand of await outbox.owed(queue)) {
        if (activity.stopping) return;
        await run(errand, (channel, message, label = "") => this.#send(errand, channel, message, label));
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

  async #send(errand: Errand, channel: string, message: Message, label: string): Promise<string> {
    const { server, queue, number, owedAt } = errand;
    const digest = createHash("sha256").update([server, queue, number, owedAt, label].join()).digest();
    // Discord forgets a nonce within minutes, but keeps a component's id for good. Its own ids count up from 1.
    const mark = 2 ** 30 + (digest.readUInt32BE() >>> 2);
    const { rest, activity } = this.#parts;
    const marked = (card: Message) => {
      const components = card.components?.map((each, index) => (index === 0 ? { ...each, id: mark } : each));
      return requestFor({ ...card, components });
    };
    const post = async (card: Message, nonce = digest.toString("hex", 0, 12)) => {
      const { body, files } = marked(card);
      const request = { body: { ...body, nonce, enforce_nonce: true }, files };
      return (await rest.post(Routes.channelMessages(channel), request)) as APIMessage;
    };
    const orStripped = (deliver: (card: Message) => Promise<APIMessage>, first = message) =>
      deliver(first).catch((error) => {
        if (!isFault(error, ...OBJECTIONS)) throw error;
        activity.report(nameOf(errand), error);
        return deliver(stripped(message));
      });
    const earlier = this.#failures.has(nameOf(errand)) && (await this.#lookFor(mark, channel, owedAt));
    const sent = earlier || (await orStripped(post, heraldOf(message)));
    if (!isCard(message) || !sent.content) return sent.id;
    const unfold = async (card: Message) => {
      try {
        const request = marked({ ...card, overClassic: true });
        return (await rest.patch(Routes.channelMessage(channel, sent.id), request)) as APIMessage;
      } catch (error) {
        if (!isFault(error, Fault.UnknownMessage, Fault.InvalidActionOnArchivedThread)) throw error;
        return post({ ...card, silent: true }, digest.toString("hex", 12, 24));
      }
    };
    return (await orStripped(unfold)).id;
  }

  async #lookFor(mark: number, channel: string, since: number): Promise<APIMessage | undefined> {
    const query = new URLSearchParams({ limit: String(PAGE) });
    for (let pages = 0; pages < MOST_PAGES; pages++) {
      const messages = (await this.#parts.rest.get(Routes.channelMessages(channel), { query })) as APIMessage[];
      const found = messages.find(({ components }) => components?.[0]?.id === mark);
      const oldest = messages[PAGE - 1];
      if (found || !oldest || Date.parse(oldest.timestamp) < since - 10 * MINUTE) return found;
      query.set("before", oldest.id);
    }
    return undefined;
  }
}
