import { once } from "node:events";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { connected, file, logIn } from "./client.ts";

const SEND = "POST /channels/:channel/messages";
const statuses = (chat) => chat.served.filter(({ route }) => route === SEND).map(({ status }) => status);

test.each([
  [{ kind: "rateLimited" }, [429, 200]],
  [{ kind: "rateLimited", global: true }, [429, 200]],
  [{ kind: "serverError", times: 2 }, [502, 502, 200]],
])("the client retries through %o, which is no refusal", async (fault, expected) => {
  const { chat, channel } = await connected();
  chat.faults.inject({ on: SEND, ...fault });
  await channel.send("Once");
  expect([statuses(chat), chat.posts(chat.channel).length, chat.refused]).toEqual([expected, 1, []]);
});

test.each([
  ["lostResponse", 1],
  ["lostRequest", 0],
])("after a %s the client cannot tell that %i posts were made", async (kind, posts) => {
  const { chat, channel } = await connected({ client: { rest: { retries: 0 } } });
  chat.faults.inject({ on: SEND, kind });
  await expect(channel.send("Maybe")).rejects.toThrow();
  expect(chat.posts(chat.channel)).toHaveLength(posts);
});

test("a held request takes effect only when it is let go", async () => {
  const { chat, ann, channel } = await connected();
  let release;
  const arrived = new Promise((resolve) => {
    const until = new Promise((letGo) => (release = letGo));
    chat.faults.inject({ kind: "held", until, on: () => resolve(undefined) ?? true });
  });
  const sent = channel.send("Bot");
  await arrived;
  ann.say(chat.channel, "Ann");
  release();
  await sent;
  expect(chat.posts(chat.channel).map(({ content }) => content)).toEqual(["Ann", "Bot"]);
});

test("with rate limits on, headers warn of a full bucket, and a request past a limit gets 429", async () => {
  const { chat, client, channel } = await connected({
    rateLimits: true,
    client: { rest: { rejectOnRateLimit: () => true } },
  });
  for (const index of range(5)) await channel.send(String(index));
  await expect(channel.send("Sixth")).rejects.toMatchObject({ limit: 5, global: false });
  expect(chat.refused).toEqual([]);

  const headers = { authorization: `Bot ${client.token}` };
  const burst = await Promise.all(range(150).map(() => fetch(`${chat.apiUrl}/v10/users/@me`, { headers })));
  expect(await burst.find(({ status }) => status === 429).json()).toMatchObject({ global: true });
});

test("an expired token and a repeated interaction are refused as Discord refuses them", async () => {
  const { chat, client, ann, receive } = await connected();
  const { interaction } = await receive();
  await interaction.reply("First");
  ann.repeat();
  const [repeated] = await once(client, "interactionCreate");
  expect(repeated.id).toBe(interaction.id);
  await expect(repeated.reply("Second")).rejects.toMatchObject({ code: 40060 });
  chat.interactions.expireTokens();
  await expect(interaction.followUp("Third")).rejects.toMatchObject({ code: 50027 });
});

test("a dropped gateway resumes, and replays what was missed", async () => {
  const { chat, receive } = await connected();
  chat.gateway.drop();
  expect((await receive()).interaction.commandName).toBe("go");
  expect([chat.gateway.identifies, chat.gateway.resumes]).toEqual([1, 1]);
});

test("each shard hears of its own guilds only, and of no archived thread", async () => {
  const { chat, ann, channel } = await connected();
  const guild = chat.community.addGuild("Odd", { shard: [1, 2] });
  const even = chat.community.addGuild("Even", { shard: [0, 2] });
  const hall = chat.community.addChannel(guild, "hall");
  chat.community.join(guild, ann);
  const [archived, active] = await Promise.all(
    ["Old", "New"].map((name) =>
      channel.client.rest.post(`/channels/${hall.id}/threads`, { body: { name, type: 11 } }),
    ),
  );
  chat.moderate(chat.world.channel(archived.id), { archived: true });

  const [zero, one] = await Promise.all([0, 1].map((id) => logIn(chat, { shards: [id], shardCount: 2 })));
  expect([guild, even].map(({ id }) => [zero.guilds.cache.has(id), one.guilds.cache.has(id)])).toEqual([
    [false, true],
    [true, false],
  ]);
  expect([archived, active].map(({ id }) => one.channels.cache.has(id))).toEqual([false, true]);
  ann.app.command(hall.id, "go");
  expect((await once(one, "interactionCreate"))[0].guild.name).toBe("Odd");
});

test("a locked thread refuses posts, and a deleted one is unknown", async () => {
  const { chat, channel } = await connected();
  const thread = await channel.threads.create({ name: "Raid" });
  chat.moderate(chat.threads()[0], { archived: true, locked: true });
  await expect(thread.send("a")).rejects.toMatchObject({ code: 160005 });
  await expect(thread.setArchived(false)).rejects.toMatchObject({ code: 160005 });
  chat.community.deleteChannel(thread);
  await expect(thread.send("a")).rejects.toMatchObject({ code: 10003 });
});

test("a missing permission stops posts, but not an interaction's answer", async () => {
  const { chat, channel, receive } = await connected();
  chat.community.overwrite(chat.channel, chat.bot, { deny: ["AttachFiles"] });
  await channel.send("Words");
  await expect(channel.send({ files: [file("a.png")] })).rejects.toMatchObject({ code: 50013 });
  chat.community.overwrite(chat.channel, chat.bot, { deny: ["ViewChannel"] });
  await expect(channel.send("Words")).rejects.toMatchObject({ code: 50001 });
  const { interaction } = await receive();
  expect(interaction.appPermissions.has("ViewChannel")).toBe(false);
  await interaction.reply({ files: [file("a.png")] });
});

test("a DM needs open DMs and a shared server", async () => {
  const { chat, client, ann, channel } = await connected();
  await client.users.send(ann.id, "Your move");
  expect(ann.dms()).toMatchObject([{ content: "Your move" }]);
  ann.user.dmsOpen = false;
  await expect(client.users.send(ann.id, "a")).rejects.toMatchObject({ code: 50007 });
  chat.community.leave(chat.guild, ann);
  await expect(client.users.send(ann.id, "a")).rejects.toMatchObject({ code: 50278 });
  await expect(channel.guild.members.fetch(ann.id)).rejects.toMatchObject({ code: 10007 });
});

test("a removed bot is told, and loses access", async () => {
  const { chat, client, ann, channel } = await connected();
  chat.community.leave(chat.guild, chat.bot);
  await once(client, "guildDelete");
  await expect(channel.send("a")).rejects.toMatchObject({ code: 50001 });
  await expect(ann.command(chat.channel, "go")).rejects.toThrow("has left");
});

test("logins count against the daily limit, and a bad token cannot log in", async () => {
  const { chat, client, wait } = await connected();
  const remaining = async () => (await client.rest.get("/gateway/bot")).session_start_limit.remaining;
  expect(await remaining()).toBe(999);
  wait(24 * 3_600_000);
  expect(await remaining()).toBe(1000);
  await expect(logIn({ ...chat, token: "wrong" })).rejects.toMatchObject({ code: "TokenInvalid" });
});
