import { timetableOf } from "../../matches/clocks.ts";
import { draftOf, stampOf } from "../../matches/drafts.ts";
import { requireSeat } from "../../matches/edit.ts";
import { captainOf, type Game } from "../../matches/game.ts";
import { witnessed } from "../../matches/history.ts";
import { refereeFor } from "../../matches/scenarios.ts";
import { viewOf } from "../../matches/views.ts";
import type { Prompt } from "../../tabletop/menu.ts";
import type { Status } from "../../tabletop/ruleset.ts";
import type { Side } from "../../tabletop/sides.ts";
import { clipped, counted } from "../../tabletop/words.ts";
import type { Call } from "../call.ts";
import { accentOf } from "../livery.ts";
import {
  button,
  buttons,
  CARD_ROOM,
  card,
  customId,
  gallery,
  type Message,
  menu,
  type Part,
  text,
} from "../message.ts";
import { deadlineWords, scoreLine } from "../phrases.ts";
import { handPicture, scenePicture } from "../pictures.ts";
import { bold, fitted, lengthOf, mention, passageLines, plain, shared, small, timestamp } from "../text.ts";
import { layOut, type Place, TOP } from "./prompts.ts";

/** The value of the option that picks a grid square. No order looks like it. */
export const ELSEWHERE = "…";

const MOST_CAUGHT_UP = 4;
const CATCH_UP_ROOM = 1000;
/** The rest is behind Details, so that the menus stay near the picture on a phone. */
const PART_ROOM = 900;

const AUTO_WORDS = {
  off: "You can draft your next turn while you wait.",
  once: "This draft will play itself when your turn comes, unless something happens first.",
  goals: "Your turns will play themselves with your goals, until something happens.",
  computer: "The computer will play the rest for you.",
};

/** One side's draft, and what its referee makes of it. */
export function deskOf(game: Game, player: string) {
  const side = requireSeat(game, player);
  const referee = refereeFor(game.scenario);
  const view = viewOf(referee, game.state, side);
  const draft = draftOf(referee, view, game.seats[side].desk);
  const stamp = stampOf(game, side);
  return {
    side,
    referee,
    view,
    draft,
    preview: () => referee.preview(view, referee.plan(view, draft)),
    /** The custom id of a control that holds only for this draft. */
    id: (control: string, ...args: (string | number)[]) => customId(control, game.id, stamp, ...args),
  };
}

type Desk = ReturnType<typeof deskOf>;

export function draftLines({ draft }: Desk): string[] {
  return [bold("Your orders"), ...(draft.length > 0 ? draft.map((line) => `> ${plain(line)}`) : ["> None yet."])];
}

async function heading({ skald, player }: Call, game: Game, { side, referee }: Desk, status: Status) {
  const seat = game.seats[side];
  const timetable = await timetableOf(game, skald.games.world);
  const due = deadlineWords(game, timetable);
  const title = `### ${plain(`${referee.sides[side]} · ${status.stage}`)}`;
  if (side !== game.toAct) {
    const waiting = `Waiting for the ${plain(referee.sides[game.toAct])}. ${due}`;
    return [title, scoreLine(game, status), waiting, small(AUTO_WORDS[seat.desk.auto])];
  }
  const captain = captainOf(seat)?.id ?? player.id;
  const mayCommit = captain === player.id || timetable.anyoneFrom <= skald.clock.now();
  const turn = mayCommit
    ? "Your turn."
    : `${mention(captain)} is captain. You can edit now, and commit ${timestamp(timetable.anyoneFrom, "R")}.`;
  return [title, scoreLine(game, status), `${turn} ${due}`];
}

/** The turns since the player last used the panel, as their side saw them. */
async function catchUp({ skald, player }: Call, game: Game, { side, referee }: Desk): Promise<string[]> {
  const missed = game.ply - (game.seats[side].looked[player.id] ?? 0);
  const turns = await skald.games.turns(game, game.ply - Math.min(missed, MOST_CAUGHT_UP) + 1);
  if (turns.length === 0) return [];
  const accounts = turns.map((turn) => {
    const { view, seen } = witnessed(game, turn, side);
    const { title, brief } = referee.narrate(view, seen);
    return [`__${plain(title)}__`, ...passageLines(brief)];
  });
  const texts = shared(Object.fromEntries(accounts.entries()), CATCH_UP_ROOM);
  const earlier = missed - turns.length;
  return [
    bold("Since you last looked"),
    ...(earlier > 0 ? [small(`/replay has the ${counted(earlier, "turn")} before these.`)] : []),
    ...Object.values(texts),
  ];
}

function promptParts(prompt: Prompt, desk: Desk): Part[] {
  const choices = prompt.choices();
  const options = [
    ...choices.map(({ order, ...choice }) => ({ ...choice, value: order })),
    ...(prompt.elsewhere ? [{ label: "Somewhere else…", value: ELSEWHERE, detail: "Pick a square on the map" }] : []),
  ];
  // A chosen option hides the placeholder.
  const title = choices.some(({ chosen }) => chosen) ? text(small(plain(clipped(prompt.title, 100)))) : undefined;
  const placeholder = title || prompt.needed ? prompt.title : `${prompt.title} (optional)`;
  return [title, menu(desk.id("pick", prompt.id), placeholder, options)];
}

function buttonRows(game: Game, side: Side, { id, draft }: Desk, status: Status, cut: boolean): Part[] {
  const { desk, players, teamThread } = game.seats[side];
  const onTurn = side === game.toAct;
  const attended = desk.auto === "off";
  return [
    buttons(
      onTurn && button("Commit", id("commit", "off"), "Success"),
      button("Type orders", id("type")),
      { ...button("Undo", id("undo")), disabled: desk.undo.length === 0 },
      { ...button("Clear", id("clear")), disabled: draft.length === 0 },
      button("Board", customId("board", game.id)),
    ),
    buttons(
      onTurn && status.turn > 0 && !status.epilogue && button("Commit and play on", id("commit", "goals")),
      !onTurn && attended && button("Play this when my turn comes", id("advance", "once")),
      !onTurn && attended && button("Play on with my goals", id("advance", "goals")),
      !onTurn && !attended && button("Ask me as usual", id("advance", "off")),
      status.epilogue && desk.auto !== "computer" && button("Leave the rest to the computer", id("leave")),
      cut && button("Details", customId("details", game.id)),
      players.length > 1 && !teamThread && button("Team thread", customId("team", game.id)),
    ),
  ];
}

/** The private panel: the hand, the draft, its preview and the menus. `notes` are plain text. */
export async function panelOf(
  call: Call,
  game: Game,
  notes: readonly string[] = [],
  place: Place = TOP,
): Promise<Message> {
  const desk = deskOf(game, call.player.id);
  const { side, referee, view, draft } = desk;
  const status = referee.status(view);
  const preview = desk.preview();
  const pictures = Promise.all([preview.hand && handPicture(preview.hand), scenePicture("preview", preview.scene)]);
  const [[hand, board], head, since] = await Promise.all([
    pictures,
    heading(call, game, desk, status),
    catchUp(call, game, desk),
  ]);
  const { shown, address, drill } = layOut(referee.menu(view, draft), place);
  const long = {
    secrets: referee.secrets(view).map(plain),
    orders: draftLines(desk),
    effects: preview.lines.map(plain),
  };
  const brief = (lines: string[]) => fitted(lines, PART_ROOM).split("\n");
  const texts = shared(
    {
      head,
      since,
      secrets: brief(long.secrets),
      orders: brief(long.orders),
      effects: brief(long.effects),
      notes: brief([...game.seats[side].desk.notes, ...notes].map((line) => `↪ ${plain(line)}`)),
    },
    CARD_ROOM - lengthOf(shown.map(({ title }) => small(plain(clipped(title, 100))))),
  );
  const cut = lengthOf(Object.values(long).flat()) > lengthOf([texts.secrets, texts.orders, texts.effects]);
  return card(
    [
      text([texts.head, texts.since].filter(Boolean).join("\n")),
      hand && gallery(hand),
      text(texts.secrets),
      gallery(board),
      text([texts.orders, texts.effects, texts.notes].filter(Boolean).join("\n")),
      ...shown.flatMap((prompt) => promptParts(prompt, desk)),
      menu(desk.id("drill", address), drill.placeholder, drill.options),
      ...buttonRows(game, side, desk, status, cut),
    ],
    accentOf(game, side),
  );
}
