import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launchChromium } from "./chromium.ts";

/** Gives a function that opens pages in this file's one browser. A page that logs an error fails its test. */
export function usePages() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());
  return async (address, device) => {
    const page = await browser.newPage(device);
    const errors = [];
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (line) => line.type() === "error" && !line.text().includes("net::") && errors.push(line.text()));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.goto(address);
    await page.getByRole("button", { name: /Playing as/ }).waitFor();
    return page;
  };
}

export const buttonOn = (scope, name) => scope.getByRole("button", { name, exact: true });

export async function playAs(page, name) {
  await page.getByRole("button", { name: /Playing as/ }).click();
  await page.getByRole("option", { name }).click();
  await page.getByRole("button", { name: `Playing as ${name}` }).waitFor();
}

export async function type(page, line) {
  await page.getByLabel("Message or command").fill(line);
  await page.keyboard.press("Enter");
}
