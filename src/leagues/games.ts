import { pause, resume } from "../matches/agreements.ts";
import { addToCareers } from "../matches/careers.ts";
import type { Edit } from "../matches/edit.ts";
import type { Game } from "../matches/game.ts";
import type { Games } from "../matches/games.ts";
import { newGame } from "../matches/new-game.ts";
import { publicStatus } from "../matches/ruling.ts";
import { finish } from "../matches/turns.ts";
import type { Store } from "../store/store.ts";
import { bySide, enemyOf, leaderOf } from "../tabletop/sides.ts";
import type { LeagueEdit } from "./edit.ts";
import { withdraw } from "./entries.ts";
import { entrantAt, findFixture, type LeagueKey, scenarioOf, titleOf, type Verdict } from "./league.ts";
import type { Leagues } from "./leagues.ts";
import { givenTo } from "./results.ts";

interface Services {
  store: Store;
  games: Games;
  leagues: Leagues;
}

export function leagueOf({ server, contest }: Game): LeagueKey | undefined {
  return contest?.kind === "league" ? { server, id: contest.id } : undefined;
}

/** Makes the fixture's game, unless there is one or it has been decided without. */
export async function openGame({ games, leagues }: Services, key: LeagueKey, id: string): Promise<void> {
  const league = await leagues.get(key);
  const { pairing, fixture } = findFixture(league, id);
  const { server, channel, nonce, terms } = league;
  if (fixture.stage !== "opening" || (await games.find({ server, id }))) return;
  const players = bySide((side) => {
    const { id, name } = entrantAt(league, fixture.players[side]);
    return [{ id, name }];
  });
  const contest = { kind: "league", id: league.id, label: `${titleOf(league)}, round ${pairing.round}` };
  const play = { scenario: scenarioOf(terms, pairing.round), pace: terms.pace, onTimeout: "standing-orders" } as const;
  await games.add(newGame({ server, id, channel, nonce, players, contest, rated: true, ...play }, games.world.now()));
}

/** Its time runs from now, however long it has waited in line. */
export function noteOpened({ league, now }: LeagueEdit, { id, thread }: Pick<Game, "id" | "thread">): void {
  const { fixture } = findFixture(league, id);
  fixture.thread = thread;
  if (fixture.stage === "opening") Object.assign(fixture, { stage: "playing", since: now });
}

function endAtDeadline(edit: Edit): void {
  const { score } = publicStatus(edit.referee, edit.game.state);
  finish(edit, {
    winner: leaderOf(score),
    ending: "deadline",
    reason: "The round's deadline has passed, so the score as it stands decides.",
  });
}

function endAsDecided(edit: Edit, { winner, how }: Verdict): void {
  const gone = winner === null ? "" : edit.referee.sides[enemyOf(winner)];
  const reasons: Partial<Record<Verdict["how"], string>> = {
    forfeit: `The player of the ${gone} has withdrawn from the league.`,
    awarded: "An organiser has awarded the game.",
  };
  finish(edit, { winner, ending: how, reason: reasons[how] ?? "The game is void, and counts for nothing." });
}

/** Ends, stops or restarts a game, as its fixture now has it. It is harmless at any time, however often. */
export async function alignGame(services: Services, key: LeagueKey, id: string): Promise<Game | undefined> {
  const { games, leagues } = services;
  if (!(await games.find({ server: key.server, id }))) return undefined;
  const { game, value: wasOver } = await games.change({ server: key.server, id }, async (edit) => {
    if (edit.game.result) return true;
    const { verdict, dispute, stage } = findFixture(await leagues.get(key), id).fixture;
    const stopped = edit.game.paused?.by === "organisers";
    if (verdict) endAsDecided(edit, verdict);
    else if (stage === "closing") endAtDeadline(edit);
    else if (dispute && !stopped) pause(edit, "organisers");
    else if (!dispute && stopped) resume(edit);
    return false;
  });
  if (wasOver) await hearResult(services, game);
  return game;
}

export function noteResult(edit: LeagueEdit, id: string, { winner, score, ending }: NonNullable<Game["result"]>): void {
  const { fixture } = findFixture(edit.league, id);
  if (fixture.verdict) return;
  fixture.stage = "over";
  if (winner !== null && (ending === "forfeit" || ending === "abandoned")) {
    fixture.verdict = givenTo(winner, "forfeit");
    withdraw(edit, fixture.players[enemyOf(winner)], "timeouts");
  } else if (winner !== null && ending === "resigned") {
    // A side can be ahead before play has begun, and resigning then must not cost the winner VP.
    fixture.verdict = leaderOf(score) === winner ? { winner, score, how: ending } : givenTo(winner, ending);
  } else fixture.verdict = { winner, score, how: ending === "deadline" ? ending : "played" };
}

/** Counts any finished game towards its league and the ratings, as the latest ruling has it. Twice does no harm. */
export async function hearResult({ store, games, leagues }: Services, game: Game): Promise<void> {
  const { id, result, rated, seats } = game;
  const key = leagueOf(game);
  if (!result) return;
  if (!key) {
    // The two who began it answer for it, so that a losing player cannot slip away by seating a friend.
    const players = bySide((side) => Object.keys(seats[side].looked)[0] ?? "");
    if (rated) await leagues.ratings.record(game, { players, winner: result.winner });
    return;
  }
  const league = await leagues.change(key, (edit) => noteResult(edit, id, result));
  const { players, verdict, rulings } = findFixture(league, id).fixture;
  const winner = verdict?.winner ?? null;
  const counted = { players: bySide((side) => entrantAt(league, players[side]).id), winner };
  if (rated) await leagues.ratings.record(game, verdict?.how === "void" ? null : counted);
  if (rulings.length > 0)
    await addToCareers(store, games, { ...game, result: { ...result, winner, ending: verdict?.how ?? result.ending } });
}
