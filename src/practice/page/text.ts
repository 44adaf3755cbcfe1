import { type Child, h, icon } from "./dom.ts";
import { type Markup, parseMarkdown } from "./markdown.ts";
import { here, linkTo, personWith, placeWith } from "./session.ts";
import { timeElement } from "./time.ts";

/** A link into Discord stays at the table. Any other opens in a new tab. */
export function linkAttributes(url: string) {
  const [, channelId, messageId] = /^https:\/\/discord\.com\/channels\/[@\w]+\/(\d+)(?:\/(\d+))?/.exec(url) ?? [];
  return channelId ? { href: linkTo(channelId, { messageId }) } : { href: url, target: "_blank", rel: "noreferrer" };
}

function channelLink(id: string, href = linkTo(id)): HTMLElement {
  const place = placeWith(id);
  if (!place) return h("span.mention", {}, "#no access");
  return h("a.mention", { href }, icon(place.kind), place.name);
}

function spoiler(children: Child[]): HTMLElement {
  const element = h("button.spoiler", { type: "button", "aria-label": "Spoiler" }, ...children);
  element.onclick = () => element.replaceWith(h("span", {}, ...children));
  return element;
}

function draw(markup: Markup): Child {
  if (typeof markup === "string") return markup;
  if (markup.tag === "time") return timeElement(new Date(markup.seconds * 1000), markup.style);
  if ("id" in markup) {
    if (markup.tag === "channel") return channelLink(markup.id);
    const named = markup.tag === "user" ? personWith(markup.id) : here.roles.find(({ id }) => id === markup.id);
    return h("span.mention", {}, `@${named?.name ?? "unknown"}`);
  }
  const children = markup.children.map(draw);
  switch (markup.tag) {
    case "link": {
      const attributes = linkAttributes(markup.url);
      const bare = attributes.href.startsWith("#") && children[0] === markup.url;
      return bare ? channelLink(attributes.href.split("/")[1] ?? "", attributes.href) : h("a", attributes, ...children);
    }
    case "spoiler":
      return spoiler(children);
    case "command":
      return h("span.mention", {}, ...children);
    case "h1":
    case "h2":
    case "h3":
      // The page's own headings are above a message's.
      return h(`h3.${markup.tag}`, {}, ...children);
    default:
      return h(markup.tag, { start: markup.start }, ...children);
  }
}

export function richText(text: string): HTMLElement {
  return h("div.text", { dir: "auto" }, ...parseMarkdown(text).map(draw));
}
