import { sum } from "es-toolkit";
import { runnablesOf } from "../shared/commands.ts";
import type { Place, Surroundings, Update, Welcome } from "../shared/protocol.ts";
import type { Channel, Guild, Message } from "../stand-in/model.ts";
import { canRead } from "../stand-in/permissions.ts";
import { commandsOffered } from "../stand-in/registry.ts";
import type { StandIn } from "../stand-in/stand-in.ts";
import { channelType } from "../stand-in/wire.ts";
import type { Change } from "../stand-in/world.ts";

interface Feed {
  playerId: string;
  channel: Channel;
  send(update: Update): void;
}

/** Keeps each open page up to date with what its player may see, and nothing else. */
export class Feeds {
  readonly #discord: StandIn;
  readonly #guild: Guild;
  readonly #welcome: Welcome;
  readonly #feeds = new Set<Feed>();
  /** By player, then by channel with something unread: how many mentions. */
  readonly #unread = new Map<string, Map<string, number>>();
  #newestId: bigint;

  constructor(discord: StandIn, guild: Guild, welcome: Welcome) {
    this.#discord = discord;
    this.#guild = guild;
    this.#welcome = welcome;
    for (const { id, bot } of discord.world.users.values()) if (!bot) this.#unread.set(id, new Map());
    this.#newestId = BigInt(discord.world.newId());
    discord.world.on("change", (change) => this.#hear(change));
  }

  /** Starts a feed, falling back on the first player and the first channel. Gives the function that ends it. */
  open(asked: { player: string | null; channel: string | null; length: number }, send: Feed["send"]): () => void {
    const players = [...this.#unread.keys()];
    const playerId = players.find((id) => id === asked.player) ?? players[0] ?? "";
    const app = this.#discord.appOf(playerId);
    const channel = app.channels().find(({ id }) => id === asked.channel) ?? app.channels()[0];
    if (!channel) throw new Error("The practice table has no channel.");
    const feed = { playerId, channel, send };
    this.#feeds.add(feed);
    this.#unread.get(playerId)?.delete(channel.id);
    this.#showSurroundings();
    const messages = app.messages(channel.id);
    send({ kind: "history", messages: messages.slice(-asked.length), more: messages.length > asked.length });
    return () => this.#feeds.delete(feed);
  }

  #hear(change: Change): void {
    if (change.kind === "places") this.#showSurroundings();
    if (!("message" in change)) return;
    const { kind, message } = change;
    const readers = [...this.#feeds].filter(
      ({ playerId, channel }) => channel.id === message.channelId && canRead(this.#discord.world, message, playerId),
    );
    for (const { send } of readers) send(kind === "message" ? { kind, message } : { kind, id: message.id });
    if (BigInt(message.id) <= this.#newestId) return;
    this.#newestId = BigInt(message.id);
    if (!message.onlyFor) this.#markUnread(message, readers);
  }

  #markUnread(message: Message, readers: Feed[]): void {
    const direct = this.#discord.world.channel(message.channelId).kind === "dm";
    for (const [playerId, unread] of this.#unread) {
      if (readers.some((it) => it.playerId === playerId) || !canRead(this.#discord.world, message, playerId)) continue;
      const mentioned = direct || message.pinged.includes(playerId);
      unread.set(message.channelId, (unread.get(message.channelId) ?? 0) + Number(mentioned));
    }
    this.#showSurroundings();
  }

  #showSurroundings(): void {
    for (const feed of this.#feeds) feed.send({ kind: "surroundings", surroundings: this.#surroundings(feed) });
  }

  #surroundings({ playerId, channel }: Feed): Surroundings {
    const { world } = this.#discord;
    const { roles, members } = this.#guild;
    const commands = world.channels.has(channel.id) ? commandsOffered(world, channel, playerId) : [];
    const channels = this.#discord.appOf(playerId).channels();
    return {
      playerId,
      channelId: channel.id,
      welcome: this.#welcome,
      roles: roles.map(({ id, name }) => ({ id, name })),
      commands: commands.flatMap(runnablesOf),
      places: channels.map((it) => this.#place(it, playerId)),
      people: [...world.users.values()].map(({ id, name, bot }) => ({
        id,
        name,
        bot,
        about: roles.flatMap((role) => (members[id]?.roles.includes(role.id) && !bot ? role.name : [])).join(", "),
        mentions: sum([...(this.#unread.get(id)?.values() ?? [])]),
      })),
    };
  }

  #place(channel: Channel, playerId: string): Place {
    const { id, name, kind } = channel;
    const mentions = this.#unread.get(playerId)?.get(id);
    const place = {
      id,
      name,
      kind,
      type: channelType(channel),
      unread: mentions !== undefined,
      mentions: mentions ?? 0,
    };
    if (channel.kind !== "thread") return place;
    const { parentId, archived, members } = channel;
    return { ...place, parentId, archived, private: channel.private, joined: members.includes(playerId) };
  }
}
