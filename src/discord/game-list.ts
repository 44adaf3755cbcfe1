import { sortBy } from "es-toolkit";
import { timetableOf } from "../matches/clocks.ts";
import { type Game, sideOf } from "../matches/game.ts";
import type { Listing } from "../matches/live-games.ts";
import { publicStatus } from "../matches/ruling.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { StoreError } from "../store/errors.ts";
import { clipped } from "../tabletop/words.ts";
import type { Call, Controls } from "./call.ts";
import { beside, button, buttons, card, channelUrl, customId, type Message, note, text } from "./message.ts";
import { deadlineWords, takeTurnButton } from "./phrases.ts";
import { bold, plain, small } from "./text.ts";

/** Each takes three of a card's 40 components. */
const PAGE = 8;

async function rowOf({ skald, player }: Call, listing: Listing) {
  const title = bold(clipped(listing.title, 100));
  let game: Game;
  try {
    game = await skald.games.get(listing);
  } catch (error) {
    if (!(error instanceof StoreError)) throw error;
    skald.activity.report("list games", error);
    return { rank: 2, deadline: 0, part: text(`${title}\n${error.forPlayer}`) };
  }
  const mine = sideOf(game, player.id) === game.toAct;
  const timetable = await timetableOf(game, skald.games.world);
  const { stage } = publicStatus(refereeFor(game.scenario), game.state);
  const lines = [
    title,
    `${mine ? "🔔 Your turn." : "Their turn."} ${deadlineWords(game, timetable, { brief: true })}`,
    small(
      `${plain(clipped(stage, 50))}${game.thread ? ` · [Open its thread](${channelUrl(game.server, game.thread)})` : ""}`,
    ),
  ];
  const open = mine ? takeTurnButton(game) : button("Plan", customId("hand", game.id));
  return { rank: mine ? 0 : 1, deadline: timetable.deadline, part: beside(lines.join("\n"), open) };
}

/** Where it is the player's move, most urgent first. */
export async function gameList(call: Call, page = 0): Promise<Message> {
  const listings = call.skald.games.live.of(call.player.id, call.server);
  if (listings.length === 0) return note(["You have no game going on this server. /game new starts one."]);
  const rows = sortBy(await Promise.all(listings.map((listing) => rowOf(call, listing))), ["rank", "deadline"]);
  const first = page * PAGE < rows.length ? page * PAGE : 0;
  const due = rows.filter(({ rank }) => rank === 0).length;
  return card([
    text(rows.length > 1 ? `### Your move in ${due} of ${rows.length} games` : "### Your game"),
    ...rows.slice(first, first + PAGE).map(({ part }) => part),
    buttons(
      first > 0 && button("◀ Previous", customId("games", first / PAGE - 1)),
      first + PAGE < rows.length && button("More ▶", customId("games", first / PAGE + 1)),
    ),
  ]);
}

export const listControls: Controls = {
  games: async (tap, page) => ({ replace: await gameList(tap, Math.max(0, Number(page) || 0)) }),
};
