// The real `skald bot` process, played by taps at the stand-in for Discord: 1,000 turns of each game, or of RULESET.
// With TURNS, one process plays that many of them together. TABLES plays several at once.
import { mapValues, median, range } from "es-toolkit";
import { parseRecord, replayRecord } from "../dist/src/matches/record.js";
import { shippedScenarios } from "../dist/src/matches/scenarios.js";
import { RULESETS } from "../dist/src/rulesets/registry.js";
import { calledBy, latestPost, startGame } from "../tests/faults/playing.ts";
import { READY, runBot } from "../tests/faults/process.ts";
import { answerMenus, commit } from "../tests/support/bot-taps.ts";
import { labelsOf, startChat } from "../tests/support/chat.ts";
import { onEachDatabase } from "./databases.ts";
import { baseline } from "./pictures.ts";
import { spreadOf, watchMemory } from "./watching.ts";

const TURNS = Number(process.env.TURNS ?? 1000);
const TABLES = Number(process.env.TABLES ?? 1);
/** Until then only shipped scenarios are played. After it, every other game is on a newly generated map. */
const SHIPPED_TURNS = 1000;
/** The turns at each end of a game that are compared, leaving out the two of deployment. */
const ENDS = 4;
/** Reading the memory holds up the stand-in, and so the other tables. */
const TURNS_A_READING = 10;

async function playGame(chat, gauge, scenario: string, { channel, players }, { times, memory }) {
  const note = (what: string, ms: number) => {
    times[what] ??= [];
    times[what].push(ms);
  };
  const timed = async (what: string, work) => {
    const start = performance.now();
    const result = await work();
    note(what, performance.now() - start);
    return result;
  };
  const thread = await startGame(chat, channel, players, { scenario });
  const postAfter = (last) => chat.until(() => latestPost(chat, thread) !== last && latestPost(chat, thread));
  const turns: { ms: number; pictures: number }[] = [];
  for (let post = latestPost(chat, thread); calledBy(post, players); ) {
    if (memory.length >= TURNS) return;
    const [start, player] = [performance.now(), calledBy(post, players)];
    const opened = await timed("tap to panel", () => player.click(post, "Take turn"));
    await timed("autocomplete", () => player.autocomplete(thread, "order", "orders", { orders: "" }));
    let pictures = chat.imagesOf(opened).length;
    const choose = async (...args) => {
      const next = await timed("choice to panel", () => player.choose(...args));
      pictures += chat.imagesOf(next).length;
      return next;
    };
    const panel = await answerMenus({ choose }, opened);
    post = await timed("commit to post", async () => {
      await timed("receipt", () => commit(player, panel));
      return postAfter(post);
    });
    turns.push({ ms: performance.now() - start, pictures: pictures + chat.imagesOf(post).length });
    memory.push(memory.length % TURNS_A_READING === 0 ? gauge.now() : memory.at(-1));
  }
  const summary = await timed("summary", () => players[0].sees(thread, "skald verify"));
  for (const [end, some] of Object.entries({ first: turns.slice(2, 2 + ENDS), last: turns.slice(-ENDS) })) {
    for (const { ms, pictures } of some) {
      note(`${end} turns`, ms);
      note(`${end}, a picture`, ms / pictures);
    }
  }
  // In this process the referee's caches have another history, and it must rule alike.
  replayRecord(parseRecord(String(chat.filesOf(summary).at(-1).data)));
  // Or the stand-in would keep every picture.
  chat.community.deleteChannel(thread);
}

/** Saves a generated map on the server under a name of its own, plays it and deletes it. */
async function onNewMap(
  chat,
  { channel, players: [organiser] },
  number: number,
  play: (scenario: string) => Promise<void>,
) {
  const names = async () =>
    (await organiser.autocomplete(channel, "scenario delete", "scenario")).map(({ value }) => value);
  const terms = { ruleset: RULESETS[(number >> 1) % RULESETS.length].id, seed: String(number) };
  const after = { id: chat.world.newId() };
  await organiser.command(channel, "scenario generate", terms);
  await organiser.click(await organiser.sees(channel, (it) => labelsOf(it).includes("Save"), { after }), "Save");
  const [scenario] = await names();
  await play(scenario);
  await organiser.command(channel, "scenario delete", { scenario });
}

const plain = baseline();

async function measure(url: string, title: string, scenarios, limit: number) {
  const chat = await startChat({ acknowledgeWithinMs: 60_000 });
  const bot = runBot(chat, { DATABASE_URL: url });
  const gauge = watchMemory(bot);
  const tables = range(TABLES).map(() => {
    const guild = chat.community.addGuild("Club");
    const players = [chat.player("Ann", { guild, permissions: ["ManageGuild"] }), chat.player("Bob", { guild })];
    return { channel: chat.community.addChannel(guild, "games"), players };
  });
  const [times, memory] = [{}, []];
  const play = (table, scenario: string, row = scenario) => {
    times[row] ??= {};
    return playGame(chat, gauge, scenario, table, { times: times[row], memory });
  };
  let games = 0;
  const keepPlaying = async (table) => {
    while (memory.length < TURNS) {
      const game = games++;
      if (memory.length < SHIPPED_TURNS || game % 2 === 0) await play(table, scenarios[game % scenarios.length].id);
      else await onNewMap(chat, table, game, (scenario) => play(table, scenario, "generated maps"));
    }
  };
  try {
    await bot.says(READY);
    const started = gauge.now();
    await Promise.all(tables.map(keepPlaying));
    console.log(`${title}, median / 95th percentile in ms. The baseline is ${plain.toFixed(0)} ms.`);
    console.table(mapValues(times, (row) => mapValues(row, (values) => spreadOf(values, 0.95))));
    const tenths = range(10).map((tenth) => median(memory.slice((TURNS * tenth) / 10, (TURNS * (tenth + 1)) / 10)));
    console.log(`Memory in MB: ${started} at the start; in each tenth of ${TURNS} turns, ${tenths.join(", ")}.`);
    console.log(`At the end ${memory.at(-1)} (target: under ${limit}), and ${gauge.most()} at most.`);
    console.log(`Requests that Discord would refuse: ${chat.refused.length}`);
    if (memory.at(-1) >= limit || chat.refused.length > 0) process.exitCode = 1;
  } finally {
    await bot.kill();
    await chat.close();
  }
}

const rulesets = RULESETS.filter(({ id }) => id === (process.env.RULESET ?? id));
for (const group of process.env.TURNS ? [rulesets] : rulesets.map((each) => [each])) {
  const scenarios = shippedScenarios().filter(({ ruleset }) => group.some(({ id }) => id === ruleset));
  const title = group.map(({ name }) => name).join(" and ");
  const limit = process.env.TURNS ? 300 : 250;
  await onEachDatabase((url, database) => measure(url, `${title} on ${database}`, scenarios, limit));
}
