import { expect, test } from "vitest";
import { labelsOf, startClub, textOf } from "../support/bot.ts";

test("a level starts a game against the veteran, who answers from a thread of its own", async () => {
  const { chat, ann, idle, gameIn } = await startClub();
  const terms = { scenario: "viking-raid-quick", level: "veteran", side: "Romans" };
  const challenge = await ann.command(chat.channel, "game new", terms).then(chat.publicAnswer);
  expect(textOf(challenge)).toContain("the computer (veteran)");
  await idle();
  const game = gameIn(await chat.threadOf(challenge), [ann]);
  expect(textOf(game.posts()[0])).toContain("the computer (veteran)");
  expect(await game.stored()).toMatchObject({ ply: 2, toAct: 1, seats: [{ computer: "veteran" }, {}] });
});

test("a level cannot be set for a person", async () => {
  const { chat, ann, bob } = await startClub();
  const reply = await ann.command(chat.channel, "game new", {
    scenario: "viking-raid",
    level: "veteran",
    opponent: bob,
  });
  expect(textOf(reply)).toMatch(/^⚠️ A level is for the computer/);
});

test("Suggest fills the draft and says why, and Undo takes it back", async () => {
  const { ann, newGame } = await startClub();
  const game = await newGame({ rated: false });
  await game.playTo(ann);
  const draft = async () => (await game.stored()).seats[0].desk.draft;
  const panel = await ann.click(await ann.click(game.lastPost(), "Take turn"), "Suggest");
  expect(textOf(panel)).toMatch(/Suggested: .*chance of winning .*about \d+%/);
  expect((await draft()).join(";")).toMatch(/cards|mass/);
  await ann.click(panel, "Undo");
  expect(await draft()).toBeNull();
});

test("a rated game has no Suggest button", async () => {
  const { ann, newGame } = await startClub();
  const game = await newGame();
  expect(labelsOf(await ann.click(game.lastPost(), "Take turn"))).not.toContain("Suggest");
});
