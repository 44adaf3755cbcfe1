import { leagueOf } from "../../leagues/games.ts";
import { type Game, playerIds } from "../../matches/game.ts";
import type { StoredTurn } from "../../matches/games.ts";
import { isVoid, recordOf, turnNumbers, witnessed } from "../../matches/history.ts";
import { recordText } from "../../matches/record.ts";
import { shortHash } from "../../matches/ruling.ts";
import { refereeFor } from "../../matches/scenarios.ts";
import { draw } from "../../render/studio.ts";
import type { Chart } from "../../tabletop/scene.ts";
import { enemyOf, leaderOf, SIDES } from "../../tabletop/sides.ts";
import { onwardButton } from "../campaigns/phrases.ts";
import { disputeButton } from "../leagues/disputes.ts";
import { standingsButton } from "../leagues/standings-button.ts";
import { liveryOf } from "../livery.ts";
import { button, buttons, card, customId, download, gallery, type Message, type Part, text } from "../message.ts";
import { lineUp, scoreLine } from "../phrases.ts";
import { upload } from "../pictures.ts";
import type { Skald } from "../skald.ts";
import { plain, small } from "../text.ts";
import { pinging } from "./pinging.ts";

function resultWords({ result, scenario }: Game): string {
  if (!result || isVoid(result)) return "No result";
  return result.winner === null ? "A draw" : `🏆 The ${plain(refereeFor(scenario).sides[result.winner])} win`;
}

/** Empty while the game goes on. */
export function verdict(game: Game): string[] {
  if (!game.result) return [];
  const { winner, reason, score } = game.result;
  // After a resignation or a forfeit, the loser may have the better score.
  const scoreNote = winner !== null && leaderOf(score) === enemyOf(winner) ? "when play stopped" : "";
  return [`### ${resultWords(game)}`, plain(reason), scoreLine(game, { score, scoreNote })];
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

/** The score at the end of each numbered turn. */
function scoreChart(game: Game, turns: readonly StoredTurn[]): Chart {
  const { sides } = refereeFor(game.scenario);
  const numbers = turnNumbers(game, turns);
  const closing = turns.filter((_, index) => numbers[index] !== numbers[index + 1]);
  const series = SIDES.map((side) => {
    const { fill: colour, shape } = liveryOf(game, side);
    return { name: sides[side], colour, shape, values: closing.map(({ score }) => score[side]) };
  });
  const alt = `The score turn by turn. ${series.map(({ name, values }) => `${name}: ${values.join(", ")}.`).join(" ")}`;
  return { title: "The score, turn by turn", caption: "Turn", first: numbers[0], series, alt };
}

async function pictures(game: Game, turns: readonly StoredTurn[]): Promise<Part[]> {
  if (turns.length === 0) return [];
  const referee = refereeFor(game.scenario);
  const frames = turns
    .map((turn) => witnessed(game, turn, "public"))
    .map(({ view, seen }) => referee.overview(view, [seen]));
  const scores = scoreChart(game, turns);
  const isLine = scores.series.some(({ values }) => values.length > 1);
  const [chart, animation] = await Promise.all([isLine ? draw("chart", scores) : undefined, draw("animation", frames)]);
  return [chart && gallery(upload("scores", chart)), gallery(upload("replay", animation))];
}

export async function summaryPost(skald: Skald, game: Game): Promise<Message> {
  const turns = await skald.games.turns(game);
  const league = leagueOf(game);
  const ping = playerIds(game);
  const post = card([
    text([...verdict(game), ...lineUp(game)].join("\n")),
    ...(await pictures(game, turns)),
    ...recordParts(game, turns),
    buttons(
      league && standingsButton(league.id, "Primary"),
      onwardButton(game) ?? button("Rematch", customId("rematch", game.id), league ? "Secondary" : "Primary"),
      game.ply > 0 && button("Replay", customId("replay", game.id, 1)),
      button("Board", customId("board", game.id)),
      disputeButton(game),
    ),
  ]);
  return { ...post, headline: `your game is over. ${resultWords(game)}.`, ...(await pinging(skald, game, ping)) };
}
