import { EventEmitter } from "node:events";
import { LRUCache } from "lru-cache";
import type { Command } from "./command-schema.ts";
import { refuse } from "./errors.ts";
import type { Channel, FileStore, Guild, Message, Snapshot, Thread, User } from "./model.ts";

const DISCORD_EPOCH = 1_420_070_400_000;
export const MINUTE = 60_000;
export const MEBIBYTE = 1024 * 1024;

export interface WorldOptions {
  /** The clock that snowflakes, auto-archiving, nonces and tokens follow. */
  now?: () => number;
  botName?: string;
  /** By default the latest 48 MiB, in memory. */
  files?: FileStore;
  restore?: Snapshot | undefined;
}

export type Change =
  | { kind: "message"; message: Message }
  | { kind: "deleted"; message: Message }
  | { kind: "places" }
  | { kind: "traffic" };

interface Events {
  /** Something that a user or a test could notice. */
  change: [Change];
  /** A gateway event for the shard of a guild, or for shard 0. */
  dispatch: [guildId: string | undefined, name: string, data: unknown];
}

export function shardOf(guildId: string, shards: number): number {
  return Number((BigInt(guildId) >> 22n) % BigInt(shards));
}

export function timeOf(id: string): number {
  return Number(BigInt(id) >> 22n) + DISCORD_EPOCH;
}

/** Everything that this Discord knows. */
export class World extends EventEmitter<Events> {
  readonly now: () => number;
  readonly bot: User;
  readonly files: FileStore;
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  /** By channel, then by id, oldest first. */
  readonly histories = new Map<string, Map<string, Message>>();
  commands: Command[] = [];
  /** Where the stand-in listens, once it does. */
  origin = "";
  #lastId = 0n;

  constructor({ now = Date.now, botName = "Skald", files, restore }: WorldOptions) {
    super();
    this.setMaxListeners(0);
    this.now = now;
    this.files =
      files ?? new LRUCache<string, Buffer>({ maxSize: 48 * MEBIBYTE, sizeCalculation: (data) => data.length + 1 });
    this.bot = restore?.bot ?? { id: this.newId(), name: botName, bot: true, locale: "en-US", dmsOpen: false };
    for (const user of [...(restore?.users ?? []), this.bot]) this.users.set(user.id, user);
    for (const guild of restore?.guilds ?? []) this.guilds.set(guild.id, guild);
    for (const channel of restore?.channels ?? []) this.channels.set(channel.id, channel);
  }

  /** A snowflake later than every one before it, and optionally one that falls to a given shard. */
  newId([shard, shards]: [number, number] = [0, 1]): string {
    const fresh = BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << 22n;
    this.#lastId = fresh > this.#lastId ? fresh : this.#lastId + 1n;
    this.#lastId += BigInt((shard - shardOf(String(this.#lastId), shards) + shards) % shards) << 22n;
    return String(this.#lastId);
  }

  user(id: string): User {
    return this.users.get(id) ?? refuse("unknownUser");
  }

  guild(id: string): Guild {
    return this.guilds.get(id) ?? refuse("unknownGuild");
  }

  channel(id: string): Channel {
    return this.channels.get(id) ?? refuse("unknownChannel");
  }

  channelsOf(guildId: string): Channel[] {
    return [...this.channels.values()].filter((channel) => channel.guildId === guildId);
  }

  threadsOf(guildId: string): Thread[] {
    return this.channelsOf(guildId).filter((channel) => channel.kind === "thread");
  }

  history(channelId: string): Message[] {
    return [...(this.histories.get(channelId)?.values() ?? [])];
  }

  findMessage(channelId: string, id: string): Message | undefined {
    return this.histories.get(channelId)?.get(id);
  }

  /** Tells the page that servers, channels or members changed, and the bot too if it is in that guild. */
  announce(guildId: string, event: string, data: unknown): void {
    if (this.guild(guildId).members[this.bot.id]) this.emit("dispatch", guildId, event, data);
    this.emit("change", { kind: "places" });
  }
}
