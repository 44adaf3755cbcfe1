// How fast the real `skald bot` answers one game, with and without the veteran thinking without a pause for two others.
import { setTimeout } from "node:timers/promises";
import { mapValues, median, range } from "es-toolkit";
import { calledBy, playTurns, startGame } from "../tests/faults/playing.ts";
import { READY, runBot } from "../tests/faults/process.ts";
import { startChat, textOf } from "../tests/support/chat.ts";
import { onEachDatabase } from "./databases.ts";
import { settled, spreadOf, watchMemory } from "./watching.ts";

const OTHERS = 2;
/** The two conditions take turns, so that a change in the machine's speed falls on both. */
const ROUNDS = 3;
const TAPS = 20;
const PAUSE = 100;

/** Presses Suggest again as soon as it is answered, and gives how often. */
async function keepAsking({ player, thread }, signal: AbortSignal): Promise<number> {
  let [panel, count] = [await player.command(thread, "hand"), 0];
  for (; !signal.aborted; count++) {
    panel = await player.click(panel, "Suggest");
    if (!textOf(panel).includes("Suggested")) throw new Error(textOf(panel));
  }
  return count;
}

await onEachDatabase(async (url, database) => {
  const chat = await startChat();
  const bot = runBot(chat, { DATABASE_URL: url });
  const memory = watchMemory(bot);
  try {
    await bot.says(READY);
    const players = [chat.player("Ann"), chat.player("Bob")];
    const thread = await startGame(chat, chat.channel, players, { scenario: "viking-raid" });
    const post = await playTurns(chat, thread, players, 6);
    const player = calledBy(post, players);
    const others = [];
    for (const number of range(OTHERS)) {
      const other = chat.player(`Cat ${number}`);
      const terms = { scenario: number % 2 ? "iron-cow-crossroads" : "viking-raid", level: "veteran" };
      const theirs = await startGame(chat, chat.channel, [other, chat.bot], terms);
      await playTurns(chat, theirs, [other], 1);
      others.push({ player: other, thread: theirs });
    }

    const actions = {
      "tap to panel": () => player.click(post, "Take turn"),
      autocomplete: () => player.autocomplete(thread, "order", "orders", { orders: "" }),
    };
    const times = mapValues(actions, () => ({ idle: [], thinking: [] }));
    const play = async (condition: string) => {
      for (const _ of range(TAPS)) {
        for (const [name, act] of Object.entries(actions)) {
          const start = await setTimeout(PAUSE).then(() => performance.now());
          await act();
          times[name][condition].push(performance.now() - start);
        }
      }
    };
    let suggestions = 0;
    for (const _ of range(ROUNDS)) {
      await settled(bot);
      await play("idle");
      const done = new AbortController();
      const asking = others.map((other) => keepAsking(other, done.signal));
      await play("thinking");
      done.abort();
      for (const count of await Promise.all(asking)) suggestions += count;
    }

    console.log(`${database}, median / 95th percentile in ms. The veteran made ${suggestions} suggestions meanwhile.`);
    console.table(
      mapValues(times, ({ idle, thinking }) => ({
        "veteran idle": spreadOf(idle, 0.95),
        "veteran thinking": spreadOf(thinking, 0.95),
        "ratio of medians": (median(thinking) / median(idle)).toFixed(2),
      })),
    );
    console.log(`Memory at most: ${memory.most()} MB.`);
    if (chat.refused.length > 0) process.exitCode = 1;
  } finally {
    await bot.kill();
    await chat.close();
  }
});
