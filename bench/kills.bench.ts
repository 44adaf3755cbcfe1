// Kills the real `skald bot` at random moments in real games. KILLS sets how often, on each database,
// and MINUTES stops it sooner on a slow machine.
import { shippedScenarios } from "../dist/src/matches/scenarios.js";
import { surviveKills } from "../tests/faults/kills.ts";
import { onEachDatabase } from "./databases.ts";

const kills = Number(process.env.KILLS ?? 200);
const ironCow = shippedScenarios().find(({ ruleset }) => ruleset === "iron-cow");
const tables = [
  ["viking-raid-quick", false],
  ["viking-raid-quick", true],
  [ironCow.id, false],
];

await onEachDatabase(async (url, name) => {
  const deadline = Date.now() + Number(process.env.MINUTES ?? Infinity) * 60_000;
  console.table({ [name]: await surviveKills({ url, kills, tables, deadline }) });
  console.log("No turn was lost, repeated or rolled again, and every post arrived once.");
});
