import type { Game } from "../../matches/game.ts";
import { restsOf } from "../../matches/preferences.ts";
import { isResting } from "../../matches/running-time.ts";
import type { Skald } from "../skald.ts";

/** Mentions that make no sound if any of them is in quiet hours or on holiday, unless they sat down to a live game. */
export async function pinging({ games, clock }: Skald, game: Pick<Game, "pace">, ping: string[]) {
  const preferences = await Promise.all(ping.map((player) => games.world.preferences(player)));
  return { ping, silent: game.pace !== "live" && preferences.some((each) => isResting(clock.now(), restsOf(each))) };
}
