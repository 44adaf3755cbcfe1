import { spawn } from "node:child_process";
import { once } from "node:events";
import { groupBy, orderBy, range, sumBy } from "es-toolkit";
import { expect, onTestFinished, test } from "vitest";
import { DAY, HOUR } from "../../src/matches/time.ts";
import { takeTurn, textOf } from "../support/bot.ts";
import { leagueClub, tableOf } from "./club.ts";

/** The table by the published policies, from what the test did and what the threads showed. */
function tableFrom(players, games, byes, gone) {
  const rows = new Map(players.map((player) => [player, { player, results: [], met: [], games: 0, vp: 0 }]));
  for (const both of Object.values(
    groupBy(games, ({ round, seated }) => `${round} ${seated.map(({ id }) => id).sort()}`),
  )) {
    const measures = (player) => [
      sumBy(both, ({ winner }) => (winner ? +(winner === player) : 0.5)),
      -both.filter(({ winner, conceded }) => conceded && winner !== player).length,
      sumBy(both, ({ seated, score }) => score[seated.indexOf(player)]),
    ];
    for (const [player, other] of [both[0].seated, both[1].seated]) {
      const [own, theirs, row] = [measures(player), measures(other), rows.get(player)];
      row.results.push(Math.sign(own.map((each, index) => each - theirs[index]).find(Boolean) ?? 0));
      row.met.push(other);
      row.games += own[0];
      row.vp += own[2] - theirs[2];
    }
  }
  const count = (player, result) => rows.get(player).results.filter((each) => each === result).length;
  const points = (player) => 3 * (count(player, 1) + byes.filter((each) => each === player).length) + count(player, 0);
  const keys = [
    ({ player }) => +!gone.includes(player),
    ({ player }) => points(player),
    ({ met }) => sumBy(met, points),
    "games",
    "vp",
  ];
  return orderBy([...rows.values()], keys, ["desc"]).map(({ player }) => {
    const record = [1, 0, -1].map((result) => count(player, result)).join("–");
    const total = `${points(player)} ${points(player) === 1 ? "pt" : "pts"}`;
    return [
      player.id,
      `${total} · ${record}${byes.includes(player) ? " + 1 bye" : ""}${gone.includes(player) ? " · withdrawn" : ""}`,
    ];
  });
}

test("a 13-player Swiss season with a kill, a dropout, a late joiner, a timeout and an overturned result", async () => {
  const club = await leagueClub(
    range(14).map((number) => `Player ${number}`),
    { start: new Date().toISOString() },
  );
  const { chat, league, olga, players } = club;
  const late = players[13];
  const decided = new Map();
  const decide = (game, winner, how = {}) => decided.set(game.thread.id, { winner, conceded: true, ...how });
  const other = (game, player) => game.seated.find((each) => each !== player);
  const gamesOf = (player) => club.liveGames().filter(({ seated }) => seated.includes(player));
  async function resignAll(games) {
    for (const game of games) {
      const [a, b] = game.seated.map((each) => players.indexOf(each));
      const loser = game.seated[(a * 5 + b * 3 + game.round) % 4 === 0 ? 0 : Number((a * 7) % 13 < (b * 7) % 13)];
      await club.resign(game, loser);
      decide(game, other(game, loser));
    }
  }

  // Round 1 is run by a process of its own, which is killed as it posts the pairings of round 2.
  await club.bot.stop();
  const env = { PATH: process.env.PATH, ...chat.env, DATABASE_URL: club.databaseUrl, ENCRYPTION_KEY: "" };
  const doomed = spawn(process.execPath, ["--import", "tsx", "src/cli/main.ts", "bot"], { env });
  onTestFinished(() => void doomed.kill("SIGKILL"));
  const registered = chat.rest.count;
  await chat.until(() => chat.served.slice(registered).some(({ route }) => route.startsWith("PUT /applications")));
  const card = await club.create();
  for (const player of players.slice(0, 13)) await player.click(card, "Join");
  await league(olga, "start");
  for (const count of range(12)) await chat.until(() => club.games()[count]?.lastPost());
  const first = club.games();
  await resignAll(first.slice(1));
  for (const game of first.slice(1)) await chat.until(game.summary);
  const killed = once(doomed, "exit");
  const strike = ({ body }) => JSON.stringify(body).includes("Round 2 of 4") && doomed.kill("SIGKILL");
  chat.faults.inject({ kind: "lostResponse", on: strike });
  await resignAll(first.slice(0, 1));
  await killed;
  await chat.until(() => club.said("Round 2 of 4")[0]);
  expect(club.games()).toHaveLength(12);
  await club.restart(Date.now() - club.clock.now() + HOUR);

  // Round 2: one drops out, one joins, and a result of round 1 is overturned.
  const [dropout] = club.liveGames()[0].seated;
  for (const game of gamesOf(dropout)) decide(game, other(game, dropout), { score: [0, 0] });
  await dropout.click(await league(dropout, "leave"), "Confirm");
  await league(late, "join");
  const overturned = first.find(({ seated }) => !seated.includes(dropout));
  const wronged = other(overturned, decided.get(overturned.thread.id).winner);
  await wronged.click(overturned.summary(), "Dispute");
  await club.idle();
  await resignAll(club.liveGames());
  await club.idle();
  expect(club.said("Round 3 of 4")).toEqual([]);
  await league(
    olga,
    "rule",
    { ruling: "award", winner: wronged, reason: "Resigned the wrong game." },
    overturned.thread,
  );
  decide(overturned, wronged, { score: [0, 0] });
  await club.idle();

  // Round 3: one stops playing, while their opponent goes on.
  const [sleeper, awake] = club.liveGames().find(({ seated }) => !seated.includes(late)).seated;
  const slept = gamesOf(sleeper);
  await resignAll(club.liveGames().filter(({ seated }) => !seated.includes(sleeper)));
  while (!slept.every((game) => game.summary())) {
    for (const game of slept) {
      if (!game.summary() && (await game.toPlay()) === awake) await takeTurn(awake, game.lastPost());
    }
    await club.wait(DAY / 2);
  }
  for (const game of slept) decide(game, awake, { score: [0, 0] });

  // Round 4: one game is paused until the deadline decides it.
  const [slow, ...rest] = club.liveGames();
  await slow.play(2);
  for (const player of slow.seated) await player.command(slow.thread, "game pause");
  await resignAll(rest);
  await club.wait(16 * DAY);
  expect(textOf(slow.summary())).toContain("the score as it stands decides");

  const scoreOf = (game) => /\*\*Vikings (\d+), Romans (\d+)/.exec(textOf(game.summary())).slice(1).map(Number);
  const [vikings, romans] = scoreOf(slow);
  decide(slow, vikings === romans ? null : slow.seated[Number(romans > vikings)], { conceded: false });
  const games = club.games().map((game) => {
    const [outcome, score] = [decided.get(game.thread.id), scoreOf(game)];
    const side = game.seated.indexOf(outcome.winner);
    return { ...game, score: outcome.conceded && score[side] <= score[1 - side] ? [0, 0] : score, ...outcome };
  });
  const byes = range(1, 5).flatMap((round) => {
    const absent = [round < 3 && late, round > 2 && dropout, round > 3 && sleeper];
    const playing = games.filter((game) => game.round === round).flatMap(({ seated }) => seated);
    return players.filter((player) => !absent.includes(player) && !playing.includes(player));
  });
  const expected = tableFrom(players, games, byes, [dropout, sleeper]);

  expect([games.length, new Set(byes).size, byes.length]).toEqual([48, 3, 3]);
  expect(new Set(games.map(({ seated }) => seated.map(({ id }) => id).join())).size).toBe(48);
  expect(tableOf(await league(late, "standings"))).toEqual(expected);
  const [crowning] = club.said("is the champion");
  expect([tableOf(crowning), crowning.pinged]).toEqual([expected, [expected[0][0]]]);
  expect(chat.imagesOf(crowning)).toHaveLength(1);
  const steps = [1, 2, 3].flatMap((round) => [`Round ${round} of 4`, `After round ${round}`]);
  for (const step of [
    ...steps,
    "Round 4 of 4",
    "is the champion",
    "Resigned the wrong game.",
    "kept running out of time",
  ]) {
    expect(club.said(step), step).toHaveLength(1);
  }
}, 240_000);
