import { range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../src/matches/time.ts";
import { isEphemeral, labelsOf, textOf } from "../support/bot.ts";
import { leagueClub, tableOf } from "./club.ts";

const refusal = (words) => expect.stringMatching(new RegExp(`^⚠️.*${words}`));
const pair = ["Åse", "Bo"];

describe("signing up", () => {
  test("creation shows the end date and the policies, and warns of a long season", async () => {
    const { create, league, players, olga, idle } = await leagueClub(pair);
    expect(textOf(await league(players[0], "standings"))).toEqual(refusal("no league yet"));
    const mine = { name: "Mine", scenario: "viking-raid", format: "swiss" };
    expect(textOf(await league(players[0], "create", mine))).toEqual(refusal("Only an organiser"));
    const card = await create({ format: "round-robin", players: 12 });
    const end = (Date.parse("2027-01-11T12:00Z") + 11 * 16 * DAY) / 1000;
    expect(isEphemeral(card)).toBe(false);
    for (const words of [`<t:${end}:D>`, "Byes", "Tie-breaks", "Dropouts", "Late joiners", "long season"]) {
      expect(textOf(card)).toContain(words);
    }
    await league(players[0], "join");
    await idle();
    expect(textOf(olga.latest(card))).toContain(`**Players (1 of 12):** <@${players[0].id}>`);
    expect(textOf(await league(players[0], "join"))).toEqual(refusal("already in"));
    expect(textOf(await players[0].click(card, "Start"))).toEqual(refusal("Only an organiser"));
    expect(textOf(await olga.click(card, "Start"))).toEqual(refusal("needs 2 players"));
    expect(textOf(await players[0].click(card, "Leave"))).toContain("nobody yet");
    expect(textOf(await create({ name: " winter  CUP" }))).toEqual(refusal("still going"));
    expect(textOf(await create({ name: "B", format: "knockout", divisions: 2 }))).toEqual(refusal("no divisions"));
    expect(textOf(await create({ name: "B", scenario: "viking-raid, chess" }))).toEqual(refusal("chess"));
    expect(textOf(await create({ name: "Spring" }))).not.toContain("long season");
    expect(textOf(await league(players[0], "join"))).toEqual(refusal("Spring or Winter Cup|Winter Cup or Spring"));
    expect(textOf(await league(players[0], "join", { league: "spr" }))).toContain("Spring");
  });

  test("an organiser shortens a long season with one tap, and keeps its players", async () => {
    const club = await leagueClub(["Åse", "Bo", "Cy"]);
    const { olga, players } = club;
    const card = await club.create({ format: "round-robin", players: 12 });
    await players[0].click(card, "Join");
    expect(textOf(await players[0].click(card, /^Swiss/))).toEqual(refusal("Only an organiser"));
    const shorter = await olga.click(card, "4 games at once (14 weeks)");
    expect(textOf(shorter)).toMatch(/6 rounds for 12 players[\s\S]*Players \(1 of 12\)/);
    expect(labelsOf(shorter)).toEqual(["Join", "Leave", "Start"]);
  });

  test("whoever sits out a round of a round-robin is told so", async () => {
    const club = await leagueClub(["Åse", "Bo", "Cy"]);
    await club.begin({ format: "round-robin", games: 1 });
    const idle = club.players.find((player) => !club.games()[0].seated.includes(player));
    expect(club.said(`<@${idle.id}> sits this round out`)).toHaveLength(1);
  });

  test("a start date survives a restart, and each round has its own scenario", async () => {
    const club = await leagueClub([...pair, "Cy"]);
    await club.create({ start: "12 January 18:00", games: 1, scenario: "viking-raid-quick, athenians" });
    for (const player of club.players) await club.league(player, "join");
    await club.restart();
    await club.waitUntil("2027-01-12T17:59Z");
    expect(club.games()).toEqual([]);
    await club.waitUntil("2027-01-12T18:00Z");
    await club.playRound();
    const scenarios = await Promise.all(club.games().map(async (game) => (await game.stored()).scenario.id));
    expect(scenarios).toEqual(["viking-raid-quick", "athenians-and-spartans"]);
  });

  test("too few players on the day put the start off, and call the organiser", async () => {
    const club = await leagueClub(pair);
    await club.create({ start: "2027-01-12" });
    await club.wait(3 * DAY);
    expect(club.said("needs 2 players").map(({ pinged }) => pinged)).toEqual([[club.olga.id]]);
  });

  test("the next season has the promoted in the division above", async () => {
    const club = await leagueClub([...pair, "Cy", "Di"]);
    const { players, olga, league } = club;
    await club.begin({ format: "round-robin", divisions: 2, games: 1 });
    await club.playRound();
    const card = await olga.click(club.said("is the champion")[0], "Next season");
    for (const player of players.toReversed()) await player.click(card, "Join");
    await olga.click(card, "Start");
    await club.idle();
    expect(club.liveGames().map(({ seated }) => seated.map(({ name }) => name).sort())).toEqual([
      ["Cy", "Åse"],
      ["Bo", "Di"],
    ]);
    expect(textOf(await league(olga, "history"))).toMatch(
      new RegExp(`season 2.*running\n.*Winter Cup.*🏆 <@${players[0].id}>`),
    );
    await olga.click(await league(olga, "cancel"), "Confirm");
    await club.idle();
    expect([club.liveGames(), club.said("is the champion").length]).toEqual([[], 2]);
  });
});

describe("disputes", () => {
  test("Dispute stops the clocks and calls the organiser, whose ruling starts them again", async () => {
    const club = await leagueClub(pair);
    const { olga, ann } = club;
    await club.begin({ games: 1 });
    const [game] = club.games();
    expect(textOf(await ann.click(game.lastPost(), "Dispute"))).toEqual(refusal("Only the players"));
    await game.seated[1].click(game.lastPost(), "Dispute");
    await club.wait(6 * DAY);
    const [call] = club.said("disputes a game");
    expect([call.pinged, (await game.stored()).ply]).toEqual([[olga.id], 0]);
    expect(textOf(await ann.click(call, "Rule"))).toEqual(refusal("Only an organiser"));
    expect(textOf(await olga.command(game.thread, "hand"))).toEqual(refusal("not playing"));
    const form = await olga.click(await olga.sees(game.thread, "This game is disputed"), "Rule");
    await olga.submit(form, { ruling: ["dismiss"], reason: "@everyone: *no* fault" });
    await club.wait(2 * DAY - HOUR);
    expect(textOf(club.said("dismisses the dispute")[0])).toContain("@\u200beveryone: \\*no\\* fault");
    expect((await game.stored()).ply).toBe(0);
    await club.wait(HOUR);
    expect((await game.stored()).ply).toBe(1);
  });

  test("a dispute calls the organiser role, and not an organiser who is playing in it", async () => {
    const club = await leagueClub(pair);
    const { chat, olga, players } = club;
    const role = chat.community.addRole(chat.guild, "Umpires", []);
    const umpire = chat.player("Uma", { roles: [role] });
    await olga.command(chat.channel, "admin organisers", { role });
    await club.begin({ games: 1 }, [olga, players[0]]);
    await players[0].click(club.games()[0].lastPost(), "Dispute");
    const call = await umpire.sees(chat.channel, "disputes a game");
    expect(call.pinged).toEqual([umpire.id]);
    await umpire.submit(await umpire.click(call, "Rule"), { ruling: ["void"], reason: "Wrong map" });
    expect((await olga.sees(chat.channel, "voids the game")).pinged.toSorted()).toEqual(
      [olga.id, players[0].id].toSorted(),
    );
  });

  test("a dispute can be withdrawn after its private answer is gone", async () => {
    const club = await leagueClub(pair);
    await club.begin({ games: 1 });
    const [game] = club.games();
    const [player, post] = [game.seated[0], game.lastPost()];
    player.dismiss(await player.click(post, "Dispute"));
    await club.idle();
    await player.click(await player.click(post, "Dispute"), "Withdraw dispute");
    await club.idle();
    expect([(await game.stored()).paused, club.said("disputes a game").length]).toEqual([null, 1]);
  });

  test("an organiser cannot rule on their own game", async () => {
    const club = await leagueClub(pair);
    const { olga, players, league } = club;
    await club.begin({ games: 1 }, [olga, players[0]]);
    const [game] = club.games();
    const answer = await league(olga, "rule", { ruling: "award", winner: olga, reason: "Mine" }, game.thread);
    expect(textOf(answer)).toEqual(refusal("own game"));
    expect((await game.stored()).result).toBeNull();
  });

  test("a deadline comes after a warning, and moves with an extension and with downtime", async () => {
    const club = await leagueClub(pair);
    await club.begin({ games: 1, pace: "no-clock", "round-days": 5 });
    const [game] = club.games();
    await club.wait(4 * DAY);
    expect(game.posts().at(-1).pinged.toSorted()).toEqual(club.players.map(({ id }) => id));
    await club.league(club.olga, "rule", { ruling: "extend", days: 2, reason: "Flu" }, game.thread);
    await club.idle();
    await club.restart(10 * DAY);
    await club.wait(3 * DAY - HOUR);
    expect(game.summary()).toBeUndefined();
    await club.wait(HOUR);
    expect((await game.stored()).result.ending).toBe("deadline");
    expect(club.said("Final standings")).toHaveLength(1);
  });

  test("a live game can be replayed, picked from the list, and the two games come one at a time if asked", async () => {
    const club = await leagueClub(pair);
    const { olga, chat, league } = club;
    await club.begin({ "at-once": 1 });
    const [{ value }] = await olga.autocomplete(chat.channel, "league rule", "fixture", { fixture: "bo v ase" });
    await league(olga, "rule", { ruling: "void", reason: "No time", fixture: value });
    await league(olga, "rule", { ruling: "replay", reason: "Wrong map" }, club.games()[0].thread);
    await club.idle();
    expect(club.games().map((game) => [game.seated[0].name, !!game.summary()])).toEqual([
      ["Åse", true],
      ["Åse", false],
    ]);
    const [, games] = chat.filesOf(await league(olga, "export"));
    const rows = games.data.toString().trim().split("\r\n");
    expect(rows.map((row) => row.split(",").length)).toEqual([13, 13, 13, 13]);
    expect(rows[1]).toContain('"void","replay: Wrong map"');
  });
});

describe("ratings", () => {
  const ratingOf = async ({ chat }, player) =>
    /Rating (\d+\??)/.exec(textOf(await player.command(chat.channel, "stats")))?.[1];

  test("follow an overturned result and a void, as if the game had gone that way", async () => {
    const club = await leagueClub(pair);
    const [ase, bo] = club.players;
    const both = async () => club.idle().then(() => Promise.all([ratingOf(club, ase), ratingOf(club, bo)]));
    await club.begin({ games: 1 });
    await club.playRound();
    const [{ thread }] = club.games();
    expect(await both()).toEqual(["1605?", "1395?"]);
    await club.league(club.olga, "rule", { ruling: "award", winner: bo, reason: "Cheating" }, thread);
    expect(await both()).toEqual(["1395?", "1605?"]);
    expect(textOf(await bo.command(thread, "stats"))).toContain("1 game: won 1.");
    expect(club.said("is the champion").map(({ pinged }) => pinged)).toEqual([[ase.id], [bo.id]]);
    await club.league(club.olga, "rule", { ruling: "void", reason: "Both cheated" }, thread);
    expect(await both()).toEqual([undefined, undefined]);
    expect(textOf(await bo.command(thread, "stats"))).toContain("No finished games");
    await club.league(club.olga, "rule", { ruling: "award", winner: ase, reason: "On appeal" }, thread);
    expect(await both()).toEqual(["1605?", "1395?"]);
    expect(textOf(await bo.command(thread, "stats"))).toContain("1 game: lost 1.");
  });

  test("leave out a game that is voided before it ends", async () => {
    const club = await leagueClub(pair);
    await club.begin({ games: 1 });
    await club.olga.click(await club.league(club.olga, "cancel"), "Confirm");
    await club.idle();
    expect(textOf(await club.players[0].command(club.chat.channel, "stats"))).toMatch(/No finished games yet\.$/);
  });

  test("count games between two people, are firm after five, and are the same after a restart", async () => {
    const club = await leagueClub([]);
    const { ann, bob, chat } = club;
    const lose = async (loser, options, opponent) => {
      await club.resign(await club.newGame(options, ann, opponent), loser);
      await club.wait(1000);
    };
    await lose(ann, {}, chat.bot);
    await lose(ann, { rated: false }, bob);
    expect(await ratingOf(club, ann)).toBeUndefined();
    for (const game of range(5)) await lose(game === 1 ? ann : bob, {}, bob);
    const stats = await ann.command(chat.channel, "stats");
    expect(chat.imagesOf(stats)[0].alt).toMatch(/1500, 1605(, \d+){4}\.$/);
    const board = tableOf(await ann.click(stats, "Leaderboard"));
    expect(board).toEqual([ann, bob].map(({ id }) => [id, expect.stringMatching(/^\d+ · 5 games$/)]));
    await club.restart();
    expect(tableOf(await ann.click(await ann.command(chat.channel, "stats"), "Leaderboard"))).toEqual(board);
  });

  test("forgetting a player takes them out of every league record, and changes nobody else's", async () => {
    const club = await leagueClub(["Åse", "Bo", "Cy", "Di"]);
    const { chat, league, players } = club;
    await club.begin({ games: 1 });
    await club.playRound();
    const [gone, , beaten] = players;
    const before = await ratingOf(club, beaten);
    const { leagues, isOurs } = club.bot.skald;
    await leagues.forget(gone.id, { id: "nobody", name: "Forgotten player" }, isOurs);
    await club.idle();
    const [listing] = await leagues.on(chat.guild.id);
    const exported = chat.filesOf(await league(beaten, "export")).map(({ data }) => String(data));
    const kept = [
      await leagues.get(listing),
      await leagues.ratings.leaderboard(chat.guild.id, "viking-raid"),
      exported,
    ];
    expect(JSON.stringify(kept)).not.toMatch(new RegExp(`${gone.id}|Åse|"player":"nobody"`));
    expect([await ratingOf(club, beaten), club.liveGames().length]).toEqual([before, 1]);
  });
});

test("a league's game plays only standing orders on a timeout, and is not left to the computer", async () => {
  const club = await leagueClub(pair);
  await club.begin({ games: 1 });
  const [game] = club.games();
  await club.wait(2 * DAY);
  expect(textOf(game.lastPost())).toContain("only standing orders were played");
  const player = await game.toPlay();
  const { id, ply } = await game.stored();
  const panel = await player.click(game.lastPost(), "Take turn");
  const leave = JSON.stringify(panel.components).match(new RegExp(`"commit:(${id}:[^"]*)"`))[1];
  expect(textOf(await player.forge(panel, `leave:${leave}`))).toEqual(refusal("plays for nobody"));
  await club.idle();
  expect((await game.stored()).ply).toBe(ply);
});

test.each(["swiss", "knockout", "round-robin"])("the tables of a big %s come in pages", async (format) => {
  const club = await leagueClub(range(35).map((number) => `${"*_龍🐉".repeat(6)}${number}`));
  const { players, league, chat } = club;
  let resolve;
  const until = new Promise((done) => {
    resolve = done;
  });
  await club.create({ format });
  for (const player of players) await league(player, "join");
  // The threads wait behind the round's post, and no table needs them.
  chat.faults.inject({ kind: "held", on: "POST /channels/:channel/messages", until });
  await league(club.olga, "start");
  let page = await league(club.olga, "standings");
  const seen = [];
  for (;;) {
    seen.push(...textOf(page).match(/(?<=<@)\d+/g));
    expect(chat.imagesOf(page)).toHaveLength(1);
    if (!labelsOf(page).some((label) => label.endsWith("▶"))) break;
    page = await club.olga.click(page, /▶/);
  }
  expect(seen.toSorted()).toEqual(players.map(({ id }) => id).toSorted());
  expect(textOf(await league(players[34], "standings"))).toContain(players[34].id);
  expect(textOf(await league(players[34], "fixtures")).split("\n")[1]).toContain(players[34].id);
  const stopping = club.bot.stop();
  resolve();
  await stopping;
});

test("while Discord allows no more threads, the round waits, and loses none of its time", async () => {
  const club = await leagueClub(pair);
  club.chat.faults.inject({ kind: "tooManyThreads", on: /^POST .*threads/, times: Infinity });
  await club.begin({ pace: "no-clock", "round-days": 1 });
  await club.wait(3 * HOUR);
  club.chat.faults.clear();
  await club.wait(DAY - HOUR);
  expect([club.liveGames().length, club.said("Vikings").length]).toEqual([2, 2]);
  await club.wait(2 * HOUR);
  expect(club.liveGames()).toEqual([]);
  expect(club.errors.splice(0).join()).toContain("could not be opened");
});
