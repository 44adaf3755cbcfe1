import {
  type APIMessage,
  DiscordAPIError,
  HTTPError,
  InteractionResponseType as Kind,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from "discord.js";
import { attemptAsync, retry } from "es-toolkit";
import type { Clock } from "../matches/time.ts";
import type { Answerable, Reply } from "./call.ts";
import { isCard, type Message, requestFor } from "./message.ts";
import { isFault } from "./obstacles.ts";

/** Of Discord's 3 seconds, this leaves enough for a deferral to arrive. */
const LAST_CALL = 2000;

type Request = { body: object } & Partial<Pick<ReturnType<typeof requestFor>, "files">>;

/** discord.js repeats a request after a 5xx, but not when the connection is cut. Only for what is safe to repeat. */
function persistently(request: () => Promise<unknown>): Promise<unknown> {
  return retry(request, {
    retries: 2,
    shouldRetry: (it) => !(it instanceof DiscordAPIError || it instanceof HTTPError),
  });
}

/** Answers one interaction. It never defers in public, so nothing private can land in a public placeholder. */
export class Responder {
  readonly #interaction: Answerable;
  readonly #rest: REST;
  readonly #clock: Clock;
  readonly #lastCall: number;
  readonly #onSending: () => void;
  #deferral: Promise<unknown> | undefined;
  #answered = false;

  /** `onSending` hears when an acknowledgement is on its way. */
  constructor(interaction: Answerable, rest: REST, clock: Clock, onSending: () => void) {
    this.#onSending = onSending;
    this.#interaction = interaction;
    this.#rest = rest;
    this.#clock = clock;
    this.#lastCall = clock.now() + LAST_CALL;
  }

  get #clicked() {
    return this.#interaction.isChatInputCommand() ? null : this.#interaction.message;
  }

  get #original() {
    return Routes.webhookMessage(this.#interaction.applicationId, this.#interaction.token);
  }

  /** Buys time. It does nothing once an answer is on its way, and any failure shows when the answer is sent. */
  async defer(): Promise<void> {
    if (this.#answered) return;
    this.#deferral ??= this.#acknowledge();
    await this.#deferral.catch(() => {});
  }

  /** Gives the id of a public reply's message. */
  async send(reply: Reply): Promise<string | undefined> {
    this.#answered = true;
    await this.#deferral;
    if ("modal" in reply) await this.#callBack(Kind.Modal, { body: reply.modal });
    else if ("public" in reply) return this.#sendPublic(reply.public);
    else if ("update" in reply) await this.#edit(reply.update);
    else if ("private" in reply) await this.#sendPrivate(reply.private);
    else if (this.#canReplaceWith(reply.replace)) await this.#edit(reply.replace);
    else await this.#sendPrivate(reply.replace);
    return undefined;
  }

  async followUp(message: Message, flags: number = MessageFlags.Ephemeral): Promise<string> {
    const { applicationId, token } = this.#interaction;
    const request = { ...requestFor(message, flags), auth: false };
    return ((await this.#rest.post(Routes.webhook(applicationId, token), request)) as APIMessage).id;
  }

  /** A message cannot change between classic and card. */
  #canReplaceWith(message: Message): boolean {
    const flags = this.#clicked?.flags;
    return !!flags?.has(MessageFlags.Ephemeral) && flags.has(MessageFlags.IsComponentsV2) === isCard(message);
  }

  async #sendPrivate(message: Message): Promise<void> {
    await this.#answerUnlessDeferred(Kind.ChannelMessageWithSource, requestFor(message, MessageFlags.Ephemeral));
    if (this.#deferral) await (this.#clicked ? this.followUp(message) : this.#edit(message));
  }

  async #sendPublic(message: Message): Promise<string | undefined> {
    const result = await this.#answerUnlessDeferred(Kind.ChannelMessageWithSource, requestFor(message), true);
    if (!this.#deferral) {
      if (result) return (result as RESTPostAPIInteractionCallbackWithResponseResult).resource?.message?.id;
      return ((await this.#rest.get(this.#original, { auth: false })) as APIMessage).id;
    }
    // Until the private placeholder is filled, a follow-up would take its place.
    if (!this.#clicked) await this.#edit({ content: "Posted below." });
    return this.followUp(message, 0);
  }

  async #edit(message: Message): Promise<void> {
    const request = requestFor(message);
    await this.#answerUnlessDeferred(Kind.UpdateMessage, request);
    if (!this.#deferral) return;
    await persistently(() => this.#rest.patch(this.#original, { ...request, auth: false }));
  }

  /** On a slow line pictures take longer to upload than Discord waits, so at the last call a deferral races them. */
  async #answerUnlessDeferred(type: Kind, request: Request, withResponse = false): Promise<unknown> {
    if (this.#deferral) return undefined;
    if (!request.files?.length) return this.#callBack(type, request, withResponse);
    const upload = new AbortController();
    let race: Promise<void> | undefined;
    const overtake = async () => {
      if (!(await this.#acknowledge().catch(() => undefined))) return;
      this.#deferral = Promise.resolve();
      upload.abort();
    };
    const callOff = this.#clock.at(this.#lastCall, () => (race = overtake()));
    const [error, result] = await attemptAsync(() => this.#callBack(type, request, withResponse, upload.signal));
    callOff();
    await race;
    if (error && !this.#deferral) throw error;
    return result;
  }

  #acknowledge(): Promise<unknown> {
    return this.#clicked
      ? this.#callBack(Kind.DeferredMessageUpdate)
      : this.#callBack(Kind.DeferredChannelMessageWithSource, { body: { flags: MessageFlags.Ephemeral } });
  }

  /** Gives nothing if an answer has already landed, as when the response to an earlier try was lost. */
  #callBack(type: Kind, data?: Request, withResponse = false, signal?: AbortSignal): Promise<unknown> {
    const { id, token } = this.#interaction;
    this.#onSending();
    const query = new URLSearchParams({ with_response: String(withResponse) });
    const request = { body: { type, data: data?.body }, files: data?.files, auth: false, query, signal };
    return persistently(() => this.#rest.post(Routes.interactionCallback(id, token), request)).catch((error) => {
      if (!isFault(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) throw error;
    });
  }
}
