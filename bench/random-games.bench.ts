import { refereeFor, shippedScenarios } from "../dist/src/matches/scenarios.js";
import { PLAYERS } from "../dist/src/opponent/players.js";
import { selfPlay } from "../dist/src/opponent/self-play.js";
import { RULESETS } from "../dist/src/rulesets/registry.js";
import { makeRandom } from "../dist/src/tabletop/dice.js";
import { checkMenu } from "../tests/rulesets/playing.ts";

// Random games of each ruleset, checked at every turn. Larger scenarios get fewer of them.
const GAMES = Number(process.env.GAMES ?? 2000);
const { random, recruit } = PLAYERS;
const sample = makeRandom(1);

for (const ruleset of RULESETS.filter(({ id }) => id === (process.env.RULESET ?? id))) {
  const { checkTurn } = await import(`../tests/${ruleset.id}/invariants.ts`);
  const tables = shippedScenarios()
    .filter((scenario) => scenario.ruleset === ruleset.id)
    .map((scenario) => ({ id: scenario.id, referee: refereeFor(scenario), games: 0, turns: 0, choices: 0, work: 0 }));
  for (let game = 0; game < GAMES; game++) {
    const table = tables.reduce((least, each) => (each.work < least.work ? each : least));
    // Two random sides seldom meet, so in half the games one of them goes looking for a fight.
    const players = [
      [random, random],
      [recruit, random],
      [random, random],
      [random, recruit],
    ][table.games % 4];
    const seed = `${process.env.SEED ?? "bench"} ${table.games++}`;
    try {
      for (const turn of selfPlay(table.referee, players, seed)) {
        checkTurn(table.referee, turn);
        const everyChoice = table.turns++ % 50 === 0;
        const view = table.referee.view(turn.before, turn.side);
        table.choices += checkMenu(table.referee, view, turn.draft, everyChoice ? undefined : sample);
        table.work += table.referee.subjects(view).length ** 2;
      }
    } catch (error) {
      throw new Error(`${table.id}, seed “${seed}”`, { cause: error });
    }
  }
  console.table(tables, ["id", "games", "turns", "choices"]);
}
console.log("Every game ended, every turn kept the rules, and every choice tried was accepted.");
