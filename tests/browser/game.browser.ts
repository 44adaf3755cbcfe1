import { expect, test } from "vitest";
import { runPractice } from "../practice/tables.ts";
import { DESKTOP, PHONE } from "./chromium.ts";
import { buttonOn, playAs, type, usePages } from "./pages.ts";

const open = usePages();

async function start(options = {}) {
  const run = await runPractice(["dist/src/cli/main.js"], options);
  expect(run.errors).toBe("");
  return run;
}

/** Taps, and waits for the bot's answer to be drawn. */
async function tap(page, control) {
  await Promise.all([page.waitForResponse("**/act"), control.tap()]);
  await page.locator("[aria-busy]").waitFor({ state: "detached" });
}

test("a newcomer plays a whole game against the computer on a phone, by taps alone", async () => {
  const run = await start();
  const page = await open(run.address, PHONE);
  await page.locator("#intro").getByRole("button", { name: "Play the computer" }).tap();
  await buttonOn(page, "Take turn").tap();

  const last = page.locator("article").last();
  const over = page.locator("article:not(.private)").getByRole("button", { name: "Rematch" });
  const commit = buttonOn(last, "Commit").or(buttonOn(last, "Confirm"));
  const unanswered = last.locator(".select:has(.placeholder)").filter({ hasNotText: "optional" });
  let commits = 0;
  while (true) {
    await commit.or(over).first().waitFor();
    if (await over.isVisible()) break;
    for (let menus = 0; menus < 6 && (await unanswered.count()) > 0; menus++) {
      await unanswered.first().tap();
      await tap(page, page.getByRole("option").first());
    }
    const shown = await commit.elementHandle();
    await tap(page, commit);
    await shown.waitForElementState("hidden");
    expect(++commits).toBeLessThan(60);
  }

  expect(commits).toBeGreaterThan(4);
  expect(
    await page
      .locator("article", { has: page.getByText("Rematch") })
      .getByRole("heading")
      .first()
      .textContent(),
  ).toMatch(/\b(wins?|draw)\b/i);
  expect(await page.locator("#scroller").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  const pictures = await page
    .locator("article img")
    .evaluateAll((all) => Promise.all(all.map((it) => it.decode().then(() => it.alt))));
  expect(pictures.filter((alt) => alt.length > 20).length).toBeGreaterThan(commits);
  expect(run.errors).toBe("");
});

test("switching player hides private messages, and the game outlasts a restart", async () => {
  const run = await start();
  const page = await open(run.address, DESKTOP);
  await type(page, "/game new scenario:viking-raid-quick opponent:@Player 2 side:Vikings");
  await buttonOn(page, "Accept").waitFor();
  await playAs(page, "Player 2");
  await buttonOn(page, "Accept").click();
  await buttonOn(page, "Take turn").waitFor();

  await playAs(page, "Player 1");
  await buttonOn(page, "Take turn").click();
  await buttonOn(page, "Commit").waitFor();
  await page.getByLabel("Message or command").fill("/order Eric to villa");
  await playAs(page, "Player 2");
  expect(await page.getByLabel("Message or command").inputValue()).toBe("");
  await page.locator("article.private").waitFor({ state: "detached" });
  expect(await page.locator("body").textContent()).not.toContain("deploy Eric");
  await playAs(page, "Player 1");
  await page.locator("article.private").getByText("deploy Eric").waitFor();

  await run.stop("SIGKILL");
  await page.getByText("The practice table has stopped").waitFor();
  await start({ home: run.home, port: Number(new URL(run.address).port) });
  await page.locator("article.private").waitFor({ state: "detached" });
  await buttonOn(page, "Take turn").click();
  await buttonOn(page, "Commit").click();
  await page.locator("article").getByText("Committed").waitFor();
});
