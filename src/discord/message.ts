import type { RawFile } from "discord.js";
import {
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIMessageTopLevelComponent,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  MessageFlags,
} from "discord.js";
import { uniq, uniqBy } from "es-toolkit";
import { isAlias } from "../matches/tombstones.ts";
import { clipped } from "../tabletop/words.ts";
import { fitted, pagesOf } from "./fitting.ts";

/** Discord allows 4000 characters in all the text of a card. */
export const CARD_ROOM = 3900;
export const MOST_OPTIONS = 25;

export interface Upload {
  name: string;
  data: Buffer;
  alt?: string;
}

/** With `content` it is a classic message. Without, it is made of Components V2. */
export interface Message {
  content?: string;
  components?: APIMessageTopLevelComponent[];
  files?: Upload[];
  /** The only users whom its mentions may notify. */
  ping?: string[];
  /** A role that it may notify too. */
  pingRole?: string | undefined;
  /** Mentioned users get a badge but no sound. */
  silent?: boolean;
  /** For a card that pings: what the notification says, after the mentions. */
  headline?: string;
  /** For a card that is edited over what may be a classic message, whose fields Discord wants emptied. */
  overClassic?: boolean;
}

/** A piece of a card, with the files that it shows. Nothing stands for a piece that is left out. */
export type Part = { component: APIComponentInContainer; files?: Upload[] } | undefined;

export type Row = Extract<APIComponentInContainer, { type: ComponentType.ActionRow }>;

/** What a button, menu or form sends back: the name of its handler, and that handler's arguments. */
export function customId(control: string, ...args: (string | number)[]): string {
  return [control, ...args].join(":");
}

export function button(label: string, id: string, style: "Primary" | "Secondary" | "Success" | "Danger" = "Secondary") {
  return { type: ComponentType.Button, label: clipped(label, 80), custom_id: id, style: ButtonStyle[style] } as const;
}

export function channelUrl(server: string, channel: string): string {
  return `https://discord.com/channels/${server}/${channel}`;
}

export function linkButton(label: string, server: string, channel: string): APIButtonComponent {
  return { type: ComponentType.Button, style: ButtonStyle.Link, label, url: channelUrl(server, channel) };
}

export function buttons(...each: (APIButtonComponent | false | null | undefined)[]): { component: Row } | undefined {
  const components = each.filter((one) => !!one);
  return components.length > 0 ? { component: { type: ComponentType.ActionRow, components } } : undefined;
}

export interface Option {
  label: string;
  value: string;
  detail?: string | undefined;
  chosen?: boolean | undefined;
}

export function menu(id: string, placeholder: string, choices: readonly Option[]): Part {
  const options = uniqBy(choices, ({ value }) => value)
    .slice(0, MOST_OPTIONS)
    .map(
      ({ label, value, detail, chosen }): APISelectMenuOption => ({
        label: clipped(label, 100),
        value,
        ...(detail && { description: clipped(detail, 100) }),
        ...(chosen && { default: true }),
      }),
    );
  if (options.length === 0) return undefined;
  const select = {
    type: ComponentType.StringSelect,
    custom_id: id,
    placeholder: clipped(placeholder, 150),
    options,
  } as const;
  return { component: { type: ComponentType.ActionRow, components: [select] } };
}

export function text(markdown: string): Part {
  return markdown.trim() ? { component: { type: ComponentType.TextDisplay, content: markdown } } : undefined;
}

export function beside(markdown: string, accessory: APIButtonComponent): Part {
  const components = [{ type: ComponentType.TextDisplay, content: markdown } as const];
  return { component: { type: ComponentType.Section, components, accessory } };
}

export function gallery(...files: Upload[]): Part {
  const items = files.map(({ name, alt }) => ({ media: { url: `attachment://${name}` }, description: alt ?? null }));
  return files.length > 0 ? { component: { type: ComponentType.MediaGallery, items }, files } : undefined;
}

export function download(file: Upload): Part {
  return { component: { type: ComponentType.File, file: { url: `attachment://${file.name}` } }, files: [file] };
}

export function card(parts: readonly Part[], accent?: number): Message {
  const present = parts.filter((part) => !!part);
  const components = present.map(({ component }) => component);
  return {
    components: [{ type: ComponentType.Container, components, ...(accent !== undefined && { accent_color: accent }) }],
    files: present.flatMap(({ files }) => files ?? []),
  };
}

/** A card of Markdown lines, and whatever goes below them. */
export function note(lines: readonly string[], ...below: Part[]): Message {
  return card([text(fitted(lines, CARD_ROOM)), ...below]);
}

export function partsOf({ components = [] }: Message) {
  return components.flatMap((each) => (each.type === ComponentType.Container ? each.components : [each]));
}

export function rowsOf(message: Message): Row[] {
  return partsOf(message).filter((part) => part.type === ComponentType.ActionRow);
}

/** One page of a long text. `control` is the custom id that the wanted page's number is added to. */
export function page(heading: string, lines: readonly string[], number: number, control: string): Part[] {
  const pages = pagesOf(lines, CARD_ROOM - 300 - heading.length);
  const at = Math.max(0, Math.min(number || 0, pages.length - 1));
  return [
    text(`${heading}\n${pages[at] ?? ""}`),
    buttons(
      at > 0 && button("◀ Previous page", customId(control, at - 1)),
      at < pages.length - 1 && button(`Page ${at + 2} of ${pages.length} ▶`, customId(control, at + 1)),
    ),
  ];
}

export const notifiable = (users: readonly string[]) => uniq(users).filter((id) => !isAlias(id));

export function isCard(message: Message): boolean {
  return message.content === undefined;
}

/** The request for Discord. Its list of attachments is always whole, so an edit drops the old pictures. */
export function requestFor(message: Message, flags = 0): { body: Record<string, unknown>; files: RawFile[] } {
  const { content, components = [], files = [], ping = [], pingRole, silent, overClassic } = message;
  return {
    body: {
      ...(overClassic ? { content: null, embeds: [] } : { content }),
      components,
      flags:
        flags | (isCard(message) ? MessageFlags.IsComponentsV2 : 0) | (silent ? MessageFlags.SuppressNotifications : 0),
      allowed_mentions: {
        parse: [],
        users: notifiable(ping),
        ...(pingRole && { roles: [pingRole] }),
      },
      attachments: files.map(({ name, alt }, id) => ({ id: String(id), filename: name, description: alt })),
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}
