import { once } from "node:events";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parse } from "dotenv";
import { expect, onTestFinished, test } from "vitest";
import { checkToken } from "../../src/cli/check-token.ts";
import { invitationLink } from "../../src/discord/invitation.ts";
import { freshFolder } from "../support/database.ts";
import { host } from "./hosting.ts";

const TOKEN = "MTIz.good_token.x-y";
const APPLICATION = { id: "123456789012345678", name: "Ragnar" };

async function portal(body = JSON.stringify(APPLICATION), status = 200) {
  const server = createServer(({ url, headers }, response) => {
    if (url !== "/api/v10/applications/@me") response.writeHead(404).end();
    else if (headers.authorization !== `Bot ${TOKEN}`) response.writeHead(401).end();
    else response.writeHead(status).end(body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close());
  return { server, url: `http://127.0.0.1:${server.address().port}/api` };
}

async function setUp(existing, env = {}) {
  const folder = freshFolder();
  const file = join(folder, ".env");
  if (existing) writeFileSync(file, existing, { mode: 0o644 });
  return { folder, file, ...host(folder, ["setup"], { DISCORD_API_URL: (await portal()).url, ...env }) };
}

test("a newcomer who pastes the wrong things first ends with a private .env and the invitation", async () => {
  const { file, answer, ended } = await setUp();
  await answer("Paste the token", `${APPLICATION.id}\r`);
  await answer("Application ID", "mistaken\r");
  await answer("does not know that token", ` "Bot ${TOKEN}" \r`);
  await answer("Encrypt", "\r");
  const { code, output } = await ended;
  const saved = parse(readFileSync(file));
  expect(code).toBe(0);
  expect(saved).toMatchObject({ DISCORD_TOKEN: TOKEN, ENCRYPTION_KEY: expect.stringMatching(/^[\da-f]{64}$/) });
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(output).toContain(invitationLink(APPLICATION.id));
  for (const secret of [TOKEN, saved.ENCRYPTION_KEY, "also set"]) expect(output).not.toContain(secret);
});

test("a dead token is replaced, and the key and every other line stay as they were", async () => {
  const lines = (token) => `# Mine\r\nexport DISCORD_TOKEN=${token}\r\nENCRYPTION_KEY="sixteen or more #$&"\r\nOTHER=1`;
  const { file, answer, ended } = await setUp(lines("dead"));
  await answer("Paste the token", `${TOKEN}\r`);
  expect((await ended).code).toBe(0);
  expect(readFileSync(file, "utf8")).toBe(lines(TOKEN));
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a good token is kept, and a key is added on a line of its own", async () => {
  const { file, answer, ended } = await setUp(`DISCORD_TOKEN=${TOKEN}`);
  await answer("Keep using Ragnar?", "\r");
  await answer("Encrypt", "\r");
  await ended;
  expect(readFileSync(file, "utf8")).toMatch(/^DISCORD_TOKEN=MTIz\S+\nENCRYPTION_KEY=\w{64}\n$/);
});

test("the key can be declined, and a token in the environment that would win is pointed out", async () => {
  const { file, answer, ended } = await setUp(undefined, { DISCORD_TOKEN: "dead" });
  await answer("Paste the token", `${TOKEN}\r`);
  await answer("Encrypt", "n");
  expect((await ended).output).toContain("overrides .env");
  expect(parse(readFileSync(file))).toMatchObject({ DISCORD_TOKEN: TOKEN, ENCRYPTION_KEY: "" });
});

test.each([
  ["Ctrl+C", ({ answer }) => answer("Paste the token", "\x03")],
  ["the end of input", ({ stdin }) => stdin.end()],
])("%s stops it and writes nothing", async (_, stop) => {
  const run = await setUp();
  await stop(run);
  expect(await run.ended).toEqual({ code: 1, output: expect.stringContaining("changed nothing") });
  expect(readdirSync(run.folder)).toEqual([]);
});

test("portal settings that would silence the bot are named", async () => {
  const settings = { interactions_endpoint_url: "https://example.com", bot_require_code_grant: true };
  const { url } = await portal(JSON.stringify({ ...APPLICATION, ...settings }));
  expect((await checkToken(TOKEN, url)).toFix.join()).toMatch(/Interactions Endpoint URL.*Code Grant/);
});

test("an outage is not blamed on the token", async () => {
  await expect(checkToken(TOKEN, (await portal("Bad gateway", 502)).url)).rejects.toThrow("HTTP 502");
  const { server, url } = await portal();
  server.on("connection", (socket) => socket.resetAndDestroy());
  await expect(checkToken(TOKEN, url)).rejects.toThrow("Could not reach 127.0.0.1");
});
