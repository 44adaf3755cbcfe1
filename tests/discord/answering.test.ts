import { InteractionResponseType as Kind } from "discord-api-types/v10";
import { range } from "es-toolkit";
import { expect, onTestFinished, test, vi } from "vitest";
import { MINUTE } from "../../src/matches/time.ts";
import { isEphemeral, labelsOf, startClub, textOf } from "../support/bot.ts";
import { commit, promptsOf } from "../support/bot-taps.ts";
import { stallPainter } from "../support/painter.ts";

const acknowledgement = (chat, { id }) => chat.served.find(({ path }) => path.includes(id))?.body.type;

test("a lone player's panel goes whole, and in company it is deferred and stays private", async () => {
  const { chat, ann, bob, newGame, wait } = await startClub();
  const game = await newGame();
  await wait(MINUTE);
  await ann.click(game.lastPost(), "Take turn");
  expect(acknowledgement(chat, ann.last)).toBe(Kind.ChannelMessageWithSource);

  const panel = await bob.click(game.lastPost(), "Take turn");
  expect(acknowledgement(chat, bob.last)).toBe(Kind.DeferredMessageUpdate);
  expect([isEphemeral(panel), chat.imagesOf(panel).length, game.posts().length]).toEqual([true, 2, 1]);
  await bob.command(game.thread, "game list");
  expect(acknowledgement(chat, bob.last)).toBe(Kind.ChannelMessageWithSource);
});

test("in company a choice and a commit are acknowledged before they are saved", async () => {
  const { bot, chat, ann, bob, newGame } = await startClub();
  const game = await newGame();
  const panel = await ann.click(game.lastPost(), "Take turn");
  await bob.command(game.thread, "settings");
  const [{ custom_id, options }] = promptsOf(panel);
  const { store } = bot.skald;
  const save = store.commit;
  // A disk that finishes nothing until Discord has had its acknowledgement.
  vi.spyOn(store, "commit").mockImplementationOnce((changes) => choice.acknowledged.then(() => save(changes)));
  const choice = ann.app.use(panel, custom_id, [options[0].value]);
  const chosen = (await choice.answered).message;
  expect(textOf(await commit(ann, chosen))).toContain("Committed");
  expect([choice, ann.last].map((each) => acknowledgement(chat, each))).toEqual(
    Array(2).fill(Kind.DeferredMessageUpdate),
  );
});

test("a lone player's panel waits for no timer", async () => {
  const { ann, newGame, wait } = await startClub();
  const game = await newGame();
  await wait(MINUTE);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  expect(labelsOf(await ann.click(game.lastPost(), "Take turn"))).toContain("Commit");
});

test("in company a slow answer is deferred within 20 ms, unless it is to be public", async () => {
  const { chat, clock, ann, bob, newGame } = await startClub();
  const game = await newGame();
  const resume = stallPainter();
  const board = ann.app.command(game.thread.id, "board");
  const campaign = ann.app.command(chat.channel.id, "campaign new", { campaign: "raiding-season" });
  // Interactions arrive in order, so both are in hand once this is answered.
  await bob.command(game.thread, "settings");
  await clock.advanceTo(clock.now() + 20);
  resume();
  await Promise.all([board.answered, campaign.answered]);
  expect([board, campaign].map((each) => acknowledgement(chat, each))).toEqual([
    Kind.DeferredChannelMessageWithSource,
    Kind.ChannelMessageWithSource,
  ]);
});

test("while panels wait for their pictures, words and suggestions are answered", async () => {
  const { ann, bob, newGame } = await startClub();
  const game = await newGame();
  const resume = stallPainter();
  const panels = Promise.all(range(12).map(() => ann.command(game.thread, "hand")));
  expect(textOf(await bob.command(game.thread, "settings"))).toContain("Your settings");
  expect(await bob.autocomplete(game.thread, "measure", "from", { from: "marc" })).toHaveLength(1);
  resume();
  expect((await panels).filter((panel) => labelsOf(panel).includes("Commit"))).toHaveLength(12);
});

test("deferred answers do not count towards the 50 requests a second that posts are held to", async () => {
  const { chat, ann, bob, newGame } = await startClub();
  const game = await newGame();
  // For discord.js, this second never ends.
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  for (const _ of range(26)) await Promise.all([ann, bob].map((player) => player.command(game.thread, "hand")));
  expect(chat.served.filter(({ route }) => route.startsWith("PATCH /webhooks")).length).toBeGreaterThan(50);
});
