import { SlashCommandBuilder } from "@discordjs/builders";
import type { Command } from "../src/discord/call.ts";
import { deskOf } from "../src/discord/panel/desk.ts";
import { LONGEST_ORDERS } from "../src/discord/panel/drafting.ts";
import { panelOf } from "../src/discord/panel/panel.ts";
import { gameIfClear, gameOption, withGame } from "../src/discord/which-game.ts";
import { giveOrders } from "../src/matches/drafts.ts";

export const order: Command = {
  definition: new SlashCommandBuilder()
    .setName("order")
    .setDescription("Add orders to your draft")
    .addStringOption((o) =>
      o
        .setName("orders")
        .setDescription("One or more, with ; between them")
        .setRequired(true)
        .setAutocomplete(true)
        .setMaxLength(LONGEST_ORDERS),
    )
    .addStringOption(gameOption),

  run: (call) =>
    withGame(call, "own", async (key) => {
      const orders = call.interaction.options.getString("orders", true);
      await call.expectDelay();
      const { game, value } = await call.skald.games.change(key, (edit) =>
        giveOrders(edit, { player: call.player.id }, orders),
      );
      return { private: await panelOf(call, game, value) };
    }),

  async suggest(call, _, typed) {
    const game = await gameIfClear(call, "own");
    if (!game) return [];
    const { referee, view, draft } = deskOf(game, call.player.id);
    const cut = typed.lastIndexOf(";") + 1;
    const earlier = cut > 0 ? `${typed.slice(0, cut)} ` : "";
    const whole = referee.complete(view, draft, typed.slice(cut).trimStart()).map((last) => earlier + last);
    return whole.map((value) => ({ name: value, value }));
  },
};
