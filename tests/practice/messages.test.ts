import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { isEphemeral, isSilent } from "../support/chat.ts";
import { connected, EPHEMERAL, file, text, V2 } from "./client.ts";

const HOUR = 3_600_000;

test("an edit keeps the attachments that it lists, and all of them if it has no list", async () => {
  const { chat, channel } = await connected();
  const names = () => chat.filesOf(chat.posts(chat.channel)[0]).map(({ name }) => name);
  const message = await channel.send({ files: [file("a.png", "First"), file("b.png")] });
  const [a, b] = message.attachments.values();
  expect(a.description).toBe("First");
  await message.edit("Words");
  expect(names()).toEqual(["a.png", "b.png"]);
  await message.edit({ attachments: [b], files: [file("c.png")] });
  expect(names()).toEqual(["b.png", "c.png"]);
  await message.edit({ files: [file("d.png")] });
  expect(names()).toEqual(["d.png"]);
  expect((await fetch(a.url)).status).toBe(404);
});

test("an attachment's URL expires after a day", async () => {
  const { channel, wait } = await connected();
  const { url } = (await channel.send({ files: [file("a.png")] })).attachments.first();
  expect((await fetch(url)).status).toBe(200);
  wait(25 * HOUR);
  expect((await fetch(url)).status).toBe(404);
});

test("Components V2 cannot be taken off a message, and components keep their own ids", async () => {
  const { channel } = await connected();
  const message = await channel.send({ flags: V2, components: [text("a"), { ...text("b"), id: 1 }] });
  expect(message.components.map(({ id }) => id)).toEqual([2, 1]);
  await expect(message.edit({ flags: 0, content: "Plain", components: [] })).rejects.toMatchObject({ code: 50035 });
});

test("only an interaction's answer can be ephemeral", async () => {
  const { chat, channel } = await connected();
  await channel.send({ content: "Secret", flags: EPHEMERAL });
  expect(chat.posts(chat.channel).map(isEphemeral)).toEqual([false]);
});

test("an enforced nonce prevents a second post for a few minutes only", async () => {
  const { chat, channel, wait } = await connected();
  const send = (enforceNonce) => channel.send({ content: "Turn 1", nonce: "turn-1", enforceNonce });
  expect((await send(true)).id).toBe((await send(true)).id);
  wait(5 * 60_000);
  await send(true);
  await send(false);
  expect(chat.posts(chat.channel)).toHaveLength(3);
});

test("history pages backwards and forwards, newest first, with the clock's dates", async () => {
  const { channel, wait } = await connected();
  const sent = [];
  for (const day of range(5)) {
    sent.push(await channel.send(String(day)));
    wait(24 * HOUR);
  }
  const page = async (query) => (await channel.messages.fetch({ limit: 2, ...query })).map(({ content }) => content);
  expect(await page({})).toEqual(["4", "3"]);
  expect(await page({ before: sent[3].id })).toEqual(["2", "1"]);
  expect(await page({ after: sent[0].id })).toEqual(["2", "1"]);
  expect((sent[4].createdTimestamp - sent[0].createdTimestamp) / HOUR).toBeCloseTo(96);
});

test("a mention pings only if it is allowed, outside code and embeds", async () => {
  const { chat, ann, channel, receive } = await connected();
  const role = chat.community.addRole(chat.guild, "Jarls");
  const bob = chat.player("Bob", { roles: [role] });
  const content = `<@${ann.id}> <@&${role.id}>`;
  await channel.send(content);
  await channel.send({ content, allowedMentions: { parse: [] } });
  await channel.send({ flags: V2 | 4096, components: [text(content)], allowedMentions: { users: [ann.id] } });
  await channel.send({ content: `\`${content}\``, embeds: [{ description: content }] });
  await (await receive()).interaction.reply(content);
  const posts = chat.posts(chat.channel);
  expect(posts.map(({ pinged }) => pinged)).toEqual([[ann.id, bob.id], [], [ann.id], [], [ann.id]]);
  expect(posts.map(isSilent)).toEqual([false, false, true, false, false]);
});

test("old private messages are forgotten with their files, and public ones stay", async () => {
  const { chat, ann, channel } = await connected();
  await channel.send("Public");
  const whisper = () =>
    chat.messages.create(chat.channel, {}, new Map([["0", { name: "a.png", data: Buffer.from("a") }]]), {
      authorId: chat.bot.id,
      onlyFor: ann.id,
    });
  const [first] = range(1500).map(whisper);
  expect(ann.messages(chat.channel)).toHaveLength(1001);
  expect(chat.filesOf(first)[0].data).toBeUndefined();
});

test("a message has one thread, which mentions fill and idleness archives", async () => {
  const { chat, client, ann, channel, wait } = await connected();
  const challenge = await channel.send("Challenge");
  const thread = await challenge.startThread({ name: "Raid", autoArchiveDuration: 60 });
  const again = client.rest.post(`/channels/${channel.id}/messages/${challenge.id}/threads`, {
    body: { name: "Raid" },
  });
  await expect(again).rejects.toMatchObject({ code: 160004 });
  const post = await thread.send(`<@${ann.id}>`);
  expect(chat.threads()).toMatchObject([{ id: challenge.id, members: [chat.bot.id, ann.id] }]);

  wait(HOUR / 2);
  await post.edit("Edits are no activity");
  wait(HOUR / 2);
  await expect(post.edit("Late")).rejects.toMatchObject({ code: 50083 });
  await expect(thread.members.add(chat.player("Bob").id)).rejects.toMatchObject({ code: 50083 });
  await expect(ann.command(thread, "go")).rejects.toThrow("archived");
  await thread.send("Wakes it");
  await post.edit("Now allowed");
});

test("a private thread needs its permission, and only members and moderators see it", async () => {
  const { chat, ann, channel } = await connected();
  const create = () => channel.threads.create({ name: "Council", type: 12 });
  await expect(create()).rejects.toMatchObject({ code: 50013 });
  chat.community.overwrite(chat.channel, chat.bot, { allow: ["CreatePrivateThreads"] });
  const thread = await create();
  await thread.members.add(ann.id);
  await thread.send("Plans");
  const readers = [ann, chat.player("Bob"), chat.player("Mod", { permissions: ["ManageThreads"] })];
  expect(readers.map((reader) => reader.messages(thread).length)).toEqual([1, 0, 1]);
  await thread.members.remove(ann.id);
  expect(ann.messages(thread)).toEqual([]);
});

test("a third rename in ten minutes is rate limited", async () => {
  const { channel, wait } = await connected({ client: { rest: { rejectOnRateLimit: () => true } } });
  const thread = await channel.threads.create({ name: "0" });
  await thread.setName("1");
  wait(10 * 60_000);
  await thread.setName("2");
  await thread.setName("3");
  await expect(thread.setName("4")).rejects.toMatchObject({ name: expect.stringContaining("RateLimitError") });
});
