import { expect, test } from "vitest";
import { hearCampaignResult } from "../../src/campaigns/games.ts";
import { DAY, HOUR } from "../../src/matches/time.ts";
import { isEphemeral, labelsOf, menusOf, textOf } from "../support/bot.ts";
import { DATABASES } from "../support/database.ts";
import { campaignClub } from "./club.ts";

/** The Romans have given up Holy Isle: the Vikings have 19 silver, and they have 10 in taxes and 8 in relief. */
async function inCamp(options = {}) {
  const club = await campaignClub(options);
  await club.begin();
  const [first] = await club.battles();
  await club.resign(club.bob);
  return Object.assign(club, { first });
}

test.each(DATABASES)("what is bought and chosen in camp is in the next battle, on %s", async (database) => {
  const club = await inCamp({ database });
  const { ann, bob, ask } = club;
  const vikings = await ann.click(await ann.click(club.first.posts().at(-1), "Back to the campaign"), "Clear");
  expect(isEphemeral(vikings)).toBe(true);
  await ann.choose(vikings, /^Buy/, /archer for Odin/);
  await ann.choose(vikings, /^Buy/, /man for Eric/);
  await ann.choose(vikings, /^Put back/, /man for Eric/);
  expect(textOf(await ann.choose(vikings, "Choose the battle", "Wool Haven"))).toContain("You spend 3 of 19 silver");
  await ann.click(vikings, "Done");
  await club.restart();
  const romans = await bob.click(await ask(bob, "spend"), "Clear");
  await bob.choose(romans, /^Buy/, /fort at Wool Haven/);
  await bob.click(romans, "Done");

  const { scenario, contest } = await (await club.battles())[0].stored();
  const bands = ({ leaders }) => leaders.map(({ men, archers }) => `${men}/${archers}`);
  expect([scenario.id, contest.label]).toEqual(["wool-haven", "The Raiding Season, battle 2 of 5"]);
  expect(bands(scenario.raiders)).toEqual(["5/1", "5/1", "6/2"]);
  expect(bands(scenario.defenders)).toEqual(["7/3", "7/3", "7/3"]);
  expect(textOf(await ask(bob, "status"))).toMatch(/Vikings.* 16 silver[\s\S]*Romans.* 13 silver/);
  await bob.sees(club.chat.channel, /Vikings chose Wool Haven[\s\S]*archer for Odin[\s\S]*fort at Wool Haven/);
});

test("nothing that the other side can see changes with the spending, until both are done", async () => {
  const club = await inCamp();
  const { ann, bob, ask, chat } = club;
  const seenByBob = async () => {
    const messages = [await ask(bob, "status"), await ask(bob, "chronicle"), await ask(bob, "spend")];
    const files = messages.flatMap((message) =>
      chat.filesOf(message).map(({ data, alt }) => [data.toString("hex"), alt]),
    );
    return [
      messages.map(textOf),
      messages.map((message) => JSON.stringify(menusOf(message))),
      files,
      chat.posts(chat.channel).length,
    ];
  };
  const panel = await ask(ann, "spend");
  await ann.choose(panel, "Choose the battle", "Wool Haven");
  const before = await seenByBob();
  await ann.click(panel, "Clear");
  await ann.choose(panel, /^Buy/, /archer for Odin/);
  await ann.choose(panel, "Choose the battle", "The Salt Fens");
  expect(await seenByBob()).toEqual(before);
});

test("an old panel, a forged choice and an onlooker change nothing", async () => {
  const club = await inCamp();
  const { ann, bob, ask, chat } = club;
  const old = await ask(ann, "spend");
  await ann.click(await ask(ann, "spend"), "Clear");
  const romans = await ask(bob, "spend");
  const before = await club.stored();
  const forged = (action, value) =>
    bob.forge(romans, menusOf(romans)[0].custom_id.replace(/\w+$/, action), [value]).then(textOf);

  expect(textOf(await ann.click(old, "Done"))).toMatch(/out of date[\s\S]*You spend 0 of 19/);
  expect(await forged("target", "wool-haven")).toBe("⚠️ That battle is not yours to choose.");
  expect(await forged("buy", "man Eric")).toMatch(/^⚠️ That is not on offer/);
  expect(textOf(await ask(chat.player("Cat"), "spend"))).toContain("You are not playing");
  expect(await club.stored()).toEqual(before);
});

test("with the purse spent, what is bought takes the place of the last purchases", async () => {
  const { bob, ask } = await inCamp();
  const panel = await ask(bob, "spend");
  expect(textOf(panel)).toContain("of 20 silver");
  // Of four coasts, so that the Vikings have something to guess.
  expect(textOf(panel).match(/A fort at/g)).toHaveLength(2);
  const changed = textOf(await bob.choose(panel, /^Buy something else/, /Horses for Titus/));
  expect(changed).toMatch(
    /You spend 19 of 20 silver.*\n- Horses for Titus\n- A fort at .*\n- A man for Marcus\n- A man for Titus\n\*/,
  );
});

test("a side that is done may change its mind while the other is not", async () => {
  const club = await inCamp();
  const { ann, bob } = club;
  await club.done(ann);
  expect(labelsOf(await ann.click(await club.ask(ann, "spend"), "Change"))).toContain("Done");
  await club.done(bob);
  expect(await club.battles()).toEqual([]);
});

test("the clock reminds once, stands still while Skald is down, and then spends as suggested", async () => {
  const club = await inCamp();
  const { ann, bob, chat } = club;
  await club.done(ann);
  await club.restart(DAY);
  await club.wait(2 * DAY - HOUR);
  const reminders = chat
    .posts(chat.channel)
    .map(textOf)
    .filter((text) => text.includes("⏰"));
  expect(reminders).toEqual([expect.stringContaining(`\n<@${bob.id}>, spend your silver`)]);
  expect(await club.battles()).toEqual([]);
  await club.wait(HOUR);
  expect(await club.battles()).toHaveLength(1);
  await bob.sees(chat.channel, /Romans spent 20 silver/);
});

test("a result that is heard again changes nothing, in camp or a battle later", async () => {
  const club = await inCamp();
  for (const next of [() => club.done(club.ann, club.bob), () => {}]) {
    const before = await club.stored();
    await hearCampaignResult(club.bot.skald, await club.first.stored());
    expect(await club.stored()).toEqual(before);
    await next();
  }
});

test("the front follows the winner, and the fall of a base ends the campaign", async () => {
  const club = await campaignClub();
  await club.begin({ campaign: "iron cow" });
  for (const loser of [club.ann, club.bob, club.bob, club.bob, club.bob]) {
    await club.resign(loser);
    await club.done(club.ann, club.bob);
  }
  const sectors = async () => (await club.stored()).stages.map(({ battle }) => battle);
  expect(await sectors()).toEqual(["dry-crossing", "copper-road", "dry-crossing", "cinder-pass", "high-keep"]);

  await club.wait(HOUR);
  await club.begin({ campaign: "iron-cow-front" });
  for (let battle = 0; battle < 3; battle++) {
    await club.resign(club.ann);
    await club.done(club.ann, club.bob);
  }
  expect(await sectors()).toEqual(["dry-crossing", "copper-road", "port-landing"]);
  expect((await club.stored()).ending).toEqual({ winner: 1, reason: "The Colonials win the campaign, 3–0." });
});
