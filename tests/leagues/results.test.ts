import { describe, expect, test } from "vitest";
import { parseStart } from "../../src/discord/leagues/start-date.ts";
import { join, withdraw } from "../../src/leagues/entries.ts";
import { fixturesOf, standing } from "../../src/leagues/league.ts";
import { dispute, rule, withdrawDispute } from "../../src/leagues/rulings.ts";
import { deadlineOf, LONG_SEASON, projection, shorterSeasons } from "../../src/leagues/schedule.ts";
import { standingsCsv } from "../../src/leagues/spreadsheets.ts";
import { championOf, placingsOf, standingsOf } from "../../src/leagues/standings.ts";
import { DAY } from "../../src/matches/time.ts";
import { favourite, playerNumber, seasonOf, termsOf } from "./seasons.ts";

const order = (league, division = 0) => standingsOf(league, division).map(({ entrant }) => entrant);
const ruling = (kind, more = {}) => ({ kind, by: "3", reason: "Because.", ...more });

test.each([
  [
    "two wins beat any VP",
    [
      { winner: 0, score: [1, 0] },
      { winner: 1, score: [40, 1] },
    ],
    [3, 0],
  ],
  ["a win and a draw win", [{ winner: null }, { winner: 0 }], [0, 3]],
  [
    "at one game each, total VP decides",
    [
      { winner: 0, score: [10, 4] },
      { winner: 0, score: [12, 5] },
    ],
    [0, 3],
  ],
  [
    "level on both is a draw",
    [
      { winner: 0, score: [9, 2] },
      { winner: 0, score: [9, 2] },
    ],
    [1, 1],
  ],
  [
    "resigning does not protect a lead in VP",
    [
      { winner: 0, score: [20, 0] },
      { winner: 0, ending: "resigned" },
    ],
    [0, 3],
  ],
])("%s", (_, results, points) => {
  const { league, play } = seasonOf(2);
  play(() => results.shift());
  const rows = standingsOf(league, 0).sort((a, b) => a.entrant - b.entrant);
  expect(rows.map((row) => row.points)).toEqual(points);
});

test.each([
  [[0, 19], 0],
  [[12, 5], 7],
])("a game resigned at %j is worth %i VP to its winner", (score, vp) => {
  const { league, play } = seasonOf(2, { games: 1 });
  play(() => ({ winner: 0, score, ending: "resigned" }));
  expect(standingsOf(league, 0).map((row) => row.vp)).toEqual([vp, 0 - vp]);
});

test("in a round-robin, the result between two who are tied comes before VP", () => {
  const { league, play } = seasonOf(4, { format: "round-robin", games: 1, atOnce: 3 });
  const wins = { "0,1": 1, "0,2": 0, "0,3": 0, "1,2": 1, "1,3": 3, "2,3": 2 };
  play(({ players }) => ({
    winner: players.indexOf(wins[players.toSorted().join()]),
    score: players.map((each) => (each === 0 ? 50 : 0)),
  }));
  expect([league.round, league.stage, order(league)]).toEqual([1, "finished", [1, 0, 2, 3]]);
});

test("on a ladder the winner from below takes the loser's rung, and a late joiner starts at the bottom", () => {
  const season = seasonOf(4, { format: "ladder" });
  season.do((edit) => join(edit, playerNumber(4)));
  season.play(({ players }) => (players.includes(3) ? { winner: players.indexOf(3) } : favourite({ players })));
  expect(order(season.league)).toEqual([0, 1, 3, 2, 4]);
  expect(season.live().flatMap(({ players }) => players)).toContain(4);
});

test("the bottom of one division changes places with the top of the next", () => {
  const { league, playOut } = seasonOf(12, { format: "round-robin", divisions: 3, promoted: 1 });
  playOut();
  expect(placingsOf(league).map((id) => id - 1000)).toEqual([0, 1, 2, 4, 3, 5, 6, 8, 7, 9, 10, 11]);
  expect([0, 1, 2].map((division) => championOf(league, division))).toEqual([0, 4, 8]);
});

test("when everyone leaves, the season ends with no champion", () => {
  const season = seasonOf(4, { format: "knockout" });
  season.do((edit) => [0, 1, 2, 3].map((entrant) => withdraw(edit, entrant, "left")));
  expect([season.league.stage, championOf(season.league)]).toEqual(["finished", undefined]);
});

describe("rulings", () => {
  test("overturning a first-round knockout after the final replays the new winner's way up", () => {
    const season = seasonOf(8, { format: "knockout", games: 1 });
    const { league } = season;
    season.playOut();
    season.do((edit) => rule(edit, league.pairings[0].fixtures[0].id, ruling("award", { winner: "1007" })));
    expect([league.stage, season.live().map(({ players }) => players.toSorted())]).toEqual(["running", [[3, 7]]]);
    season.playOut();
    expect(standing(league).at(-1).players.toSorted()).toEqual([1, 3]);
    expect([standing(league).length, championOf(league)]).toEqual([7, 1]);
  });

  test("a replay reopens a finished season, and only the replay counts", () => {
    const season = seasonOf(2, { games: 1 });
    season.playOut();
    const [{ id }] = fixturesOf(season.league);
    season.do((edit) => rule(edit, id, ruling("replay")));
    expect(championOf(season.league)).toBeUndefined();
    expect(() => rule(season.edit, id, ruling("award", { winner: "1000" }))).toThrow("Rule on the replay");
    season.play(({ players }) => ({ winner: players.indexOf(1) }));
    expect(standingsOf(season.league, 0).map(({ entrant, gamesWon }) => [entrant, gamesWon])).toEqual([
      [1, 1],
      [0, 0],
    ]);
  });

  test("overturning a forfeit brings its loser back into the league", () => {
    const season = seasonOf(4, { games: 1 });
    const [fixture] = season.live();
    const loser = season.league.entrants[fixture.players[1]];
    season.play((each) => each === fixture && { winner: 0, ending: "forfeit" });
    expect(loser.withdrawn).toBe("timeouts");
    season.do((edit) => rule(edit, fixture.id, ruling("replay")));
    expect([loser.withdrawn, season.live().length]).toEqual([null, 2]);
  });

  test("a dispute holds the deadline and the next round, and lapses after a week", () => {
    const season = seasonOf(4, { games: 1 });
    const [first, second] = season.live();
    season.do((edit) => [first, second].map(({ id }) => dispute(edit, id, 1)));
    season.wait(2 * DAY);
    season.do((edit) => withdrawDispute(edit, second.id, 1));
    expect(deadlineOf(second, [])).toBe(18 * DAY);
    season.play(favourite);
    expect(season.league.round).toBe(1);
    season.wait(5 * DAY);
    expect(season.league.round).toBe(2);
  });

  test("a side can dispute a game only twice, and cannot withdraw the other's dispute", () => {
    const { edit, live } = seasonOf(2);
    const [{ id }] = live();
    for (const _ of [1, 2]) {
      dispute(edit, id, 0);
      expect(() => withdrawDispute(edit, id, 1)).toThrow("no dispute open");
      withdrawDispute(edit, id, 0);
    }
    expect(() => dispute(edit, id, 0)).toThrow("twice");
  });
});

test("every long season is offered a way to be shorter", () => {
  for (const format of ["round-robin", "swiss", "knockout", "ladder"]) {
    for (const pace of ["daily", "two-days", "relaxed"]) {
      for (const players of [8, 20, 64]) {
        const terms = termsOf({ format, pace });
        if (projection(terms, players).length <= LONG_SEASON) continue;
        const lengths = shorterSeasons(terms, players).map(
          (change) => projection({ ...terms, ...change }, players).length,
        );
        expect(lengths.length).toBeGreaterThan(0);
        expect(Math.max(...lengths)).toBeLessThanOrEqual(LONG_SEASON);
      }
    }
  }
});

test.each([
  ['=HYPERLINK("x","y")', `"'=HYPERLINK(""x"",""y"")"`],
  ["+1", `"'+1"`],
  ["-Ann-", `"'-Ann-"`],
  ["@SUM(A1)", `"'@SUM(A1)"`],
  ["007", `"'007"`],
  ["May 5", `"'May 5"`],
  ["TRUE", `"'TRUE"`],
  ["a;=1+1", `"a;=1+1"`],
  ["Bjørn, 龍 🐉", `"Bjørn, 龍 🐉"`],
])("the name %s stays text in a spreadsheet", (name, cell) => {
  const { league, play } = seasonOf(2);
  league.entrants[1].name = name;
  play(({ players }) => ({ ...favourite({ players }), score: players.map((each) => (each === 0 ? 7 : 0)) }));
  const [head, , row] = standingsCsv(league).toString().split("\r\n");
  expect(head).toMatch(/^\uFEFF"Division","Rank","Player"/);
  expect(row).toBe(`1,2,${cell},2,0,0,0,1,0,3,0,0,-14,`);
});

describe("a start date", () => {
  const read = (words) => new Date(parseStart(words, "Europe/Oslo", Date.parse("2027-01-11T12:00Z"))).toISOString();
  test.each([
    ["2027-03-01", "2027-03-01T08:00"],
    [" 2027-03-01T18:30 ", "2027-03-01T17:30"],
    ["1st of March", "2027-03-01T08:00"],
    ["March 1, 2027 at 6 PM", "2027-03-01T17:00"],
    ["1 jul 18:00", "2027-07-01T16:00"],
    ["5 January", "2028-01-05T08:00"],
  ])("%s", (words, time) => expect(read(words)).toContain(time));
  test.each([
    ["3/4", "not a clear date"],
    ["03/04/2027", "not a clear date"],
    ["30 February", "not a clear date"],
    ["2026-12-01", "has passed"],
    ["11 January", "has passed"],
    ["2030-01-01", "more than a year"],
  ])("%s is refused", (words, why) => expect(() => read(words)).toThrow(why));
});
