import { Semaphore } from "async-mutex";
import { timetableOf } from "../../matches/clocks.ts";
import { captainOf, type Game } from "../../matches/game.ts";
import type { StoredTurn } from "../../matches/games.ts";
import { witnessed } from "../../matches/history.ts";
import type { Status } from "../../tabletop/ruleset.ts";
import { counted } from "../../tabletop/words.ts";
import type { Call } from "../call.ts";
import { fitted, lengthOf, shared } from "../fitting.ts";
import { accentOf } from "../livery.ts";
import { CARD_ROOM, card, gallery, type Message, text } from "../message.ts";
import { deadlineWords, scoreLine } from "../phrases.ts";
import { handPicture, scenePicture } from "../pictures.ts";
import { bold, mention, plain, small, timestamp } from "../text.ts";
import { type Desk, deskOf, draftLines } from "./desk.ts";
import { buttonRows, menusOf, PLAY_ON_HINT } from "./inputs.ts";
import { type Place, TOP } from "./prompts.ts";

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

async function heading({ skald, player }: Call, game: Game, { side, referee }: Desk, status: Status) {
  const seat = game.seats[side];
  const timetable = await timetableOf(game, skald.games.world);
  const due = deadlineWords(game, timetable, { brief: true });
  const top = [`### ${plain(`${referee.sides[side]} · ${status.stage}`)}`, scoreLine(game, status)];
  if (side !== game.toAct) {
    const waiting = `Waiting for the ${plain(referee.sides[game.toAct])}. ${due}`;
    return { lines: [...top, waiting, small(AUTO_WORDS[seat.desk.auto])], mayCommit: false };
  }
  const captain = captainOf(seat)?.id ?? player.id;
  const mayCommit = captain === player.id || timetable.anyoneFrom <= skald.clock.now();
  const turn = mayCommit
    ? "Your turn."
    : `${mention(captain)} is captain. You can edit now, and commit ${timestamp(timetable.anyoneFrom, "R")}.`;
  return { lines: [...top, `${turn} ${due}`], mayCommit };
}

/** The turns since the player last used the panel, as their side saw them. */
async function catchUp({ skald, player, channel }: Call, game: Game, { side, referee }: Desk): Promise<string[]> {
  const { looked, players } = game.seats[side];
  const missed = game.ply - (looked[player.id] ?? 0);
  const latest = await skald.games.turns(game, game.ply - Math.min(missed, MOST_CAUGHT_UP) + 1);
  // Whoever plays alone in the thread saw their own turn's post as they committed it. A newcomer has seen nothing.
  const watched = (turn: StoredTurn) =>
    channel === game.thread && players.length === 1 && turn.side === side && turn.by === "player";
  const turns = looked[player.id] ? latest.filter((turn) => !watched(turn)) : latest;
  if (turns.length === 0) return [];
  const accounts = turns.map((turn) => {
    const { view, seen } = witnessed(game, turn, side);
    const { title, brief } = referee.narrate(view, seen);
    const passages = brief.map(({ heading, lines }) => `> ${plain(`${heading && `${heading}: `}${lines.join(" ")}`)}`);
    return [`> ${bold(title)}`, ...passages];
  });
  const texts = shared(Object.fromEntries(accounts.entries()), CATCH_UP_ROOM);
  const earlier = missed - latest.length;
  return [
    bold("Since you last looked"),
    ...(earlier > 0 ? [small(`/replay has the ${counted(earlier, "turn")} before these.`)] : []),
    ...Object.values(texts),
  ];
}

/** In a crowd, the first to ask are the first to see theirs, and what the rest will need takes no memory yet. */
const slots = new Semaphore(4);

/** The private panel: the hand, the draft, its preview and the menus. `notes` are plain text. */
export async function panelOf(...[call, ...rest]: Parameters<typeof makePanel>): Promise<Message> {
  await call.expectDelay();
  return slots.runExclusive(() => makePanel(call, ...rest));
}

async function makePanel(
  call: Call,
  game: Game,
  notes: readonly string[] = [],
  place: Place = TOP,
  caughtUp = false,
): Promise<Message> {
  const { traffic } = call.skald;
  await traffic.giveWay();
  const desk = deskOf(game, call.player.id);
  const { side, referee, view } = desk;
  const status = referee.status(view);
  const preview = desk.preview();
  const [hand, board, head, since, menus] = await Promise.all([
    preview.hand && handPicture(preview.hand),
    scenePicture("preview", preview.scene),
    heading(call, game, desk, status),
    caughtUp ? [] : catchUp(call, game, desk),
    menusOf(desk, place, traffic),
  ]);
  const long = {
    secrets: referee.secrets(view).map(plain),
    orders: draftLines(desk),
    effects: preview.lines.map(plain),
  };
  const brief = (lines: string[]) => fitted(lines, PART_ROOM).split("\n");
  const texts = shared(
    {
      head: head.lines,
      since,
      secrets: brief(long.secrets),
      orders: brief(long.orders),
      effects: brief(long.effects),
      notes: brief([...game.seats[side].desk.notes, ...notes].map((line) => `↪ ${plain(line)}`)),
    },
    CARD_ROOM - menus.textLength - PLAY_ON_HINT.length,
  );
  const cut = lengthOf(Object.values(long).flat()) > lengthOf([texts.secrets, texts.orders, texts.effects]);
  return card(
    [
      text([texts.head, texts.since].filter(Boolean).join("\n")),
      hand && gallery(hand),
      text(texts.secrets),
      gallery(board),
      text([texts.orders, texts.effects, texts.notes].filter(Boolean).join("\n")),
      ...menus.parts,
      ...buttonRows(game, desk, { status, ready: menus.settled && head.mayCommit, unsure: !!preview.confirm, cut }),
    ],
    accentOf(game, side),
  );
}
