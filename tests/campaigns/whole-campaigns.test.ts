import { expect, test } from "vitest";
import { armiesAfter } from "../../src/campaigns/progress.ts";
import { pointsOf } from "../../src/campaigns/standing.ts";
import { textOf } from "../support/bot.ts";
import { campaignClub } from "./club.ts";

test.each([
  ["raiding-season", 5],
  ["iron-cow-front", 3],
])("%s is played to its end by taps, over restarts in battle and in camp", { timeout: 300_000 }, async (id, least) => {
  const club = await campaignClub();
  const { chat, ann } = club;
  await club.begin({ campaign: id, opponent: chat.bot });
  while (!(await club.stored()).ending) {
    const [battle, ...others] = await club.battles();
    expect(others).toEqual([]);
    await battle.play(1);
    const isFirst = (await club.stored()).stages.length === 1;
    if (isFirst) await club.restart();
    await battle.play();
    if (isFirst) await club.restart();
    await club.done(ann);
  }

  const campaign = await club.stored();
  const { stages, ending } = campaign;
  expect(stages.length).toBeGreaterThanOrEqual(least);
  const points = pointsOf(campaign);
  expect(ending.winner).toBe(points[0] === points[1] ? null : Number(points[1] > points[0]));
  for (const [index, stage] of stages.slice(1).entries()) {
    expect(stage.commands.map(([{ army }]) => [army])).toEqual(armiesAfter(campaign, stages[index]));
  }
  const posts = chat.posts(chat.channel);
  const results = posts.map(textOf).filter((text) => /Won by the|nobody scores/.test(text));
  expect(results.map((text) => Number(/Battle (\d)/.exec(text)[1]))).toEqual(stages.map((_, index) => index + 1));
  expect(textOf(posts.at(-1))).toContain(ending.reason);
  const [map] = chat.imagesOf(posts.at(-1));
  expect(map.data.length).toBeLessThan(600_000);
  expect(map.alt).toContain(`Battle ${stages.length} of 5`);

  const [{ data }] = chat.filesOf(await club.ask(ann, "chronicle"));
  for (const { tables } of stages) expect(data.toString()).toContain(tables[0].report.story.join(" "));
});
