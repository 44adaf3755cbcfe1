import { commandForm } from "./command-form.ts";
import { commandsLike, type Line, parseLine } from "./command-line.ts";
import { byId, fill, h, icon, iconButton, toast, wide } from "./dom.ts";
import { here, send } from "./session.ts";
import { Suggestions } from "./suggestions.ts";

const slot = byId("composer");
const input = h("textarea", {
  rows: 1,
  "aria-label": "Message or command",
  enterkeyhint: "send",
  autocapitalize: "off",
});
const suggestions = new Suggestions(input, ({ value }) => {
  const typed = parseLine(input.value, here.commands);
  const line = typed?.command.name === value ? typed : parseLine(`/${value}`, here.commands);
  write("");
  if (line) run(line, { review: line.command.options.length > 0 });
});
const commandsButton = iconButton("slash", "Commands", () => {
  if (!input.value.startsWith("/")) write(`/${input.value}`);
  else if (input.value === "/") write("");
  if (wide.matches) input.focus();
});
const bar = h(
  "form.bar",
  {},
  commandsButton,
  input,
  h("button.icon-button.send", { "aria-label": "Send" }, icon("send")),
);

/** The last line sent, which the up arrow brings back for mending. */
let lastLine = "";

function write(text: string): void {
  input.value = text;
  const commands = text.trimStart().startsWith("/") ? commandsLike(text, here.commands) : [];
  const items = commands.map(({ name, description, options }) => ({
    value: name,
    label: `/${name}`,
    description,
    after: h("span.usage", {}, ...options.map((option) => h("span", {}, option.name))),
  }));
  // Enter runs a line that names a whole command, and otherwise takes the first suggestion.
  suggestions.show(items, items.length === 0 || parseLine(text, here.commands) ? -1 : 0);
}

export function resetComposer(): void {
  if (bar.isConnected) return;
  const hadFocus = slot.matches(":focus-within");
  fill(slot, suggestions.element, bar);
  if (hadFocus && wide.matches) input.focus();
}

export function clearComposer(): void {
  lastLine = "";
  write("");
}

export function labelComposer(place: string): void {
  input.placeholder = wide.matches ? `Message ${place}, or type / for commands` : "Type / for commands";
}

async function run(line: Line, { review = false } = {}): Promise<void> {
  const { form, alert, submit, first, complete } = commandForm(line, resetComposer);
  if (complete && !review) {
    alert.textContent = (await submit()) ?? "";
    if (!alert.textContent) return;
  }
  fill(slot, form);
  first?.focus();
}

/** Runs a whole command as it would be typed. If something is missing or wrong, its form opens to put that right. */
export async function runLine(text: string): Promise<void> {
  const line = parseLine(text, here.commands);
  if (line) return run(line);
  write(text);
  toast(`There is no command ${text.trim().slice(0, 40)} here. Type / to see them all.`);
}

input.oninput = () => write(input.value);
input.addEventListener("keydown", (event) => {
  if (event.key === "ArrowUp" && !input.value) write(lastLine);
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  bar.requestSubmit();
});
bar.onsubmit = async (event) => {
  event.preventDefault();
  const text = input.value.trim();
  if (!text) return;
  lastLine = text;
  write("");
  if (text.startsWith("/")) return runLine(text);
  const { error } = await send({ kind: "say", text });
  if (!error) return;
  write(text);
  toast(error);
};
byId("scroller").addEventListener("pointerdown", () => suggestions.show([]));
