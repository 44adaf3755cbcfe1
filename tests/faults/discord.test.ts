import { describe, expect, test } from "vitest";
import { waitBeforeLogin } from "../../src/discord/logins.ts";
import { DAY, HOUR, MINUTE } from "../../src/matches/time.ts";
import { commit, isEphemeral, labelsOf, startClub, takeTurn, textOf } from "../support/bot.ts";

const POST = "POST /channels/:channel/messages";
const CALLBACK = /callback$/;

const turnsIn = (posts) => posts.filter((post) => textOf(post).includes("Record"));

/** A game just begun. In these tests Discord is meant to refuse things. */
async function begun(options = {}) {
  const club = await startClub(options);
  const game = await club.newGame();
  const boss = club.chat.player("Boss", { permissions: ["ManageGuild"] });
  return {
    ...club,
    club,
    game,
    boss,
    status: async () => textOf(await boss.command(club.chat.channel, "admin status")),
    /** Lets the bot hear of what has happened at Discord, and act on it. */
    async settle(time = MINUTE / 10) {
      await boss.command(club.chat.channel, "help");
      await club.wait(time);
      club.chat.refused.length = 0;
    },
  };
}

describe("passing faults", () => {
  test("429s, 5xxs and lost responses delay a post, which then arrives once", async () => {
    const { chat, game, errors, wait } = await begun();
    const faults = [
      { kind: "rateLimited", times: 2 },
      { kind: "rateLimited", global: true },
      { kind: "serverError", times: 9 },
      { kind: "lostResponse" },
    ];
    for (const [index, fault] of faults.entries()) {
      chat.faults.inject({ ...fault, on: POST });
      await game.play(1);
      await wait(MINUTE);
      expect(turnsIn(game.posts())).toHaveLength(index + 1);
      expect((await game.stored()).clock.since).not.toBeNull();
    }
    expect(errors.splice(0)).toHaveLength(3);
  });

  test.each(["rateLimited", "serverError", "lostRequest", "lostResponse"])(
    "a challenge whose answer meets %s is shown once, and starts one game",
    async (kind) => {
      const { chat, newGame, ann } = await startClub();
      chat.faults.inject({ kind, on: CALLBACK });
      const game = await newGame({}, ann, chat.bot);
      expect([chat.posts(chat.channel).length, chat.threads().length, game.posts().length]).toEqual([1, 1, 1]);
      if (kind === "lostResponse") expect(chat.refused.splice(0).map(({ code }) => code)).toEqual([40060]);
    },
  );

  test.each(["/hand", "Take turn", "Clear"])("pictures that are slow to upload still answer %s", async (asked) => {
    const { chat, clock, ann, newGame } = await startClub();
    const game = await newGame({}, ann, chat.bot);
    const message = asked === "Clear" ? await ann.command(game.thread, "hand") : game.lastPost();
    const uploading = new Promise((begun) => {
      const on = ({ route, files }) => CALLBACK.test(route) && files.length > 0 && !begun();
      chat.faults.inject({ kind: "held", on, until: new Promise(() => {}) });
    });
    const answer = asked === "/hand" ? ann.command(game.thread, "hand") : ann.click(message, asked);
    await uploading;
    await clock.advanceTo(clock.now() + 2500);
    const panel = await answer;
    expect([isEphemeral(panel), chat.imagesOf(panel).length, game.posts().length]).toEqual([true, 2, 1]);
  });

  test("the computer still accepts a challenge that could not be shown", async () => {
    const { chat, ann, errors, wait } = await startClub();
    chat.faults.inject({ kind: "unknownInteraction", on: CALLBACK });
    ann.app.command(chat.channel.id, "game new", { scenario: "viking-raid-quick", opponent: chat.bot });
    await chat.until(() => chat.served.some(({ fault }) => fault));
    await wait(MINUTE);
    expect(chat.threads().map((thread) => chat.posts(thread).length)).toEqual([1]);
    expect(errors.splice(0)).toHaveLength(1);
  });

  test("an expired interaction token costs only the private follow-up", async () => {
    const { chat, ann, newGame, idle, errors } = await startClub();
    const game = await newGame({}, ann, chat.bot);
    chat.faults.inject({ kind: "expiredToken", on: /webhooks/, times: 2 });
    await takeTurn(ann, game.lastPost());
    await idle();
    expect(errors.splice(0).join()).toContain("Invalid Webhook Token");
    await game.play(1);
    expect(turnsIn(game.posts())).toHaveLength((await game.stored()).ply);
    expect((await game.stored()).ply).toBeGreaterThan(2);
  });

  test("a repeated interaction acts once, even after a restart", async () => {
    const { chat, club, ann, game, settle } = await begun();
    await commit(ann, await ann.command(game.thread, "hand"));
    ann.repeat();
    await club.restart();
    ann.repeat();
    await settle();
    expect((await game.stored()).ply).toBe(1);
    expect(turnsIn(chat.posts(game.thread))).toHaveLength(1);
  });

  test("a dropped gateway is resumed, and a tap made meanwhile is answered", async () => {
    const { chat, ann, game, idle } = await begun();
    const panel = await ann.command(game.thread, "hand");
    chat.gateway.drop();
    expect(textOf(await commit(ann, panel))).toContain("Committed");
    await idle();
    expect([chat.gateway.resumes, chat.gateway.identifies, turnsIn(game.posts()).length]).toEqual([1, 1, 1]);
  });

  test("after a lost session the bot logs in again, and play goes on", async () => {
    const { chat, game } = await begun();
    chat.gateway.drop({ resumable: false });
    await chat.until(() => chat.gateway.identifies === 2);
    await game.play(1);
    expect(turnsIn(game.posts())).toHaveLength(1);
  });

  test("a token revoked under a live connection ends the bot, and the post waits for the next start", async () => {
    const lost = [];
    const { chat, club, game, errors } = await begun({ onLost: ({ message }) => lost.push(message) });
    chat.faults.inject({ kind: "unauthorized", on: POST });
    await game.play(1);
    expect(lost).toEqual([expect.stringContaining("Discord refused DISCORD_TOKEN")]);
    await club.restart();
    expect(turnsIn(game.posts())).toHaveLength(1);
    expect(errors.splice(0).join()).toContain("401");
  });

  test.each([1, 16])("a day of instant crashes of %i shards leaves logins to spare", (shards) => {
    let remaining = 1000;
    for (let now = 0; ; now += 100) {
      now += waitBeforeLogin({ total: 1000, remaining, reset_after: DAY - now, max_concurrency: 1 }, shards);
      if (now >= DAY) break;
      remaining -= shards;
    }
    expect(remaining).toBeGreaterThanOrEqual(50);
    expect(remaining).toBeLessThan(100);
  });
});

describe("what moderators do", () => {
  test("an archived thread is reopened, also if it happened while Skald was away", async () => {
    const { chat, club, game } = await begun();
    chat.moderate(game.thread, { archived: true });
    await chat.until(() => !game.thread.archived);
    await club.bot.stop();
    chat.moderate(game.thread, { archived: true });
    await club.restart();
    await chat.until(() => !game.thread.archived);
  });

  test.each([
    {
      obstacle: "a locked thread",
      block: (chat, thread, locked) => chat.moderate(thread, { locked }),
      remedy: /must unlock <#\d+>, or give Skald Manage Threads/,
    },
    {
      obstacle: "a missing permission",
      block: (chat, _, on) => chat.community.overwrite(chat.channel, chat.bot, { deny: on ? ["AttachFiles"] : [] }),
      remedy: /must give Skald Attach Files in <#\d+>/,
    },
  ])("$obstacle parks the posts, says what to fix and costs nobody time", async ({ block, remedy }) => {
    const { chat, club, ann, game, status, settle } = await begun();
    block(chat, game.thread, true);
    await commit(ann, await ann.command(chat.channel, "hand"));
    expect(textOf(await ann.sees(chat.channel, "⚠️"))).toMatch(remedy);
    await club.restart();
    const before = chat.rest.count;
    await settle(5 * DAY);
    expect(chat.rest.count - before).toBeLessThan(80);
    expect(await status()).toMatch(remedy);
    await settle();

    block(chat, game.thread, false);
    await settle();
    expect(turnsIn(game.posts())).toHaveLength(1);
    expect((await game.stored()).ply).toBe(1);
    expect(await status()).toContain("No post is parked");
  });

  test("a game whose channel is deleted moves to the one that a manager chooses", async () => {
    const { chat, ann, boss, idle, wait } = await begun();
    const other = chat.community.addChannel(chat.guild, "other");
    chat.community.deleteChannel(chat.channel);
    await commit(ann, await ann.command(other, "hand"));
    await ann.sees(other, "choose another with /admin channel");
    await boss.command(other, "admin channel", { channel: other });
    await idle();
    await wait(MINUTE);
    chat.refused.length = 0;
    expect(chat.threads().map((thread) => [thread.parentId, turnsIn(chat.posts(thread)).length])).toEqual([
      [other.id, 1],
    ]);
  });

  test("what AutoMod blocks goes out in a plainer form, and holds up nothing", async () => {
    const { chat, newGame, errors } = await startClub();
    chat.faults.inject({ kind: "blockedByAutoMod", on: /threads$/ });
    const game = await newGame();
    expect(game.thread.name).toBe("A game of Skald");
    chat.faults.inject({ kind: "blockedByAutoMod", on: POST });
    await game.play(1);
    expect(game.lastPost().pinged).toEqual([(await game.toPlay()).id]);
    expect(labelsOf(game.lastPost())).toContain("Take turn");
    expect(errors.splice(0)).toHaveLength(1);
  });

  test.each(["running", "stopped"])("removed while %s, Skald keeps the game until it is back", async (when) => {
    const { chat, club, ann, game, settle } = await begun();
    const { roles } = chat.guild.members[chat.bot.id];
    await ann.command(chat.channel, "settings", { reminders: "none" });
    if (when === "stopped") await club.bot.stop();
    chat.community.leave(chat.guild, chat.bot);
    if (when === "stopped") await club.restart();
    await chat.until(() => chat.refused.length > 0);
    await club.wait(20 * DAY);
    chat.community.join(chat.guild, chat.bot, { roles });
    await settle();
    expect(textOf(game.posts().at(-1))).toContain(`<@${ann.id}>, it is your turn, and you have lost no time`);
    expect(await game.stored()).toMatchObject({ ply: 0, clock: { since: expect.any(Number) } });
  });

  test("a team's thread is made once though its response is lost, and again if it is deleted", async () => {
    const needed = ["ViewChannel", "SendMessages", "AttachFiles", "ReadMessageHistory", "SendMessagesInThreads"];
    const botPermissions = [...needed, "CreatePublicThreads", "CreatePrivateThreads", "ManageThreads"];
    const { chat, ann, game, errors, settle } = await begun({ botPermissions });
    const teams = () => chat.threads().filter((thread) => thread.private);
    const recruit = async (player) => {
      await ann.command(game.thread, "game invite", { player });
      await player.click(await player.sees(game.thread, `<@${player.id}>, `), "Accept");
    };
    await recruit(chat.player("Cat"));
    chat.faults.inject({ kind: "lostResponse", on: "POST /channels/:channel/threads" });
    await ann.click(await ann.command(game.thread, "hand"), "Team thread");
    await settle();
    expect(errors.splice(0)).toHaveLength(1);
    expect(teams().map(({ members }) => members.length)).toEqual([3]);
    chat.community.deleteChannel(teams()[0]);
    await recruit(chat.player("Dan"));
    await settle();
    expect(teams().map(({ members }) => members.length)).toEqual([4]);
  });
});

describe("what players do", () => {
  test("a reminder that cannot be sent by direct message goes to the thread", async () => {
    const { chat, bob, game, settle } = await begun();
    await bob.command(chat.channel, "settings", { dms: true });
    bob.user.dmsOpen = false;
    await game.playTo(bob);
    await settle();
    expect(game.posts().at(-1).pinged).toEqual([bob.id]);
    expect(textOf(game.posts().at(-1))).toMatch(/^⏰/);
  });

  test("the game of a player who has left goes on, and an organiser can give their seat away", async () => {
    const { chat, bob, boss, game, settle } = await begun();
    await bob.command(chat.channel, "settings", { dms: true });
    chat.community.leave(chat.guild, bob);
    await game.playTo(bob);
    while ((await game.stored()).seats[1].timeouts === 0) await settle(12 * HOUR);
    const cat = chat.player("Cat");
    await boss.command(game.thread, "game substitute", { player: cat, replacing: bob });
    await cat.click(await cat.sees(game.thread, "invites you"), "Accept");
    await settle();
    expect((await game.stored()).seats[1].players).toEqual([{ id: cat.id, name: "Cat" }]);
  });
});
