import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { button, connected, EPHEMERAL, field, menu, row, text, V2 } from "./client.ts";

const x = (length) => "x".repeat(length);
const many = (count, make) => range(count).map((index) => make(`n${index}`));
const v2 = (...components) => ({ flags: V2, components });
const rows = (...components) => ({ components });
const gallery = (count, url = "https://example.com/a.png") => ({
  type: 12,
  items: many(count, () => ({ media: { url } })),
});
const section = (count) => ({ type: 9, components: many(count, text), accessory: button("a") });

/** Each limit: what Discord takes at the limit, and refuses one past it. */
const MESSAGE_LIMITS = [
  ["content", 2000, (n) => ({ content: x(n) })],
  ["nonce", 25, (n) => ({ content: "a", nonce: x(n) })],
  ["embeds", 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ["an embed's title", 256, (n) => ({ embeds: [{ title: x(n) }] })],
  ["an embed's description", 4096, (n) => ({ embeds: [{ description: x(n) }] })],
  ["an embed's footer", 2048, (n) => ({ embeds: [{ footer: { text: x(n) } }] })],
  ["an embed's fields", 25, (n) => ({ embeds: [{ fields: many(n, (name) => ({ name, value: "v" })) }] })],
  ["a field's value", 1024, (n) => ({ embeds: [{ fields: [{ name: "a", value: x(n) }] }] })],
  ["all embeds' text", 6000, (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })],
  ["rows", 5, (n) => rows(...many(n, (id) => row(button(id))))],
  ["buttons in a row", 5, (n) => rows(row(...many(n, button)))],
  ["a custom id", 100, (n) => rows(row(button(x(n), { label: "a" })))],
  ["a button's label", 80, (n) => rows(row(button("a", { label: x(n) })))],
  ["a button's URL", 512, (n) => rows(row({ type: 2, style: 5, label: "a", url: `https://a.b/${x(n - 12)}` }))],
  ["a select's options", 25, (n) => rows(row(menu(many(n, String))))],
  ["a select's placeholder", 150, (n) => rows(row(menu(["a"], { placeholder: x(n) })))],
  [
    "an option's description",
    100,
    (n) => rows(row(menu([], { options: [{ label: "a", value: "a", description: x(n) }] }))),
  ],
  ["V2 components, nested ones included", 40, (n) => v2({ type: 17, components: many(n - 1, text) })],
  ["V2 text", 4000, (n) => v2(text(x(2000)), text(x(n - 2000)))],
  ["a section's texts", 3, (n) => v2(section(n))],
  ["a gallery", 10, (n) => v2(gallery(n))],
  ["users allowed a mention", 100, (n) => ({ content: "a", allowed_mentions: { users: range(n).map(String) } })],
] as const;

const BAD_MESSAGES = [
  ["nothing", { content: " " }, 50006],
  ["the same custom id twice", rows(row(button("a")), row(button("a"))), 50035],
  ["the same numeric id twice", v2({ ...text("a"), id: 7 }, { ...text("b"), id: 7 }), 50035],
  ["a button with no custom id", rows(row({ type: 2, style: 1, label: "a" })), 50035],
  ["a button with no label", rows(row({ type: 2, style: 1, custom_id: "a" })), 50035],
  ["an emoji that is none", rows(row(button("a", { emoji: { name: "→" } }))), 50035],
  ["an empty row", rows(row()), 50035],
  ["a select beside a button", rows(row(menu(["a"]), button("b"))), 50035],
  ["an empty select", rows(row(menu([]))), 50035],
  ["the same option twice", rows(row(menu(["a", "a"]))), 50035],
  ["more picks than options", rows(row(menu(["a"], { max_values: 2 }))), 50035],
  ["V2 with content", { ...v2(text("a")), content: "b" }, 50035],
  ["V2 with an embed", { ...v2(text("a")), embeds: [{ title: "b" }] }, 50035],
  ["a text display without V2", rows(text("a")), 50035],
  ["a container in a container", v2({ type: 17, components: [{ type: 17, components: [text("a")] }] }), 50035],
  ["a picture that was not uploaded", v2(gallery(1, "attachment://a.png")), 50035],
  ["both parse and a list of users", { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }, 50035],
] as const;

async function posting() {
  const { chat, client } = await connected();
  const post = (body, files = undefined) => client.rest.post(`/channels/${chat.channel.id}/messages`, { body, files });
  return { chat, post };
}

test.each(MESSAGE_LIMITS)("a message's limit on %s is %i", async (_, limit, make) => {
  const { chat, post } = await posting();
  await post(make(limit));
  await expect(post(make(limit + 1))).rejects.toMatchObject({ code: 50035 });
  expect(chat.posts(chat.channel)).toHaveLength(1);
  expect(chat.refused).toMatchObject([{ route: "POST /channels/:channel/messages", code: 50035 }]);
});

test.each(BAD_MESSAGES)("a message with %s is refused", async (_, body, code) => {
  const { post } = await posting();
  await expect(post(body)).rejects.toMatchObject({ code });
});

test("files are limited in number, size, alt text and kind", async () => {
  const { post } = await posting();
  const sized = (mebibytes, extra = 0) => ({ name: "a.bin", data: Buffer.alloc(mebibytes * 2 ** 20 + extra) });
  await post({}, [sized(10), ...many(9, () => sized(0, 1))]);
  await expect(
    post(
      {},
      many(11, () => sized(0, 1)),
    ),
  ).rejects.toMatchObject({ code: 50035 });
  await expect(post({}, [sized(10, 1)])).rejects.toMatchObject({ code: 40005 });
  await expect(post({}, [sized(9), sized(9), sized(9)])).rejects.toMatchObject({ code: 40005 });
  await expect(post({ attachments: [{ id: 0, description: x(1025) }] }, [sized(0, 1)])).rejects.toMatchObject({
    code: 50035,
  });
  const drawing = { name: "a.svg", data: Buffer.from("<svg/>") };
  await expect(post({ embeds: [{ image: { url: "attachment://a.svg" } }] }, [drawing])).rejects.toMatchObject({
    code: 50035,
  });
});

const command = (more) => ({ name: "a", description: "A", ...more });
const option = (name, more = {}) => ({ type: 3, name, description: x(100), ...more });
const choices = (count) => many(count, (name) => ({ name, value: x(100) }));

test.each([
  ["a capital letter", [command({ name: "Game" })]],
  ["a space", [command({ name: "new game" })]],
  ["a long name", [command({ name: x(33) })]],
  ["a long description", [command({ description: x(101) })]],
  ["no description", [command({ description: "" })]],
  ["the same name twice", [command({}), command({})]],
  ["26 options", [command({ options: many(26, option) })]],
  ["a required option after an optional one", [command({ options: [option("a"), option("b", { required: true })] })]],
  ["26 choices", [command({ options: [option("a", { choices: choices(26) })] })]],
  ["choices and autocomplete", [command({ options: [option("a", { choices: choices(1), autocomplete: true })] })]],
  ["a subcommand beside an option", [command({ options: [option("a", { type: 1 }), option("b")] })]],
  ["a group in a group", [command({ options: [option("a", { type: 2, options: [option("b", { type: 2 })] })] })]],
  ["over 8000 characters", [command({ options: many(4, (name) => option(name, { choices: choices(25) })) })]],
])("commands with %s are refused, and the old ones stay", async (_, body) => {
  const { client } = await connected();
  await expect(client.rest.put(`/applications/${client.user.id}/commands`, { body })).rejects.toMatchObject({
    code: 50035,
  });
  expect((await client.application.commands.fetch()).map(({ name }) => name)).toEqual(["go"]);
});

test("there are at most 100 commands and 200 new ones a day, and a guild's are its own", async () => {
  const { chat, client, ann, wait } = await connected({ client: { rest: { rejectOnRateLimit: () => true } } });
  const set = (prefix, count) =>
    client.application.commands.set(
      many(count, (name) => command({ name: prefix + name })),
      chat.guild.id,
    );
  await expect(set("a", 101)).rejects.toMatchObject({ code: 30032 });
  for (const prefix of ["a", "b", "b"]) await set(prefix, 100);
  await expect(set("c", 1)).rejects.toThrow();
  expect(chat.refused.at(-1)).toMatchObject({ status: 429, code: 30034 });
  wait(24 * 3_600_000);
  await set("c", 1);
  const elsewhere = chat.community.addGuild("Elsewhere");
  chat.community.join(elsewhere, ann);
  await expect(ann.command(chat.community.addChannel(elsewhere, "hall"), "cn0")).rejects.toThrow("no /cn0");
});

const input = (custom_id, more = {}) => ({ type: 4, style: 1, custom_id, ...more });
const modal = (components, title = "Form") => ({ type: 9, data: { custom_id: "form", title, components } });

test.each([
  ["a modal with a long title", modal([field("a", input("a"))], x(46))],
  ["a modal with six fields", modal(many(6, (id) => field(id, input(id))))],
  ["a modal with a long label", modal([field(x(46), input("a"))])],
  ["a modal with too much text", modal([field("a", input("a", { value: x(4001) }))])],
  ["a modal with a disabled select", modal([field("a", menu(["a"], { disabled: true }))])],
  ["a modal with a button", modal([row(button("a"))])],
  ["a defer with the V2 flag", { type: 5, data: { flags: V2 | EPHEMERAL } }],
  ["an update, with no message to update", { type: 7, data: { content: "a" } }],
  ["suggestions", { type: 8, data: { choices: [] } }],
])("a command cannot be answered with %s", async (_, body) => {
  const { client, receive } = await connected();
  const { id, token } = (await receive()).interaction;
  await expect(client.rest.post(`/interactions/${id}/${token}/callback`, { body })).rejects.toMatchObject({
    code: 50035,
  });
});

test("a modal cannot answer a modal, and autocomplete cannot defer or suggest 26", async () => {
  const { chat, client, ann, receive } = await connected();
  const callBack = ({ id, token }, body) => client.rest.post(`/interactions/${id}/${token}/callback`, { body });
  const form = modal([field("a", input("a"))]);
  const opening = await receive();
  await callBack(opening.interaction, form);
  const submitted = await receive(ann.submit(await opening.answer, { a: "text" }));
  await expect(callBack(submitted.interaction, form)).rejects.toMatchObject({ code: 50035 });

  await client.application.commands.create(command({ options: [option("b", { autocomplete: true })] }));
  const { interaction } = await receive(ann.autocomplete(chat.channel, "a", "b"));
  await expect(callBack(interaction, { type: 5 })).rejects.toMatchObject({ code: 50035 });
  await expect(interaction.respond(choices(26))).rejects.toMatchObject({ code: 50035 });
});
