import type { Picture } from "../shared/components.ts";
import type { Attachment, Message } from "../stand-in/model.ts";
import { h, icon } from "./dom.ts";
import { showLightbox } from "./lightbox.ts";

/** The table serves attachments itself, as the stand-in's port changes with each start. */
const pathOf = ({ url }: Attachment) => new URL(url).pathname;

export function attachmentAt(message: Message, url: string): Attachment | undefined {
  return message.attachments.find((attachment) => attachment.url === url);
}

/** Pictures in a grid. Each has its size before it loads, so that nothing jumps. Outside pictures are not fetched. */
export function gallery(message: Message, pictures: Picture[]): HTMLElement {
  const shown = pictures.flatMap(({ media, description }) => {
    const file = attachmentAt(message, media.url);
    return file ? { ...file, src: pathOf(file), name: file.filename, alt: description ?? file.description ?? "" } : [];
  });
  const tiles = shown.map(({ src, alt, name, width, height }, index) =>
    h(
      "button.picture",
      { type: "button", "aria-haspopup": "dialog", onclick: () => showLightbox(shown, index) },
      h("img", { src, alt: alt || name, width, height }),
    ),
  );
  return h("div.gallery", {}, ...tiles);
}

export function download(file: Attachment): HTMLElement {
  const size = file.size < 1024 ? `${file.size} bytes` : `${Math.round(file.size / 1024)} KB`;
  const words = h("span.words", {}, h("span.label", {}, file.filename), h("span.detail", {}, size));
  return h("a.file", { href: pathOf(file), download: file.filename }, icon("download"), words);
}
