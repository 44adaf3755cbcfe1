import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/matches/time.ts";
import { answerMenus, commit, isSilent, labelsOf, menusOf, startClub, takeTurn, textOf } from "../support/bot.ts";

const minuteOf = (time) => new Date(time).toISOString().slice(5, 16).replace("T", " ");
const dueIn = (message) => minuteOf(Number(/<t:(\d+):R>/.exec(textOf(message))[1]) * 1000);
const sentAt = ({ id }) => minuteOf(Number(BigInt(id) >> 22n) + Date.parse("2015-01-01Z"));

test("three weeks between Auckland and Berlin, as both change their clocks", async () => {
  const club = await startClub({ start: "2027-03-18T00:00Z" });
  const { chat, ann, bob, idle, waitUntil } = club;
  const cat = chat.player("Cat");
  await ann.command(chat.channel, "settings", { timezone: "auckland" });
  await bob.command(chat.channel, "settings", { timezone: "Berlin", "quiet-hours": "10pm to 8am" });
  const game = await club.newGame({ scenario: "viking-raid", pace: "daily" });
  await game.playTo(ann);
  await game.play(2);
  const start = game.posts().length - 1;
  const play = async (player) => {
    await takeTurn(player, game.lastPost());
    await idle();
  };
  const due = async (player) => dueIn(await player.command(chat.channel, "game list"));

  // Both banks are full, at 72 hours, and each day has 14 that count. Ann uses 70.
  await waitUntil("2027-03-23T00:00Z");
  await play(ann);

  // Skald is down for 6 of Bob's waking hours. He never plays, and his last night is an hour short.
  await waitUntil("2027-03-24T09:00Z");
  await club.restart(6 * HOUR);
  expect(await due(bob)).toBe("03-28 14:00");
  await waitUntil("2027-03-28T20:00Z");
  expect(textOf(game.lastPost())).toContain("Time ran out, so the computer played this turn");

  // Ann has 26 hours, of which she has used one. She is away for 8 days, and the thread is archived.
  await ann.command(chat.channel, "settings", { holiday: 8 });
  expect(await due(ann)).toBe("04-07 07:00");
  await waitUntil("2027-04-04T15:00Z");
  chat.moderate(game.thread, { archived: true });
  await chat.until(() => !game.thread.archived);
  await waitUntil("2027-04-06T09:00Z");
  await play(ann);

  // Bob is down to 24 hours, and hands over to Cat, who gets a whole day and has no quiet hours.
  await waitUntil("2027-04-07T08:00Z");
  await bob.command(game.thread, "game substitute", { player: cat });
  await cat.click(await cat.sees(game.thread, "invites you"), "Accept");
  await waitUntil("2027-04-08T06:00Z");
  await play(cat);

  const names = { [ann.id]: "Ann", [bob.id]: "Bob", [cat.id]: "Cat" };
  const kindOf = (post) => /last warning|still your turn|your turn/.exec(textOf(post))[0];
  const pings = game
    .posts()
    .slice(start)
    .filter((post) => post.pinged.length > 0 && textOf(post).includes("<t:"));
  // A phone's notification shows only a message's content.
  expect(pings.find((post) => kindOf(post) === "last warning").content).toContain("last warning");
  expect(
    pings.map((post) => [
      sentAt(post),
      post.pinged.map((id) => names[id]).join(),
      kindOf(post),
      dueIn(post),
      isSilent(post),
    ]),
  ).toEqual([
    ["03-18 00:00", "Ann", "your turn", "03-23 02:00", false],
    ["03-20 08:00", "Ann", "still your turn", "03-23 02:00", false],
    ["03-22 23:00", "Ann", "last warning", "03-23 02:00", false],
    ["03-23 00:00", "Bob", "your turn", "03-28 08:00", true],
    ["03-26 07:00", "Bob", "still your turn", "03-28 14:00", false],
    ["03-28 11:00", "Bob", "last warning", "03-28 14:00", false],
    ["03-28 14:00", "Ann", "your turn", "03-30 07:00", true],
    ["04-06 08:00", "Ann", "still your turn", "04-07 07:00", false],
    ["04-06 09:00", "Bob", "your turn", "04-07 19:00", false],
    ["04-07 07:00", "Bob", "still your turn", "04-07 19:00", false],
    ["04-07 20:00", "Cat", "still your turn", "04-08 08:00", false],
    ["04-08 05:00", "Cat", "last warning", "04-08 08:00", false],
    ["04-08 06:00", "Ann", "your turn", "04-11 00:00", false],
  ]);
});

test.each([0, 1, 2, 5, 20])("a commit %i ms ahead of its own timeout gives exactly one turn", async (lead) => {
  const { ann, clock, newGame, idle, wait } = await startClub();
  const game = await newGame({ pace: "live" });
  const panel = await ann.click(game.lastPost(), "Take turn");
  await wait(10 * MINUTE - 1);
  const click = ann.click(panel, "Commit");
  if (lead > 0) await new Promise((resolve) => setTimeout(resolve, lead));
  await Promise.all([click, clock.advanceTo(clock.now() + 1)]);
  await idle();
  const { ply, seats } = await game.stored();
  expect(ply).toBe(1);
  expect(game.posts().filter((post) => textOf(post).includes("Record"))).toHaveLength(1);
  expect(seats[0].timeouts).toBe(textOf(await click).includes("Committed") ? 0 : 1);
});

test("three timeouts in a row forfeit, even across a restart", async () => {
  const club = await startClub();
  const game = await club.newGame({ pace: "live" }, club.ann, club.chat.bot);
  await club.wait(11 * MINUTE);
  await club.restart(DAY);
  expect((await game.stored()).result).toBeNull();
  await club.wait(HOUR);
  expect(game.posts().filter((post) => textOf(post).includes("Time ran out"))).toHaveLength(2);
  expect(textOf(game.posts().at(-1))).toMatch(/The Romans win.*3 turns in a row/s);
});

test("the clock starts only when the turn's post has been delivered", async () => {
  const { chat, ann, errors, clock, newGame, idle, wait } = await startClub();
  const game = await newGame({ pace: "live" });
  chat.faults.inject({ kind: "blockedByAutoMod", on: "POST /channels/:channel/messages", times: 1000 });
  await takeTurn(ann, game.lastPost());
  await wait(HOUR);
  expect(await game.stored()).toMatchObject({ ply: 1, clock: { since: null } });
  chat.faults.clear();
  const repaired = clock.now();
  await wait(15 * MINUTE);
  await idle();
  expect(game.posts().filter((post) => textOf(post).includes("Record"))[0].pinged).toHaveLength(1);
  expect((await game.stored()).clock.since).toBeGreaterThanOrEqual(repaired);
  expect(errors.splice(0).length).toBeGreaterThan(0);
});

test("a pause needs both sides, costs no time, and either side ends it", async () => {
  const { ann, bob, newGame, idle, wait } = await startClub({ start: "2027-01-11T12:00Z" });
  const game = await newGame();
  await ann.command(game.thread, "game pause");
  const request = await bob.sees(game.thread, "ask to pause");
  expect(textOf(await ann.click(request, "Accept"))).toMatch(/^⚠️ That is your own/);
  await wait(HOUR);
  await bob.click(request, "Accept");
  await wait(6 * DAY);
  expect((await game.stored()).ply).toBe(0);
  await bob.command(game.thread, "game resume");
  await idle();
  expect(dueIn(game.posts().at(-1))).toBe("01-19 12:00");
});

test("moving quiet hours along with the day cannot stop a clock", async () => {
  const { ann, clock, newGame, wait } = await startClub();
  const game = await newGame();
  for (let step = 0; step < 12 && (await game.stored()).ply === 0; step++) {
    const hour = new Date(clock.now()).getUTCHours();
    await ann.command(game.thread, "settings", { timezone: "London", "quiet-hours": `${hour}-${(hour + 12) % 24}` });
    await wait(11 * HOUR);
  }
  expect((await game.stored()).ply).toBe(1);
});

test("reminders come by direct message to those who ask, and in the thread if that is closed", async () => {
  const { ann, bob, chat, newGame, wait } = await startClub();
  await ann.command(chat.channel, "settings", { dms: true, reminders: "last-warning" });
  const game = await newGame();
  await wait(DAY + HOUR);
  expect(ann.dms().map(textOf)).toEqual([expect.stringContaining("it is your turn")]);
  ann.user.dmsOpen = false;
  await wait(21 * HOUR);
  expect(game.posts().map((post) => textOf(post).includes("last warning"))).toEqual([false, true]);
  expect(bob.dms()).toEqual([]);
  chat.refused.length = 0;
});

test("a time zone is asked for once, on joining a first game", async () => {
  const { ann, chat, newGame } = await startClub();
  await newGame();
  await newGame();
  const asked = ann.messages(chat.channel).filter((message) => textOf(message).includes("time zone"));
  expect(asked).toHaveLength(1);
  expect(menusOf(asked[0])[0].options.length).toBeGreaterThan(20);
  expect(textOf(await ann.choose(asked[0], 0, /13:00 · Berlin/))).toMatch(/Europe\/Berlin.*22:00 to 8:00/s);
  expect(await ann.autocomplete(chat.channel, "settings", "timezone", { timezone: "mumb" })).toEqual([
    { name: "17:30 · Mumbai, India", value: "Asia/Kolkata" },
  ]);
});

test("every setting can be changed by taps", async () => {
  const { chat, ann } = await startClub();
  const card = await ann.command(chat.channel, "settings");
  await ann.choose(card, /What time/, /Tokyo/);
  await ann.choose(card, /quiet hours/, "23:00 to 9:00");
  await ann.choose(card, /reminders/, "None");
  await ann.choose(card, /holiday/, "7 days from now");
  await ann.click(card, "Turn DMs on");
  expect(textOf(await ann.command(chat.channel, "settings"))).toMatch(
    /Asia\/Tokyo.*23:00 to 9:00.*none.*messages:\*\* on.*until.*14 of 21/s,
  );
  expect(textOf(await ann.choose(card, /holiday/, "I am back"))).toContain("21 of 21");
});

test("a thread that was archived while Skald was down is reopened", async () => {
  const club = await startClub();
  const game = await club.newGame();
  await club.restart(8 * DAY);
  await club.idle();
  expect(club.chat.served.some(({ body }) => body?.archived === false)).toBe(true);
  expect(game.thread.archived).toBe(false);
});

test("a turn drafted in advance plays itself, and its player is not called", async () => {
  const { ann, bob, newGame, idle } = await startClub();
  const game = await newGame({ scenario: "viking-raid" });
  await game.playTo(ann);
  const waiting = await answerMenus(bob, await bob.command(game.thread, "hand"));
  expect(labelsOf(waiting)).not.toContain("Commit");
  await bob.click(waiting, "Play this when my turn comes");
  const before = game.posts().length;
  await commit(ann, await ann.command(game.thread, "hand"));
  await idle();
  const [hers, his] = game.posts().slice(before);
  // One time in twenty the ship comes at once, and he is asked after all.
  if (textOf(hers).includes("It arrives")) {
    expect(hers.pinged).toEqual([bob.id]);
    expect(textOf(await bob.command(game.thread, "hand"))).toMatch(/did not play itself: the ship/);
  } else {
    expect([hers.pinged, his.pinged]).toEqual([[], [ann.id]]);
    expect(textOf(his)).toContain("Played by advance orders");
  }
});

test("playing on with goals stops when something happens, and says why", async () => {
  const { ann, bob, newGame, idle } = await startClub();
  const game = await newGame({ scenario: "viking-raid" });
  await game.playTo(ann);
  for (const player of [ann, bob]) {
    await commit(player, await answerMenus(player, await player.command(game.thread, "hand")), "Commit and play on");
    await idle();
  }
  const asked = await game.toPlay();
  expect(game.lastPost().pinged).toEqual([asked.id]);
  expect(textOf(await asked.command(game.thread, "hand"))).toMatch(/Your turn did not play itself: \w+/);
  for (const post of game.posts().slice(1, -1)) {
    const next = game.posts()[game.posts().indexOf(post) + 1];
    expect(post.pinged).toHaveLength(textOf(next).includes("Played by advance orders") ? 0 : 1);
  }
});
