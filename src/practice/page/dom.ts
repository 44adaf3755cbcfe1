export type Child = Node | string | false | null | undefined;
type Attributes = Record<string, string | number | boolean | null | undefined | ((event: Event) => void)>;

/** Makes an element from "tag.class.class". Strings become text nodes, so nothing that anyone typed becomes HTML. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  name: Tag | `${Tag}.${string}`,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const [tag, ...classes] = name.split(".");
  const element = document.createElement(tag as Tag);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.replace(/^on/, ""), value);
    else if (value === true) element.setAttribute(key, key.startsWith("aria-") ? "true" : "");
    else if (value !== false && value != null) element.setAttribute(key, String(value));
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** One of the symbols in icons.svg. */
export function icon(name: string): SVGElement {
  const make = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const svg = make("svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(make("use")).setAttribute("href", `/icons.svg#${name}`);
  return svg;
}

export function iconButton(name: string, label: string, onclick: () => void): HTMLButtonElement {
  return h("button.icon-button", { type: "button", "aria-label": label, title: label, onclick }, icon(name));
}

/** Opens a modal dialog, which Escape closes, and a tap outside it too unless that would lose what was typed. */
export function openDialog(dialog: HTMLDialogElement, { lightDismiss = true } = {}): void {
  dialog.addEventListener("close", () => dialog.remove());
  if (lightDismiss) dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  document.body.appendChild(dialog).showModal();
}

let lastId = 0;
export const freshId = () => `id-${++lastId}`;

export const wide = matchMedia("(min-width: 800px)");

/** Tells a screen reader, without showing anything. */
export function announce(text: string): void {
  const region = byId("announcer");
  region.append(h("p", {}, text));
  if (region.childElementCount > 5) region.firstElementChild?.remove();
}

export function toast(text: string): void {
  const note = h("p.toast", { onclick: () => note.remove() }, text);
  fill(byId("toasts"), note);
  setTimeout(() => note.remove(), 8000);
}
