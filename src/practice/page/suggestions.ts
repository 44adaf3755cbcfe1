import { fill, freshId, h } from "./dom.ts";
import { type Item, itemParts } from "./picker.ts";

/** A list of suggestions for a text box, which keeps the focus: arrows move, Tab takes, Escape closes. */
export class Suggestions {
  readonly element = h("div.items.suggestions", {
    role: "listbox",
    id: freshId(),
    "aria-label": "Suggestions",
    hidden: true,
  });
  readonly #input: HTMLElement;
  readonly #take: (item: Item) => void;
  #items: Item[] = [];
  #active = -1;

  constructor(input: HTMLElement, take: (item: Item) => void) {
    this.#input = input;
    this.#take = take;
    Object.assign(input, { role: "combobox", ariaAutoComplete: "list", ariaExpanded: "false" });
    input.setAttribute("aria-controls", this.element.id);
    this.element.onmousedown = (event) => event.preventDefault();
    input.addEventListener("keydown", (event) => {
      if (event.isComposing || !this.#press(event)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    });
  }

  show(items: Item[], active = -1): void {
    this.#items = items;
    const options = items.map((item) =>
      h("div.item", { role: "option", id: freshId(), onclick: () => this.#take(item) }, ...itemParts(item)),
    );
    fill(this.element, ...options);
    this.element.hidden = items.length === 0;
    this.#input.ariaExpanded = String(items.length > 0);
    this.#activate(active);
  }

  #activate(index: number): void {
    this.#active = index;
    const options = [...this.element.children];
    for (const [at, option] of options.entries()) option.ariaSelected = String(at === index);
    this.#input.setAttribute("aria-activedescendant", options[index]?.id ?? "");
    options[index]?.scrollIntoView({ block: "nearest" });
  }

  #press({ key, shiftKey }: KeyboardEvent): boolean {
    const count = this.#items.length;
    const active = this.#items[this.#active];
    if (count === 0) return false;
    if (key === "ArrowDown") this.#activate((this.#active + 1) % count);
    else if (key === "ArrowUp") this.#activate((Math.max(0, this.#active) + count - 1) % count);
    else if (key === "Escape") this.show([]);
    else if (active && !shiftKey && (key === "Enter" || key === "Tab")) this.#take(active);
    else return false;
    return true;
  }
}
