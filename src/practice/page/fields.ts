import type { Entry } from "../shared/protocol.ts";
import { freshId, h } from "./dom.ts";
import type { Picking } from "./picker.ts";
import { selectButton } from "./select.ts";

/** One thing to fill in, in a modal or under a command. */
export interface Control {
  element: HTMLElement;
  read(): Entry | undefined | Promise<Entry | undefined>;
}

export function labelled(label: string, detail: string | undefined, required: boolean, { element }: Control) {
  element.id = freshId();
  const hint = detail ? h("span.detail", { id: freshId() }, detail) : undefined;
  if (hint) element.setAttribute("aria-describedby", hint.id);
  const name = h("label", { for: element.id }, label, !required && h("span.optional", {}, " optional"));
  return h("div.field", {}, name, hint, element);
}

export function choiceControl(picking: Picking, placeholder = "Choose…"): Control {
  return { element: selectButton(picking, placeholder), read: () => picking.chosen };
}

function encode(file: File): Promise<{ name: string; base64: string }> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, base64: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Choose it again.`));
    reader.readAsDataURL(file);
  });
}

export function fileControl(multiple: boolean): Control {
  const element = h("input", { type: "file", multiple });
  return { element, read: () => Promise.all([...(element.files ?? [])].map(encode)) };
}

export async function readAll(controls: Map<string, Control>): Promise<Record<string, Entry>> {
  const entries: Record<string, Entry> = {};
  for (const [name, control] of controls) {
    const value = await control.read();
    if (value !== undefined) entries[name] = value;
  }
  return entries;
}

/** Runs a form's submission once at a time, and shows in the form what went wrong, so that nothing typed is lost. */
export function onSubmit(form: HTMLFormElement, problem: HTMLElement, submit: () => Promise<string | undefined>) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    problem.textContent = (await submit().catch((error: Error) => error.message)) ?? "";
    form.ariaBusy = null;
  };
}
