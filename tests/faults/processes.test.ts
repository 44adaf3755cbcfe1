import { execSync, spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { attempt } from "es-toolkit";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { commit } from "../support/bot-taps.ts";
import { startChat, textOf } from "../support/chat.ts";
import { DATABASES, freshDatabase, freshFolder } from "../support/database.ts";
import { painterOf } from "../support/painter.ts";
import { surviveKills } from "./kills.ts";
import { latestPost, playTurns, startGame } from "./playing.ts";
import { BUILT, READY, runBot } from "./process.ts";

const PATIENTLY = { timeout: 30_000 };

// Built code starts several times faster than source does.
beforeAll(() => void execSync("npm run -s build"));

async function host(kind = "sqlite", options = {}) {
  const DATABASE_URL = await freshDatabase(kind);
  const chat = await startChat({ acknowledgeWithinMs: 20_000, ...options });
  onTestFinished(() => chat.close());
  const run = (env = {}, command = BUILT) => {
    const bot = runBot(chat, { DATABASE_URL, ...env }, command);
    onTestFinished(() => bot.kill());
    return bot;
  };
  return { chat, run, players: [chat.player("Ann"), chat.player("Bob")] };
}

async function healthOf(bot) {
  const [, port] = await bot.says(/"port":(\d+)/);
  const response = await fetch(`http://127.0.0.1:${port}/`);
  return [response.status, ...(await response.json()).troubles];
}

test.each(DATABASES)("kills in the middle of games on %s lose and repeat nothing", async (kind) => {
  const tables = [
    ["viking-raid-quick", false],
    ["viking-raid-quick", true],
  ];
  const { turns } = await surviveKills({ url: await freshDatabase(kind), kills: 3, tables });
  expect(turns).toBeGreaterThan(0);
});

test("SIGTERM lets the post in hand finish, and the fullest log holds no secret", async () => {
  const { chat, run, players } = await host();
  const ENCRYPTION_KEY = "a long enough secret phrase";
  // Docker passes on the empty lines of a .env.
  const bot = run({ ENCRYPTION_KEY, LOG_LEVEL: "trace", SHARD_COUNT: "", SHARDS: "" });
  await bot.says(READY);
  const thread = await startGame(chat, chat.channel, players);
  chat.faults.inject({ kind: "invalidBody", on: /callback$/ });
  const failed = players[0].app.command(thread.id, "order", { orders: "deploy Eric at D13" });
  await bot.says(/Invalid Form Body/);

  const stopping = bot.says(/Stopping/);
  const on = ({ route }) => route.startsWith("POST /channels") && !!bot.kill("SIGTERM");
  chat.faults.inject({ kind: "held", on, until: stopping });
  await commit(players[0], await players[0].command(thread, "hand"));
  expect(await bot.ended).toBe(0);
  expect(textOf(latestPost(chat, thread))).toContain("Record");
  await chat.until(() => chat.gateway.connected.length === 0);
  for (const secret of [chat.token, ENCRYPTION_KEY, failed.token, "Eric"]) expect(bot.output()).not.toContain(secret);
  const lines = bot.output().trim().split("\n");
  expect(lines.filter((line) => attempt(() => JSON.parse(line))[0])).toHaveLength(3);
});

test("play goes on after the painter is killed, and no painter outlives the bot", async () => {
  const { chat, run, players } = await host();
  const bot = run();
  await bot.says(READY);
  const thread = await startGame(chat, chat.channel, players);
  process.kill(painterOf(bot), "SIGKILL");
  await playTurns(chat, thread, players, 1);
  const painter = painterOf(bot);
  // As Ctrl+C does, which is Skald's to act on.
  process.kill(painter, "SIGINT");
  expect(chat.imagesOf(await playTurns(chat, thread, players, 1))).not.toEqual([]);
  expect(painterOf(bot)).toBe(painter);
  // This waits for the painter too, which holds the bot's output open.
  await bot.kill("SIGKILL");
  expect(bot.output()).not.toContain("failed");
});

test.runIf(process.platform === "linux")("the painter is given no secret", async () => {
  const { chat, run } = await host();
  const ENCRYPTION_KEY = "a long enough secret phrase";
  const bot = run({ ENCRYPTION_KEY });
  await bot.says(READY);
  const settings = readFileSync(`/proc/${painterOf(bot)}/environ`, "utf8");
  expect(settings).toContain("PATH=");
  for (const secret of [chat.token, ENCRYPTION_KEY, "sqlite:"]) expect(settings).not.toContain(secret);
});

test("the last of the day's logins are not spent, and a revoked token stops the bot", async () => {
  let ahead = 0;
  const { chat, run } = await host("sqlite", { now: () => Date.now() + ahead });
  chat.gateway.identifies = 990;
  ahead = 24 * 3_600_000 - 600_000;
  const waiting = run({ HEALTH_PORT: "0" });
  await waiting.says(/waiting to log in/);
  expect(await healthOf(waiting)).toEqual([503, "starting"]);
  expect(await waiting.kill("SIGTERM")).toBe(0);
  expect(chat.gateway.identifies).toBe(990);

  ahead += 600_000;
  const bot = run();
  await bot.says(READY);
  chat.gateway.token = "another";
  chat.gateway.drop();
  expect(await bot.ended).toBe(1);
  expect(bot.output()).toContain("Discord refused DISCORD_TOKEN");
});

test("on a full disk a turn is refused, health checks fail, and play goes on once there is room", async ({ skip }) => {
  const folder = freshFolder();
  const mount = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs -o size=4m tmpfs "$0" && exec "$@"', folder];
  skip(spawnSync(mount[0], [...mount.slice(1), "true"]).status !== 0);
  const { chat, run, players } = await host();
  const [ann] = players;
  const bot = run({ DATABASE_URL: `sqlite://${folder}/skald.sqlite`, HEALTH_PORT: "0" }, [...mount, ...BUILT]);
  await bot.says(READY);
  const thread = await startGame(chat, chat.channel, players);
  const panel = await ann.command(thread, "hand");
  const ballast = `/proc/${bot.pid}/root${folder}/ballast`;
  expect(() => writeFileSync(ballast, Buffer.alloc(5_000_000))).toThrow("ENOSPC");
  expect(textOf(await commit(ann, panel))).toMatch(/^⚠️ Skald could not save that, so nothing has changed/);
  expect(await healthOf(bot)).toEqual([503, "cannot save"]);
  await bot.says(/the disk is full/);
  rmSync(ballast);
  expect(textOf(await commit(ann, panel))).toContain("Committed");
  await ann.sees(thread, "Record");
  expect(await healthOf(bot)).toEqual([200]);
});

// PostgreSQL where there is one.
describe(`two shards on ${DATABASES.at(-1)}`, () => {
  test("each plays in a process of its own, comes back if it dies, and is refused to a second host", async () => {
    const { chat, run } = await host(DATABASES.at(-1));
    const servers = [0, 1].map((shard) => {
      const guild = chat.community.addGuild(`Shard ${shard}`, { shard: [shard, 2] });
      const players = ["Ann", "Bob"].map((name) => chat.player(name, { guild }));
      return { channel: chat.community.addChannel(guild, "games"), players };
    });
    const bot = run({ SHARD_COUNT: "2", HEALTH_PORT: "0" });
    await bot.says(READY);
    const threads = await Promise.all(servers.map(({ channel, players }) => startGame(chat, channel, players)));
    const playBoth = () => Promise.all(servers.map(({ players }, at) => playTurns(chat, threads[at], players, 1)));
    await playBoth();

    const children = String(execSync(`pgrep -P ${bot.pid}`))
      .trim()
      .split("\n");
    expect(children).toHaveLength(2);
    process.kill(Number(children[0]), "SIGKILL");
    await vi.waitFor(async () => expect(await healthOf(bot)).toEqual([503, "shard 0: not running"]), PATIENTLY);
    const rival = run({ SHARD_COUNT: "2", SHARDS: "1" });
    expect(await rival.ended).toBe(1);
    expect(rival.output()).toContain("already running shard 1");
    await vi.waitFor(async () => expect(await healthOf(bot)).toEqual([200]), PATIENTLY);
    await playBoth();
    expect(threads.map((thread) => chat.posts(thread).length)).toEqual([3, 3]);

    // No shard outlives the process that started it: they hold its output open.
    await bot.kill("SIGKILL");
    await chat.until(() => chat.gateway.connected.length === 0);
    expect(chat.refused).toEqual([]);
  });
});
