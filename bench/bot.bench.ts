// The real `skald bot` process, played by taps at the stand-in for Discord. TURNS sets how many turns.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseRecord, replayRecord } from "../dist/src/matches/record.js";
import { shippedScenarios } from "../dist/src/matches/scenarios.js";
import { answerMenus, commit } from "../tests/support/bot-taps.ts";
import { labelsOf, startChat } from "../tests/support/chat.ts";

const TURNS = Number(process.env.TURNS ?? 1000);
const folder = mkdtempSync(join(tmpdir(), "skald-"));
const chat = await startChat();
const bot = spawn(process.execPath, [join(import.meta.dirname, "../dist/src/cli/main.js"), "bot"], {
  cwd: folder,
  env: { PATH: process.env.PATH, ...chat.env, DATABASE_URL: `sqlite://${join(folder, "skald.sqlite")}` },
  stdio: ["ignore", "ignore", "inherit"],
});
const megabytes = () => Number(execFileSync("ps", ["-o", "rss=", "-p", String(bot.pid)])) / 1024;
const times: Record<string, Record<string, number[]>> = {};
const memory: number[] = [];

async function playGame(scenario: string, players) {
  times[scenario] ??= {};
  const timed = async (what: string, work) => {
    const start = performance.now();
    const result = await work();
    times[scenario][what] = [...(times[scenario][what] ?? []), performance.now() - start];
    return result;
  };
  const challenge = await players[0].command(chat.channel, "game new", { scenario, opponent: players[1] });
  await players[1].click(challenge, "Accept");
  const thread = await chat.threadOf(challenge);
  const postAfter = (after) =>
    players[0].sees(thread, (it) => !it.onlyFor && labelsOf(it).includes("Board"), { after });
  let post = await postAfter(challenge);
  while (labelsOf(post).includes("Take turn") && memory.length < TURNS) {
    const text = JSON.stringify(post.components);
    const player = players.find(({ id }) => text.includes(`<@${id}>, your turn`));
    const opened = await timed("tap to panel", () => player.click(post, "Take turn"));
    await timed("autocomplete", () => player.autocomplete(thread, "order", "orders", { orders: "" }));
    const panel = await answerMenus(
      { choose: (...args) => timed("choice to panel", () => player.choose(...args)) },
      opened,
    );
    post = await timed("commit to post", async () => commit(player, panel).then(() => postAfter(post)));
    memory.push(megabytes());
  }
  if (labelsOf(post).includes("Take turn")) return;
  const summary = await timed("summary", () => players[0].sees(thread, "skald verify"));
  // In this process the referee's caches have another history, and it must rule alike.
  replayRecord(parseRecord(String(chat.filesOf(summary).at(-1).data)));
}

try {
  await chat.ready();
  const started = megabytes();
  const players = [chat.player("Ann"), chat.player("Bob")];
  const scenarios = shippedScenarios();
  for (let game = 0; memory.length < TURNS; game++) await playGame(scenarios[game % scenarios.length].id, players);
  const spread = (values: number[]) =>
    [0.5, 0.95]
      .map((share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)].toFixed(0))
      .join(" / ");
  console.log("Milliseconds, median / 95th percentile:");
  const rows = Object.entries(times).map(([id, all]) => [
    id,
    Object.fromEntries(Object.entries(all).map(([what, values]) => [what, spread(values)])),
  ]);
  console.table(Object.fromEntries(rows));
  const [last, most] = [memory.at(-1), Math.max(...memory)];
  console.log(
    `Memory: ${started.toFixed(0)} MB at the start, ${last.toFixed(0)} MB after ${TURNS} turns, ${most.toFixed(0)} MB at most (target: under 250).`,
  );
  console.log(`Requests that Discord would refuse: ${chat.refused.length}`);
  if (last >= 250 || chat.refused.length > 0) process.exitCode = 1;
} finally {
  bot.kill();
  await once(bot, "exit");
  await chat.close();
  rmSync(folder, { recursive: true, force: true });
}
