import { randomUUID } from "node:crypto";
import { InteractionResponseType as Callback, InteractionType } from "discord-api-types/v10";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { Flag, hasFlag } from "../shared/components.ts";
import { LARGEST_FILE, type Uploads } from "./attachments.ts";
import { type Choice, choicesSchema } from "./command-schema.ts";
import { modalSchema } from "./component-schema.ts";
import { ActionFailed, parseBody, refuse } from "./errors.ts";
import { messageBody } from "./message-schema.ts";
import type { Messages } from "./messages.ts";
import type { Channel, Message, Modal } from "./model.ts";
import { permissionsIn } from "./permissions.ts";
import { wireChannel, wireMember, wireMessage, wireUser } from "./wire.ts";
import { MINUTE, type World } from "./world.ts";

const TOKEN_LIFE = 15 * MINUTE;

/** What a user ends up seeing. It is empty if the bot deleted its answer. */
export interface Answer {
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
}

export interface Trigger {
  type: InteractionType;
  userId: string;
  channel: Channel;
  data: object;
  /** The message whose component was used. */
  message?: Message | undefined;
  command?: string;
}

export interface Interaction extends Trigger {
  id: string;
  token: string;
  createdAt: number;
  /** Settles when Discord's app would stop its spinner, or show "did not respond". */
  acknowledged: Promise<Answer>;
  /** Settles with the real answer: after a defer, when the edit or follow-up lands. */
  answered: Promise<Answer>;
  /** Real time from the user's action to the acknowledgement. */
  acknowledgedInMs?: number;
}

interface Pending {
  interaction: Interaction;
  state: "waiting" | "acknowledged" | "lapsed";
  expired?: boolean;
  originalId?: string | undefined;
  acknowledge(answer: Answer): void;
  answer(answer: Answer): void;
}

const callbackBody = z.object({ type: z.enum(Callback), data: z.unknown().optional() });
const deferBody = z.object({ flags: z.literal([0, Flag.ephemeral]).nullish() }).nullish();

function allowedCallbacks({ type, message }: Interaction): Callback[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Callback.ApplicationCommandAutocompleteResult];
  return [
    Callback.ChannelMessageWithSource,
    Callback.DeferredChannelMessageWithSource,
    ...(message ? [Callback.UpdateMessage, Callback.DeferredMessageUpdate] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Callback.Modal]),
  ];
}

/** Each interaction from its dispatch, through the bot's callback, to the last use of its token. */
export class Interactions {
  readonly #world: World;
  readonly #messages: Messages;
  readonly #windowMs: number;
  readonly #byToken = new LRUCache<string, Pending>({ max: 2000 });

  constructor(world: World, messages: Messages, windowMs = 3000) {
    this.#world = world;
    this.#messages = messages;
    this.#windowMs = windowMs;
  }

  /** Sends the bot an interaction, without asking whether Discord's app could have. */
  begin(trigger: Trigger): Interaction {
    const started = performance.now();
    let acknowledge: Pending["acknowledge"] = () => {};
    let answer: Pending["answer"] = () => {};
    const acknowledged = new Promise<Answer>((resolve, reject) => {
      const timer = setTimeout(() => {
        pending.state = "lapsed";
        reject(new ActionFailed("The application did not respond."));
      }, this.#windowMs).unref();
      acknowledge = (first) => {
        clearTimeout(timer);
        pending.state = "acknowledged";
        interaction.acknowledgedInMs = performance.now() - started;
        resolve(first);
      };
    });
    const answered = new Promise<Answer>((resolve, reject) => {
      answer = resolve;
      acknowledged.catch(reject);
    });
    // A caller waits for only one of the two, and the other's failure must not go unhandled.
    answered.catch(() => {});
    const world = this.#world;
    const ids = { id: world.newId(), token: randomUUID() };
    const interaction: Interaction = { ...trigger, ...ids, createdAt: world.now(), acknowledged, answered };
    const pending: Pending = { interaction, state: "waiting", acknowledge, answer };
    this.#byToken.set(interaction.token, pending);
    this.deliver(interaction);
    return interaction;
  }

  /** Dispatches an interaction to the bot. A second call repeats it, with the same id and token. */
  deliver({ id, token, type, data, userId, channel, message }: Interaction): void {
    const world = this.#world;
    const user = world.user(userId);
    const guild = channel.guildId ? world.guild(channel.guildId) : undefined;
    const permissions = String(permissionsIn(world, channel, userId));
    world.emit("dispatch", guild?.id, "INTERACTION_CREATE", {
      ...{ id, token, type, data, version: 1, application_id: world.bot.id, entitlements: [], locale: user.locale },
      channel_id: channel.id,
      channel: wireChannel(world, channel),
      app_permissions: String(permissionsIn(world, channel, world.bot.id)),
      attachment_size_limit: LARGEST_FILE,
      authorizing_integration_owners: { 0: guild?.id ?? "0" },
      context: guild ? 0 : 1,
      ...(message && { message: wireMessage(world, message) }),
      ...(guild
        ? { guild_id: guild.id, guild_locale: "en-US", member: { ...wireMember(world, guild, userId), permissions } }
        : { user: wireUser(user) }),
    });
  }

  /** Makes the token of every interaction so far invalid, as if 15 minutes had passed. */
  expireTokens(): void {
    for (const pending of this.#byToken.values()) pending.expired = true;
  }

  callback(id: string, token: string, body: unknown, uploads: Uploads) {
    const pending = this.#byToken.get(token);
    if (pending?.interaction.id !== id) refuse("unknownInteraction");
    const { interaction } = pending;
    if (pending.state === "acknowledged") refuse("alreadyAcknowledged");
    if (pending.state === "lapsed" || this.#world.now() - interaction.createdAt > this.#windowMs) {
      refuse("unknownInteraction");
    }
    const { type, data } = parseBody(callbackBody, body);
    if (!allowedCallbacks(interaction).includes(type)) refuse("invalidBody", `${Callback[type]} cannot answer this`);
    const answer = this.#respond(interaction, type, data, uploads);
    const { message } = answer;
    pending.originalId = (message ?? interaction.message)?.id;
    pending.acknowledge(answer);
    if (type !== Callback.DeferredChannelMessageWithSource && type !== Callback.DeferredMessageUpdate) {
      pending.answer(answer);
    }
    return {
      interaction: {
        id,
        type: interaction.type,
        response_message_id: message?.id,
        response_message_loading: message && hasFlag(message, Flag.loading),
        response_message_ephemeral: message && hasFlag(message, Flag.ephemeral),
      },
      resource: { type, ...(message && { message: wireMessage(this.#world, message) }) },
    };
  }

  followUp(token: string, body: unknown, uploads: Uploads): Message {
    const pending = this.#webhook(token);
    const original = this.#world.findMessage(pending.interaction.channel.id, pending.originalId ?? "");
    // Straight after a deferred reply, a follow-up fills the placeholder, and its own ephemeral flag is ignored.
    if (original && hasFlag(original, Flag.loading)) return this.edit(token, original.id, body, uploads);
    const message = this.#reply(pending.interaction, body, uploads);
    pending.answer({ message });
    return message;
  }

  fetch(token: string, messageId: string): Message {
    const { interaction, originalId = "" } = this.#webhook(token);
    const message = this.#world.findMessage(interaction.channel.id, messageId === "@original" ? originalId : messageId);
    return message && (message.id === originalId || message.answers?.id === interaction.id)
      ? message
      : refuse("unknownMessage");
  }

  edit(token: string, messageId: string, body: unknown, uploads: Uploads): Message {
    const message = this.#messages.edit(this.fetch(token, messageId), parseBody(messageBody, body), uploads);
    this.#webhook(token).answer({ message });
    return message;
  }

  delete(token: string, messageId: string): void {
    this.#messages.delete(this.fetch(token, messageId));
    this.#webhook(token).answer({});
  }

  #webhook(token: string): Pending {
    const pending = this.#byToken.get(token) ?? refuse("expiredToken");
    if (pending.state !== "acknowledged") refuse("unknownWebhook");
    if (pending.expired || this.#world.now() - pending.interaction.createdAt > TOKEN_LIFE) refuse("expiredToken");
    return pending;
  }

  #respond(interaction: Interaction, type: Callback, data: unknown, uploads: Uploads): Answer {
    const { channel, userId } = interaction;
    const messageId = interaction.message?.id;
    switch (type) {
      case Callback.ChannelMessageWithSource:
        return { message: this.#reply(interaction, data ?? {}, uploads) };
      case Callback.DeferredChannelMessageWithSource:
        return {
          message: this.#messages.placeholder(channel, this.#origin(interaction, parseBody(deferBody, data) ?? {})),
        };
      case Callback.UpdateMessage: {
        const current = this.#world.findMessage(channel.id, messageId ?? "") ?? refuse("unknownMessage");
        return { message: this.#messages.edit(current, parseBody(messageBody, data ?? {}), uploads) };
      }
      case Callback.Modal:
        return { modal: { ...parseBody(modalSchema, data), userId, channelId: channel.id, messageId } };
      case Callback.ApplicationCommandAutocompleteResult:
        return parseBody(z.object({ choices: choicesSchema }), data);
      default:
        return {};
    }
  }

  #reply(interaction: Interaction, data: unknown, uploads: Uploads): Message {
    const body = parseBody(messageBody, data);
    const channel = this.#world.channel(interaction.channel.id);
    return this.#messages.create(channel, body, uploads, this.#origin(interaction, body));
  }

  #origin({ id, type, userId, command }: Interaction, body: { flags?: number | null | undefined }) {
    const onlyFor = hasFlag(body, Flag.ephemeral) ? userId : undefined;
    return { authorId: this.#world.bot.id, onlyFor, answers: { id, type, userId, command } };
  }
}
