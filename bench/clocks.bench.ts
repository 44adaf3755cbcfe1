// How much waiting advance orders save, and what 10,000 running clocks cost while nothing is due.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chunk, range } from "es-toolkit";
import { startBot } from "../dist/src/cli/start-bot.js";
import { onTurn } from "../dist/src/matches/advance-orders.js";
import { startClock } from "../dist/src/matches/clocks.js";
import { Games } from "../dist/src/matches/games.js";
import { newGame } from "../dist/src/matches/new-game.js";
import { Outbox } from "../dist/src/matches/outbox.js";
import { preferencesOf } from "../dist/src/matches/preferences.js";
import { refereeFor, shippedScenarios } from "../dist/src/matches/scenarios.js";
import { PLAYERS } from "../dist/src/opponent/players.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";
import { openStore } from "../dist/src/store/store.js";
import { startChat } from "../tests/support/chat.ts";

const GAMES = Number(process.env.GAMES ?? 20);
const LIVE = 10_000;

/** Both sides press "Commit and play on" whenever they are asked. Without advance orders every turn needs a person. */
function handovers(referee, seed: string) {
  const count = { turns: 0, asked: 0 };
  const sides = [0, 1].map(() => ({ auto: "off", unattended: 0, since: [] }));
  const players = sides.map((side) => (_, view, random) => {
    const desk = onTurn(referee, view, { ...side, draft: null, undo: [], revision: 0, notes: [] }, side.since);
    const asked = desk.auto === "off";
    Object.assign(side, { auto: "goals", unattended: asked ? 0 : side.unattended + 1, since: [] });
    count.turns++;
    count.asked += Number(asked);
    return asked ? PLAYERS.recruit(referee, view, random) : desk.draft;
  });
  for (const { state, events } of selfPlay(referee, players, seed)) {
    for (const eye of [0, 1])
      sides[eye].since.push({ view: referee.view(state, eye), seen: referee.witness(events, eye) });
  }
  return count;
}

const rows = shippedScenarios().map((scenario) => {
  const counts = range(GAMES).map((game) => handovers(refereeFor(scenario), `handovers ${game}`));
  const [without, asked] = ["turns", "asked"].map(
    (field) => counts.reduce((sum, each) => sum + each[field], 0) / GAMES,
  );
  return [
    scenario.id,
    { without: without.toFixed(1), with: asked.toFixed(1), fewer: `${Math.round(100 - (100 * asked) / without)}%` },
  ];
});
console.log(
  `Handovers a game that need a person, without and with advance orders, over ${GAMES} games (aim: a third fewer):`,
);
console.table(Object.fromEntries(rows));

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
