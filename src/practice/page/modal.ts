import { fieldsOf, Part } from "../shared/components.ts";
import type { Action } from "../shared/protocol.ts";
import type { Input } from "../stand-in/component-schema.ts";
import type { Modal } from "../stand-in/model.ts";
import { h, iconButton, openDialog } from "./dom.ts";
import { type Control, choiceControl, fileControl, labelled, onSubmit, readAll } from "./fields.ts";
import { pickingFor } from "./select.ts";
import { interact } from "./session.ts";
import { richText } from "./text.ts";

const PARAGRAPH = 2;

function controlFor(input: Input, label: string): Control {
  if (input.type === Part.upload) return fileControl((input.max_values ?? 1) > 1);
  if (input.type === Part.checkbox) {
    const element = h("input", { type: "checkbox", checked: input.default });
    return { element, read: () => element.checked };
  }
  if (input.type !== Part.textInput) {
    return choiceControl(pickingFor(input, label), "placeholder" in input ? input.placeholder : undefined);
  }
  const attributes = { placeholder: input.placeholder, maxlength: input.max_length ?? 4000 };
  const element = input.style === PARAGRAPH ? h("textarea", { ...attributes, rows: 6 }) : h("input", attributes);
  element.value = input.value ?? "";
  return { element, read: () => element.value };
}

function showModal(modal: Modal): void {
  const controls = new Map<string, Control>();
  const parts = modal.components.flatMap((component) => {
    if (component.type === Part.text) return richText(component.content);
    return fieldsOf({ components: [component] }).map(({ label, description, input }) => {
      const control = controlFor(input, label);
      controls.set(input.custom_id, control);
      return labelled(label, description, input.type === Part.checkbox || input.required !== false, control);
    });
  });
  const close = () => dialog.close();
  const problem = h("p.problem", { role: "alert" });
  const cancel = h("button.button", { type: "button", onclick: close }, "Cancel");
  const form = h(
    "form",
    {},
    h("header", {}, h("h2", {}, modal.title), iconButton("close", "Close", close)),
    h("div.fields", {}, ...parts),
    problem,
    h("footer", {}, cancel, h("button.button.primary", {}, "Submit")),
  );
  onSubmit(form, problem, async () => {
    const { error } = await interact({ kind: "submit", customId: modal.custom_id, entries: await readAll(controls) });
    if (!error) close();
    return error;
  });
  const dialog = h("dialog.sheet.modal", { "aria-label": modal.title }, form);
  openDialog(dialog, { lightDismiss: false });
  [...controls.values()][0]?.element.focus();
}

/** Sends a command or a tap, opens the modal if that is the answer, and gives the reason if it failed. */
export async function perform(action: Action): Promise<string | undefined> {
  const { error, modal } = await interact(action);
  if (modal) showModal(modal);
  return error;
}
