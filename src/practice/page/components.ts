import { isSelect, Part } from "../shared/components.ts";
import type { Button, Component, Select } from "../stand-in/component-schema.ts";
import type { Embed } from "../stand-in/message-schema.ts";
import type { Message } from "../stand-in/model.ts";
import { type Child, h, icon, toast } from "./dom.ts";
import { attachmentAt, download, gallery } from "./media.ts";
import { perform } from "./modal.ts";
import { pickingFor, selectButton } from "./select.ts";
import { linkAttributes, richText } from "./text.ts";

const STYLES = ["", "primary", "secondary", "success", "danger", "link"];

async function use(control: HTMLElement, message: Message, customId: string, values: string[] = []): Promise<void> {
  if (control.ariaBusy) return;
  control.ariaBusy = "true";
  const error = await perform({ kind: "use", messageId: message.id, customId, values });
  control.ariaBusy = null;
  if (error) toast(error);
}

function button(message: Message, { style, label, emoji, url, custom_id = "", disabled }: Button): HTMLElement {
  const face = [emoji?.name && h("span", { "aria-hidden": Boolean(label) }, emoji.name), label];
  if (url && !disabled) return h("a.button", linkAttributes(url), ...face, icon("out"));
  const element = h(`button.button.${STYLES[style]}`, { type: "button", disabled, "data-key": label }, ...face);
  element.onclick = () => use(element, message, custom_id);
  return element;
}

function select(message: Message, component: Select): HTMLElement {
  const { placeholder, custom_id } = component;
  const title = placeholder || "Make a selection";
  const picking = pickingFor(component, title);
  const shown = picking.chosen;
  const element = selectButton(picking, title, async (values) => {
    await use(element, message, custom_id, values);
    // If the bot left the message as it was, the menu goes back to what the message says.
    if (element.isConnected && String(values) !== String(shown)) {
      const [fresh, focused] = [select(message, component), element.matches(":focus")];
      element.replaceWith(fresh);
      if (focused) fresh.focus();
    }
  });
  element.disabled = component.disabled ?? false;
  return element;
}

function card(colour: number | null | undefined, ...children: Child[]): HTMLElement {
  const element = h("div.card", {}, ...children);
  if (colour != null) element.style.setProperty("--stripe", `#${colour.toString(16).padStart(6, "0")}`);
  return element;
}

export function drawComponent(message: Message, component: Component): Child {
  const all = (children: Component[]) => children.map((child) => drawComponent(message, child));
  if (isSelect(component)) return select(message, component);
  switch (component.type) {
    case Part.row:
      return h("div.row", {}, ...all(component.components));
    case Part.button:
      return button(message, component);
    case Part.text:
      return richText(component.content);
    case Part.section:
      return h("div.section", {}, h("div", {}, ...all(component.components)), ...all([component.accessory]));
    case Part.thumbnail:
      return gallery(message, [component]);
    case Part.gallery:
      return gallery(message, component.items);
    case Part.file: {
      const file = attachmentAt(message, component.file.url);
      return file && download(file);
    }
    case Part.separator:
      return h("hr", { "data-blank": component.divider === false, "data-spacing": component.spacing });
    case Part.container:
      return card(component.accent_color, ...all(component.components));
    default:
      return undefined;
  }
}

export function drawEmbed(message: Message, embed: Embed): HTMLElement {
  const { author, title, url, description, fields, image, thumbnail, footer, color } = embed;
  const words = h(
    "div",
    {},
    author && h("p.detail", {}, author.name),
    title && h("div.embed-title", {}, url?.startsWith("http") ? h("a", linkAttributes(url), title) : richText(title)),
    description && richText(description),
  );
  const cells = (fields ?? []).map(({ name, value, inline }) =>
    h("div", { "data-inline": inline }, h("div.embed-title", {}, richText(name)), richText(value)),
  );
  return card(
    color,
    h("div.section", {}, words, thumbnail && gallery(message, [{ media: thumbnail }])),
    cells.length > 0 && h("div.embed-fields", {}, ...cells),
    image && gallery(message, [{ media: image }]),
    footer && h("p.detail", {}, footer.text),
  );
}
