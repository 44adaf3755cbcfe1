import { Flag, hasFlag, looseAttachments } from "../shared/components.ts";
import type { Attachment, Message } from "../stand-in/model.ts";
import { drawComponent, drawEmbed } from "./components.ts";
import { type Child, fill, h, icon, toast } from "./dom.ts";
import { download, gallery } from "./media.ts";
import { avatar } from "./people.ts";
import { here, linkTo, personWith, placeWith, send } from "./session.ts";
import { richText } from "./text.ts";
import { timeElement } from "./time.ts";

const isPicture = ({ content_type }: Attachment) => content_type.startsWith("image/");

function heading({ authorId, createdAt, editedAt, answers }: Message): HTMLElement {
  const author = personWith(authorId);
  const date = new Date(createdAt);
  return h(
    "header",
    {},
    avatar(authorId),
    h("strong", {}, author?.name),
    author?.bot && h("span.app", {}, "APP"),
    timeElement(date, date.toDateString() === new Date().toDateString() ? "t" : "s"),
    answers?.command
      ? h("span.detail", {}, `${personWith(answers.userId)?.name} used /${answers.command}`)
      : editedAt !== undefined && h("span.detail", {}, "edited"),
  );
}

function body(message: Message): Child[] {
  if (hasFlag(message, Flag.loading))
    return [h("p.thinking", {}, `${personWith(message.authorId)?.name} is thinking…`)];
  const loose = looseAttachments(message);
  const pictures = loose.filter(isPicture).map((media) => ({ media }));
  return [
    message.content && richText(message.content),
    pictures.length > 0 && gallery(message, pictures),
    ...loose.filter((file) => !isPicture(file)).map(download),
    ...message.embeds.map((embed) => drawEmbed(message, embed)),
    ...message.components.map((component) => drawComponent(message, component)),
  ];
}

function privateNote({ id }: Message): HTMLElement {
  const onclick = async () => {
    const { error } = await send({ kind: "dismiss", messageId: id });
    if (error) toast(error);
  };
  const dismiss = h("button.plain", { type: "button", onclick }, "Dismiss message");
  return h("p.private-note", {}, icon("eye"), "Only you can see this ·", dismiss);
}

export function drawMessage(article: HTMLElement, message: Message): void {
  const thread = placeWith(message.id);
  article.classList.toggle("private", Boolean(message.onlyFor));
  article.classList.toggle("mentions-me", !message.onlyFor && message.pinged.includes(here.playerId));
  const threadLink =
    thread &&
    h("a.thread-link", { href: linkTo(thread.id) }, icon("thread"), h("span.label", {}, thread.name), icon("right"));
  fill(
    article,
    heading(message),
    h("div.body", {}, ...body(message), threadLink, message.onlyFor && privateNote(message)),
  );
}
