import { type Game, isComputer } from "../../matches/game.ts";
import { commitmentTo } from "../../matches/ruling.ts";
import { type Message, note } from "../message.ts";
import { lineUp, paceLine } from "../phrases.ts";
import { plain, small } from "../text.ts";

/** The message in the channel that the game's thread hangs from. */
export function announcement(game: Game): Message {
  return note([
    `### ${plain(game.scenario.name)}`,
    ...(game.contest ? [plain(game.contest.label)] : []),
    ...lineUp(game),
    paceLine(game.scenario, game.pace, game.seats.some(isComputer)),
  ]);
}

export function briefing(game: Game): string[] {
  return [`### ${plain(game.scenario.name)}`, plain(game.scenario.briefing), "", ...lineUp(game)];
}

export function seedPromise(game: Game): string {
  return small(
    `The dice can be checked at the end, when their seed is revealed. Its SHA-256 is \`${commitmentTo(game.seed)}\``,
  );
}
