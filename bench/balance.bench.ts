import { existsSync } from "node:fs";
import { mean, range, sum } from "es-toolkit";
import { playOut } from "../dist/src/cli/simulation.js";
import { summarise, summaryText } from "../dist/src/cli/simulation-summary.js";
import { refereeFor, shippedScenarios } from "../dist/src/matches/scenarios.js";
import { PLAYERS } from "../dist/src/opponent/players.js";
import { percent } from "../dist/src/tabletop/words.js";

// Plays the pairings of docs/balance.md on one core. SCENARIO, PART and EXTREME each take a list with commas.
// GAMES replaces every pairing's number of games, and AGAINST=recruit screens the extremes cheaply.
const { SCENARIO, PART, EXTREME, GAMES, SEED = "balance", AGAINST = "veteran" } = process.env;
const { random, recruit, veteran } = PLAYERS;
const wanted = (list, name) => list?.split(",").includes(name) ?? true;

async function scriptsOf({ ruleset }, name) {
  const file = new URL(`../tests/${ruleset}/${name}.ts`, import.meta.url);
  return existsSync(file) ? import(file) : {};
}

async function extremesOf({ id, ruleset }) {
  const { EXTREMES = [] } = await scriptsOf({ ruleset }, "extremes");
  return EXTREMES.filter(({ name, scenario }) => scenario === id && wanted(EXTREME, name));
}

/** Each pairing reports the share of decided games won by `player` on `side`, which should lie within `aim`. */
function pairings(extremes) {
  const fromBothSides = (pairing) => [0, 1].map((side) => ({ ...pairing, side }));
  const equals = (player) => [{ name: `${player.name} v ${player.name}`, player, against: player, side: 0 }];
  return [
    { part: "recruits", games: 1000, aim: [0.45, 0.55], whole: true, each: equals(recruit) },
    {
      part: "random",
      games: 200,
      aim: [0.95, 1],
      each: fromBothSides({ name: "recruit v random", player: recruit, against: random }),
    },
    {
      part: "strength",
      games: 60,
      aim: [0.75, 1],
      each: fromBothSides({ name: "veteran v recruit", player: veteran, against: recruit }),
    },
    { part: "veterans", games: 40, aim: [0.45, 0.55], whole: true, each: equals(veteran) },
    {
      part: "extremes",
      games: 10,
      aim: [0, 0.35],
      each: extremes.map((each) => ({ ...each, name: `${each.name} v ${AGAINST}`, against: PLAYERS[AGAINST] })),
    },
  ].flatMap(({ each, ...part }) => each.map((pairing) => ({ ...part, ...pairing })));
}

/** Processor time, which other work on the machine disturbs less than the clock does. */
function secondsSince(start) {
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

const timed = (player, times) => (referee, view, dice) => {
  const start = process.cpuUsage();
  const draft = player(referee, view, dice);
  times.push(secondsSince(start));
  return draft;
};

function play(scenario, habits, { name, side, player, against, alter, games, aim, whole }) {
  const referee = refereeFor(alter?.(structuredClone(scenario)) ?? scenario);
  const thinking = [];
  const players = (side === 0 ? [player, against] : [against, player]).map((each) =>
    each === veteran ? timed(each, thinking) : each,
  );
  const start = process.cpuUsage();
  const results = range(Number(GAMES ?? games)).map((game) => {
    const { played, turns } = playOut(referee, players, `${SEED}/${game + 1}`);
    return { ...played, measures: { ...played.measures, ...habits?.(turns) } };
  });
  const summary = summarise(referee.sides, results, secondsSince(start));
  const { rate, interval } = summary.winRates[side];
  const missed = interval[1] < aim[0] || interval[0] > aim[1];
  const verdict = missed ? "MISSED" : rate < aim[0] || rate > aim[1] ? "outside, within the interval" : "met";
  const facts = [
    `${summary.wins[side]} of ${sum(summary.wins)} decided, ${percent(rate)} (${interval.map(percent).join(" to ")})`,
    `${summary.draws} drawn`,
    `median ${summary.medianTurns} turns`,
    thinking.length > 0 && `veteran ${mean(thinking).toFixed(2)} s a turn, slowest ${Math.max(...thinking).toFixed(2)}`,
    `aim ${aim.map(percent).join(" to ")}: ${verdict}`,
  ];
  console.log(`${scenario.id}, ${name}, as ${referee.sides[side]}: ${facts.filter(Boolean).join("; ")}`);
  if (whole) console.log(summaryText(summary));
  if (missed) process.exitCode = 1;
}

for (const scenario of shippedScenarios().filter(({ id }) => wanted(SCENARIO, id))) {
  const { habits } = await scriptsOf(scenario, "habits");
  for (const pairing of pairings(await extremesOf(scenario)))
    if (wanted(PART, pairing.part)) play(scenario, habits, pairing);
}
