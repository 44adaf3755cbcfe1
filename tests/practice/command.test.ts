import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { listen, shut } from "../../src/practice/http.ts";
import { look, runPractice, scratchFolder } from "./tables.ts";

const MAIN = ["--import", "tsx", "src/cli/main.ts"];

test("skald practice ignores the real bot's settings, and a second start leads to the first", async () => {
  const home = scratchFolder();
  const real = join(home, "real.sqlite");
  const env = { DISCORD_TOKEN: "not a token", DATABASE_URL: `sqlite://${real}`, ENCRYPTION_KEY: "short" };
  const first = await runPractice(MAIN, { home, env });
  expect((await look(first.address)).commands.map(({ name }) => name)).toContain("game new");
  expect(existsSync(real)).toBe(false);

  const second = await runPractice(MAIN, { home });
  expect([second.output.trim(), await second.ended]).toEqual([
    `A practice table is already running at ${first.address}`,
    0,
  ]);
  expect([await first.stop(), first.errors]).toEqual([0, ""]);
});

test("a busy port is refused by name", async () => {
  const other = createServer();
  const { port } = new URL(await listen(other, 0));
  onTestFinished(() => shut(other));
  const run = await runPractice(MAIN, { port: Number(port) });
  expect([await run.ended, run.errors]).toEqual([1, expect.stringContaining(`Port ${port} is in use`)]);
});
