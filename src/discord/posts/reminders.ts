import { type APIChannel, RESTJSONErrorCodes as Fault, Routes } from "discord.js";
import { timetableOf } from "../../matches/clocks.ts";
import { captainOf, type Game, titleOf } from "../../matches/game.ts";
import type { News } from "../../matches/news.ts";
import { TIMEOUTS_TO_FORFEIT } from "../../matches/upkeep.ts";
import { alert } from "../alerts.ts";
import type { Send } from "../courier.ts";
import { buttons, linkButton } from "../message.ts";
import { isFault } from "../obstacles.ts";
import { deadlineWords, takeTurnButton } from "../phrases.ts";
import type { Skald } from "../skald.ts";
import { bold, mention, timestamp } from "../text.ts";
import { inThread } from "../threads.ts";
import { pinging } from "./pinging.ts";

type Reminder = Extract<News, { kind: "reminder" }>;

const CLOSED_DOORS = [
  Fault.CannotSendMessagesToThisUser,
  Fault.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  Fault.OpeningDirectMessagesTooFast,
  Fault.UnknownUser,
];

async function wordsFor(skald: Skald, game: Game, stage: Reminder["stage"]): Promise<string> {
  const timetable = await timetableOf(game, skald.games.world);
  if (stage !== "warning")
    return `it is ${stage === "nudge" ? "still " : ""}your turn. ${deadlineWords(game, timetable)}`;
  const lastChance = game.pace === "no-clock" || game.seats[game.toAct].timeouts + 1 >= TIMEOUTS_TO_FORFEIT;
  const cost = lastChance ? "you forfeit the game" : "the turn is played without you";
  return `last warning: unless you play, ${cost} ${timestamp(timetable.deadline, "R")}.`;
}

/** By direct message to those who asked for that and can be reached, and otherwise in the thread. */
export async function remind(skald: Skald, game: Game, { ply, stage, player }: Reminder, send: Send): Promise<void> {
  if (game.ply !== ply || game.result || captainOf(game.seats[game.toAct])?.id !== player) return;
  const words = await wordsFor(skald, game, stage);
  const { ping, silent } = await pinging(skald, game, [player]);
  if ((await skald.games.world.preferences(player)).directMessages) {
    const link = buttons(linkButton("Open the game", game.server, game.thread ?? game.channel));
    try {
      const { id } = (await skald.rest.post(Routes.userChannels(), { body: { recipient_id: player } })) as APIChannel;
      await send(id, { ...alert(`${bold(titleOf(game))}: ${words}`, link), silent }, "direct");
      return;
    } catch (error) {
      if (!isFault(error, ...CLOSED_DOORS)) throw error;
    }
  }
  const post = { ...alert(`⏰ ${mention(player)}, ${words}`, buttons(takeTurnButton(game))), ping, silent };
  await inThread(skald, game, send, (thread) => send(thread, post));
}
