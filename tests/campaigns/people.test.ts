import { expect, test } from "vitest";
import { forgetInCampaigns } from "../../src/campaigns/forgetting.ts";
import { DAY } from "../../src/matches/time.ts";
import { labelsOf, textOf } from "../support/bot.ts";
import { campaignClub } from "./club.ts";

const seatsOf = async (battle) =>
  (await battle.stored()).seats.map(({ players }) => players.map(({ name }) => name).join("+"));

test("a named opponent's place is kept, and nobody joins twice or late", async () => {
  const club = await campaignClub();
  const { ann, bob, ask, chat } = club;
  const cat = chat.player("Cat");
  expect(textOf(await ask(ann, "new", { campaign: "raiding-seasn" }))).toContain("Did you mean raiding-season?");
  expect(textOf(await ask(ann, "new", { campaign: "raiding", opponent: ann }))).toContain("your own opponent");
  const post = await club.propose(ann, { campaign: "raiding", opponent: bob, side: "romans" });
  expect(textOf(await cat.click(post, "Join Vikings"))).toContain("The Vikings have no place for you");
  expect(textOf(await ask(ann, "join"))).toContain("already with the Romans");
  expect(textOf(await ask(ann, "spend"))).toContain("has not begun");
  await bob.click(post, "Join Vikings");
  expect(await seatsOf((await club.battles())[0])).toEqual(["Bob", "Ann"]);
  expect(textOf(await ask(cat, "join"))).toContain("already begun");
});

test("a campaign that nobody joins lapses, even over a restart", async () => {
  const club = await campaignClub();
  const post = await club.propose(club.ann, { campaign: "raiding-season" });
  await club.restart(15 * DAY);
  expect(textOf(await club.bob.click(post, "Join Romans"))).toContain("Too few players joined");
});

test("in teams everyone commands a battle, the stage waits for all, and opponents change", async () => {
  const club = await campaignClub();
  const { ann, bob, ask, chat } = club;
  const [cat, dan] = [chat.player("Cat"), chat.player("Dan")];
  await ask(ann, "new", { campaign: "raiding-season", players: 2 });
  for (const player of [bob, cat, dan]) await ask(player, "join");
  const [first, second] = await club.battles();
  expect([await seatsOf(first), await seatsOf(second)]).toEqual([
    ["Ann", "Bob"],
    ["Cat", "Dan"],
  ]);
  await club.resign(bob, first);
  expect(textOf(await ask(ann, "spend"))).toContain("only be done between battles");
  await club.resign(cat, second);
  expect(textOf(await ask(ann, "spend"))).toContain("of 23 silver");
  expect(textOf(await ask(cat, "spend"))).toContain("of 8 silver");
  await club.done(ann, bob, cat);
  expect(await club.battles()).toEqual([]);
  await club.done(dan);
  expect(await Promise.all((await club.battles()).map(seatsOf))).toEqual([
    ["Ann", "Dan"],
    ["Cat", "Bob"],
  ]);
});

test.each([
  [
    {},
    [
      ["Ann", "Bob"],
      ["Cat", "Bob"],
    ],
  ],
  [{ battles: 1 }, [["Ann+Cat", "Bob"]]],
])("uneven teams that start early, with %j", async (terms, seats) => {
  const club = await campaignClub();
  const { ann, bob, chat } = club;
  const post = await club.propose(ann, { campaign: "raiding-season", players: 3, ...terms });
  await bob.click(post, "Join Romans");
  await chat.player("Cat").click(post, "Join Vikings");
  expect(textOf(await bob.click(post, "Start now"))).toContain("Only the campaign's host");
  await ann.click(post, "Start now");
  expect(await Promise.all((await club.battles()).map(seatsOf))).toEqual(seats);
});

async function withMaster() {
  const club = await campaignClub();
  const cat = club.chat.player("Cat");
  await club.ask(cat, "new", { campaign: "raiding-season", "game-master": true });
  expect(textOf(await club.ask(cat, "join"))).toContain("who does not play");
  await club.ask(club.ann, "join");
  await club.ask(club.bob, "join");
  return Object.assign(club, { cat });
}

test("a player whom a game master gives something to spend is called to spend it", async () => {
  const club = await withMaster();
  const { cat, ann, ask, chat } = club;
  await club.idle();
  expect(labelsOf(chat.posts(chat.channel).at(-1))).not.toContain("Spend");
  const panel = await ask(cat, "master");
  await cat.choose(panel, /^Give/, /grant of 5/);
  await cat.click(panel, "Ready");
  const call = await ann.sees(chat.channel, "spend your silver");
  expect(call.pinged).toEqual([ann.id]);
  await ann.click(await ann.click(call, "Spend"), "Done");
  expect(await club.battles()).toHaveLength(1);
});

test("a game master briefs, edits a roster, chooses and skips, all in public", async () => {
  const club = await withMaster();
  const { cat, ann, bob, ask, chat } = club;
  expect(textOf(await ask(ann, "master"))).toContain("Only this campaign's game master");
  const panel = await ask(cat, "master");
  await cat.submit(await cat.click(panel, "Post a briefing"), { briefing: "Fog at *dawn*, @everyone." });
  await cat.choose(panel, /^Take/, /Eric is wounded/);
  await cat.choose(panel, "Which roster", "Romans");
  await cat.choose(panel, /^Give/, /man for Titus/);
  await cat.choose(panel, /next battle/, "Blackwood Bay");
  expect(await club.battles()).toEqual([]);
  await cat.click(panel, "Ready");

  const [battle] = await club.battles();
  const { id, raiders, defenders } = (await battle.stored()).scenario;
  expect([id, raiders.leaders[0].wounds, defenders.leaders[1].men]).toEqual(["blackwood-bay", 1, 6]);
  const old = await ask(cat, "master");
  await cat.click(old, "Skip this battle");
  await cat.click(await cat.click(await ask(cat, "master"), "Skip this battle"), "Confirm");
  expect(textOf(await cat.click(old, "Confirm"))).toContain("an earlier battle");
  expect(await club.battles()).toEqual([]);
  expect((await battle.stored()).result).toMatchObject({ winner: null, ending: "void" });
  expect(textOf(await ann.command(chat.channel, "stats"))).toContain("No finished games");
  expect(textOf(await ask(bob, "status"))).toMatch(/Vikings 0, Romans 0[\s\S]*Battle 2 of 5[\s\S]*Eric: .*1 wound/);

  const posted = chat.posts(chat.channel).map(textOf).join("\n");
  const told = textOf(await ask(bob, "chronicle"));
  for (const act of [
    "Fog at \\*dawn\\*, @\u200beveryone.",
    "Vikings: Eric is wounded",
    "Romans: A man for Titus",
    "next battle is Blackwood Bay",
    "is skipped",
  ]) {
    expect(posted).toContain(act);
    expect(told).toContain(act);
  }
});

test("conceding ends the battle too, and an onlooker cannot", async () => {
  const club = await campaignClub();
  await club.begin();
  const [battle] = await club.battles();
  expect(textOf(await club.ask(club.chat.player("Cat"), "end"))).toContain("Only its players");
  await club.ann.click(await club.ask(club.ann, "end"), "Confirm");
  expect(await club.battles()).toEqual([]);
  expect((await battle.stored()).result).toMatchObject({ winner: 1, reason: "The Vikings conceded the campaign." });
  expect((await club.stored()).ending.winner).toBe(1);
});

test("a substitute stays for the rest of the campaign", async () => {
  const club = await campaignClub();
  const { ann, bob, chat } = club;
  const [organiser, dan] = [chat.player("Olga", { permissions: ["ManageGuild"] }), chat.player("Dan")];
  await club.begin();
  const [{ thread }] = await club.battles();
  await organiser.command(thread, "game substitute", { player: dan, replacing: bob });
  await dan.click(await dan.sees(thread, (post) => labelsOf(post).includes("Accept")), "Accept");
  await club.resign(ann);
  await club.done(ann, dan);
  expect(await seatsOf((await club.battles())[0])).toEqual(["Ann", "Dan"]);
});

test("those who are forgotten leave no trace, and the campaign goes on without them", async () => {
  const club = await withMaster();
  const { cat, ann, bob } = club;
  const panel = await club.ask(cat, "master");
  await cat.submit(await cat.click(panel, "Post a briefing"), { briefing: "Signed, Cat." });
  await cat.click(panel, "Ready");
  await club.resign(bob);
  const { campaigns, isOurs } = club.bot.skald;
  for (const { id } of [bob, cat, bob])
    await forgetInCampaigns(campaigns, isOurs, id, { id: "1", name: "Forgotten player" });
  await club.done(ann);
  await club.restart();
  const kept = JSON.stringify([await club.stored(), await club.bot.skald.campaigns.on(club.chat.guild.id)]);
  expect(kept).not.toMatch(new RegExp(`${bob.id}|${cat.id}|\\b(Bob|Cat)\\b`));
  expect(await seatsOf((await club.battles())[0])).toEqual(["Ann", ""]);
});

test("the computer plays every battle at the level asked for", async () => {
  const club = await campaignClub();
  await club.propose(club.ann, { level: "veteran" });
  const { seats } = await (await club.battles())[0].stored();
  expect(seats[1]).toMatchObject({ players: [], computer: "veteran" });
});

test("Play again swaps the sides and invites the opponent back, whose own press accepts", async () => {
  const club = await campaignClub();
  const { ann, bob, ask, chat } = club;
  await club.begin();
  await ann.click(await ask(ann, "end"), "Confirm");
  const ending = await ann.sees(chat.channel, (post) => labelsOf(post).includes("Play again"));
  expect(textOf(await chat.player("Cat").click(ending, "Play again"))).toContain("Only its players");
  const invitation = await ann.click(ending, "Play again").then(chat.publicAnswer);
  expect(invitation.pinged).toEqual([bob.id]);
  expect(textOf(await ann.click(ending, "Play again"))).toContain("already with the Romans");
  await bob.click(ending, "Play again");
  expect(await seatsOf((await club.battles())[0])).toEqual(["Bob", "Ann"]);
});
