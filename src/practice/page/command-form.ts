import { Option } from "../shared/commands.ts";
import type { CommandOption } from "../stand-in/command-schema.ts";
import { itemNamed, type Line, typedValue } from "./command-line.ts";
import { h, iconButton } from "./dom.ts";
import { type Control, choiceControl, fileControl, labelled, onSubmit, readAll } from "./fields.ts";
import { perform } from "./modal.ts";
import { entities, type Item } from "./picker.ts";
import { send } from "./session.ts";
import { Suggestions } from "./suggestions.ts";

function itemsFor({ type, choices, channel_types }: CommandOption): Item[] | undefined {
  if (choices?.length) return choices.map(({ name, value }) => ({ label: name, value: String(value) }));
  if (type === Option.boolean) return ["True", "False"].map((label) => ({ label, value: label.toLowerCase() }));
  const kind = (["user", "role", "mentionable", "channel"] as const).find((name) => Option[name] === type);
  return kind && entities(kind, channel_types);
}

/** An option takes one value, where a picker or a file input gives a list. */
function single(option: CommandOption, { element, read }: Control): Control {
  return {
    element,
    async read() {
      const [value] = [await read()].flat();
      return typeof value === "string" ? typedValue(option, value) : value;
    },
  };
}

/** A command's options as a form. It is submitted unseen when a typed line is complete, and shown when it is not. */
export function commandForm({ command, texts, problem }: Line, close: () => void) {
  const controls = new Map<string, Control>();
  const problems = [problem];
  const afterInput: (() => unknown)[] = [];

  function textControl(option: CommandOption): Control & { list?: HTMLElement } {
    const numeric = option.type !== Option.string;
    const attributes = { rows: 1, inputmode: numeric && "decimal", enterkeyhint: "send", autocapitalize: "off" };
    const element = h("textarea", attributes, texts[option.name]);
    let taken: Item | undefined;
    const read = () => {
      const text = taken?.label === element.value ? taken.value : element.value.trim();
      return text ? typedValue(option, text) : undefined;
    };
    if (!option.autocomplete) return { element, read };
    let asked = 0;
    const hide = () => {
      asked++;
      suggestions.show([]);
    };
    const suggestions = new Suggestions(element, (item) => {
      taken = item;
      element.value = item.label;
      hide();
    });
    element.onfocus = element.oninput = async () => {
      const question = ++asked;
      const others = Object.entries(await readAll(controls)).filter(([, value]) => typeof value !== "object");
      const entries = { ...Object.fromEntries(others), [option.name]: element.value };
      const { choices = [] } = await send({ kind: "command", name: command.name, entries, focused: option.name });
      if (question === asked)
        suggestions.show(choices.map(({ name, value }) => ({ label: name, value: String(value) })));
    };
    // Closing the list on blur would move the form from under a tap, so it waits for the tap or key to end.
    afterInput.push(() => element.matches(":focus") || hide());
    return { element, read, list: suggestions.element };
  }

  function controlFor(option: CommandOption): ReturnType<typeof textControl> {
    const text = texts[option.name];
    if (option.type === Option.attachment) {
      if (text !== undefined) problems.push(`Choose the file for ${option.name} here.`);
      return single(option, fileControl(false));
    }
    const items = itemsFor(option);
    if (!items) return textControl(option);
    const value = text && itemNamed(text, items);
    if (text && !value) problems.push(`"${text}" is not one of the choices for ${option.name}.`);
    const picking = { title: option.name, items, chosen: value ? [value] : [], min: option.required ? 1 : 0, max: 1 };
    return single(option, choiceControl(picking));
  }

  const fields = command.options.map((option) => {
    const control = controlFor(option);
    controls.set(option.name, control);
    const field = labelled(option.name, option.description, option.required ?? false, control);
    if (control.list) field.append(control.list);
    return field;
  });
  const alert = h("p.problem", { role: "alert" }, problems.filter(Boolean).join(" "));
  const title = h("span.words", {}, h("h2", {}, `/${command.name}`), h("span.detail", {}, command.description));
  const form = h(
    "form.command-form",
    { "aria-label": `/${command.name}` },
    h("header", {}, title, iconButton("close", "Cancel", close)),
    h("div.fields", {}, ...fields),
    alert,
    h("footer", {}, h("button.button.primary", {}, "Send")),
  );
  const submit = async () => perform({ kind: "command", name: command.name, entries: await readAll(controls) });
  onSubmit(form, alert, async () => (await submit()) ?? void close());
  form.onclick = form.onkeyup = () => {
    for (const react of afterInput) react();
  };
  form.onkeydown = (event) => {
    if (event.key === "Escape") close();
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || !(event.target instanceof HTMLTextAreaElement))
      return;
    event.preventDefault();
    form.requestSubmit();
  };
  const missing = command.options.find(({ name, required }) => required && !texts[name]);
  const first = controls.get((missing ?? command.options[0])?.name ?? "")?.element;
  return { form, alert, submit, first, complete: !missing && !alert.textContent };
}
