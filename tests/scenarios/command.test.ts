import { expect, test, vi } from "vitest";
import { fieldsOf, isEphemeral, labelsOf, startClub, textOf } from "../support/bot.ts";
import { BATTLE, changed, RAID, read } from "./files.ts";

vi.setConfig({ testTimeout: 120_000 });

async function startWorkshop() {
  const club = await startClub();
  const { chat } = club;
  const olga = chat.player("Olga", { permissions: ["ManageGuild"] });
  /** A slow check answers in a second message. */
  const settled = async (player, answer) => {
    const first = await answer;
    await club.idle();
    return textOf(first).includes("is checking") ? player.messages(chat.channel).at(-1) : first;
  };
  const run = (player, name, options = {}) =>
    settled(player, player.command(chat.channel, `scenario ${name}`, options));
  return Object.assign(club, {
    olga,
    run,
    upload: (text, player = olga) => run(player, "upload", { file: { name: "mine.yaml", data: Buffer.from(text) } }),
    fileIn: (message) => String(chat.filesOf(message).find(({ name }) => !/\.(png|jpg)$/.test(name)).data),
    submit: (player, modal, answers) => {
      const idOf = (label) => fieldsOf(modal).find((field) => field.label.startsWith(label)).input.custom_id;
      return settled(
        player,
        player.submit(modal, Object.fromEntries(Object.entries(answers).map(([label, text]) => [idOf(label), text]))),
      );
    },
  });
}

test("an upload is for organisers, stays on its server, and outlasts a restart", async () => {
  const { chat, ann, upload, run, restart } = await startWorkshop();
  expect(textOf(await upload(RAID, ann))).toMatch(/^⚠️ Only this server's organisers/);
  expect(chat.imagesOf(await upload(RAID))).toHaveLength(1);
  const guild = chat.community.addGuild("Elsewhere", {});
  const channel = chat.community.addChannel(guild, "general");
  await restart();
  expect(textOf(await run(ann, "list"))).toContain("Monks' Landing");
  expect(await ann.autocomplete(chat.channel, "game new", "scenario", { scenario: "monk" })).toMatchObject([
    { value: "monks-landing" },
  ]);
  const stranger = chat.player("Sam", { guild });
  expect(textOf(await stranger.command(channel, "scenario show", { scenario: "monks-landing" }))).toMatch(
    /^⚠️ No scenario/,
  );
});

test("a faulty upload is told every fault, in private, and changes nothing", async () => {
  const { ann, upload, run, fileIn } = await startWorkshop();
  const told = await upload(
    changed(RAID, ["tideTurn", "tideTrun"], ["[16, 24]", "[16, 44]"], ["kind: woods", 'kind: "@everyone"']),
  );
  expect(isEphemeral(told)).toBe(true);
  expect(textOf(told)).toMatch(
    /^⚠️ mine.yaml has 3 faults.*\n\*\*Line 15:\*\* .*in the sea.*\n.*@\u200beveryone.*\n.*Did you mean `tideTurn`/,
  );
  const many = await upload(`${RAID}${Array.from({ length: 40 }, (_, index) => `key${index}: 1\n`).join("")}`);
  expect(fileIn(many).split("\n")).toHaveLength(40);
  expect(textOf(await upload("#".repeat(1_000_001)))).toMatch(/^⚠️ This file is over 1 MB/);
  expect(textOf(await run(ann, "list"))).not.toContain("Monks");
});

test("a running game keeps its copy when its scenario is replaced or deleted, and no file is lost", async () => {
  const { olga, ann, upload, run, fileIn, newGame, restart } = await startWorkshop();
  await upload(RAID);
  const game = await newGame({ scenario: "Monks' Landing", pace: "no-clock" });
  const saxons = changed(RAID, ["Saxons\n", "Angles\n"]);
  expect(read(fileIn(await upload(saxons)))).toEqual(read(RAID));
  expect(textOf(await run(ann, "delete", { scenario: "monks-landing" }))).toMatch(/^⚠️ Only/);
  expect(textOf(await run(olga, "delete", { scenario: "viking-raid" }))).toMatch(/^⚠️ .*comes with Skald/);
  expect(read(fileIn(await run(olga, "delete", { scenario: "monks-landing" })))).toEqual(read(saxons));
  await restart();
  expect(textOf(await run(ann, "show", { scenario: "monks-landing" }))).toMatch(/^⚠️ No scenario/);
  expect(await game.play(2)).toHaveLength(2);
  expect((await game.stored()).scenario.defenders.name).toBe("Saxons");
});

test.each(["viking-raid-quick", "raiding-season"])(
  "a download of %s uploads again, beside the shipped one",
  async (id) => {
    const { ann, upload, run, fileIn } = await startWorkshop();
    const text = fileIn(await run(ann, "download", { scenario: id }));
    expect(textOf(await upload(text))).toContain(`as \`${id}-custom\``);
    expect(fileIn(await run(ann, "download", { scenario: `${id}-custom` }))).toBe(
      text.replace(`id: ${id}`, `id: ${id}-custom`),
    );
  },
);

test("anyone can make a variant by forms, mend a refused answer, and play it", async () => {
  const { chat, ann, run, submit, restart, idle, gameIn } = await startWorkshop();
  const panel = await run(ann, "variant", { scenario: "viking-raid-quick", name: "Pirates" });
  expect(labelsOf(panel)).not.toContain("Save");
  await restart();
  const form = await ann.choose(panel, 0, /^Vikings/);
  const refusal = await submit(ann, form, { Name: "Pirates", Leaders: "Anne: 40 men" });
  expect(textOf(refusal)).toBe("⚠️ Men must be at most 12, not 40.");
  const again = await ann.click(refusal, "Edit what I typed");
  const mended = await submit(ann, again, {
    Leaders: "Anne: 8 men, 2 archers\nJack\nMary 4 men mounted\nBess - 3 cavalry",
  });
  expect(textOf(mended)).toContain(
    "20 men, led by Anne (8 men, 2 archers), Jack, Mary (4 men, mounted) and Bess (3 men, mounted)",
  );
  const post = await ann.click(mended, "Romans v computer");
  await idle();
  const game = gameIn(await chat.threadOf(post), [ann]);
  const { scenario, seats } = await game.stored();
  expect([scenario.raiders.name, scenario.raiders.leaders[0].name, seats[1].players[0].id]).toEqual([
    "Pirates",
    "Anne",
    ann.id,
  ]);
});

test("a campaign is shown with its map, and starts from there", async () => {
  const { chat, ann, run } = await startWorkshop();
  const shown = await run(ann, "show", { scenario: "iron-cow-front" });
  expect(chat.imagesOf(shown)[0].alt).toContain("The map of The Iron Cow Front");
  await ann.click(shown, "Colonials v computer");
  await ann.sees(chat.channel, new RegExp(`battle 1 of 5\n.*Marines.*computer.*\n.*Colonials.*${ann.id}`));
});

test("a generated map is saved only by an organiser, and never over another", async () => {
  const { olga, ann, run } = await startWorkshop();
  const options = { ruleset: "viking-raid", size: "small", seed: "7" };
  const theirs = await run(ann, "generate", options);
  const draft = JSON.stringify(theirs.components).match(/scenario-form:(\w+)/)[1];
  expect(textOf(await ann.forge(theirs, `scenario-save:${draft}`))).toMatch(/^⚠️ Only/);
  const save = async () => /as `(.*?)`/.exec(textOf(await olga.click(await run(olga, "generate", options), "Save")))[1];
  const id = await save();
  expect(await save()).toBe(`${id}-2`);
  expect(textOf(await ann.click(theirs, "Another map"))).not.toContain("from seed 7.");
});

test("a player picks a force by taps, and the enemy learns of it only at the commit", async () => {
  const { ann, upload, newGame, idle } = await startWorkshop();
  await upload(BATTLE);
  const game = await newGame({ scenario: "the-dam", pace: "no-clock" });
  const panel = await ann.choose(
    await ann.command(game.thread, "hand"),
    /Pick your force/,
    /Delta in place of Charlie/,
  );
  expect(textOf(panel)).toContain("132 of 140 points, and leaves out Charlie");
  expect(game.posts().map(textOf).join()).not.toContain("of 140");
  await ann.click(panel, "Commit");
  await idle();
  expect(textOf(game.lastPost())).toContain("Alpha, Bravo and Delta: 132 of 140 points");
});
