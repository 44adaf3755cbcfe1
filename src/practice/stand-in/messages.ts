import { LRUCache } from "lru-cache";
import { Flag, hasFlag } from "../shared/components.ts";
import { attachmentsAfter, resolveReferences, type Uploads } from "./attachments.ts";
import { numberComponents } from "./component-schema.ts";
import { refuse } from "./errors.ts";
import { pingedBy } from "./mentions.ts";
import { checkWhole, type MessageBody } from "./message-schema.ts";
import type { Channel, Message } from "./model.ts";
import { botNeeds } from "./permissions.ts";
import { isArchived, isLockedTo, noteActivity } from "./threads.ts";
import { MINUTE, type World } from "./world.ts";

const NONCE_LIFE = 2 * MINUTE;
const KEPT_PUBLIC = 10_000;
const KEPT_EPHEMERAL = 1000;
const SENDABLE_FLAGS = Flag.suppressEmbeds | Flag.silent | Flag.componentsV2;

type Origin = Pick<Message, "authorId" | "onlyFor" | "answers">;

/** Sends, edits and deletes messages. The least recently touched are forgotten, so that memory stays bounded. */
export class Messages {
  readonly #world: World;
  readonly #nonces = new LRUCache<string, Message>({ max: 2000 });
  readonly #public = this.#retention(KEPT_PUBLIC);
  readonly #ephemeral = this.#retention(KEPT_EPHEMERAL);

  constructor(world: World, restored: Message[] = []) {
    this.#world = world;
    for (const message of restored) this.keep(message);
  }

  /** The bot's ordinary message, which unlike an interaction's answer needs permissions. */
  send(channel: Channel, body: MessageBody, uploads: Uploads): Message {
    const world = this.#world;
    if (channel.kind === "dm") {
      if (![...world.guilds.values()].some(({ members }) => members[channel.userId] && members[world.bot.id])) {
        refuse("noSharedGuild");
      }
      if (!world.user(channel.userId).dmsOpen) refuse("dmRefused");
    }
    botNeeds(world, channel, channel.kind === "thread" ? "SendMessagesInThreads" : "SendMessages");
    if (uploads.size > 0) botNeeds(world, channel, "AttachFiles");
    if (body.embeds?.length) botNeeds(world, channel, "EmbedLinks");
    if (isLockedTo(world, channel, world.bot.id)) refuse("threadLocked");
    const reference = body.message_reference;
    if (reference && reference.fail_if_not_exists !== false && !world.findMessage(channel.id, reference.message_id)) {
      refuse("invalidBody", "message_reference names an unknown message");
    }
    const earlier = body.enforce_nonce ? this.#nonces.get(String(body.nonce)) : undefined;
    if (earlier && world.now() - earlier.createdAt < NONCE_LIFE) return earlier;
    const message = this.create(channel, body, uploads, { authorId: world.bot.id });
    if (body.nonce != null) this.#nonces.set(String(body.nonce), message);
    return message;
  }

  create(channel: Channel, body: MessageBody, uploads: Uploads, origin: Origin): Message {
    const blank = this.#blank(channel, origin, (body.flags ?? 0) & SENDABLE_FLAGS);
    const message = this.#fill({ ...blank, nonce: body.nonce ?? undefined }, body, uploads);
    const byDefault = origin.answers ? (["users"] as const) : (["users", "roles", "everyone"] as const);
    message.pinged = pingedBy(this.#world, message, body.allowed_mentions ?? { parse: [...byDefault] });
    if (channel.kind === "thread" && !origin.onlyFor) {
      noteActivity(this.#world, channel, [origin.authorId, ...message.pinged]);
    }
    return this.keep(message);
  }

  /** The "thinking" message that a deferred reply shows. */
  placeholder(channel: Channel, origin: Origin): Message {
    return this.keep(this.#blank(channel, origin, Flag.loading));
  }

  /** An edit pings nobody, not even the one that fills a placeholder, and cannot change who sees the message. */
  edit(before: Message, body: MessageBody, uploads: Uploads): Message {
    const world = this.#world;
    if (!before.onlyFor && isArchived(world, world.channel(before.channelId))) refuse("threadArchived");
    const flags = (before.flags & ~Flag.loading) | ((body.flags ?? 0) & (Flag.suppressEmbeds | Flag.componentsV2));
    const edited = hasFlag(before, Flag.loading) ? {} : { editedAt: world.now() };
    return this.keep(this.#fill({ ...before, ...edited, flags }, body, uploads));
  }

  delete({ channelId, id }: Pick<Message, "channelId" | "id">): void {
    const message = this.#world.findMessage(channelId, id);
    if (!message) return;
    this.#world.histories.get(channelId)?.delete(id);
    for (const attachment of message.attachments) this.#world.files.delete(attachment.id);
    this.#world.emit("change", { kind: "deleted", message });
  }

  keep(message: Message): Message {
    const { histories } = this.#world;
    histories.set(message.channelId, (histories.get(message.channelId) ?? new Map()).set(message.id, message));
    (message.onlyFor ? this.#ephemeral : this.#public).set(message.id, message.channelId);
    this.#world.emit("change", { kind: "message", message });
    return message;
  }

  #retention(max: number) {
    return new LRUCache<string, string>({
      max,
      noDisposeOnSet: true,
      disposeAfter: (channelId, id) => this.delete({ channelId, id }),
    });
  }

  #blank(channel: Channel, origin: Origin, flags: number): Message {
    const empty = { content: "", embeds: [], components: [], attachments: [], pinged: [] };
    const where = { id: this.#world.newId(), channelId: channel.id, createdAt: this.#world.now() };
    return { ...empty, ...where, ...origin, flags: flags | (origin.onlyFor ? Flag.ephemeral : 0) };
  }

  /** A field left out stays as it was, and null empties it. No file is touched until the whole is known to be valid. */
  #fill(before: Message, body: MessageBody, uploads: Uploads): Message {
    const { content = before.content, embeds = before.embeds, components = before.components } = body;
    const { attachments, added } = attachmentsAfter(this.#world, before, body.attachments, uploads);
    const message = {
      ...before,
      content: content?.trim() ?? "",
      embeds: embeds ?? [],
      components: components ?? [],
      attachments,
    };
    checkWhole(message);
    resolveReferences(message);
    numberComponents(message.components);
    for (const old of before.attachments) if (!attachments.includes(old)) this.#world.files.delete(old.id);
    for (const { attachment, data } of added) this.#world.files.set(attachment.id, data);
    return message;
  }
}
