import { range } from "es-toolkit";
import { LeagueEdit } from "../../src/leagues/edit.ts";
import { join } from "../../src/leagues/entries.ts";
import { noteOpened, noteResult } from "../../src/leagues/games.ts";
import { fixturesOf, newLeague } from "../../src/leagues/league.ts";
import { advance, start } from "../../src/leagues/season.ts";
import { findScenario } from "../../src/matches/scenarios.ts";

export const playerNumber = (number: number) => ({ id: String(1000 + number), name: `P${number}` });

export function termsOf(terms = {}) {
  const unsaid = { mostPlayers: null, rounds: null, roundDays: null, divisions: 1, promoted: 2 };
  const scenarios = [findScenario("viking-raid-quick")];
  return { name: "Cup", format: "swiss", scenarios, pace: "daily", games: 2, atOnce: 2, ...unsaid, ...terms };
}

/** A league with no store and no games, whose first round is open. Entrant n is the nth seed. */
export function seasonOf(players: number, terms = {}) {
  const identity = { server: "1", id: "cup", channel: "2", organiser: "3", nonce: "4", startsAt: null, createdAt: 0 };
  const edit = new LeagueEdit(newLeague({ ...identity, terms: termsOf(terms) }), { now: () => 0, outages: () => [] });
  const { league } = edit;
  const season = {
    edit,
    league,
    live: () => fixturesOf(league).filter(({ stage }) => stage !== "waiting" && stage !== "over"),
    do(work = (_: LeagueEdit) => {}) {
      work(edit);
      advance(edit);
      for (const { id, stage } of season.live()) if (stage === "opening") noteOpened(edit, { id, thread: null });
    },
    wait: (time: number) => season.do(() => Object.assign(edit, { now: edit.now + time })),
    /** `decide` gives each live game's result, or nothing to leave it. */
    play(decide) {
      season.do(() => {
        for (const fixture of season.live()) {
          const result = decide(fixture);
          if (result) noteResult(edit, fixture.id, { score: [0, 0], ending: "sailed", reason: "", ...result });
        }
      });
    },
    /** The better seed wins every game to the end. */
    playOut() {
      while (league.stage === "running") season.play(favourite);
    },
  };
  for (const number of range(players)) join(edit, playerNumber(number));
  season.do(() => start(edit, []));
  return season;
}

export const favourite = ({ players }) => ({ winner: players[0] < players[1] ? 0 : 1 });
