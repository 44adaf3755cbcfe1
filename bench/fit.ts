import { writeFileSync } from "node:fs";
import { refereeFor, shippedScenarios } from "../dist/src/matches/scenarios.js";
import { logistic, resultOf } from "../dist/src/opponent/prospects.js";
import { answer, best } from "../dist/src/opponent/recruit.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";

// `npm run fit -- RULESET GAMES` fits the weights with which `veteran` values a position, and writes its weights.ts.
const [ruleset, games = "1500"] = process.argv.slice(2);
const scenarios = shippedScenarios().filter((scenario) => scenario.ruleset === ruleset);
if (scenarios.length === 0) throw new Error("Name a ruleset, as in `npm run fit -- viking-raid`.");

/** A recruit who strays from the best choice one time in `rarity`, so that the fit sees what other choices lead to. */
const explorer = (rarity) => (referee, view, random) =>
  answer(referee, view, referee.opening(view), (prompt) => {
    const choices = prompt.choices();
    return random(rarity) > 0 ? best({ choices: () => choices }) : choices[random(Math.min(5, choices.length))].order;
  });

const names = new Map();
const tables = scenarios.map((scenario) => ({ referee: refereeFor(scenario), work: 0 }));
const played = Array.from({ length: Number(games) }, (_, game) => {
  // Each scenario gets an equal share of the work, so a large one gets fewer games.
  const table = tables.reduce((least, each) => (each.work < least.work ? each : least));
  const { referee } = table;
  const players = [explorer([3, 8, 20][game % 3]), explorer([3, 8, 20][Math.floor(game / 3) % 3])];
  const views = [...selfPlay(referee, players, `fit ${game}`)].map(({ state, side }) => referee.view(state, side));
  const { outcome, score } = referee.status(views.pop());
  table.work += views.length * referee.subjects(views[0]).length;
  const positions = views.map((view) =>
    Object.entries(referee.traits(view)).map(([name, amount]) => {
      if (!names.has(name)) names.set(name, names.size);
      return [names.get(name), amount];
    }),
  );
  return { positions, result: resultOf(outcome, score) };
});

// TD(λ): each position is taught a blend of how the next ones looked and how the game ended, which is far less noisy
// than the result alone. Each round is a Newton step of a logistic regression, solved by Gauss–Seidel sweeps.
const LAMBDA = 0.75;
const RIDGE = 1;
const weights = new Float64Array(names.size);
for (let round = 0; round < 25; round++) {
  const slope = weights.map((weight) => -RIDGE * weight);
  const curve = [...weights].map((_, row) => weights.map((_, column) => (row === column ? RIDGE : 0)));
  for (const { positions, result } of played) {
    let target = result;
    for (const traits of positions.toReversed()) {
      const chance = logistic(traits.reduce((sum, [index, amount]) => sum + weights[index] * amount, 0));
      for (const [row, amount] of traits) {
        slope[row] += (target - chance) * amount;
        for (const [column, other] of traits) curve[row][column] += (0.02 + chance * (1 - chance)) * amount * other;
      }
      target = LAMBDA * target + (1 - LAMBDA) * chance;
    }
  }
  const step = new Float64Array(names.size);
  for (let sweep = 0; sweep < 2000; sweep++) {
    for (const [row, cells] of curve.entries()) {
      const change = (slope[row] - cells.reduce((sum, cell, column) => sum + cell * step[column], 0)) / cells[row];
      // A weight that turned negative by coincidence would teach the search to throw men away.
      step[row] = Math.max(step[row] + change, -weights[row]);
    }
  }
  for (const index of weights.keys()) weights[index] += step[index];
}

const lines = [...names.keys()]
  .sort()
  .map((name) => `  ${JSON.stringify(name)}: ${Number(weights[names.get(name)].toFixed(3))},\n`);
writeFileSync(
  `src/rulesets/${ruleset}/weights.ts`,
  `/** Written by \`npm run fit -- ${ruleset} ${games}\`. */\nexport const WEIGHTS: Record<string, number> = {\n${lines.join("")}};\n`,
);
console.log(`Fitted ${names.size} weights to ${games} games.`);
