import { once } from "node:events";
import { createCanvas } from "canvas";
import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { button, EPHEMERAL, field, file, menu, row } from "../practice/client.ts";
import { bareTable } from "../practice/tables.ts";
import { DESKTOP, PHONE } from "./chromium.ts";
import { buttonOn, type, usePages } from "./pages.ts";

const open = usePages();
const UPLOAD = { name: "map.txt", mimeType: "text/plain", buffer: Buffer.from("~~~") };
const read = async ({ url }) => (await fetch(url)).text();

async function interactionFrom(client, action) {
  const [[interaction]] = await Promise.all([once(client, "interactionCreate"), action()]);
  return interaction;
}

test("what anyone types stays text, and links into Discord stay at the table", async () => {
  const { address, general } = await bareTable();
  const page = await open(address, DESKTOP);
  const markup = '<img src="x"><b>bold</b>';
  await type(page, markup);
  await page.locator("article").getByText(markup).waitFor();
  await page.keyboard.press("ArrowUp");
  expect(await page.getByLabel("Message or command").inputValue()).toBe(markup);
  const thread = await general.threads.create({ name: markup });
  const post = await thread.send("Found");
  await general.send({ embeds: [{ title: markup, description: `[There](${post.url})` }] });
  await page.getByRole("link", { name: "There" }).click();
  await page.locator("article:focus").getByText("Found").waitFor();
  expect(await page.getByRole("heading", { level: 1 }).textContent()).toBe(markup);
  expect(await page.locator("img, b").count()).toBe(0);
});

test("a command is filled in by keyboard, with suggestions, a user and a file", async () => {
  const { address, client, players } = await bareTable();
  const options = [
    { type: 3, name: "map", description: "Map", required: true, autocomplete: true },
    { type: 6, name: "ally", description: "Ally" },
    { type: 4, name: "turns", description: "Turns", max_value: 9 },
    { type: 11, name: "file", description: "File" },
  ];
  await client.application.commands.set([{ name: "raid", description: "Raid", options }]);
  const received = [];
  client.on("interactionCreate", (it) => {
    if (it.isAutocomplete()) return it.respond([{ name: `${it.options.getFocused()}ore`, value: "shore-id" }]);
    received.push(it.options);
    return it.reply({ content: "Noted", flags: EPHEMERAL });
  });
  const page = await open(address, DESKTOP);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await type(page, "/ra");
  await page.keyboard.type("Sh");
  await page.getByRole("option", { name: "Shore" }).waitFor();
  await press("ArrowDown", "Enter", "Tab", "Enter", "End", "Enter", "Tab", "1", "0", "Enter");
  await page.getByText("turns takes at most 9").waitFor();
  await page.getByLabel("file").setInputFiles(UPLOAD);
  await press("Backspace", "Enter");
  await buttonOn(page, "Dismiss message").click();
  await page.locator("article").waitFor({ state: "detached" });

  const [given] = received;
  expect([given.getString("map"), given.getUser("ally").id, given.getInteger("turns")]).toEqual([
    "shore-id",
    players[3].id,
    1,
  ]);
  expect(await read(given.getAttachment("file"))).toBe("~~~");

  await type(page, "/raid map:x ally:@Nobody");
  await page.getByText('"@Nobody" is not one of the choices').waitFor();
  await page.getByRole("option", { name: "xore" }).waitFor();
  await buttonOn(page, "Cancel").click();
  await page.getByLabel("Message or command").waitFor();
  expect(received).toHaveLength(1);
});

test("a modal keeps what was typed until it is whole, and sends choices and files", async () => {
  const { address, client, general } = await bareTable();
  await general.send({ components: [row(button("Open"))] });
  const page = await open(address, PHONE);
  const opening = await interactionFrom(client, () => buttonOn(page, "Open").tap());
  const components = [
    field("Orders", { type: 4, custom_id: "orders", style: 2 }),
    field("Groups", menu(["a", "b", "c"], { max_values: 2 })),
    field("Map", { type: 19, custom_id: "map" }),
  ];
  await opening.showModal({ custom_id: "form", title: "Form", components });
  await page.getByLabel("Orders").fill("one\ntwo");
  await buttonOn(page, "Submit").tap();
  await page.getByText("Groups needs at least 1").waitFor();
  await buttonOn(page, "Groups").tap();
  for (const name of ["Label a", "Label c"]) await page.getByRole("option", { name }).tap();
  await buttonOn(page, "Done").tap();
  await page.getByLabel("Map").setInputFiles(UPLOAD);

  const submitted = await interactionFrom(client, () => buttonOn(page, "Submit").tap());
  const { fields } = submitted;
  expect([fields.getTextInputValue("orders"), fields.getStringSelectValues("menu")]).toEqual(["one\ntwo", ["a", "c"]]);
  expect(await read(fields.getUploadedFiles("map").first())).toBe("~~~");
  await submitted.reply("Thanks");
  await page.getByRole("dialog").waitFor({ state: "detached" });
});

test("a picture zooms, and a file downloads", async () => {
  const { address, general } = await bareTable();
  const board = {
    name: "board.png",
    description: "The board",
    attachment: createCanvas(800, 600).toBuffer("image/png"),
  };
  await general.send({ files: [board, file("record.json")] });
  const page = await open(address, PHONE);
  await page.getByAltText("The board").tap();
  const large = page.getByRole("dialog").getByAltText("The board");
  await large.tap();
  expect((await large.boundingBox()).width).toBeGreaterThan(2 * PHONE.viewport.width);
  await buttonOn(page, "Close").tap();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "record.json" }).tap(),
  ]);
  expect(download.suggestedFilename()).toBe("record.json");
});

test("the view stays put while someone reads, and never scrolls past what they have not seen", async () => {
  const { address, general } = await bareTable();
  const posts = [];
  for (const index of range(60)) posts.push(await general.send(`Post ${index}.`));
  const page = await open(address, DESKTOP);
  const post = (text) => page.locator("article").filter({ hasText: text });
  const topOf = async (text) => (await post(text).boundingBox()).y;

  await post("Post 59.").waitFor();
  await general.send(`Long${"\nline".repeat(60)}`);
  await general.send("After");
  await post("After").waitFor();
  expect(await topOf("Long")).toBeCloseTo((await page.locator("#scroller").boundingBox()).y, -1);

  await post("Post 30.").click();
  const before = await topOf("Post 30.");
  await posts[12].edit(`Grown${"\nline".repeat(9)}`);
  await general.send("Newest");
  await post("Newest").waitFor();
  expect(await topOf("Post 30.")).toBeCloseTo(before, -1);

  await buttonOn(page, "Show earlier messages").click();
  await post("Post 0.").waitFor();
  const more = page.getByRole("button", { name: "More below" });
  const messages = await page.locator("#scroller").boundingBox();
  expect((await more.boundingBox()).y).toBeGreaterThanOrEqual(messages.y + messages.height);
  await more.click();
  expect(await topOf("Newest")).toBeLessThan(DESKTOP.viewport.height);
});
