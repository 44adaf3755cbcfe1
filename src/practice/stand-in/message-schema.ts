import { sumBy } from "es-toolkit";
import { z } from "zod";
import { componentsIn, Flag, hasFlag, Part, textDisplays } from "../shared/components.ts";
import { hasUniqueIds, media, messageComponent, text } from "./component-schema.ts";
import { refuse } from "./errors.ts";
import type { Message } from "./model.ts";

const embedSchema = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: z.url().nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.string().nullish(),
  author: z.object({ name: text(1, 256) }).nullish(),
  footer: z.object({ text: text(1, 2048) }).nullish(),
  image: media.nullish(),
  thumbnail: media.nullish(),
  fields: z
    .array(z.object({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});
export type Embed = z.output<typeof embedSchema>;

export function embedTexts({ author, title, description, fields, footer }: Embed): string[] {
  const texts = [
    author?.name,
    title,
    description,
    ...(fields ?? []).flatMap((it) => [it.name, it.value]),
    footer?.text,
  ];
  return texts.flatMap((it) => (it ? [it] : []));
}

const ids = z.array(z.string().regex(/^\d+$/)).max(100).nullish();
const allowedMentions = z
  .object({ parse: z.array(z.enum(["users", "roles", "everyone"])).nullish(), users: ids, roles: ids })
  .refine(
    ({ parse, users, roles }) =>
      !(parse?.includes("users") && users?.length) && !(parse?.includes("roles") && roles?.length),
    "parse excludes a list of the same kind",
  );
export type AllowedMentions = z.output<typeof allowedMentions>;

export const messageBody = z.object({
  content: text(0, 2000).nullish(),
  embeds: z.array(embedSchema).max(10).nullish(),
  components: z.array(messageComponent).nullish(),
  attachments: z
    .array(z.object({ id: z.coerce.string(), description: text(0, 1024).nullish() }))
    .max(10)
    .nullish(),
  flags: z.int().nullish(),
  allowed_mentions: allowedMentions.nullish(),
  nonce: z.union([text(0, 25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: z.string(), fail_if_not_exists: z.boolean().nullish() }).nullish(),
});
export type MessageBody = z.output<typeof messageBody>;

const length = (texts: string[]) => sumBy(texts, (it) => it.length);

/** The limits on a message as a whole, which an edit can break even when each field it sends is valid. */
export function checkWhole(message: Message): void {
  const { content, embeds, components, attachments } = message;
  const invalid = (detail: string) => refuse("invalidBody", detail);
  if (attachments.length > 10) invalid("more than 10 attachments");
  if (!hasUniqueIds(components)) invalid("an id or custom_id is duplicated");
  if (hasFlag(message, Flag.componentsV2)) {
    if (content || embeds.length > 0) invalid("Components V2 excludes content and embeds");
    if (componentsIn(components).length > 40) invalid("more than 40 components");
    if (length(textDisplays(components)) > 4000) invalid("more than 4000 characters of text");
    if (components.length === 0) refuse("emptyMessage");
    return;
  }
  if (components.some(({ type }) => type !== Part.row)) invalid("only action rows are allowed without Components V2");
  if (components.length > 5) invalid("more than 5 rows");
  if (length(embeds.flatMap(embedTexts)) > 6000) invalid("embeds exceed 6000 characters");
  if (embeds.some((it) => embedTexts(it).length === 0 && !it.image && !it.thumbnail)) invalid("an embed is empty");
  if (!content && embeds.length + components.length + attachments.length === 0) refuse("emptyMessage");
}
