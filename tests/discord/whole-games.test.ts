import { median } from "es-toolkit";
import { expect, test } from "vitest";
import { parseRecord, replayRecord } from "../../src/matches/record.ts";
import { shippedScenarios } from "../../src/matches/scenarios.ts";
import { answerMenus, commit, isEphemeral, labelsOf, startClub, textOf } from "../support/bot.ts";

test.each(shippedScenarios().map(({ id }) => id))("two people play %s to its end by taps alone", async (scenario) => {
  const { chat, newGame } = await startClub();
  const game = await newGame({ scenario });
  const taps = await game.play();
  expect(median(taps)).toBeLessThanOrEqual(5);

  const [opening, ...turns] = game.posts();
  const summary = turns.pop();
  expect(turns).toHaveLength(taps.length);
  expect(turns.map(({ pinged }) => pinged.length)).toEqual([...taps.slice(1).map(() => 1), 0]);
  expect(labelsOf(turns.at(-1))).not.toContain("Take turn");
  for (const post of [opening, ...turns, summary]) {
    expect(chat.imagesOf(post).length).toBeGreaterThan(0);
    for (const { alt } of chat.imagesOf(post)) expect(alt).toBeTruthy();
  }

  const record = parseRecord(String(chat.filesOf(summary).find(({ name }) => name.endsWith(".json")).data));
  expect(replayRecord(record)).toHaveLength(taps.length + 1);
  expect(textOf(opening)).toContain(record.commitment);
  expect(textOf(summary)).toContain(record.seed);
  expect(turns.map((post) => /Record `(\w+)`/.exec(textOf(post))[1])).toEqual(
    record.turns.map(({ hash }) => hash.slice(0, 10)),
  );
});

test("against the computer, each next panel opens by itself below the computer's post", async () => {
  const { chat, ann, newGame, idle } = await startClub();
  const game = await newGame({}, ann, chat.bot);
  let panel = await ann.click(game.lastPost(), "Take turn");
  while (isEphemeral(panel)) {
    await commit(ann, await answerMenus(ann, panel));
    await idle();
    panel = ann.messages(game.thread).at(-1);
  }
  expect(textOf(panel)).toMatch(/ win|A draw/);
  expect(textOf(await ann.command(chat.channel, "stats"))).toMatch(/1 game: .*of \d+ rolls.*against the computer/s);
});
