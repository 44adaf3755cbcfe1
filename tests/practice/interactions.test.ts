import { expect, test } from "vitest";
import { isEphemeral, labelsOf, textOf } from "../support/chat.ts";
import { button, connected, EPHEMERAL, field, file, menu, row, text, V2 } from "./client.ts";

const option = (type, name, more = {}) => ({ type, name, description: name, ...more });
const everyOption = [
  option(3, "text", { required: true, autocomplete: true }),
  option(4, "whole", { min_value: 1 }),
  option(5, "flag"),
  option(6, "user"),
  option(7, "channel"),
  option(8, "role"),
  option(9, "either"),
  option(10, "number"),
  option(11, "file"),
  option(3, "pace", { choices: [{ name: "Slow", value: "slow" }] }),
];
const game = { name: "game", description: "Games", options: [option(1, "new", { options: everyOption })] };

test("a command carries every type of option, resolved", async () => {
  const { chat, client, ann, receive } = await connected();
  await client.application.commands.set([game]);
  const bob = chat.player("Bob", { nick: "Bobby" });
  const role = chat.community.addRole(chat.guild, "Organisers");
  const upload = { name: "raid.yaml", data: Buffer.from("id: raid") };
  const entries = { text: "x", whole: 2, flag: false, user: bob, channel: chat.channel, role, either: chat.bot };
  const { interaction, answer } = await receive(
    ann.command(chat.channel, "game new", { ...entries, number: 1.5, file: upload }),
  );

  const { options } = interaction;
  expect([options.getSubcommand(), options.getString("text"), options.getInteger("whole")]).toEqual(["new", "x", 2]);
  expect([options.getBoolean("flag"), options.getNumber("number")]).toEqual([false, 1.5]);
  expect(options.getMember("user").displayName).toBe("Bobby");
  expect([options.getChannel("channel").name, options.getRole("role").name]).toEqual(["general", "Organisers"]);
  expect(options.getMentionable("either").id).toBe(client.user.id);
  expect(await (await fetch(options.getAttachment("file").url)).text()).toBe("id: raid");

  const { resource } = await interaction.reply({ content: "Done", withResponse: true });
  expect(await answer).toMatchObject({ id: resource.message.id, content: "Done" });
  expect(chat.refused).toEqual([]);
});

test("what Discord's app could not send throws", async () => {
  const { chat, client, ann, receive } = await connected();
  const { interaction, answer } = await receive();
  const components = [row(button("on"), button("off", { disabled: true })), row(menu(["a", "b"]))];
  await interaction.reply({ components, flags: EPHEMERAL });
  const panel = await answer;
  await client.application.commands.set([game, { name: "admin", description: "A", default_member_permissions: "32" }]);
  const run = (options) => ann.command(chat.channel, "game new", options);

  await expect(run({})).rejects.toThrow('needs its option "text"');
  await expect(run({ text: "x", colour: "red" })).rejects.toThrow('no option "colour"');
  await expect(run({ text: "x", whole: 0 })).rejects.toThrow("at least 1");
  await expect(run({ text: "x", whole: 1.5 })).rejects.toThrow("whole number");
  await expect(run({ text: "x", pace: "fast" })).rejects.toThrow("one of: slow");
  await expect(run({ text: "x", user: "nobody" })).rejects.toThrow("must be a user");
  await expect(ann.command(chat.channel, "game")).rejects.toThrow("no /game");
  await expect(ann.command(chat.channel, "admin")).rejects.toThrow("no /admin");
  await expect(ann.click(panel, "off")).rejects.toThrow("disabled");
  await expect(ann.choose(panel, 0, "c")).rejects.toThrow('offers no "c"');
  await expect(ann.choose(panel, 0, ["a", "b"])).rejects.toThrow("at most 1");
  await expect(chat.player("Bob").click(panel, "on")).rejects.toThrow("not yours");
});

test("autocomplete sends the focused text and gives the suggestions", async () => {
  const { chat, client, ann, receive } = await connected();
  await client.application.commands.set([game]);
  const { interaction, answer } = await receive(ann.autocomplete(chat.channel, "game new", "text", { text: "vi" }));
  await interaction.respond([{ name: "Viking", value: `${interaction.options.getFocused()}king` }]);
  expect(await answer).toEqual([{ name: "Viking", value: "viking" }]);
});

test("a deferred private panel is answered when its edit lands, and only its owner sees it", async () => {
  const { chat, ann, channel, receive } = await connected();
  const { interaction, answer } = await receive();
  await interaction.deferReply({ flags: EPHEMERAL });
  const gallery = { type: 12, items: [{ media: { url: "attachment://hand.png" }, description: "Your hand" }] };
  const components = [{ type: 17, components: [text("Secret"), gallery, row(button("Commit"))] }];
  await interaction.editReply({ flags: V2, components, files: [file("hand.png"), file("hidden.png")] });

  const panel = await answer;
  expect([textOf(panel), labelsOf(panel), isEphemeral(panel)]).toEqual(["Secret", ["Commit"], true]);
  expect(chat.imagesOf(panel)).toMatchObject([{ name: "hand.png", alt: "Your hand", data: Buffer.from("hand.png") }]);
  expect(ann.messages(chat.channel)).toEqual([panel]);
  expect(chat.player("Bob").messages(chat.channel)).toEqual([]);
  expect((await channel.messages.fetch()).size).toBe(0);
});

test("a private follow-up straight after a public defer leaks, and the next one does not", async () => {
  const { chat, receive } = await connected();
  const { interaction } = await receive();
  await interaction.deferReply();
  await interaction.followUp({ content: "Leaked", flags: EPHEMERAL });
  await interaction.followUp({ content: "Kept", flags: EPHEMERAL });
  expect(chat.player("Bob").messages(chat.channel).map(textOf)).toEqual(["Leaked"]);
});

test("a select updates the message that it is on, and a stale copy can still be used", async () => {
  const { chat, ann, channel, receive } = await connected();
  await channel.send({ components: [row(menu(["a", "b"])), row(button("old"))] });
  const [post] = chat.posts(chat.channel);
  const { interaction, answer } = await receive(ann.choose(post, "menu", /Label b/));
  await interaction.deferUpdate();
  await interaction.editReply({ content: `Chose ${interaction.values}`, components: [] });
  expect(await answer).toMatchObject({ id: post.id, content: "Chose b" });

  await expect(ann.click(post, "old")).rejects.toThrow("No button old");
  expect((await receive(ann.click(post, "old", { stale: true }))).interaction.customId).toBe("old");
  expect((await receive(ann.forge(post, "made-up"))).interaction.customId).toBe("made-up");
});

test("a modal returns its text, choices and uploads, and keeps what was left untouched", async () => {
  const { chat, ann, channel, receive } = await connected();
  await channel.send({ components: [row(button("Type"))] });
  const opening = await receive(ann.click(chat.posts(chat.channel)[0], "Type"));
  const components = [
    field("Orders", { type: 4, custom_id: "orders", style: 2 }),
    field("Note", { type: 4, custom_id: "note", style: 1, value: "as before" }),
    field("Side", menu(["a", "b"])),
    field("Map", { type: 19, custom_id: "map" }),
    field("Ally", { type: 5, custom_id: "ally" }),
  ];
  await opening.interaction.showModal({ custom_id: "form", title: "Form", components });
  const modal = await opening.answer;
  await expect(ann.submit(modal, {})).rejects.toThrow("Orders needs at least 1");

  const map = { name: "map.txt", data: Buffer.from("~") };
  const { interaction, answer } = await receive(ann.submit(modal, { Orders: "pass", menu: "b", map, ally: ann }));
  const { fields } = interaction;
  expect([fields.getTextInputValue("orders"), fields.getTextInputValue("note")]).toEqual(["pass", "as before"]);
  expect(fields.getStringSelectValues("menu")).toEqual(["b"]);
  expect(fields.getUploadedFiles("map").first().name).toBe("map.txt");
  expect(fields.getSelectedUsers("ally").first().id).toBe(ann.id);
  await interaction.update("Thanks");
  expect((await answer).id).toBe(modal.messageId);
});

test("an interaction is acknowledged once, in 3 seconds, and its token lasts 15 minutes", async () => {
  const { client, receive, wait } = await connected();
  const { interaction } = await receive();
  const { id, token } = interaction;
  await expect(interaction.webhook.send("Early")).rejects.toMatchObject({ code: 10015 });
  await interaction.reply("Once");
  const again = client.rest.post(`/interactions/${id}/${token}/callback`, { body: { type: 5 }, auth: false });
  await expect(again).rejects.toMatchObject({ code: 40060 });
  wait(14 * 60_000);
  await interaction.editReply("Still mine");
  wait(61_000);
  await expect(interaction.editReply("Too late")).rejects.toMatchObject({ code: 50027 });

  const slow = await receive();
  wait(3001);
  await expect(slow.interaction.reply("Too late")).rejects.toMatchObject({ code: 10062 });
});

test("a player is told when the bot does not respond", async () => {
  const { receive } = await connected({ acknowledgeWithinMs: 50 });
  const { interaction, answer } = await receive();
  await expect(answer).rejects.toThrow("did not respond");
  await expect(interaction.reply("Too late")).rejects.toMatchObject({ code: 10062 });
});
