import { type Child, h, icon, iconButton, openDialog, wide } from "./dom.ts";
import { avatar } from "./people.ts";
import { here } from "./session.ts";

export interface Item {
  value: string;
  label: string;
  description?: string | null | undefined;
  emoji?: { name?: string | null | undefined } | null | undefined;
  before?: () => Child;
  after?: Child;
}

export interface Picking {
  title: string;
  items: Item[];
  chosen: string[];
  min: number;
  max: number;
}

/** The users, roles or channels that an option or a select can name. */
export function entities(kind: "user" | "role" | "mentionable" | "channel", channelTypes: number[] = []): Item[] {
  if (kind === "mentionable") return [...entities("user"), ...entities("role")];
  if (kind === "user") return here.people.map(({ id, name }) => ({ value: id, label: name, before: () => avatar(id) }));
  if (kind === "role") return here.roles.map(({ id, name }) => ({ value: id, label: name }));
  return here.places
    .filter(({ kind, type }) => kind !== "dm" && (channelTypes.length === 0 || channelTypes.includes(type)))
    .map(({ id, name, kind }) => ({ value: id, label: name, before: () => icon(kind) }));
}

export function itemParts({ label, description, emoji, before, after }: Item): Child[] {
  const words = h("span.words", {}, h("span.label", {}, label), description && h("span.detail", {}, description));
  return [before?.(), emoji?.name && h("span", { "aria-hidden": true }, emoji.name), words, after];
}

function placeBeside(dialog: HTMLElement, anchor: Element): void {
  const { left, top, bottom, width } = anchor.getBoundingClientRect();
  const below = innerHeight - bottom > Math.min(top, 420);
  const across = Math.max(width, 300);
  Object.assign(dialog.style, {
    width: `${across}px`,
    left: `${Math.min(left, innerWidth - across - 8)}px`,
    top: below ? `${bottom + 4}px` : "auto",
    bottom: below ? "auto" : `${innerHeight - top + 4}px`,
    maxHeight: `${Math.min(520, (below ? innerHeight - bottom : top) - 16)}px`,
  });
}

/** A list to choose from: a sheet at the bottom of a phone, a drop-down on a desktop. Closing it chooses nothing. */
export function pick(anchor: Element, { title, items, chosen, min, max }: Picking, done: (values: string[]) => void) {
  const selected = new Set(chosen);
  const finish = (values: string[]) => {
    dialog.close();
    done(values);
  };
  const confirm = h("button.button.primary", { type: "button", onclick: () => finish([...selected]) }, "Done");
  const options = items.map((item) => {
    const onclick = () => {
      const wasSelected = selected.delete(item.value);
      if (max === 1) return finish(wasSelected && min === 0 ? [] : [item.value]);
      if (!wasSelected) selected.add(item.value);
      mark();
    };
    return h(
      "button.item",
      { type: "button", role: "option", value: item.value, onclick },
      ...itemParts(item),
      icon("tick"),
    );
  });
  const mark = () => {
    for (const option of options) option.ariaSelected = String(selected.has(option.value));
    confirm.disabled = selected.size < min || selected.size > max;
  };
  const list = h("div.items", { role: "listbox", "aria-label": title, "aria-multiselectable": max > 1 }, ...options);
  list.onkeydown = (event) => {
    const at = options.findIndex((option) => option.matches(":focus"));
    const next = { ArrowDown: (at + 1) % options.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    options.at(next)?.focus();
  };
  const close = iconButton("close", "Close", () => dialog.close());
  const dialog = h(
    "dialog.sheet.picker",
    { "aria-label": title },
    h("header", {}, h("h2", {}, title), close),
    list,
    max > 1 && h("footer", {}, h("span.detail", {}, `Choose ${min === max ? max : `${min} to ${max}`}`), confirm),
  );
  mark();
  if (wide.matches) placeBeside(dialog, anchor);
  openDialog(dialog);
  (options.find(({ value }) => selected.has(value)) ?? options[0])?.focus();
}
