import { expect, onTestFinished, test } from "vitest";
import { startBot } from "../../src/cli/start-bot.ts";
import { parseRecord, replayRecord } from "../../src/matches/record.ts";
import { rowsOf } from "../store/fixtures.ts";
import { startClub, textOf } from "../support/bot.ts";
import { manualClock } from "../support/bot-clock.ts";
import { startChat } from "../support/chat.ts";
import { DATABASES, freshDatabase } from "../support/database.ts";
import { startGame } from "./playing.ts";

const forget = async (player, channel) =>
  player.click(await player.command(channel, "settings", { "forget-me": true }), "Confirm");

/** The keys of the records that still hold their id or name. */
async function tracesOf({ id, name }, url) {
  const rows = await rowsOf(url);
  return rows.filter(({ key, value }) => `${key} ${value}`.match(`${id}|${name}`)).map(({ key }) => key);
}

test("forget me leaves no trace in the database, and spoils nothing of anyone else's", async () => {
  const { chat, ann, bob, newGame, idle, databaseUrl } = await startClub();
  const zoe = chat.player("Zenobia", { permissions: ["ManageGuild"] });
  const accept = async (player, thread) => player.click(await player.sees(thread, `<@${player.id}>, `), "Accept");
  await zoe.command(chat.channel, "settings", { timezone: "Oslo", holiday: 2 });
  await zoe.command(chat.channel, "game new", { scenario: "viking-raid-quick" });
  const finished = await newGame({}, zoe, bob);
  await bob.click(await bob.command(finished.thread, "game resign"), "Confirm");
  const live = await newGame({}, zoe, bob);
  await live.play(1);
  const team = await newGame({}, zoe, bob);
  await zoe.command(team.thread, "game invite", { player: ann });
  await accept(ann, team.thread);
  const handedOn = await newGame({}, zoe, bob);
  await zoe.command(handedOn.thread, "game substitute", { player: ann });
  await accept(ann, handedOn.thread);
  await ann.command((await newGame()).thread, "game invite", { player: zoe });
  await zoe.command(chat.channel, "league create", { name: "Cup", scenario: "viking-raid-quick", format: "swiss" });
  for (const player of [zoe, ann]) await player.command(chat.channel, "league join");
  await zoe.command(chat.channel, "league start");
  await zoe.command(chat.channel, "campaign new", { campaign: "raiding-season", opponent: chat.bot });
  await zoe.click(await zoe.command(chat.channel, "settings"), "Forget me");
  await idle();
  expect((await live.stored()).result).toBeNull();
  expect((await tracesOf(zoe, databaseUrl)).join()).toMatch(/campaigns\/.*leagues\/.*rated\//);

  await forget(zoe, chat.channel);
  await idle();
  expect(await tracesOf(zoe, databaseUrl)).toEqual([]);
  expect(textOf(await bob.command(chat.channel, "stats"))).toMatch(/won 1, lost 1.*Forgotten player v Bob/s);
  const summary = live.posts().at(-1);
  expect(textOf(summary)).toContain("a forgotten player");
  const record = parseRecord(String(chat.filesOf(summary).find(({ name }) => name.endsWith(".json")).data));
  expect(replayRecord(record)).toHaveLength(2);
  expect(team.posts().at(-1).pinged).toEqual([ann.id]);
  expect((await team.stored()).result).toBeNull();
});

test.each(DATABASES)("on %s, a shard that was away forgets too, but keeps what came later", async (kind) => {
  const databaseUrl = await freshDatabase(kind);
  const clock = manualClock("2027-01-11T12:00Z");
  const chat = await startChat({ now: clock.now });
  onTestFinished(() => chat.close());
  const boot = async (id) => {
    const shards = { count: 2, ids: [id] };
    const bot = await startBot({ token: chat.token, apiUrl: chat.apiUrl, databaseUrl, clock, shards });
    onTestFinished(() => bot.stop());
    return bot;
  };
  const zoe = chat.player("Zenobia");
  const [near, far] = [0, 1].map((shard) => {
    const guild = chat.community.addGuild("Club", { shard: [shard, 2] });
    chat.community.join(guild, zoe);
    return chat.community.addChannel(guild, "games");
  });
  await boot(0);
  let second = await boot(1);
  const play = () => startGame(chat, far, [zoe, chat.bot]).then(second.idle);
  await play();
  await second.stop();
  await forget(zoe, near);
  expect((await tracesOf(zoe, databaseUrl)).join()).toMatch(/games\/.*tombstones\//);
  second = await boot(1);
  await second.idle();
  expect(await tracesOf(zoe, databaseUrl)).toEqual([]);

  await play();
  await forget(zoe, near);
  await clock.advanceTo(clock.now() + 1000);
  await play();
  await clock.advanceTo(clock.now() + 60_000, second.idle);
  expect(second.skald.games.live.of(zoe.id)).toHaveLength(1);
});
