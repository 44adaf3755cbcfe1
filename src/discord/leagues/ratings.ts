import { FIRST_RATING, PROVISIONAL_GAMES, type Rated } from "../../leagues/ratings.ts";
import type { Player } from "../../matches/game.ts";
import { draw } from "../../render/studio.ts";
import { RULESETS, rulesetNamed } from "../../rulesets/registry.ts";
import { counted } from "../../tabletop/words.ts";
import type { Call, Controls } from "../call.ts";
import { button, buttons, card, customId, gallery, type Part, page } from "../message.ts";
import { upload } from "../pictures.ts";
import { bold, mention, plain, small } from "../text.ts";

const COLOURS = ["#f5c451", "#35b6f2"];
const KEY = small(`? marks a provisional rating, from fewer than ${PROVISIONAL_GAMES} rated games.`);

const marked = ({ rating, provisional }: Rated) => `${rating}${provisional ? "?" : ""}`;

async function historyChart(name: string, player: Player, { history }: Rated, index: number) {
  const values = [FIRST_RATING, ...history];
  const [legible = ""] = await draw("legibleNames", [[player.name, "Rating"]]);
  const series = [{ name: legible, colour: COLOURS[index % COLOURS.length] ?? "", values }];
  const alt = `${player.name}'s rating in ${name}, game by game: ${values.slice(-50).join(", ")}.`;
  const chart = await draw("chart", { title: `Rating in ${name}`, caption: "Rated games", first: 0, series, alt });
  return gallery(upload(`rating-${index + 1}`, chart));
}

/** For /stats: a player's rating and its history in each game, and a way to each leaderboard. */
export async function ratingsOf({ skald, server }: Call, player: Player): Promise<{ lines: string[]; parts: Part[] }> {
  const boards = await Promise.all(
    RULESETS.map(async ({ id, name }) => ({ id, name, rows: await skald.leagues.ratings.leaderboard(server, id) })),
  );
  const own = boards.flatMap(({ name, rows }) =>
    rows.flatMap((row, index) =>
      row.player === player.id ? [{ name, row, place: `${index + 1} of ${rows.length}` }] : [],
    ),
  );
  const lines = own.map(({ name, row, place }) => {
    const standing = row.provisional ? `provisional, after ${counted(row.history.length, "game")}` : `ranked ${place}`;
    return `${bold(`Rating ${marked(row)}`)} in ${plain(name)}: ${standing}.`;
  });
  const charts = await Promise.all(own.map(({ name, row }, index) => historyChart(name, player, row, index)));
  const played = boards.filter(({ rows }) => rows.length > 0);
  const label = (name: string) => (played.length > 1 ? `Leaderboard: ${name}` : "Leaderboard");
  return {
    lines,
    parts: [...charts, buttons(...played.map(({ id, name }) => button(label(name), customId("leaderboard", id))))],
  };
}

export const ratingControls: Controls = {
  async leaderboard({ skald, server }, id = "", number) {
    const { name } = rulesetNamed(id);
    const lines = (await skald.leagues.ratings.leaderboard(server, id)).map(
      (row, index) =>
        `**${index + 1}** ${mention(row.player)} · **${marked(row)}** · ${counted(row.history.length, "game")}`,
    );
    const heading = `### Leaderboard: ${plain(name)}\n${KEY}`;
    return { replace: card(page(heading, lines, Number(number), customId("leaderboard", id))) };
  },
};
