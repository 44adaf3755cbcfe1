import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { button, EPHEMERAL, file, row } from "./client.ts";
import { act, bareTable, look, post, scratchFolder } from "./tables.ts";

const contents = ({ messages }) => messages.map(({ content }) => content);

async function whisper({ address, client }, more = {}) {
  await client.application.commands.set([{ name: "go", description: "Go" }]);
  client.once("interactionCreate", (it) => it.reply({ content: "Secret", flags: EPHEMERAL, ...more }));
  return act(address, await look(address), { kind: "command", name: "go", entries: {} });
}

test("the table answers only its own page", async () => {
  const { address } = await bareTable();
  const status = async (path, headers = {}) =>
    (await once(get(address, { path, headers }), "response"))[0].resume().statusCode;
  const here = await look(address);
  const say = JSON.stringify({ ...here, action: { kind: "say", text: "Hello" } });

  expect(await status("/")).toBe(200);
  expect(await status("/", { host: "rebound.example" })).toBe(403);
  expect(await status("/page/../../../../package.json")).toBe(404);
  expect(await status("/attachments/1/../server.json")).toBe(404);
  expect((await post(address, say, { origin: "https://elsewhere.example" })).status).toBe(403);
  expect((await post(address, say, { "content-type": "text/plain" })).status).toBe(415);
  expect((await post(address, "{")).status).toBe(400);
  expect((await post(address, " ".repeat(15 * 2 ** 20))).status).toBe(413);
  expect((await act(address, here, { kind: "shout" })).error).toContain("did not understand");
  expect(contents(await look(address))).toEqual([]);
  await post(address, say, { origin: address });
  expect(contents(await look(address))).toEqual(["Hello"]);
});

test("a page is sent only its own player's private messages, threads and DMs", async () => {
  const table = await bareTable();
  const { address, client, general, players } = table;
  const { messageId } = await whisper(table, { components: [row(button("a"))] });
  const thread = await general.threads.create({ name: "Council", type: 12 });
  await thread.send(`<@${players[0].id}>`);
  await client.users.send(players[0].id, "Your move");

  const [first, second] = [await look(address), await look(address, { player: players[1].id, channel: thread.id })];
  expect([contents(first), contents(second)]).toEqual([["Secret"], []]);
  expect(first.places.filter(({ mentions }) => mentions).map(({ kind }) => kind)).toEqual(["thread", "dm"]);
  expect(second.places.map(({ kind }) => kind)).toEqual(["text", "text"]);
  expect((await act(address, second, { kind: "use", messageId, customId: "a", values: [] })).error).toContain(
    "not yours",
  );
});

test("channels, threads, posts and their files outlast a restart, and private messages leave nothing", async () => {
  const folder = scratchFolder();
  const before = await bareTable(folder);
  await whisper(before, { files: [file("hand.png")] });
  const thread = await (await before.general.send("Challenge")).startThread({ name: "Raid" });
  await (await thread.send({ content: "Turn 1", files: [file("board.png")] })).edit("Turn one");
  await (await thread.send("Mistake")).delete();
  await before.client.destroy();

  const { address, client } = await bareTable(folder);
  const seen = await look(address, { channel: thread.id });
  expect([contents(await look(address)), contents(seen)]).toEqual([["Challenge"], ["Turn one"]]);
  expect(await (await fetch(address + new URL(seen.messages[0].attachments[0].url).pathname)).text()).toBe("board.png");
  expect(readdirSync(join(folder, "files"))).toHaveLength(1);
  expect(client.channels.cache.get(thread.id).name).toBe("Raid");
});

test("a damaged save is named, and not overwritten", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "server.json"), "{");
  await expect(bareTable(folder)).rejects.toThrow(/Could not read .*server\.json/);
});

test("a command in an archived thread wakes it", async () => {
  const { address, client, general } = await bareTable();
  const thread = await (await general.threads.create({ name: "Old" })).setArchived();
  await client.application.commands.set([{ name: "go", description: "Go" }]);
  client.once("interactionCreate", (it) => it.reply("Awake"));
  await act(address, await look(address, { channel: thread.id }), { kind: "command", name: "go", entries: {} });
  expect(contents(await look(address, { channel: thread.id }))).toEqual(["Awake"]);
});
