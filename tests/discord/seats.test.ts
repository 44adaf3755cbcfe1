import { expect, test } from "vitest";
import { DAY, HOUR } from "../../src/matches/time.ts";
import { CHATTING } from "../../src/practice/stand-in/permissions.ts";
import { labelsOf, menusOf, startClub, takeTurn, textOf } from "../support/bot.ts";

test("a challenge is accepted once, by someone it is meant for", async () => {
  const { chat, ann, bob, idle } = await startClub();
  const challenge = await ann.command(chat.channel, "game new", {
    scenario: "A QUICK raid",
    opponent: bob,
    side: "the romans",
  });
  expect(challenge.pinged).toEqual([bob.id]);
  expect(textOf(challenge)).toMatch(/About \d+ turns each, in \d+ days/);
  expect(textOf(await ann.click(challenge, "Accept"))).toMatch(/^⚠️ This is your own/);
  expect(textOf(await chat.player("Eve").click(challenge, "Accept"))).toMatch(/^⚠️ This challenge is for someone else/);
  const answers = await Promise.all([bob.click(challenge, "Accept"), bob.click(challenge, "Accept")]);
  await idle();
  expect(answers.map(textOf).filter((text) => text.includes("already been accepted"))).toHaveLength(1);
  expect(chat.threads().map(({ name }) => name)).toEqual(["Bob v Ann · A Quick Raid"]);
});

test("an open challenge can be withdrawn, and expires", async () => {
  const { chat, ann, bob, wait } = await startClub();
  const [first, second] = [
    await ann.command(chat.channel, "game new", { scenario: "quick" }),
    await ann.command(chat.channel, "game new", { scenario: "quick", pace: "live" }),
  ];
  expect(textOf(await bob.click(first, "Withdraw"))).toMatch(/^⚠️/);
  expect(labelsOf(await ann.click(first, "Withdraw"))).toEqual([]);
  await wait(2 * HOUR);
  expect(textOf(await bob.click(second, "Accept"))).toMatch(/^⚠️.*expired/);
});

test("a game that cannot be started says why", async () => {
  const { chat, ann } = await startClub();
  const refusal = async (options) =>
    textOf(await ann.command(chat.channel, "game new", { scenario: "quick", ...options }));
  expect(await refusal({ opponent: ann })).toMatch(/^⚠️ You cannot play yourself/);
  expect(await refusal({ side: "Goths" })).toMatch(/^⚠️.*Vikings, Romans or random/);
  expect(await refusal({ scenario: "chess" })).toMatch(/^⚠️ No scenario/);
  chat.community.overwrite(chat.channel, chat.bot, { deny: ["CreatePublicThreads"] });
  expect(await refusal({})).toMatch(/^⚠️.*Create Public Threads/);
  expect(chat.posts(chat.channel)).toEqual([]);
});

test("outside a thread, a command asks which of several games it means, and the list puts the urgent first", async () => {
  const { chat, ann, bob, newGame } = await startClub();
  await newGame({}, bob, ann);
  await newGame({ scenario: "viking-raid", pace: "relaxed" });
  const urgent = await newGame({ scenario: "athenians-and-spartans", pace: "live" });
  const list = await ann.command(chat.channel, "game list");
  expect(textOf(list)).toMatch(/2 of 3 games.*Athenians.*The Viking Raid.*Quick.*Their turn/s);
  expect(textOf(await ann.click(list, "Take turn"))).toMatch(/^### (Athenians|Spartans)/);
  const question = await ann.command(chat.channel, "board", { words: true });
  expect(menusOf(question)[0].options).toHaveLength(3);
  expect(textOf(await ann.choose(question, 0, (await urgent.stored()).id))).toContain("Spartans");
});

test("resigning asks first; a rematch swaps the sides; /stats and /replay remember", async () => {
  const { chat, ann, bob, newGame, idle } = await startClub();
  const game = await newGame();
  const early = await ann.command(game.thread, "game resign");
  await game.play(3);
  expect(textOf(await ann.click(early, "Confirm"))).toMatch(/^⚠️ The game has moved on/);
  const question = await ann.command(game.thread, "game resign");
  expect((await game.stored()).result).toBeNull();
  await ann.click(question, "Confirm");
  const summary = await bob.sees(game.thread, "The Romans win");
  expect(chat.filesOf(summary).map(({ name }) => name.split(".")[1])).toEqual(["jpg", "gif", "json"]);
  expect(textOf(await ann.click(game.posts()[1], "Take turn"))).toMatch(/^⚠️ This game is over/);

  const replay = await bob.command(chat.channel, "replay");
  expect(textOf(replay)).toContain("1 of 3");
  expect(textOf(await bob.click(replay, "Next"))).toContain(textOf(game.posts()[2]).split("\n")[0]);
  expect(textOf(await bob.command(game.thread, "replay", { turn: 9 }))).toMatch(/^⚠️ Turn 9 has not been played/);
  expect(chat.filesOf(await bob.click(replay, "Record"))[0].data).toEqual(chat.filesOf(summary)[2].data);
  expect(textOf(await ann.command(chat.channel, "stats", { player: bob }))).toMatch(/As Romans: won 1$/m);

  await bob.click(await ann.click(summary, "Rematch"), "Accept");
  await idle();
  expect(chat.threads().map(({ name }) => name)).toEqual(["Ann v Bob · A Quick Raid", "Bob v Ann · A Quick Raid"]);
  expect(textOf(await bob.click(summary, "Rematch"))).toMatch(/^⚠️ The rematch has already begun/);
});

test("a draw needs both sides, and playing on turns it down", async () => {
  const { ann, bob, newGame } = await startClub();
  const game = await newGame();
  await bob.command(game.thread, "game draw");
  const offer = await ann.sees(game.thread, "offer a draw");
  await game.play(1);
  expect(textOf(await ann.click(offer, "Accept"))).toMatch(/^⚠️.*no longer stands/);
  await ann.command(game.thread, "game draw");
  await bob.command(game.thread, "game draw");
  expect((await game.stored()).result).toMatchObject({ winner: null, ending: "agreed draw" });
});

test("a team shares its draft, its captain rotates, and anyone commits once half the clock is gone", async () => {
  const { chat, ann, bob, newGame, gameIn, idle, wait } = await startClub({
    botPermissions: [...CHATTING, "CreatePrivateThreads"],
  });
  const cat = chat.player("Cat");
  const game = gameIn((await newGame()).thread, [ann, bob, cat]);
  await ann.command(game.thread, "game invite", { player: cat });
  const invitation = await cat.sees(game.thread, "invites you to join");
  expect(textOf(await bob.click(invitation, "Accept"))).toMatch(/^⚠️/);
  await cat.click(invitation, "Accept");

  const hers = await cat.command(game.thread, "order", { orders: "deploy Eric at B10" });
  expect(textOf(await ann.command(game.thread, "hand"))).toContain("> deploy Eric at B10");
  expect(textOf(await cat.click(hers, "Commit"))).toMatch(/^⚠️ Ann is captain/);
  await wait(DAY);
  expect((await cat.sees(game.thread, "may now commit")).pinged).toEqual([cat.id]);
  await cat.click(hers, "Commit");
  await idle();
  while ((await game.stored()).toAct === 1) await game.play(1);
  expect(game.lastPost().pinged).toEqual([cat.id]);

  await cat.click(await cat.command(game.thread, "hand"), "Team thread");
  await idle();
  const den = chat.threads().find((thread) => thread.private);
  expect(den.members).toEqual([chat.bot.id, ann.id, cat.id]);
  expect(textOf(await ann.command(den, "hand"))).toMatch(/^### Vikings/);
  const dan = chat.player("Dan");
  await ann.command(den, "game substitute", { player: dan });
  await dan.click(await dan.sees(game.thread, "invites you to take over"), "Accept");
  await idle();
  expect(den.members).toEqual([chat.bot.id, cat.id, dan.id]);

  await bob.click(await bob.command(game.thread, "game resign"), "Confirm");
  expect(textOf(await bob.click(await bob.sees(game.thread, "The Vikings win"), "Rematch"))).not.toContain("Rated");
});

test("an organiser can replace a missing player, but not with anyone who has seen the other side", async () => {
  const { chat, ann, bob, newGame, idle } = await startClub();
  const [cat, dan] = [chat.player("Cat"), chat.player("Dan")];
  const boss = chat.player("Boss", { permissions: ["ManageGuild"] });
  const game = await newGame();
  const replace = async (by, replacing, player) =>
    textOf(await by.command(game.thread, "game substitute", { player, replacing }));
  expect(await replace(bob, ann, cat)).toMatch(/^⚠️ Only an organiser/);
  await replace(boss, ann, cat);
  await replace(boss, bob, cat);
  await idle();
  const [asViking, asRoman] = game.posts().slice(-2);
  await cat.click(asViking, "Accept");
  expect(textOf(await cat.click(asRoman, "Accept"))).toMatch(/^⚠️ Cat has seen the other side's secrets/);
  expect(await replace(boss, bob, ann)).toMatch(/^⚠️ Ann has seen the other side's secrets/);
  expect(textOf(await ann.command(game.thread, "hand"))).toMatch(/^⚠️ You are not playing/);
  expect(await replace(boss, dan, ann)).toMatch(/^⚠️ That person is not playing/);
  await takeTurn(cat, game.lastPost());
  expect((await game.stored()).ply).toBe(1);
});

test("a spectator can look, measure and read the rules", async () => {
  const { chat, newGame } = await startClub();
  const eve = chat.player("Eve");
  const game = await newGame();
  await game.play(2);
  const board = await eve.command(chat.channel, "board");
  expect(chat.imagesOf(await eve.choose(board, 0, "Eric"))[0].alt).toContain("Eric");
  expect(textOf(await eve.click(board, "In words"))).toMatch(/Marcus at [A-Z]\d/);
  expect(textOf(await eve.command(game.thread, "measure", { from: "eric", to: "marcus" }))).toMatch(/\d″/);
  expect(textOf(await eve.command(game.thread, "odds", { attacker: "Eric", defender: "Marcus" }))).toMatch(/\d%/);
  const rules = await eve.command(game.thread, "rules", { topic: "melee" });
  expect(textOf(rules)).toMatch(/^### Melee.*house rule.*Wally Simon/s);
  for (const { value, label } of menusOf(rules)[0].options)
    expect(textOf(await eve.choose(rules, 0, value))).toContain(label);
  expect(textOf(await eve.command(chat.channel, "rules", { topic: "zeppelins" }))).toMatch(/^⚠️.*The topics are/);
  expect(textOf(await eve.command(chat.channel, "help"))).toContain("Take turn");
  expect(textOf(await eve.click(game.posts()[0], "How to play"))).toMatch(/^### How to play A Quick Raid/);
});

test("games that would share a title are numbered", async () => {
  const { chat, ann, newGame } = await startClub();
  await newGame({}, ann, chat.bot);
  await newGame({}, ann, chat.bot);
  expect(chat.threads().map(({ name }) => name)).toEqual([
    "A Quick Raid · Ann v the computer",
    "(2) A Quick Raid · Ann v the computer",
  ]);
});
