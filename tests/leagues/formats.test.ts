import { attempt, countBy, groupBy, range } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { join, withdraw } from "../../src/leagues/entries.ts";
import { fixturesOf } from "../../src/leagues/league.ts";
import { pairField } from "../../src/leagues/matching.ts";
import { championOf, standingsOf } from "../../src/leagues/standings.ts";
import { playerNumber, seasonOf } from "./seasons.ts";

const FORMATS = ["round-robin", "swiss", "knockout", "ladder"];
const RESULTS = fc.sample(
  fc.record({ winner: fc.constantFrom(0, 0, 1, 1, null), score: fc.tuple(fc.nat(30), fc.nat(30)) }),
  { seed: 1, numRuns: 997 },
);

function playedOut(players, terms, between = (_season, _step) => {}) {
  const season = seasonOf(players, terms);
  let rolled = players * 31;
  for (let step = 0; season.league.stage === "running"; step++) {
    expect(step, "the season ends").toBeLessThan(400);
    const going = Object.values(
      countBy(
        season.live().flatMap((each) => each.players),
        String,
      ),
    );
    expect(Math.max(...going)).toBeLessThanOrEqual(season.league.terms.atOnce);
    between(season, step);
    season.play(() => RESULTS[rolled++ % RESULTS.length]);
  }
  return season.league;
}

const meeting = (players) => players.toSorted().join();

function leans(league) {
  const lean = league.entrants.map(() => 0);
  for (const { players } of fixturesOf(league)) {
    lean[players[0]]++;
    lean[players[1]]--;
  }
  return lean.map(Math.abs);
}

/** Every way to pair these, leaving out at most one of those who may have the bye. */
function* drawsOf([first, ...rest], mayRest) {
  if (first === undefined) return yield [];
  if (rest.length % 2 === 0 && mayRest(first)) yield* drawsOf(rest, mayRest);
  for (const other of rest) {
    for (const draw of drawsOf(
      rest.filter((each) => each !== other),
      mayRest,
    ))
      yield [[first, other], ...draw];
  }
}

describe.each(FORMATS)("a %s of 2 to 64 players", (format) => {
  test.each([2, 1])("with %i games a pairing ends, with no needless rematch or bye, and sides balanced", (games) => {
    for (const players of range(2, 65)) {
      const league = playedOut(players, { format, games, atOnce: games });
      const meetings = league.pairings
        .filter(({ fixtures }) => fixtures.length > 0)
        .map((each) => meeting(each.players));
      const byes = range(players).map(() => 0);
      for (const round of Object.values(groupBy(league.pairings, ({ round }) => round))) {
        const present = round.flatMap((each) => each.players).filter((each) => each !== null);
        expect(new Set(present).size).toBe(present.length);
        if (format !== "knockout") expect(present.length).toBe(players - (format === "round-robin" ? players % 2 : 0));
        for (const entrant of format === "round-robin" ? range(players) : [])
          byes[entrant] += +!present.includes(entrant);
        for (const each of round) if (each.players[1] === null) byes[each.players[0]]++;
        expect(Math.max(...byes) - Math.min(...byes)).toBeLessThanOrEqual(1);
      }
      // A ladder's six rounds can force a rematch on fewer than twelve; the search below checks those.
      if (format !== "ladder" || players >= 11) expect(new Set(meetings).size).toBe(meetings.length);
      if (format === "round-robin") expect(meetings.length).toBe((players * (players - 1)) / 2);
      if (format === "knockout") expect(meetings.length).toBe(players - 1);
      // A bracket can bring together two who have both had the same side twice.
      const most = games === 2 ? 0 : { "round-robin": 1, swiss: 2, ladder: 2, knockout: 3 }[format];
      expect(Math.max(...leans(league)), `${players} players`).toBeLessThanOrEqual(most);
      expect(standingsOf(league, 0).map(({ rank }) => rank)).toEqual(range(1, players + 1));
      expect(championOf(league)).toBeDefined();
    }
  });

  test("ends whoever leaves, joins or times out, and pairs nobody who has gone", () => {
    const comings = fc.array(fc.tuple(fc.nat(6), fc.constantFrom("leave", "join", "time out"), fc.nat(63)), {
      maxLength: 12,
    });
    const terms = fc.record({
      games: fc.constantFrom(1, 2),
      atOnce: fc.constantFrom(1, 2, 6),
      divisions: fc.integer({ min: 1, max: 3 }),
    });
    const property = fc.property(fc.integer({ min: 2, max: 64 }), terms, comings, (players, terms, events) => {
      const divisions = format === "swiss" || format === "round-robin" ? terms.divisions : 1;
      const league = playedOut(players, { ...terms, format, divisions }, (season, step) => {
        for (const [, what, number] of events.filter(([at]) => at === step)) {
          const victim = season.live()[number % Math.max(1, season.live().length)];
          if (what === "leave") season.do((edit) => withdraw(edit, number % players, "left"));
          if (what === "join") attempt(() => season.do((edit) => join(edit, playerNumber(number))));
          if (what === "time out") season.play((fixture) => fixture === victim && { winner: 0, ending: "forfeit" });
        }
        const seated = season.live().flatMap((each) => each.players);
        expect(seated.filter((entrant) => season.league.entrants[entrant].withdrawn)).toEqual([]);
      });
      expect(league.stage).toBe("finished");
      expect(fixturesOf(league).filter(({ verdict }) => !verdict)).toEqual([]);
      const divisionsOf = ({ players }) =>
        players.filter((it) => it !== null).map((it) => league.entrants[it].division);
      expect(league.pairings.filter((pairing) => divisionsOf(pairing).some((it) => it !== pairing.division))).toEqual(
        [],
      );
    });
    fc.assert(property, { seed: 2, numRuns: 40 });
  });
});

test("a draw has as few rematches as any that a full search finds, and the bye goes to someone with the fewest", () => {
  const history = fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { maxLength: 50, size: "max" });
  const facts = fc.record({ level: fc.nat(15), byes: fc.nat(1), lean: fc.integer({ min: -2, max: 2 }) });
  const property = fc.property(fc.array(facts, { minLength: 2, maxLength: 9 }), history, (all, played) => {
    const met = (entrant) => played.flatMap(([a, b]) => (a === entrant ? [b] : b === entrant ? [a] : []));
    const field = all.map((each, entrant) => ({ ...each, entrant, met: met(entrant) }));
    const mayRest = (entrant) => all.every(({ byes }) => byes >= all[entrant].byes);
    const repeats = (draw) => draw.flatMap(([a, b]) => met(a).filter((each) => each === b)).length;
    const draw = pairField(field);
    expect(
      draw
        .flat()
        .filter((each) => each !== null)
        .sort(),
    ).toEqual(range(all.length));
    expect(draw.filter(([a, b]) => b === null && !mayRest(a))).toEqual([]);
    expect(repeats(draw)).toBe(Math.min(...[...drawsOf(range(all.length), mayRest)].map(repeats)));
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

test("someone who has met all their neighbours is paired from far down the list", () => {
  const met = (entrant) => (entrant === 0 ? range(1, 39) : entrant < 39 ? [0] : []);
  const field = range(40).map((entrant) => ({ entrant, level: 0, byes: 0, lean: 0, met: met(entrant) }));
  expect(pairField(field)[0]).toEqual([0, 39]);
});

test("a Swiss opens with the top half against the bottom half, and then winners meet winners", () => {
  const { league, play } = seasonOf(9);
  expect(league.pairings.map(({ players }) => meeting(players))).toEqual(["0,4", "1,5", "2,6", "3,7", "8,"]);
  play(({ players }) => ({ winner: players[0] > players[1] ? 0 : 1 }));
  const winners = league.pairings.slice(5).map(({ players }) => players.filter((each) => each >= 4).length);
  expect(winners.sort()).toEqual([0, 0, 1, 2, 2]);
});

test("a Swiss asked for too many rounds plays as many as need no rematch", () => {
  for (const players of range(2, 20)) {
    const { pairings, round } = playedOut(players, { rounds: 30 });
    expect(round).toBe(Math.ceil(players / 2));
    expect(new Set(pairings.map((each) => meeting(each.players))).size).toBe(pairings.length);
  }
});

test("a knockout gives its byes to the top seeds, and keeps the best two apart until the final", () => {
  const { league, playOut } = seasonOf(13, { format: "knockout" });
  playOut();
  expect(league.pairings.flatMap(({ players }) => (players[1] === null ? [players[0]] : [])).sort()).toEqual([0, 1, 2]);
  expect(league.pairings.at(-1).players).toEqual([0, 1]);
});

test("the same results always give the same season", () => {
  expect(playedOut(37, { games: 1 })).toEqual(playedOut(37, { games: 1 }));
});
