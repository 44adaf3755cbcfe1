import { type Game, playerIds } from "../../matches/game.ts";
import type { StoredTurn } from "../../matches/games.ts";
import { recordOf } from "../../matches/history.ts";
import { recordText } from "../../matches/record.ts";
import { shortHash } from "../../matches/ruling.ts";
import { refereeFor } from "../../matches/scenarios.ts";
import { button, buttons, card, customId, download, type Message, type Part, text } from "../message.ts";
import { lineUp, scoreLine } from "../phrases.ts";
import type { Skald } from "../skald.ts";
import { plain, small } from "../text.ts";
import { pinging } from "./reminders.ts";

/** Empty while the game goes on. */
export function verdict(game: Game): string[] {
  if (!game.result) return [];
  const { winner, reason, score } = game.result;
  const headline = winner === null ? "A draw" : `🏆 The ${plain(refereeFor(game.scenario).sides[winner])} win`;
  return [`### ${headline}`, plain(reason), scoreLine(game, { score, scoreNote: "" })];
}

/** The record as a file, with the seed and the way to check them. Nothing while the game goes on. */
export function recordParts(game: Game, turns: readonly StoredTurn[]): Part[] {
  const record = recordOf(game, turns);
  if (!record) return [];
  const name = `skald-${game.id}.json`;
  return [
    download({ name, data: Buffer.from(recordText(record)) }),
    text(
      small(`\`skald verify ${name}\` checks every die. Seed \`${record.seed}\`, seal \`${shortHash(record.seal)}\``),
    ),
  ];
}

export async function summaryPost(skald: Skald, game: Game): Promise<Message> {
  const turns = await skald.games.turns(game);
  const ping = playerIds(game);
  const post = card([
    text([...verdict(game), ...lineUp(game)].join("\n")),
    ...recordParts(game, turns),
    buttons(
      button("Rematch", customId("rematch", game.id), "Primary"),
      game.ply > 0 && button("Replay", customId("replay", game.id, 1)),
      button("Board", customId("board", game.id)),
    ),
  ]);
  return { ...post, ...(await pinging(skald, game, ping)) };
}
