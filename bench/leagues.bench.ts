// A big Swiss in the real `skald bot` process, at a stand-in with Discord's rate limits. PLAYERS sets how big.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { median, range } from "es-toolkit";
import { LeagueEdit } from "../dist/src/leagues/edit.js";
import { noteResult } from "../dist/src/leagues/games.js";
import { fixturesOf, newLeague } from "../dist/src/leagues/league.js";
import { advance, start } from "../dist/src/leagues/season.js";
import { findScenario } from "../dist/src/matches/scenarios.js";
import { labelsOf, startChat, textOf } from "../tests/support/chat.ts";

const PLAYERS = Number(process.env.PLAYERS ?? 256);
const scenario = "viking-raid-quick";

async function timed(work) {
  const began = performance.now();
  await work();
  return Math.round(performance.now() - began);
}

/** Milliseconds to pair each round of a whole season, with results made up. */
async function pairings(format: string, games: number) {
  const unsaid = { mostPlayers: null, rounds: null, roundDays: null, promoted: 2 };
  const divisions = format === "round-robin" ? Math.ceil(PLAYERS / 16) : 1;
  const terms = {
    format,
    games,
    atOnce: games,
    divisions,
    scenarios: [findScenario(scenario)],
    pace: "daily",
    ...unsaid,
  };
  const edit = new LeagueEdit(newLeague({ id: "bench", terms }), { now: () => 0, outages: () => [] });
  edit.league.entrants = range(PLAYERS).map((id) => ({ id: String(id), name: "", division: 0, withdrawn: null }));
  start(edit, []);
  const times = [];
  while (edit.league.stage === "running") {
    times.push(await timed(() => advance(edit)));
    for (const [index, { id }] of fixturesOf(edit.league).entries()) {
      noteResult(edit, id, { winner: ((index * 7919) % 11) % 2, score: [index % 17, index % 13], ending: "" });
    }
  }
  return { rounds: edit.league.round, "median ms": median(times), "slowest ms": Math.max(...times) };
}

console.log(`Pairing a round for ${PLAYERS} players (target: under 1000 ms):`);
const seasons = {};
for (const format of ["swiss", "ladder", "knockout", "round-robin"]) {
  for (const games of [2, 1]) seasons[`${format}, games:${games}`] = await pairings(format, games);
}
console.table(seasons);
if (Object.values(seasons).some((season) => season["slowest ms"] >= 1000)) process.exitCode = 1;

const folder = mkdtempSync(join(tmpdir(), "skald-"));
const chat = await startChat({ rateLimits: true });
const bot = spawn(process.execPath, [join(import.meta.dirname, "../dist/src/cli/main.js"), "bot"], {
  cwd: folder,
  env: { PATH: process.env.PATH, ...chat.env, DATABASE_URL: `sqlite://${join(folder, "skald.sqlite")}` },
  stdio: ["ignore", "ignore", "inherit"],
});

try {
  await chat.ready();
  const [olga, ann, bob] = ["Olga", "Ann", "Bob"].map((name) => chat.player(name, { permissions: ["ManageGuild"] }));
  const publicly = async (player, command, options, words) => {
    const after = chat.posts(chat.channel).at(-1);
    await player.command(chat.channel, command, options);
    return player.sees(chat.channel, words, { after });
  };
  /** A friendly game in the league's own channel, from Accept to its first post, and a tap on that. */
  const friendly = async () => {
    const challenge = await publicly(ann, "game new", { scenario, opponent: bob }, (it) =>
      labelsOf(it).includes("Accept"),
    );
    let post;
    const opening = await timed(async () => {
      await bob.click(challenge, "Accept");
      post = await ann.sees(await chat.threadOf(challenge), (it) => labelsOf(it).includes("Take turn"));
    });
    return { post, opening };
  };
  const tap = async ({ post }) => {
    await setTimeout(500);
    return timed(() => ann.click(post, "Take turn"));
  };
  await friendly();
  const game = await friendly();
  const quiet = [];
  for (const _ of range(20)) quiet.push(await tap(game));

  const card = await publicly(olga, "league create", { name: "Open", scenario, format: "swiss" }, "Tie-breaks");
  const joins = [];
  for (const number of range(PLAYERS))
    joins.push(await timed(() => chat.player(`Player ${number}`).click(card, "Join")));
  const began = performance.now();
  const paired = await timed(() => olga.command(chat.channel, "league start"));
  const during = await friendly();
  const busy = [];
  const games = PLAYERS - (PLAYERS % 2);
  while (chat.threads().length < games + 3) busy.push(await tap(game));
  const seconds = Math.round((performance.now() - began) / 1000);

  const pages = [];
  const listed = new Set();
  let page;
  do {
    pages.push(
      await timed(async () => {
        page = await (page ? olga.click(page, /▶/) : olga.command(chat.channel, "league standings"));
      }),
    );
    for (const id of textOf(page).match(/<@\d+>/g)) listed.add(id);
  } while (labelsOf(page).some((label) => label.endsWith("▶")));

  const spread = (times) => `${median(times)} ms median, ${Math.max(...times)} ms at most`;
  console.log(`Join: ${spread(joins)}. /league start, paired and saved: ${paired} ms.`);
  console.log(`${games} threads opened in ${seconds} s, with ${chat.refused.length} requests refused or rate-limited.`);
  console.log(`A tap in another game: ${spread(quiet)} before; ${spread(busy)} meanwhile.`);
  console.log(`Opening another game in the same channel: ${game.opening} ms before; ${during.opening} ms meanwhile.`);
  console.log(`Standings: ${listed.size} players on ${pages.length} pages, each ${spread(pages)}.`);
  if (chat.refused.length > 0 || listed.size !== PLAYERS) process.exitCode = 1;
} finally {
  bot.kill();
  await once(bot, "exit");
  await chat.close();
  rmSync(folder, { recursive: true });
}
