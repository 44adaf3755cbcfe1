import { type Game, isComputer } from "../../matches/game.ts";
import type { Prompt } from "../../tabletop/menu.ts";
import type { Status } from "../../tabletop/ruleset.ts";
import { clipped } from "../../tabletop/words.ts";
import { lengthOf } from "../fitting.ts";
import { button, buttons, customId, menu, type Part, text } from "../message.ts";
import { plain, small } from "../text.ts";
import type { Traffic } from "../traffic.ts";
import type { Desk } from "./desk.ts";
import { layOut, type Place } from "./prompts.ts";

/** The value of the option that picks a grid square. No order looks like it. */
export const ELSEWHERE = "…";

const titleLine = ({ title }: Prompt) => small(plain(clipped(title, 100)));

function promptParts(prompt: Prompt, desk: Desk): Part[] {
  const choices = prompt.choices();
  const options = [
    ...choices.map(({ order, ...choice }) => ({ ...choice, value: order })),
    ...(prompt.elsewhere ? [{ label: "Somewhere else…", value: ELSEWHERE, detail: "Pick a square on the map" }] : []),
  ];
  // A chosen option hides the placeholder.
  const title = choices.some(({ chosen }) => chosen) ? text(titleLine(prompt)) : undefined;
  const asking = prompt.needed ? `Choose: ${prompt.title}` : `${prompt.title} (optional)`;
  return [title, menu(desk.id("pick", prompt.id), title ? prompt.title : asking, options)];
}

export async function menusOf(desk: Desk, place: Place, traffic: Traffic) {
  await traffic.giveWay();
  const { shown, address, drill } = layOut(desk.referee.menu(desk.view, desk.draft), place);
  const parts: Part[] = [];
  for (const prompt of shown) {
    await traffic.giveWay();
    parts.push(...promptParts(prompt, desk));
  }
  return {
    parts: [...parts, menu(desk.id("drill", address), drill.placeholder, drill.options)],
    textLength: lengthOf(shown.map(titleLine)),
    settled: !shown.some(({ needed }) => needed),
  };
}

interface Standing {
  status: Status;
  /** No menu in sight needs an answer, and this player may commit. */
  ready: boolean;
  /** The draft needs Confirm, so it cannot play itself. */
  unsure: boolean;
  /** Some of the panel's text was left out. */
  cut: boolean;
}

export const PLAY_ON_HINT = small("Play on: Skald plays your quiet turns, and asks you as soon as something happens.");

export function buttonRows(game: Game, { side, id, draft }: Desk, { status, ready, unsure, cut }: Standing): Part[] {
  const { desk, players, teamThread } = game.seats[side];
  const onTurn = side === game.toAct;
  const attended = desk.auto === "off";
  const mayPlayOn = onTurn && ready && status.turn > 0 && !status.epilogue && !game.seats.some(isComputer);
  const mayLeave = status.epilogue && game.onTimeout === "computer" && desk.auto !== "computer";
  return [
    buttons(
      onTurn && button("Commit", id("commit", "off"), ready ? "Success" : "Secondary"),
      button("Type orders", id("type")),
      button("Board", customId("board", game.id)),
    ),
    buttons(
      { ...button("Undo", id("undo")), disabled: desk.undo.length === 0 },
      { ...button("Clear", id("clear")), disabled: draft.length === 0 },
      onTurn && !game.rated && button("Suggest", id("suggest")),
      cut && button("Details", customId("details", game.id)),
      players.length > 1 && !teamThread && button("Team thread", customId("team", game.id)),
    ),
    buttons(
      mayPlayOn && button("Commit and play on", id("commit", "goals")),
      !onTurn && attended && { ...button("Play this when my turn comes", id("advance", "once")), disabled: unsure },
      !onTurn && attended && button("Play on with my goals", id("advance", "goals")),
      !onTurn && !attended && button("Ask me as usual", id("advance", "off")),
      mayLeave && button("Leave the rest to the computer", id("leave")),
    ),
    mayPlayOn || (!onTurn && attended) ? text(PLAY_ON_HINT) : undefined,
  ];
}
