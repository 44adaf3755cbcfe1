import { ComponentType } from "discord.js";
import { fitted } from "./fitting.ts";
import { type Message, notifiable, partsOf, type Row, rowsOf } from "./message.ts";
import { mention } from "./text.ts";

const ALERT_ROOM = 2000;

/** A classic message, because Discord's push notification shows none of a card's words. */
export function alert(markdown: string, row?: { component: Row }): Message {
  return { content: markdown, components: row ? [row.component] : [] };
}

/** "@Ann, your move.", for a card that has a headline and someone to call. */
export function callOf({ headline, ping = [] }: Message): string | undefined {
  const called = notifiable(ping);
  return headline && called.length > 0 ? `${called.map(mention).join(" ")}, ${headline}` : undefined;
}

/** A short card's words, pictures and buttons as a classic message, if it calls anyone. */
export function alertIfPinging(message: Message): Message {
  const call = callOf(message);
  if (!call) return message;
  const words = partsOf(message).flatMap((part) => (part.type === ComponentType.TextDisplay ? [part.content] : []));
  return {
    ...message,
    content: fitted([call, ...words].join("\n").split("\n"), ALERT_ROOM),
    components: rowsOf(message),
  };
}
