import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { CONTROLS } from "../../src/discord/controls.ts";
import { rowsOf } from "../store/fixtures.ts";
import { isEphemeral, labelsOf, startClub, textOf } from "../support/bot.ts";

const gamesIn = async (url) => (await rowsOf(url)).filter(({ key }) => /^(games|turns|errands)\//.test(key));

test("no forged id, from a stranger or from another server, changes a game or opens its panel", async () => {
  const { chat, ann, newGame, idle, databaseUrl } = await startClub();
  const game = await newGame();
  const { id } = await game.stored();
  const abroad = chat.community.addGuild("Elsewhere");
  chat.community.join(abroad, ann);
  const channel = chat.community.addChannel(abroad, "general");
  const eve = chat.player("Eve");
  const forgers = [
    [eve, game.lastPost()],
    [ann, await ann.command(channel, "help")],
  ];
  const tails = ["", `:${id}`, `:${id}:0.0.0:off:sure`, `:${id}:-1:NaN`, `:${id}:1e99:yes`, ":../%00:__proto__"];
  const before = await gamesIn(databaseUrl);
  for (const [forger, message] of forgers) {
    for (const control of [...Object.keys(CONTROLS), "constructor", "__proto__"]) {
      for (const tail of tails) {
        const answer = await forger.forge(message, control + tail, tail.includes("NaN") ? ["toString"] : undefined);
        expect(isEphemeral(answer), control + tail).toBe(true);
        expect(labelsOf(answer)).not.toContain("Type orders");
        if (forger === ann) expect(chat.imagesOf(answer), control + tail).toEqual([]);
      }
    }
  }
  for (const command of ["hand", "board", "replay", "game resign"]) {
    expect(textOf(await ann.command(channel, command, { game: id }))).toMatch(/^⚠️ No game here is called that/);
  }
  await idle();
  expect(await gamesIn(databaseUrl)).toEqual(before);
});

test("a player cannot forge the other side's commit, or a turn that has not been played", async () => {
  const { bob, newGame } = await startClub();
  const game = await newGame();
  const { id } = await game.stored();
  for (const forged of [
    "commit:%:0.0.0:off:sure",
    "commit:%:1.0.0:off:sure",
    "commit:%",
    "dice:%:1",
    "offer:%:draw:yes",
  ]) {
    const answer = await bob.forge(game.lastPost(), forged.replace("%", id));
    expect(textOf(answer), forged).toMatch(/^⚠️|out of date/);
  }
  expect(await game.stored()).toMatchObject({ ply: 0, result: null });
});

test.each([
  ["@everyone <@&1> <#1>", "**a** [b](http://c.de) `d` ||e||"],
  ["👩‍👩‍👧‍👦".repeat(2), "\u202eالفايكنج 海賊 ᚱᚢᚾ Z̷̛a̸l̵g̴o̶"],
])("the names %s and %s stay text, and ping nobody", async (...names) => {
  const { chat, newGame, idle } = await startClub();
  const [first, second] = names.map((nick) => chat.player("Player", { nick }));
  const game = await newGame({}, first, second);
  const shown = [
    await first.command(chat.channel, "game list"),
    await first.command(chat.channel, "stats", { player: second }),
    await first.command(game.thread, "order", { orders: names.join(" ") }),
    await first.command(game.thread, "game resign"),
  ];
  await first.click(shown.at(-1), "Confirm");
  await idle();
  const messages = [...shown, ...game.posts()];
  for (const { pinged } of messages) expect([first.id, second.id]).toEqual(expect.arrayContaining(pinged));
  expect(messages.map(textOf).join()).not.toMatch(/@everyone|(?<!\\)<(@&|#)1>|\*\*a\*\*|http:\/\/|\|\|e/);
  const record = chat.filesOf(game.posts().at(-1)).find(({ name }) => name.endsWith(".json"));
  expect(JSON.parse(String(record.data)).players.flat()).toEqual(names);
});

test("a suggestion means the same when Discord's app sends its name in place of its value", async () => {
  const { chat, ann, newGame } = await startClub();
  const game = await newGame();
  const [berlin] = await ann.autocomplete(chat.channel, "settings", "timezone", { timezone: "berl" });
  expect(textOf(await ann.command(chat.channel, "settings", { timezone: berlin.name }))).toContain("Europe/Berlin");
  const [marcus] = await ann.autocomplete(game.thread, "measure", "from", { from: "marc" });
  expect(marcus.name).not.toBe(marcus.value);
  expect(textOf(await ann.command(game.thread, "measure", { from: marcus.name, to: "A1" }))).toMatch(/^Marcus.*\d″/);
});

test("one player's flood is refused past 25 at once, and another is answered meanwhile", async () => {
  const { chat, ann, bob, newGame } = await startClub();
  const game = await newGame();
  const refusals = () => ann.messages(game.thread).filter((it) => textOf(it).includes("already have 25 things"));
  // Holding up the deferrals keeps the first 25 waiting, however fast the machine.
  const until = chat.until(() => refusals().length >= 60);
  chat.faults.inject({ kind: "held", on: ({ body }) => body.type === 5, times: 25, until });
  const flood = Promise.all(range(100).map(() => ann.command(game.thread, "game list")));
  expect(textOf(await bob.command(game.thread, "settings"))).toContain("Your settings");
  await flood;
  expect(refusals().length).toBeGreaterThanOrEqual(60);
  expect(textOf(await ann.command(game.thread, "game list"))).toContain("Your turn.");
});

test("challenges and invitations cannot be used to fill a channel", async () => {
  const { chat, ann, newGame } = await startClub();
  const game = await newGame();
  const cat = chat.player("Cat");
  await ann.command(game.thread, "game invite", { player: cat });
  expect(textOf(await ann.command(game.thread, "game invite", { player: cat }))).toContain("invitation already");
  const challenge = () => ann.command(chat.channel, "game new", { scenario: "viking-raid-quick" });
  for (const _ of range(24)) await challenge();
  expect(textOf(await challenge())).toMatch(/^⚠️ Ann already has 25 games and challenges/);
});
