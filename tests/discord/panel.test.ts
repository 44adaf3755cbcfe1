import { expect, test } from "vitest";
import {
  answerMenus,
  buttonsOf,
  commit,
  fieldsOf,
  isEphemeral,
  labelsOf,
  menusOf,
  promptsOf,
  startClub,
  textOf,
} from "../support/bot.ts";

/** Ann is to deploy the Vikings, with her panel open. */
async function deploying() {
  const club = await startClub();
  const game = await club.newGame();
  const panel = await club.ann.click(game.lastPost(), "Take turn");
  return { ...club, club, game, panel };
}

const ordersOn = (panel) => [...textOf(panel).matchAll(/^> (.*)$/gm)].map(([, order]) => order);
const moveEric = (player, panel, options = {}) => player.choose(panel, /Eric/, "deploy Eric at B10", options);

test("the panel is private, shows the hand as a picture and as text, and opens with a deployment", async () => {
  const { chat, panel } = await deploying();
  expect(isEphemeral(panel)).toBe(true);
  expect(chat.imagesOf(panel).map(({ name }) => name)).toEqual(["hand.jpg", "preview.jpg"]);
  expect(textOf(panel)).toMatch(/Leader cards: \w+/);
  expect(ordersOn(panel)).toHaveLength(3);
  for (const { placeholder, options } of promptsOf(panel)) {
    expect(options.filter((option) => option.default)).toHaveLength(1);
    expect(textOf(panel)).toContain(placeholder);
  }
});

test("Undo and Clear edit the draft in the same panel", async () => {
  const { ann, panel } = await deploying();
  const moved = await moveEric(ann, panel);
  expect(moved.id).toBe(panel.id);
  expect(ordersOn(moved)).toContain("deploy Eric at B10");
  expect(ordersOn(await ann.click(panel, "Clear"))).toEqual(["None yet."]);
  expect(ordersOn(await ann.click(panel, "Undo"))).toEqual(ordersOn(moved));
  expect(ordersOn(await ann.click(panel, "Undo"))).toEqual(ordersOn(panel));
});

test("a square can be picked by taps, with the map in sight", async () => {
  const { ann, chat, game } = await deploying();
  await game.playTo(ann);
  const panel = await ann.choose(await ann.command(game.thread, "hand"), 0, /men\)/);
  const picker = await ann.choose(panel, 1, /Somewhere else/);
  expect(chat.imagesOf(picker)).toHaveLength(1);
  await ann.choose(picker, "Row", "8");
  expect(ordersOn(await ann.choose(picker, "Column", "F"))).toContainEqual(expect.stringMatching(/ to F8$/));
});

test("the text box holds the draft and replaces it, and keeps what it had to refuse", async () => {
  const { ann, game, panel } = await deploying();
  const box = await ann.click(panel, "Type orders");
  expect(fieldsOf(box)[0].input.value).toBe(ordersOn(panel).join("\n"));
  const before = await game.stored();
  const refusal = await ann.submit(box, { orders: "deploy Erik at B10" });
  expect(textOf(refusal)).toMatch(/^⚠️.*Eric/);
  expect(await game.stored()).toEqual(before);
  const again = await ann.click(refusal, "Edit what I typed");
  expect(fieldsOf(again)[0].input.value).toBe("deploy Erik at B10");
  expect(ordersOn(await ann.submit(again, { orders: "DEPLOY eric at b10." }))).toEqual(["deploy Eric at B10"]);
});

test("/order completes the last of several orders, and a bad one is refused privately with nothing changed", async () => {
  const { ann, chat, game } = await deploying();
  const [first] = await ann.autocomplete(chat.channel, "order", "orders", { orders: "deploy Odin at C10;dep" });
  expect(first.value).toMatch(/^deploy Odin at C10; deploy \w+/);
  expect(ordersOn(await ann.command(chat.channel, "order", { orders: "deploy Odin at M10" }))).toContain(
    "deploy Odin at M10",
  );
  const before = await game.stored();
  const refusal = await ann.command(game.thread, "order", { orders: "deploy Eric at B10; @everyone **to** ship" });
  expect(isEphemeral(refusal)).toBe(true);
  expect(textOf(refusal)).toMatch(/^⚠️/);
  expect(textOf(refusal)).not.toMatch(/@everyone|\*\*/);
  expect(await game.stored()).toEqual(before);
});

test("a double click on Commit plays one turn", async () => {
  const { ann, game, panel, idle } = await deploying();
  await Promise.all([ann.click(panel, "Commit"), ann.click(panel, "Commit")]);
  await idle();
  expect((await game.stored()).ply).toBe(1);
  expect(game.posts()).toHaveLength(2);
});

test("a panel that has not seen the latest draft or turn only brings up the current one", async () => {
  const { ann, game, panel } = await deploying();
  const box = await ann.click(panel, "Type orders");
  await ann.command(game.thread, "order", { orders: "deploy Odin at M10" });
  for (const stale of [
    () => ann.click(panel, "Commit", { stale: true }),
    () => ann.click(panel, "Clear", { stale: true }),
    () => ann.click(panel, "Type orders", { stale: true }),
    () => moveEric(ann, panel, { stale: true }),
    () => ann.submit(box, { orders: "deploy Eric at B10" }),
  ]) {
    const before = await game.stored();
    expect(ordersOn(await stale())).toContain("deploy Odin at M10");
    expect(await game.stored()).toEqual(before);
  }
  const seen = await ann.command(game.thread, "hand");
  await game.playTo(ann);
  const { ply } = await game.stored();
  expect(textOf(await ann.click(seen, "Commit"))).toMatch(/Turn 1.*out of date/s);
  expect((await game.stored()).ply).toBe(ply);
});

test("nobody else can use a side's controls, on this server or from another", async () => {
  const { chat, bob, game, panel } = await deploying();
  const before = await game.stored();
  const ids = [...menusOf(panel), ...buttonsOf(panel)].map(({ custom_id }) => custom_id);
  const abroad = chat.community.addGuild("Elsewhere");
  const hall = chat.community.addChannel(abroad, "general");
  const foreigner = chat.player("Eve", { guild: abroad });
  const herMessage = await foreigner.command(hall, "help");
  const eve = chat.player("Eve");
  expect(textOf(await eve.click(game.lastPost(), "Take turn"))).toMatch(/^⚠️ You are not playing/);
  for (const id of ids.filter((each) => !each.startsWith("board"))) {
    expect(textOf(await eve.forge(game.lastPost(), id))).toMatch(/^⚠️ You are not playing/);
    expect(textOf(await foreigner.forge(herMessage, id))).toMatch(/^⚠️ This server has no such game/);
    expect(textOf(await bob.forge(game.lastPost(), id))).toMatch(/^### Romans/);
  }
  expect(await game.stored()).toEqual(before);
});

test("a restart in mid-draft loses nothing, and the open panel still works", async () => {
  const { ann, club, game, panel } = await deploying();
  const moved = await moveEric(ann, panel);
  await club.restart();
  expect(textOf(await ann.command(game.thread, "hand"))).toContain(
    ordersOn(moved)
      .map((order) => `> ${order}`)
      .join("\n"),
  );
  await ann.click(moved, "Commit");
  await club.idle();
  expect(textOf(game.lastPost())).toMatch(/Eric.*B10/);
});

test("an empty turn asks for Confirm, and Back commits nothing", async () => {
  const { ann, game, idle } = await deploying();
  await game.playTo(ann);
  const { ply } = await game.stored();
  const asked = await ann.click(await ann.command(game.thread, "hand"), "Commit");
  expect(labelsOf(asked)).toEqual(["Confirm", "Back"]);
  const panel = await ann.click(asked, "Back");
  expect((await game.stored()).ply).toBe(ply);
  await commit(ann, panel);
  await idle();
  expect((await game.stored()).ply).toBe(ply + 1);
});

test("the panel opens with what has happened since the player last used it", async () => {
  const { ann, chat, game } = await deploying();
  await game.playTo(ann);
  await game.play(2);
  const elsewhere = await ann.command(chat.channel, "hand");
  expect(textOf(elsewhere)).toMatch(/Since you last looked.*Turn 1: the Vikings.*Turn 1: the Romans/s);
  const panel = await ann.command(game.thread, "hand");
  expect(textOf(panel)).toContain("Since you last looked**\n> **Turn 1: the Romans");
  expect(textOf(await answerMenus(ann, panel))).not.toContain("Since you last looked");
});

test("a burst is acknowledged in time, and what was deferred stays private", async () => {
  const { ann, chat, game } = await deploying();
  const before = chat.posts(game.thread).length;
  const panels = await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      index % 2 ? ann.command(game.thread, "hand") : ann.click(game.lastPost(), "Take turn"),
    ).concat(ann.command(chat.channel, "game new", { scenario: "quick" })),
  );
  expect(chat.served.some(({ body }) => body?.type === 5)).toBe(true);
  expect(panels.slice(0, 20).every((panel) => isEphemeral(panel) && labelsOf(panel).includes("Commit"))).toBe(true);
  expect(chat.posts(game.thread)).toHaveLength(before);
  expect(isEphemeral(await ann.sees(chat.channel, "anyone who accepts"))).toBe(false);
});
