import { labelsOf, menusOf } from "./chat-reading.ts";

export const promptsOf = (panel) => menusOf(panel).filter(({ custom_id }) => custom_id.startsWith("pick:"));

const isOpen = ({ placeholder, options }) => !placeholder.endsWith("(optional)") && !options.some((it) => it.default);

/** Gives the best answer to every menu that asks for one. */
export async function answerMenus(player, panel) {
  const answered = new Set();
  for (;;) {
    const open = promptsOf(panel).find((menu) => isOpen(menu) && !answered.has(menu.placeholder));
    if (!open) return panel;
    answered.add(open.placeholder);
    panel = await player.choose(panel, open.custom_id, open.options[0].value);
  }
}

export async function commit(player, panel, label = "Commit") {
  const answer = await player.click(panel, label);
  return labelsOf(answer).includes("Confirm") ? player.click(answer, "Confirm") : answer;
}

/** A whole turn by taps, from a post's Take turn. Gives how many it took. */
export async function takeTurn(player, post): Promise<number> {
  const before = player.interactions;
  await commit(player, await answerMenus(player, await player.click(post, "Take turn")));
  return player.interactions - before;
}
