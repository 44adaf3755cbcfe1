import { writeFileSync } from "node:fs";
import { refereeFor, shippedScenarios } from "../dist/src/matches/scenarios.js";
import { resultOf } from "../dist/src/opponent/prospects.js";
import { answer, best } from "../dist/src/opponent/recruit.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";
import { fitStakes } from "./fit-stakes.ts";
import { fitWeights } from "./regression.ts";

// `npm run fit -- RULESET GAMES` fits the weights with which `veteran` values a position, and writes them into the ruleset.
const [ruleset, games = "1000"] = process.argv.slice(2);
const scenarios = shippedScenarios().filter((scenario) => scenario.ruleset === ruleset);
if (scenarios.length === 0) throw new Error("Name a ruleset, as in `npm run fit -- viking-raid`.");

/** A recruit who strays from the best choice one time in `rarity`, so that the fit sees what other choices lead to. */
const explorer = (rarity) => (referee, view, random) =>
  answer(referee, view, referee.opening(view), (prompt) => {
    const choices = prompt.choices();
    return random(rarity) > 0 ? best({ choices: () => choices }) : choices[random(Math.min(6, choices.length))].order;
  });

const tables = scenarios.map((scenario) => ({ referee: refereeFor(scenario), work: 0 }));
const played = Array.from({ length: Number(games) }, (_, game) => {
  // Each scenario gets an equal share of the work, so a large one gets fewer games.
  const table = tables.reduce((least, each) => (each.work < least.work ? each : least));
  const { referee } = table;
  const players = [explorer([4, 10, 30][game % 3]), explorer([4, 10, 30][Math.floor(game / 3) % 3])];
  const views = [...selfPlay(referee, players, `fit ${game}`)].map(({ state, side }) => referee.view(state, side));
  table.work += referee.subjects(views[0]).length ** 1.5;
  return { referee, views };
});

function write(file, declaration, weights) {
  const source = `/** Written by \`npm run fit -- ${ruleset} ${games}\`. */\nexport const ${declaration} = ${JSON.stringify(weights, null, 2)};\n`;
  writeFileSync(`src/rulesets/${ruleset}/${file}`, source);
}

if (ruleset === "viking-raid") {
  write("stake-weights.ts", "STAKE_WEIGHTS: Record<string, Record<string, number>>", fitStakes(played));
}
const episodes = played.map(({ referee, views }) => {
  const { outcome, score } = referee.status(views.at(-1));
  return { positions: views.slice(0, -1).map((view) => referee.traits(view)), result: resultOf(outcome, score) };
});
write("weights.ts", "WEIGHTS: Record<string, number>", fitWeights(episodes, 0.7));
console.log(`Fitted the weights to ${games} games.`);
