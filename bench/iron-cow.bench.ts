import { median } from "es-toolkit";
import { findScenario } from "../dist/src/matches/scenarios.js";
import { PLAYERS } from "../dist/src/opponent/players.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";
import { ironCow } from "../dist/src/rulesets/iron-cow/ruleset.js";
import { imaginaryDice, makeRandom } from "../dist/src/tabletop/dice.js";

const MOST_MS = 100;
const MOST_RATIO = 15;
const REPEATS = 3;
const COPIES = { across: 2, down: 5 };

/** Ten big pushes side by side on one table: ten times the elements, terrain, roads and objectives. */
function tenfold(scenario) {
  const [width, height] = scenario.table.size;
  const tiled = (items) =>
    Array.from({ length: COPIES.across * COPIES.down }, (_, copy) => {
      const moved = ([x, y]) => [x + width * (copy % COPIES.across), y + height * Math.floor(copy / COPIES.across)];
      const renamed = (name) => `${name} ${"abcdefghij"[copy]}x`;
      return items.map((item) => ({
        ...item,
        ...(item.name && { name: renamed(item.name) }),
        ...(item.partOf && { partOf: item.partOf.map(renamed) }),
        ...(item.at && { at: moved(item.at) }),
        ...(Array.isArray(item.points) && { points: item.points.map(moved) }),
      }));
    }).flat();
  return ironCow.scenario.parse({
    ...scenario,
    table: { size: [width * COPIES.across, height * COPIES.down], square: 300 },
    terrain: tiled(scenario.terrain),
    roads: tiled(scenario.roads),
    objectives: tiled(scenario.objectives),
    sides: scenario.sides.map((side) => ({ ...side, units: tiled(side.units) })),
  });
}

/** Processor time, which other work on the machine disturbs less than the clock does. */
function milliseconds(work) {
  const times = Array.from({ length: REPEATS }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return median(times);
}

/** Each turn of a game between recruits, from a fresh view, so that nothing worked out for its menus is reused. */
function timeTurns(scenario, withPanel) {
  const referee = ironCow.referee(scenario);
  const dice = imaginaryDice(makeRandom(1));
  return [...selfPlay(referee, [PLAYERS.recruit, PLAYERS.recruit], "bench")].map(({ before, side, draft }) => ({
    ruling: milliseconds(() => referee.resolve(before, referee.plan(referee.view(before, side), draft), dice)),
    panel: withPanel
      ? milliseconds(() => {
          const view = referee.view(before, side);
          referee.preview(view, referee.plan(view, draft));
          JSON.stringify(
            referee
              .menu(view, draft)
              .slice(0, 5)
              .map((prompt) => prompt.choices()),
          );
        })
      : undefined,
  }));
}

const bigPush = findScenario("iron-cow-big-push");
const small = timeTurns(findScenario("iron-cow-crossroads"), true);
const usual = timeTurns(bigPush, true);
const huge = timeTurns(tenfold(bigPush), false);

const summary = (times) => `median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`;
const rulings = (turns) => turns.map(({ ruling }) => ruling);
for (const [name, turns] of Object.entries({ crossroads: small, "big push": usual, "ten big pushes": huge })) {
  console.log(`${name}: a turn planned and ruled, ${summary(rulings(turns))}`);
  if (turns !== huge) console.log(`${name}: preview and five menus, ${summary(turns.map(({ panel }) => panel))}`);
}
const ratio = median(rulings(huge)) / median(rulings(usual));
console.log(`ten times the elements cost ${ratio.toFixed(1)} times as much`);
if (Math.max(...rulings(usual)) >= MOST_MS || ratio > MOST_RATIO) {
  console.error(`A big-push turn should take under ${MOST_MS} ms, and the ratio be at most ${MOST_RATIO}.`);
  process.exitCode = 1;
}
