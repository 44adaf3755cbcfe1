import type { Game } from "../matches/game.ts";
import type { Games } from "../matches/games.ts";
import { newGame } from "../matches/new-game.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { finish } from "../matches/turns.ts";
import { bySide } from "../tabletop/sides.ts";
import { enterResult, scenarioAt } from "./battles.ts";
import type { Campaign, Stage, Table } from "./campaign.ts";
import type { Campaigns } from "./campaigns.ts";
import { theatreOf } from "./theatre.ts";

const CONTEST = "campaign";

export function campaignIdOf(game: Game | undefined): string | undefined {
  return game?.contest?.kind === CONTEST ? game.contest.id : undefined;
}

async function open(games: Games, campaign: Campaign, stage: Stage, table: Table): Promise<void> {
  const { server, channel, pace, nonce, file, stages, level } = campaign;
  const scenario = scenarioAt(campaign, stage, table);
  const label = `${file.name}, battle ${stages.indexOf(stage) + 1} of ${file.stakes.length}`;
  const players = theatreOf(campaign).reseated(scenario, table.players);
  const contest = { kind: CONTEST, id: campaign.id, label };
  await games.add(
    newGame(
      { server, id: table.game, channel, scenario, pace, players, nonce, contest, computer: level ?? undefined },
      games.world.now(),
    ),
  );
}

async function callOff(games: Games, campaign: Campaign, stage: Stage, game: Game): Promise<void> {
  const ending = stage.phase === "skipped" ? null : campaign.ending;
  const winner = ending && ending.winner !== null ? theatreOf(campaign).seat(game.scenario, ending.winner) : null;
  const reason = ending?.reason ?? "The game master skipped this battle.";
  await games.change(game, (edit) => {
    if (!edit.game.result) finish(edit, { winner, ending: winner === null ? "void" : "resigned", reason });
  });
}

/** Opens the games that should be going on, and ends those that should not. It is harmless at any time. */
export async function seeToGames(games: Games, campaign: Campaign): Promise<void> {
  for (const stage of campaign.stages) {
    const wanted = stage.phase === "battle" && !campaign.ending;
    for (const table of stage.tables.filter(({ report }) => !report)) {
      const game = await games.find({ server: campaign.server, id: table.game });
      if (wanted && !game) await open(games, campaign, stage, table);
      if (!wanted && game && !game.result) await callOff(games, campaign, stage, game);
    }
  }
}

export async function hearCampaignResult(
  { campaigns, games }: { campaigns: Campaigns; games: Games },
  game: Game,
): Promise<void> {
  const { server, id, scenario, state, result } = game;
  const campaign = campaignIdOf(game);
  if (!campaign || !result) return;
  const referee = refereeFor(scenario);
  const events = (await games.turns(game)).flatMap((turn) => referee.witness(turn.events, "public").events);
  const players = bySide((side) => game.seats[side].players);
  await campaigns.change({ server, id: campaign }, (edit) =>
    enterResult(edit, { id, scenario, state, events, result, players }),
  );
}
