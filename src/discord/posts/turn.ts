import { timetableOf } from "../../matches/clocks.ts";
import { captainOf, type Game, isComputer, playerIds, playsItself } from "../../matches/game.ts";
import type { StoredTurn } from "../../matches/games.ts";
import { setUpOf, witnessed } from "../../matches/history.ts";
import { shortHash, type Turn } from "../../matches/ruling.ts";
import { refereeFor } from "../../matches/scenarios.ts";
import { TIMEOUTS_TO_FORFEIT } from "../../matches/upkeep.ts";
import { viewOf } from "../../matches/views.ts";
import { fitted, lengthOf } from "../fitting.ts";
import { disputeButton } from "../leagues/disputes.ts";
import { accentOf } from "../livery.ts";
import { button, buttons, card, customId, gallery, type Message, type Part, text } from "../message.ts";
import { deadlineWords, scoreLine, takeTurnButton } from "../phrases.ts";
import { scenePicture } from "../pictures.ts";
import type { Skald } from "../skald.ts";
import { mention, passageLines, plain, small } from "../text.ts";
import { briefing, seedPromise } from "./opening.ts";
import { pinging } from "./pinging.ts";

/** About a phone's screen. A longer account is summed up, so that it does not bury the board. */
const EVERY_DIE_ROOM = 1000;
const ACCOUNT_ROOM = 2000;
const MOST_CLOSE_UPS = 2;

function playedBy(game: Game, { by, side }: Turn): string[] {
  const stepIn = game.onTimeout === "computer" ? "the computer played this turn" : "only standing orders were played";
  const words = {
    player: undefined,
    "advance-orders": "Played by advance orders.",
    computer: isComputer(game.seats[side]) ? undefined : "Left to the computer.",
    timeout: `⏰ Time ran out, so ${stepIn}. ${TIMEOUTS_TO_FORFEIT} in a row forfeit the game.`,
  }[by];
  return words ? [small(words)] : [];
}

/** A turn as the public saw it: the account, the board and the score. */
export async function turnReport(game: Game, ply: number, turn: StoredTurn) {
  const referee = refereeFor(game.scenario);
  const { view, seen } = witnessed(game, turn, "public");
  const { title, full, brief } = referee.narrate(view, seen);
  const whole = lengthOf(passageLines(full)) <= EVERY_DIE_ROOM;
  const account = fitted(passageLines(whole ? full : brief), ACCOUNT_ROOM);
  const closeUps = referee.closeUps(view, seen).slice(0, MOST_CLOSE_UPS);
  const pictures = await Promise.all([
    scenePicture("board", referee.overview(view, [seen])),
    ...closeUps.map((scene, index) => scenePicture(`close-up-${index + 1}`, scene)),
  ]);
  const status = referee.status(view);
  return {
    parts: [
      text([`### ${plain(title)}`, ...playedBy(game, turn), account].join("\n")),
      ...pictures.map((picture) => gallery(picture)),
    ],
    score: scoreLine(game, status),
    hash: small(`Record \`${shortHash(turn.hash)}\``),
    allDice: !whole && button("All dice", customId("dice", game.id, ply)),
    over: !!status.outcome,
  };
}

/** Calls the next player, unless the game has already moved on. */
async function summons(
  skald: Skald,
  game: Game,
  ply: number,
): Promise<{ lines: string[] } & Pick<Message, "ping" | "silent" | "headline">> {
  const seat = game.seats[game.toAct];
  const captain = captainOf(seat);
  if (!captain || game.ply !== ply || game.result || playsItself(game)) return { lines: [] };
  const side = plain(refereeFor(game.scenario).sides[game.toAct]);
  const role = seat.players.length > 1 ? `you captain the ${side} this turn` : `your turn with the ${side}`;
  const due = deadlineWords(game, await timetableOf(game, skald.games.world));
  const { directMessages } = await skald.games.world.preferences(captain.id);
  // Against the computer, the player has only just clicked.
  const silent = directMessages || game.seats.some(isComputer) || (await pinging(skald, game, [captain.id])).silent;
  const headline = `your move with the ${side}.`;
  return { lines: [`${mention(captain.id)}, ${role}. ${due}`], ping: [captain.id], silent, headline };
}

function postButtons(game: Game, over: boolean, extra: ReturnType<typeof button> | false): Part {
  return buttons(
    !over && !game.result && takeTurnButton(game),
    button("Board", customId("board", game.id)),
    extra,
    disputeButton(game),
  );
}

export async function openingPost(skald: Skald, game: Game): Promise<Message> {
  const referee = refereeFor(game.scenario);
  const view = viewOf(referee, setUpOf(game), "public");
  const { lines } = await summons(skald, game, 0);
  const post = card([
    text(briefing(game).join("\n")),
    gallery(await scenePicture("board", referee.overview(view, []))),
    text([...lines, seedPromise(game)].join("\n")),
    postButtons(game, false, button("How to play", customId("help", game.id))),
  ]);
  // Being mentioned is what puts them in the thread.
  const ping = playerIds(game);
  const headline = `your game has begun, and the ${plain(referee.sides[game.toAct])} play first.`;
  return { ...post, headline, ...(await pinging(skald, game, ping)) };
}

export async function turnPost(skald: Skald, game: Game, ply: number, turn: StoredTurn): Promise<Message> {
  const { parts, score, hash, allDice, over } = await turnReport(game, ply, turn);
  const { lines, ...call } = await summons(skald, game, ply);
  const foot = text([score, ...lines, hash].join("\n"));
  return { ...card([...parts, foot, postButtons(game, over, allDice)], accentOf(game, turn.side)), ...call };
}
