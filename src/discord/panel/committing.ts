import { requireCurrent, setAdvanceOrders } from "../../matches/drafts.ts";
import { captainOf, type Game, isComputer, playsItself, sideOf } from "../../matches/game.ts";
import { commitDraft, leaveToComputer, requireCommitter } from "../../matches/turns.ts";
import { tend } from "../../matches/upkeep.ts";
import type { Controls, Reply, Sent } from "../call.ts";
import { button, buttons, customId, type Message, note } from "../message.ts";
import { confirmation, threadLink } from "../phrases.ts";
import { verdict } from "../posts/summary.ts";
import { plain, small } from "../text.ts";
import { deskOf, draftLines } from "./desk.ts";
import { panelOf } from "./panel.ts";
import { TOP } from "./prompts.ts";
import { onPanel, type PanelTap, redrafted } from "./tapping.ts";

function receipt({ channel, player }: PanelTap, game: Game): Message {
  const where = channel === game.thread ? "" : ` The dice are in ${threadLink(game)}.`;
  const side = sideOf(game, player.id);
  const waits = !game.result && side !== game.toAct && !game.seats.some(isComputer);
  const playsOn = side !== undefined && game.seats[side].desk.auto === "goals";
  return note(
    [
      `✅ Committed.${where}`,
      ...(playsOn
        ? [small("Your goals will play on until something happens, or until you stop them in the panel.")]
        : []),
    ],
    buttons(waits && button("Plan next turn", customId("hand", game.id))),
  );
}

/** When the turn comes straight back, as it does from the computer, the next panel opens below its post. */
async function comeBack(tap: PanelTap, { followUp }: Sent): Promise<void> {
  const { games, courier, activity } = tap.skald;
  let game = await games.get(tap.game);
  while (playsItself(game) && !game.paused && !activity.stopping) {
    await tend(games, game);
    game = await games.get(game);
  }
  const mine = (each: Game) =>
    !each.result && !playsItself(each) && captainOf(each.seats[each.toAct])?.id === tap.player.id;
  if (game.result && tap.channel !== game.thread)
    return followUp(note([...verdict(game), `More in ${threadLink(game)}.`]));
  if (!mine(game)) return;
  // In the thread, the posts just above say what has happened.
  const panel = await panelOf(tap, game, [], TOP, tap.channel === game.thread);
  await courier.flush({ server: game.server, queue: game.id });
  if ((await games.get(game)).ply === game.ply) await followUp(panel);
}

async function commit(tap: PanelTap, then = "off", confirmed?: string): Promise<Reply> {
  const { games } = tap.skald;
  await tap.expectDelay();
  const { game, value: asked } = await games.change(tap.game, async (edit) => {
    await requireCommitter(edit, tap.author);
    const desk = deskOf(edit.game, tap.player.id);
    const why = confirmed ? undefined : desk.preview().confirm;
    if (why)
      return confirmation(
        edit.game,
        ["### Are you sure?", plain(why), ...draftLines(desk)],
        desk.id("commit", then, "sure"),
      );
    await commitDraft(games, edit, tap.author, tap.interaction.id, then === "goals" ? "goals" : "off");
    return undefined;
  });
  return asked ? { replace: asked } : { replace: receipt(tap, game), after: (sent) => comeBack(tap, sent) };
}

export const commitControls: Controls = {
  commit: onPanel(commit),

  advance: onPanel((tap, mode) =>
    redrafted(tap, (edit) => {
      setAdvanceOrders(edit, tap.author, mode === "once" || mode === "goals" ? mode : "off");
      return [];
    }),
  ),

  leave: onPanel(async (tap, confirmed) => {
    if (!confirmed) {
      const game = await tap.skald.games.get(tap.game);
      requireCurrent(game, tap.author);
      const id = deskOf(game, tap.player.id).id("leave", "sure");
      return { replace: confirmation(game, ["The computer will play all your remaining turns."], id) };
    }
    await tap.skald.games.change(tap.game, (edit) => leaveToComputer(edit, tap.author));
    return { replace: note(["✅ The computer will play the rest."]), after: (sent) => comeBack(tap, sent) };
  }),
};
