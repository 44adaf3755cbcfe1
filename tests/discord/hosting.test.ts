import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/assets.ts";
import { startChat, textOf } from "../support/chat.ts";
import { freshFolder } from "../support/database.ts";

/** `skald` in a process of its own, which knows only the stand-in's address. */
async function host() {
  const chat = await startChat();
  const cwd = freshFolder();
  onTestFinished(() => chat.close());
  const run = (command, settings = {}) => {
    const env = { ...chat.env, DATABASE_URL: "sqlite://games.sqlite", XDG_DATA_HOME: cwd, ...settings };
    const main = [
      "--import",
      join(PACKAGE_ROOT, "node_modules/tsx/dist/loader.mjs"),
      join(PACKAGE_ROOT, "src/cli/main.ts"),
    ];
    const child = spawn(process.execPath, [...main, command], { cwd, env });
    onTestFinished(() => void child.kill("SIGKILL"));
    const ending = Promise.all([once(child, "exit"), text(child.stdout), text(child.stderr)]);
    return { child, ended: ending.then(([[status], out, errors]) => ({ status, out, errors })) };
  };
  return { chat, run };
}

test("with a token, start runs the bot, says where its games and its invitation are, and stops cleanly", async () => {
  const { chat, run } = await host();
  const { child, ended } = run("start");
  await chat.ready();
  expect(textOf(await chat.player("Ann").command(chat.channel, "help"))).toContain("/game new");
  child.kill("SIGTERM");
  const { status, out, errors } = await ended;
  expect([status, errors]).toEqual([0, ""]);
  expect(out).toMatch(/games\.sqlite.*oauth2\/authorize\?client_id=\d+/s);
  expect(out).not.toContain(chat.token);
});

test.each([
  ["no token", { DISCORD_TOKEN: "" }, /^DISCORD_TOKEN is not set.*\n$/],
  ["a wrong token", { DISCORD_TOKEN: "not.the.token" }, /^Discord refused DISCORD_TOKEN.*\n$/],
])("with %s, the bot fails in one line", async (_, settings, message) => {
  const { run } = await host();
  expect(await run("bot", settings).ended).toMatchObject({ status: 1, errors: expect.stringMatching(message) });
});
