// The real `skald bot` with 10,000 live and 100,000 finished games: its start, its memory, bursts of 200 players
// and a steady stream.
// The games are copies of three that it has played. The finished ones lack their turns, which would fill 20 GB.

import { setTimeout } from "node:timers/promises";
import { chunk, range } from "es-toolkit";
import { shippedScenarios } from "../dist/src/matches/scenarios.js";
import { openStore } from "../dist/src/store/store.js";
import { calledBy, latestPost, playTurns, startGame } from "../tests/faults/playing.ts";
import { READY, runBot } from "../tests/faults/process.ts";
import { rowsOf } from "../tests/store/fixtures.ts";
import { buttonsOf, menusOf, startChat, textOf } from "../tests/support/chat.ts";
import { onEachDatabase } from "./databases.ts";
import { cpuOf, processesOf, settled, spreadOf, watchMemory } from "./watching.ts";

const LIVE = Number(process.env.LIVE ?? 10_000);
const FINISHED = 10 * LIVE;
const SERVERS = 200;
const BURST = 200;
const STEADY = { perSecond: 20, seconds: 30 };
/** What a player sends, in order. Each of the steady stream's players is in a game that the bot has not yet read. */
const VISIT = ["autocomplete", "hand", "autocomplete", "choice", "autocomplete", "commit"];
const VISITORS = Math.ceil((STEADY.perSecond * STEADY.seconds) / VISIT.length);

async function playOriginals(chat, url: string) {
  const bot = runBot(chat, { DATABASE_URL: url });
  await bot.says(READY);
  const players = [chat.player("Ann"), chat.player("Bob")];
  const ironCow = shippedScenarios().find(({ ruleset }) => ruleset === "iron-cow").id;
  const threads = [];
  for (const scenario of ["viking-raid", ironCow, "viking-raid-quick"]) {
    threads.push(await startGame(chat, chat.channel, players, { scenario }));
    await playTurns(chat, threads.at(-1), players, 4);
  }
  await players[0].click(await players[0].command(threads[2], "game resign"), "Confirm");
  await players[0].sees(threads[2], "skald verify");
  await bot.kill("SIGTERM");
  const rows = await rowsOf(url);
  return threads.map((thread, index) => {
    const post = latestPost(chat, thread);
    const id = buttonsOf(post)[0].custom_id.split(":")[1];
    const own = rows.filter(({ key, value }) => (key + value).includes(id) && (index < 2 || !key.startsWith("turns/")));
    const toPlay = calledBy(post, players) ?? players[0];
    const names = [id, chat.guild.id, chat.channel.id, thread.id, toPlay.id, players.find((it) => it !== toPlay).id];
    return { thread, names, rows: own };
  });
}

/** Gives a player, and their thread, in each of the first live games. */
async function copyGames(chat, url: string, originals) {
  const { world, community } = chat;
  const channels = range(SERVERS).map(() => community.addChannel(community.addGuild("Club"), "games"));
  const store = await openStore({ url });
  const seats = [];
  for (const batch of chunk(range(LIVE + FINISHED), 500)) {
    const changes = batch.flatMap((number) => {
      const { thread, names, rows } = originals[number < LIVE ? number % 2 : 2];
      const { id: parentId, guildId } = channels[number % SERVERS];
      const copy = { ...thread, id: world.newId(), guildId, parentId };
      if (number < LIVE) world.channels.set(copy.id, copy);
      const player = number < BURST + VISITORS && chat.player("Cat", { guild: world.guild(guildId) });
      if (player) seats.push({ player, thread: copy });
      const fresh = [`copy${number}`, guildId, parentId, copy.id, player ? player.id : world.newId(), world.newId()];
      const renamed = (text) => names.reduce((all, name, at) => all.replaceAll(name, fresh[at]), text);
      return rows.map(({ key, value }) => ({ key: renamed(key), text: renamed(value) }));
    });
    await store.commit(changes);
  }
  await store.close();
  return seats;
}

async function burst(bot, begin: () => { acknowledged; answered; acknowledgedInMs? }[]) {
  const start = performance.now();
  const cpuBefore = cpuOf(bot);
  const interactions = begin();
  await Promise.all(interactions.map(({ acknowledged }) => acknowledged));
  const cpu = Math.round(cpuOf(bot) - cpuBefore);
  const answers = await Promise.all(interactions.map(({ answered }) => answered));
  const refused = answers.find(({ message }) => textOf(message).startsWith("⚠️"));
  if (refused) throw new Error(textOf(refused.message));
  const slowest = Math.max(...interactions.map(({ acknowledgedInMs }) => acknowledgedInMs));
  return { answers, cpu, slowest: Math.round(slowest), all: Math.round(performance.now() - start) };
}

function commitOn(chat, { player, thread }, message) {
  const { custom_id } = buttonsOf(message).find(({ label }) => label === "Commit");
  // As if Confirm had been pressed, where it is asked for.
  const data = { custom_id: `${custom_id}:sure`, component_type: 2 };
  return chat.interactions.begin({ type: 3, userId: player.id, channel: thread, message, data });
}

/** Players arrive at a fixed rate, whether or not earlier ones have been answered. Gives how long they waited. */
async function steadily(chat, seats) {
  const times = { autocomplete: [], other: [], whole: [] };
  const gap = 1000 / STEADY.perSecond;
  // An odd number of slots between one player's actions, so that the kinds are interleaved.
  const pause = gap * (3 * VISIT.length + 1);
  const start = performance.now();
  const visit = async (seat, number: number) => {
    const { app } = seat.player;
    let panel;
    const actions = {
      autocomplete: () => app.command(seat.thread.id, "order", { orders: "" }, "orders"),
      hand: () => app.command(seat.thread.id, "hand"),
      choice() {
        const [{ custom_id, options }] = menusOf(panel);
        return app.use(panel, custom_id, [options[0].value]);
      },
      commit: () => commitOn(chat, seat, panel),
    };
    for (const [step, action] of VISIT.entries()) {
      await setTimeout(Math.max(0, start + number * gap * VISIT.length + step * pause - performance.now()));
      const [sent, interaction] = [performance.now(), actions[action]()];
      panel = (await interaction.answered).message ?? panel;
      times[action === "autocomplete" ? action : "other"].push(interaction.acknowledgedInMs);
      if (action !== "autocomplete") times.whole.push(performance.now() - sent);
    }
  };
  await Promise.all(seats.map(visit));
  return times;
}

await onEachDatabase(async (url, name) => {
  // Lateness is measured here, not refused.
  const chat = await startChat({ acknowledgeWithinMs: 60_000 });
  let bot: ReturnType<typeof runBot>;
  try {
    const everyone = await copyGames(chat, url, await playOriginals(chat, url));
    const seats = everyone.slice(0, BURST);
    const start = performance.now();
    bot = runBot(chat, { DATABASE_URL: url });
    const peak = watchMemory(bot).most;
    await bot.says(READY);
    const ready = Math.round(performance.now() - start);
    const cpuToStart = Math.round(cpuOf(bot));
    const atRest = peak();
    const panels = await burst(bot, () => seats.map(({ player, thread }) => player.app.command(thread.id, "hand")));
    const commits = await burst(bot, () => panels.answers.map(({ message }, at) => commitOn(chat, seats[at], message)));
    const played = seats.filter((_, at) => textOf(commits.answers[at].message).includes("Committed"));
    while (played.some(({ thread }) => !latestPost(chat, thread))) await setTimeout(200);
    await settled(bot);
    const cpuBefore = processesOf(bot).map(cpuOf);
    const steady = await steadily(chat, everyone.slice(BURST));
    const figures = {
      "ready, ms (target: under 5,000)": ready,
      "ready: main thread's processor time, ms": cpuToStart,
      "memory when ready, MB": atRest,
      "memory at most, MB (target: under 300)": peak(),
      "200 panels: last acknowledged, ms (target: under 3,000)": panels.slowest,
      "200 panels: processor time until then, ms": panels.cpu,
      "200 panels: last shown, ms": panels.all,
      "200 commits: last acknowledged, ms (target: under 3,000)": commits.slowest,
      "200 commits: processor time until then, ms": commits.cpu,
      "200 commits: last answered, ms": commits.all,
      "turns played and posted": played.length,
      "20 a second: autocomplete, median / p99 ms (target: p99 under 50)": spreadOf(steady.autocomplete, 0.99),
      "20 a second: other acknowledgements, median / p99 ms (target: p99 under 50)": spreadOf(steady.other, 0.99),
      "20 a second: their whole answers, median / p99 ms": spreadOf(steady.whole, 0.99),
      "20 a second: processor time for each, main thread / painter's, ms": processesOf(bot)
        .slice(0, 2)
        .map((each, at) => Math.round((cpuOf(each) - cpuBefore[at]) / (VISITORS * VISIT.length)))
        .join(" / "),
    };
    console.log(`${name}, with ${LIVE} live and ${FINISHED} finished games:`);
    console.table(figures);
    const late = Math.max(panels.slowest, commits.slowest) >= 3000;
    if (ready >= 5000 || peak() >= 300 || late || chat.refused.length > 0) process.exitCode = 1;
  } finally {
    await bot?.kill();
    await chat.close();
  }
});
