import { hearCampaignResult } from "../campaigns/games.ts";
import { hearResult } from "../leagues/games.ts";
import { addToCareers } from "../matches/careers.ts";
import type { Game } from "../matches/game.ts";
import { gameResultSchema } from "../matches/news.ts";
import type { Errand } from "../matches/outbox.ts";
import { campaignRunners } from "./campaigns/wiring.ts";
import type { Send } from "./courier.ts";
import { deliverLeagueNews, runLeagueGame } from "./leagues/errands.ts";
import { deliverNews } from "./posts/news.ts";
import type { Skald } from "./skald.ts";
import { gatherTeam } from "./team-threads.ts";

/** Each hears of every finished game at least once, so hearing of one twice must do no harm. */
const RESULT_LISTENERS: ((skald: Skald, game: Game) => Promise<void>)[] = [
  (skald, game) => addToCareers(skald.store, skald.games, game),
  hearResult,
  hearCampaignResult,
];

/** By the errand's kind. One that throws is run again later, from its start. */
const RUNNERS: Record<string, (skald: Skald, errand: Errand, send: Send) => Promise<void>> = {
  "game-news": deliverNews,
  "league-news": deliverLeagueNews,
  "league-game": runLeagueGame,
  ...campaignRunners,
  "team-thread": gatherTeam,
  async "game-result"(skald, { server, data }) {
    const game = await skald.games.get({ server, id: gameResultSchema.parse(data).game });
    for (const listener of RESULT_LISTENERS) await listener(skald, game);
  },
};

export function runErrand(skald: Skald, errand: Errand, send: Send): Promise<void> {
  const runner = RUNNERS[errand.kind];
  if (!runner) throw new Error(`An errand of the kind ${errand.kind} was saved by a newer Skald.`);
  return runner(skald, errand, send);
}
