import { writeFileSync } from "node:fs";
import { minBy } from "es-toolkit";
import { refereeFor, shippedScenarios } from "../dist/src/matches/scenarios.js";
import { imaginaryDice, makeRandom } from "../dist/src/tabletop/dice.js";

/** Reads `npm run SCRIPT -- RULESET COUNT`, and gives the ruleset's tables to play on and a way to save its weights. */
export function fitting(script, usualCount) {
  const [ruleset, count = usualCount] = process.argv.slice(2);
  const scenarios = shippedScenarios().filter((scenario) => scenario.ruleset === ruleset);
  if (scenarios.length === 0) throw new Error(`Name a ruleset, as in \`npm run ${script} -- viking-raid\`.`);
  const tables = scenarios.map(refereeFor).map((referee) => {
    const view = referee.view(referee.setUp(imaginaryDice(makeRandom(1))), 0);
    return { referee, cost: referee.subjects(view).length ** 1.5, work: 0 };
  });
  return {
    ruleset,
    count: Number(count),
    /** Each scenario gets an equal share of the work, so a large one gets fewer games. */
    nextReferee() {
      const table = minBy(tables, ({ work }) => work);
      table.work += table.cost;
      return table.referee;
    },
    write(weights, file = "weights.ts", declaration = "WEIGHTS: Record<string, number>") {
      const heading = `/** Written by \`npm run ${script} -- ${ruleset} ${count}\`. */`;
      const source = `${heading}\nexport const ${declaration} = ${JSON.stringify(weights, null, 2)};\n`;
      writeFileSync(`src/rulesets/${ruleset}/${file}`, source);
    },
  };
}
