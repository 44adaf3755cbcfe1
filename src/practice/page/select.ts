import { Part, preselected } from "../shared/components.ts";
import type { Input } from "../stand-in/component-schema.ts";
import { fill, h, icon } from "./dom.ts";
import { entities, type Item, type Picking, pick } from "./picker.ts";

const KINDS = {
  [Part.userSelect]: "user",
  [Part.roleSelect]: "role",
  [Part.mentionableSelect]: "mentionable",
  [Part.channelSelect]: "channel",
} as const;

type Choosable = Exclude<Input, { type: typeof Part.textInput | typeof Part.upload | typeof Part.checkbox }>;

export function pickingFor(input: Choosable, title: string): Picking {
  const items: Item[] = "options" in input ? input.options : entities(KINDS[input.type], input.channel_types);
  const { min_values = 1, max_values = input.type === Part.checkboxGroup ? items.length : 1 } =
    input.type === Part.radioGroup ? {} : input;
  return { title, items, chosen: preselected(input), min: input.required === false ? 0 : min_values, max: max_values };
}

/** A closed menu that shows what is chosen, and keeps `picking.chosen` up to date. */
export function selectButton(picking: Picking, placeholder: string, changed?: (values: string[]) => void) {
  const button = h("button.select", { type: "button", "aria-haspopup": "listbox", "data-key": picking.title });
  const show = () => {
    const chosen = picking.items.filter(({ value }) => picking.chosen.includes(value));
    const words = chosen.map(({ emoji, label }) => `${emoji?.name ?? ""} ${label}`.trim()).join(", ");
    button.ariaLabel = words ? `${picking.title}: ${words}` : picking.title;
    fill(button, h(words ? "span.chosen" : "span.placeholder", {}, words || placeholder), icon("down"));
  };
  button.onclick = () =>
    pick(button, picking, (values) => {
      picking.chosen = values;
      show();
      changed?.(values);
    });
  show();
  return button;
}
