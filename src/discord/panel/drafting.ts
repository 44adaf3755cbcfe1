import { LabelBuilder, ModalBuilder, TextInputBuilder } from "@discordjs/builders";
import { TextInputStyle } from "discord.js";
import { LRUCache } from "lru-cache";
import { giveOrders, requireCurrent, Stale, undo } from "../../matches/drafts.ts";
import { columnNames, rowNames } from "../../tabletop/grid.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { clipped } from "../../tabletop/words.ts";
import { type Controls, picked, type Reply } from "../call.ts";
import { accentOf } from "../livery.ts";
import { button, buttons, card, customId, gallery, menu, page, text } from "../message.ts";
import { scenePicture } from "../pictures.ts";
import { refusalOf } from "../refusals.ts";
import { plain } from "../text.ts";
import { gameAt } from "../which-game.ts";
import { deskOf, draftLines } from "./desk.ts";
import { ELSEWHERE } from "./inputs.ts";
import { panelOf } from "./panel.ts";
import { parseAddress } from "./prompts.ts";
import { onPanel, type PanelTap, redrafted } from "./tapping.ts";

/** Discord's limit for a text box. */
export const LONGEST_ORDERS = 4000;

/** What was typed into a box and refused, so that mending it does not mean typing it again. */
const refused = new LRUCache<string, string>({ max: 500 });

async function currentDesk(tap: PanelTap) {
  const game = await tap.skald.games.get(tap.game);
  requireCurrent(game, tap.author);
  return { game, ...deskOf(game, tap.player.id) };
}

/** The whole map with a menu for each of its axes, since a form would cover the map. */
async function pickSquare(tap: PanelTap, promptId: string, column = "", row = ""): Promise<Reply> {
  const { game, referee, view, draft, side, id } = await currentDesk(tap);
  const prompt = referee.menu(view, draft).find((each) => each.id === promptId);
  if (!prompt?.elsewhere) throw new Stale("That choice is no longer open.");
  const order = `${prompt.elsewhere} ${column}${row}`;
  if (column && row) return redrafted(tap, (edit) => giveOrders(edit, tap.author, order), promptId);
  const options = (names: string[], word: string, chosen: string) =>
    names.map((name) => ({ label: `${word} ${name}`, value: name, chosen: name === chosen }));
  const parts = [
    text(`### ${plain(prompt.elsewhere)} which square?`),
    gallery(await scenePicture("board", referee.overview(view, []))),
    menu(id("column", row, promptId), "Column", options(columnNames(referee.grid), "Column", column)),
    menu(id("row", column, promptId), "Row", options(rowNames(referee.grid), "Row", row)),
    buttons(button("Back", customId("hand", tap.game.id))),
  ];
  return { replace: card(parts, accentOf(game, side)) };
}

async function openTextBox(tap: PanelTap, attempt?: string): Promise<Reply> {
  const { referee, view, draft, id } = await currentDesk(tap);
  // A draft too long for the box is added to instead.
  const mode = draft.join("\n").length > LONGEST_ORDERS ? "add" : "replace";
  const value = refused.get(`${tap.player.id} ${attempt}`) ?? (mode === "replace" ? draft.join("\n") : "");
  const input = new TextInputBuilder().setCustomId("orders").setStyle(TextInputStyle.Paragraph).setRequired(false);
  const [example] = value ? [] : referee.complete(view, draft, "");
  if (example) input.setPlaceholder(clipped(`For example: ${example}`, 100));
  const label = new LabelBuilder()
    .setLabel(mode === "add" ? "Orders to add" : "Your orders")
    .setDescription("One to a line; /rules has the words. Nothing is rolled until you commit.")
    .setTextInputComponent((value ? input.setValue(value) : input).setMaxLength(LONGEST_ORDERS));
  return {
    modal: new ModalBuilder().setCustomId(id("typed", mode)).setTitle("Type orders").addLabelComponents(label).toJSON(),
  };
}

async function takeTyped(tap: PanelTap, mode?: string): Promise<Reply> {
  const { interaction, author, player } = tap;
  if (!interaction.isModalSubmit()) throw new Refusal("Press Type orders to open the text box.");
  const typed = interaction.fields.getTextInputValue("orders") ?? "";
  try {
    return await redrafted(tap, (edit) => giveOrders(edit, author, typed, mode === "add" ? "add" : "replace"));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const game = await tap.skald.games.get(tap.game);
    refused.set(`${player.id} ${interaction.id}`, typed);
    const again = buttons(button("Edit what I typed", deskOf(game, player.id).id("type", interaction.id)));
    const reason =
      error instanceof Stale
        ? new Refusal("The game or the draft changed while you typed, so these orders were not taken.")
        : error;
    const refusal = { ...(await refusalOf(reason)), components: again && [again.component] };
    if (!(error instanceof Stale)) return { private: refusal };
    return { replace: await panelOf(tap, game), after: ({ followUp }) => followUp(refusal) };
  }
}

export const draftControls: Controls = {
  hand: async (tap, id) => ({ replace: await panelOf(tap, await gameAt(tap, id)) }),

  pick: onPanel((tap, ...prompt) => {
    const order = picked(tap);
    if (order === ELSEWHERE) return pickSquare(tap, prompt.join(":"));
    return redrafted(tap, (edit) => giveOrders(edit, tap.author, order), prompt.join(":"));
  }),
  column: onPanel((tap, row, ...prompt) => pickSquare(tap, prompt.join(":"), picked(tap), row)),
  row: onPanel((tap, column, ...prompt) => pickSquare(tap, prompt.join(":"), column, picked(tap))),

  drill: onPanel(async (tap) => {
    const { game } = await currentDesk(tap);
    const [address, ...prompt] = picked(tap).split(" ");
    return { replace: await panelOf(tap, game, [], { ...parseAddress(address), shown: [], pinned: prompt.join(" ") }) };
  }),

  type: Object.assign(onPanel(openTextBox), { opensForm: true }),
  typed: onPanel(takeTyped),
  undo: onPanel((tap) => redrafted(tap, (edit) => undo(edit, tap.author))),
  clear: onPanel((tap) => redrafted(tap, (edit) => giveOrders(edit, tap.author, "", "replace"))),

  /** Everything that a panel had no room for. */
  async details(tap, id = "", number) {
    const game = await gameAt(tap, id);
    const desk = deskOf(game, tap.player.id);
    const lines = [...draftLines(desk), ...[...desk.preview().lines, ...desk.referee.secrets(desk.view)].map(plain)];
    const message = card(
      page("### Details", lines, Number(number), customId("details", id)),
      accentOf(game, desk.side),
    );
    return number ? { replace: message } : { private: message };
  },
};
