import { MessageFlags } from "discord.js";
import { expect, test, vi } from "vitest";
import { newGame } from "../../src/matches/new-game.ts";
import { findScenario } from "../../src/matches/scenarios.ts";
import { HOUR } from "../../src/matches/time.ts";
import { startClub, takeTurn, textOf } from "../support/bot.ts";
import { labelsOf } from "../support/chat.ts";

const POST = "POST /channels/:channel/messages";

test.each(["lostResponse", "lostRequest"])(
  "after a %s and a restart an hour later, a turn is posted once",
  async (kind) => {
    const club = await startClub();
    const { chat, ann, errors } = club;
    const game = await club.newGame();
    chat.faults.inject({ kind, on: POST, times: 100 });
    chat.faults.inject({ kind: "serverError", on: "GET /channels/:channel/messages", times: 100 });
    await takeTurn(ann, game.lastPost());
    await club.idle();
    expect(errors.splice(0).length).toBeGreaterThan(0);
    chat.faults.clear();
    for (let count = 0; count < 150; count++) ann.say(game.thread, "chatter");
    await club.restart(HOUR);
    expect(game.posts().filter((post) => textOf(post).includes("Record"))).toHaveLength(1);
    expect((await game.stored()).clock.since).toBe(club.clock.now());
    expect(await club.bot.skald.outbox.owed()).toEqual([]);
  },
);

test("a game opened without a challenge gets one announcement and one thread, whatever is lost or repeated", async () => {
  const { chat, ann, bob, bot, clock, errors, wait } = await startClub();
  chat.faults.inject({ kind: "lostResponse", on: /threads$/, times: 1 });
  const terms = {
    server: chat.guild.id,
    id: "round-1",
    channel: chat.channel.id,
    scenario: findScenario("quick"),
    pace: "daily",
    players: [[ann], [bob]].map((side) => side.map(({ id, name }) => ({ id, name }))),
    nonce: "1",
  };
  const [first, second] = await Promise.all([1, 2].map(() => bot.skald.games.add(newGame(terms, clock.now()))));
  await wait(HOUR);
  expect(second.seed).toBe(first.seed);
  expect(chat.posts(chat.channel)).toHaveLength(1);
  expect(chat.threads().map((thread) => chat.posts(thread).length)).toEqual([1]);
  errors.length = 0;
  chat.refused.length = 0;
});

test("a deleted thread is made again", async () => {
  const { chat, ann, newGame, idle } = await startClub();
  const game = await newGame();
  chat.community.deleteChannel(game.thread);
  await ann.click(await ann.command(chat.channel, "hand"), "Commit");
  await idle();
  const [thread] = chat.threads();
  expect(chat.posts(thread).map(textOf)).toEqual([expect.stringContaining("Record")]);
  expect(textOf(await ann.command(thread, "hand"))).toMatch(/^### Vikings/);
  chat.refused.length = 0;
});

const EDIT = "PATCH /channels/:channel/messages/:message";

test("whatever calls a player has words for the notification, and ends as a card", async () => {
  const { chat, ann, bob, newGame, idle } = await startClub();
  const firstSeen = new Map();
  chat.world.on("change", ({ kind, message }) => {
    if (kind === "message" && !firstSeen.has(message.id)) firstSeen.set(message.id, message);
  });
  const game = await newGame();
  await game.play(1);
  await ann.click(await ann.command(game.thread, "game resign"), "Confirm");
  await ann.command(chat.channel, "campaign new", { campaign: "raiding-season", opponent: bob });
  await idle();
  const calls = [...firstSeen.values()].filter(({ pinged, onlyFor }) => pinged.length > 0 && !onlyFor);
  expect(calls.map(({ content }) => content.split("\n")[0])).toEqual([
    `<@${bob.id}>, <@${ann.id}> challenges you.`,
    `<@${ann.id}> <@${bob.id}>, your game has begun, and the Vikings play first.`,
    `<@${ann.id}>, your move with the Vikings.`,
    `<@${ann.id}> <@${bob.id}>, your game is over. 🏆 The Romans win.`,
    `<@${bob.id}>, <@${ann.id}> invites you to a campaign.`,
  ]);
  expect(game.posts().map(({ content }) => content)).toEqual(["", "", ""]);
  expect(game.posts().every(({ attachments }) => attachments.length > 0)).toBe(true);
});

test.each(["kept", "deleted"])(
  "a call whose card was lost gets it after a restart, if the call is %s",
  async (fate) => {
    const club = await startClub();
    const { chat, ann, errors } = club;
    const game = await club.newGame();
    chat.faults.inject({ kind: "lostRequest", on: EDIT, times: 100 });
    await takeTurn(ann, game.lastPost());
    await club.idle();
    expect(errors.splice(0).length).toBeGreaterThan(0);
    expect(game.posts().at(-1).content).toContain("your move");
    chat.faults.clear();
    if (fate === "deleted") chat.messages.delete(game.posts().at(-1));
    await club.restart();
    expect(game.posts().map(textOf)).toEqual([expect.stringContaining("SHA-256"), expect.stringContaining("Record")]);
    chat.refused.length = 0;
  },
);

test("if Discord will not make a call into its card, the card follows it without a sound, and play goes on", async () => {
  const club = await startClub();
  const game = await club.newGame();
  club.chat.faults.inject({ kind: "invalidBody", on: EDIT, times: 100 });
  await game.play(1);
  const [, call, card, ...more] = game.posts();
  expect(call.content).toContain("your move");
  expect(card.flags & MessageFlags.SuppressNotifications).toBeTruthy();
  expect([card.attachments.length > 0, more]).toEqual([true, []]);
  expect(labelsOf(call)).toEqual(labelsOf(card));
  expect(textOf(await club.ann.click(call, "Take turn"))).toMatch(/^### Vikings/);
  expect(await game.play(1)).toHaveLength(1);
});

test("what a commit owes is not begun while the commit can be read but has not returned", async () => {
  const { bot, chat, ann, newGame, idle } = await startClub();
  const game = await newGame();
  const { server, id } = await game.stored();
  const { store, courier } = bot.skald;
  const question = await ann.command(game.thread, "game resign");
  await idle();
  const save = store.commit;
  // Both databases show a commit to readers before its writer hears of it, and a retry can fall due in between.
  vi.spyOn(store, "commit").mockImplementationOnce(async (changes) => {
    await save(changes);
    await courier.flush({ server, queue: `${id}.game-result` });
  });
  await ann.click(question, "Confirm");
  await idle();
  expect(textOf(await ann.command(chat.channel, "stats"))).toContain("1 game: lost 1");
});
