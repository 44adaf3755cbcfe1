import { createHash } from "node:crypto";
import { type APIMessage, RESTJSONErrorCodes as Fault, type REST, Routes } from "discord.js";
import type { Errand } from "../matches/outbox.ts";
import { MINUTE } from "../matches/time.ts";
import { alert, callOf } from "./alerts.ts";
import { isCard, type Message, note, requestFor, rowsOf } from "./message.ts";
import { isFault, OBJECTIONS } from "./obstacles.ts";
import { mention } from "./text.ts";

const PAGE = 100;
const MOST_PAGES = 20;

/** What is sent for a post that Discord will never take, so that it holds up nothing. */
function stripped(message: Message): Message {
  const { ping = [], silent = false } = message;
  const rows = rowsOf(message).map((component) => ({ component }));
  const words = "Discord would not take this post. Nothing is lost: /board and /replay show the game.";
  return { ...note([words, ping.map(mention).join(" ")], ...rows), ping, silent };
}

/**
 * A phone's notification shows none of a card's words. So a card that calls someone is sent as one line, which is
 * then edited into the card. The line has the card's last row of buttons, which carries the post's mark and still
 * works if the edit never comes.
 */
function heraldOf(message: Message): Message | undefined {
  const line = callOf(message);
  const component = rowsOf(message).at(-1);
  if (!line || !component || message.silent) return undefined;
  return { ...alert(line, { component }), ping: message.ping ?? [] };
}

async function lookFor(rest: REST, mark: number, channel: string, since: number): Promise<APIMessage | undefined> {
  const query = new URLSearchParams({ limit: String(PAGE) });
  for (let pages = 0; pages < MOST_PAGES; pages++) {
    const messages = (await rest.get(Routes.channelMessages(channel), { query })) as APIMessage[];
    const found = messages.find(({ components }) => components?.[0]?.id === mark);
    const oldest = messages[PAGE - 1];
    if (found || !oldest || Date.parse(oldest.timestamp) < since - 10 * MINUTE) return found;
    query.set("before", oldest.id);
  }
  return undefined;
}

interface Posting {
  rest: REST;
  errand: Errand;
  /** Tells apart the posts of one errand. */
  label: string;
  /** An earlier try may have got through. */
  tried: boolean;
  onObjection(error: unknown): void;
}

/** Posts a message exactly once, however often it is tried, and gives its id. */
export async function postOnce(channel: string, message: Message, posting: Posting): Promise<string> {
  const { rest, errand, label, tried, onObjection } = posting;
  const { server, queue, number, owedAt } = errand;
  const digest = createHash("sha256").update([server, queue, number, owedAt, label].join()).digest();
  // Discord forgets a nonce within minutes, but keeps a component's id for good. Its own ids count up from 1.
  const mark = 2 ** 30 + (digest.readUInt32BE() >>> 2);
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
      onObjection(error);
      return deliver(stripped(message));
    });
  const sent = (tried && (await lookFor(rest, mark, channel, owedAt))) || (await orStripped(post, heraldOf(message)));
  if (!isCard(message) || !sent.content) return sent.id;
  const unfold = async (card: Message) => {
    try {
      const request = marked({ ...card, overClassic: true });
      return (await rest.patch(Routes.channelMessage(channel, sent.id), request)) as APIMessage;
    } catch (error) {
      // The line cannot be edited into this card, so the card follows it.
      if (!isFault(error, Fault.UnknownMessage, Fault.InvalidActionOnArchivedThread, ...OBJECTIONS)) throw error;
      return post({ ...card, silent: true }, digest.toString("hex", 12, 24));
    }
  };
  return (await orStripped(unfold)).id;
}
