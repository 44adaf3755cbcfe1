import { fieldsOf, preselected } from "../src/practice/shared/components.ts";
import { buttonsOf, menusOf, textOf } from "../tests/support/chat.ts";

export const controlOf = ({ custom_id = "" }) => custom_id.split(":")[0];

/** These end or hand over something, so the tour presses them only when it means to. */
const FINAL =
  /^(commit|leave|resign|forget|rematch|accept|dismiss|scenario-play|league-\w+(?<!history)|campaign-(end|leave|start))$/;

/** A form's own values, with the first choice or some words wherever it has none. */
function filledIn(modal, words: string) {
  const blank = fieldsOf(modal).filter(
    ({ input }) => input.required !== false && !input.value && !preselected(input)[0],
  );
  return Object.fromEntries(blank.map(({ input }) => [input.custom_id, input.options?.[0].value ?? words]));
}

/** Uses each kind of button, menu and form on a message once, and then those on the answers. */
export async function explore(player, message, words = "hold", used = new Set()) {
  if (message.title) return explore(player, await player.submit(message, filledIn(message, words)), words, used);
  for (;;) {
    const shown = player.latest(message);
    const control = [...menusOf(shown), ...buttonsOf(shown)].find(
      (it) => it.custom_id && !it.disabled && !FINAL.test(controlOf(it)) && !used.has(controlOf(it)),
    );
    if (!control) return;
    used.add(controlOf(control));
    const { custom_id, options } = control;
    const answer = options ? player.choose(shown, custom_id, options[0].value) : player.click(shown, custom_id);
    await explore(player, await answer, words, used);
  }
}

/** Presses the first button of a kind, unless it is greyed out. */
export async function press(player, message, control: string) {
  const button = buttonsOf(player.latest(message)).find((it) => controlOf(it) === control);
  if (!button) throw new Error(`No ${control} button on: ${textOf(message)}`);
  return button.disabled ? message : player.click(message, button.custom_id);
}
