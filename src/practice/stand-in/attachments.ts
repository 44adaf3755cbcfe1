import { extname } from "node:path";
import { imageDimensionsFromData } from "image-dimensions";
import { componentsIn, Part, picturesIn } from "../shared/components.ts";
import { refuse } from "./errors.ts";
import type { MessageBody } from "./message-schema.ts";
import type { Attachment, Message, Upload } from "./model.ts";
import { MEBIBYTE, MINUTE, type World } from "./world.ts";

export const LARGEST_FILE = 10 * MEBIBYTE;
const URL_LIFE = 24 * 60 * MINUTE;
const REFERENCE = "attachment://";
const CONTENT_TYPES: Record<string, string> = {
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".webp": "image/webp",
  ".gif": "image/gif",
  ".avif": "image/avif",
  ".json": "application/json",
  ".csv": "text/csv",
  ".txt": "text/plain",
};

/** A request's files, by the `n` of `files[n]`. */
export type Uploads = Map<string, Upload>;

export function contentTypeOf(filename: string): string {
  return CONTENT_TYPES[extname(filename).toLowerCase()] ?? "application/octet-stream";
}

export function describeUpload(world: World, channelId: string, { name, data }: Upload): Attachment {
  if (data.length > LARGEST_FILE) refuse("tooLarge", name);
  const id = world.newId();
  const filename = name.replace(/[^\w.-]/g, "_");
  const expiry = Math.floor((world.now() + URL_LIFE) / 1000).toString(16);
  const url = `${world.origin}/attachments/${channelId}/${id}/${filename}?ex=${expiry}`;
  const { width, height } = imageDimensionsFromData(data) ?? {};
  return { id, filename, url, width, height, size: data.length, content_type: contentTypeOf(filename) };
}

/** The bytes behind an attachment's URL, until the URL expires. */
export function download(world: World, url: URL): Buffer | undefined {
  const expiry = Number.parseInt(url.searchParams.get("ex") ?? "0", 16) * 1000;
  return world.now() < expiry ? world.files.get(url.pathname.split("/")[3] ?? "") : undefined;
}

/** The attachments that a message has after a request: those it keeps, then the new ones, with their bytes. */
export function attachmentsAfter(world: World, before: Message, listed: MessageBody["attachments"], uploads: Uploads) {
  for (const { id } of listed ?? []) {
    if (!uploads.has(id) && !before.attachments.some((old) => old.id === id))
      refuse("invalidBody", `no attachment ${id}`);
  }
  const kept = before.attachments.filter((old) => listed === undefined || listed?.some(({ id }) => id === old.id));
  const added = [...uploads].map(([index, upload]) => {
    const description = listed?.find(({ id }) => id === index)?.description ?? undefined;
    return { attachment: { ...describeUpload(world, before.channelId, upload), description }, data: upload.data };
  });
  return { attachments: [...kept, ...added.map(({ attachment }) => attachment)], added };
}

/** Turns each `attachment://name` into that attachment's URL. */
export function resolveReferences(message: Message): void {
  const resolve = (media: { url: string }, mustBePicture: boolean) => {
    if (!media.url.startsWith(REFERENCE)) return;
    const found = message.attachments.findLast(({ filename }) => REFERENCE + filename === media.url);
    if (!found) refuse("invalidBody", `${media.url} was not uploaded`);
    if (mustBePicture && !found.content_type.startsWith("image/")) refuse("invalidBody", `${media.url} is no picture`);
    media.url = found.url;
  };
  for (const { media } of picturesIn(message)) resolve(media, true);
  for (const component of componentsIn(message.components)) {
    if (component.type === Part.file) resolve(component.file, false);
  }
}
