// Every command, button, menu, form and autocomplete, from the user's action to the real `skald bot`'s full answer.
import { InteractionType } from "discord-api-types/v10";
import { groupBy, mapValues, median, sortBy } from "es-toolkit";
import { CONTROLS } from "../dist/src/discord/controls.js";
import { runnablesOf } from "../src/practice/shared/commands.ts";
import { READY, runBot } from "../tests/faults/process.ts";
import { startChat, textOf } from "../tests/support/chat.ts";
import { onEachDatabase } from "./databases.ts";
import { baseline } from "./pictures.ts";
import { tourGame, tourTheRest } from "./tour.ts";
import { controlOf } from "./tourist.ts";
import { settled } from "./watching.ts";

/** With the handover by which each is nearly over. */
const GAMES = { small: ["viking-raid-quick", 12], large: ["iron-cow-big-push", 12] };

function nameOf({ type, command, data }) {
  if (!command) return controlOf(data);
  return type === InteractionType.ApplicationCommand ? `/${command}` : `/${command} autocomplete`;
}

/** A player who waits for the bot to fall idle before each action. */
function unhurried(player, bot) {
  for (const action of ["command", "autocomplete", "click", "choose", "submit"]) {
    const act = player[action];
    player[action] = (...given) => settled(bot).then(() => act(...given));
  }
  return player;
}

console.log(`Baseline: ${baseline().toFixed(0)} ms`);
await onEachDatabase(async (url, database) => {
  const chat = await startChat({ acknowledgeWithinMs: 60_000, botPermissions: ["CreatePrivateThreads"] });
  const bot = runBot(chat, { DATABASE_URL: url });
  const timings = [];
  let stage = "";
  const begin = chat.interactions.begin.bind(chat.interactions);
  chat.interactions.begin = (trigger) => {
    const [start, during, interaction] = [performance.now(), stage, begin(trigger)];
    interaction.answered.then(({ message }) => {
      const refused = message && textOf(message).startsWith("⚠️");
      timings.push({ name: nameOf(trigger) + (refused ? " (refused)" : ""), during, ms: performance.now() - start });
    });
    return interaction;
  };
  const newPlayer = (...who) => unhurried(chat.player(...who), bot);
  try {
    await bot.says(READY);
    for (const [size, [scenario, lateAfter]] of Object.entries(GAMES)) {
      await tourGame(chat, [newPlayer("Ann"), newPlayer("Bob")], scenario, lateAfter, (when) => {
        stage = `${size}, ${when}`;
      });
    }
    stage = "elsewhere";
    await tourTheRest(chat, newPlayer);
  } finally {
    await bot.kill();
    await chat.close();
  }

  const byName = groupBy(sortBy(timings, ["name"]), ({ name }) => name);
  const medians = (all) =>
    mapValues(
      groupBy(all, ({ during }) => during),
      (it) => Math.round(median(it.map(({ ms }) => ms))),
    );
  console.log(`${database}, median ms:`);
  console.table(mapValues(byName, medians), [...new Set(timings.map(({ during }) => during))]);
  const all = [...chat.world.commands.flatMap(runnablesOf).map(({ name }) => `/${name}`), ...Object.keys(CONTROLS)];
  const missed = all.filter((name) => !byName[name]);
  console.log(
    `${all.length - missed.length} of ${all.length} commands and controls timed. Not reached: ${missed.join(", ") || "none"}.`,
  );
  if (chat.refused.length > 0) process.exitCode = 1;
});
