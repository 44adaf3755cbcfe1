// What 10,000 running clocks cost while nothing is due.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chunk, range } from "es-toolkit";
import { startBot } from "../dist/src/cli/start-bot.js";
import { startClock } from "../dist/src/matches/clocks.js";
import { Games } from "../dist/src/matches/games.js";
import { newGame } from "../dist/src/matches/new-game.js";
import { Outbox } from "../dist/src/matches/outbox.js";
import { preferencesOf } from "../dist/src/matches/preferences.js";
import { shippedScenarios } from "../dist/src/matches/scenarios.js";
import { openStore } from "../dist/src/store/store.js";
import { startChat } from "../tests/support/chat.ts";

const LIVE = 10_000;

async function fill(url: string, server: string) {
  const store = await openStore({ url });
  const outbox = new Outbox(store);
  const games = new Games(store, outbox, {
    now: Date.now,
    outages: () => [],
    preferences: (id) => preferencesOf(store, id),
  });
  const terms = { server, channel: "1", scenario: shippedScenarios()[0], pace: "daily", nonce: "1" };
  for (const batch of chunk(range(LIVE), 200)) {
    const started = batch.map(async (index) => {
      const players = [0, 1].map((side) => [{ id: String(2 * index + side), name: `Player ${index}` }]);
      await games.change(await games.add(newGame({ ...terms, id: String(index), players }, Date.now())), startClock);
    });
    await Promise.all(started);
  }
  await Promise.all((await outbox.owed()).map((errand) => outbox.done(errand)));
  await store.close();
}

const folder = mkdtempSync(join(tmpdir(), "skald-"));
const chat = await startChat();
try {
  const databaseUrl = `sqlite://${join(folder, "skald.sqlite")}`;
  await fill(databaseUrl, chat.guild.id);
  const begun = performance.now();
  const bot = await startBot({ token: chat.token, apiUrl: chat.apiUrl, databaseUrl });
  const running = bot.skald.games.live.on(chat.guild.id).filter(({ wakeAt }) => wakeAt > Date.now()).length;
  console.log(`Ready in ${(performance.now() - begun).toFixed(0)} ms with ${running} clocks running.`);
  // The first seconds go on collecting what filling the database left behind.
  await setTimeout(20_000);
  const before = process.cpuUsage();
  await setTimeout(60_000);
  const { user, system } = process.cpuUsage(before);
  const share = (user + system) / 600_000;
  console.log(`Idle for a minute: ${share.toFixed(2)}% of a core, the stand-in included (target: under 1%).`);
  if (share >= 1 || running !== LIVE) process.exitCode = 1;
  await bot.stop();
} finally {
  await chat.close();
  rmSync(folder, { recursive: true, force: true });
}
