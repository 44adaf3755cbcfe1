import { describe, expect, test } from "vitest";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";
import { rulesetNamed } from "../../src/rulesets/registry.ts";
import { imaginaryDice, makeRandom } from "../../src/tabletop/dice.ts";
import { checkMenu } from "./playing.ts";

const { random, recruit } = PLAYERS;
const PAIRINGS = [
  [random, random],
  [recruit, random],
  [random, recruit],
];

describe.each(shippedScenarios())("$id", (scenario) => {
  const referee = refereeFor(scenario);
  const ruleset = rulesetNamed(scenario.ruleset);
  // The benchmark gives the largest battles their full share.
  const large = referee.subjects(referee.view(referee.setUp(imaginaryDice(makeRandom(1))), 0)).length > 100;

  test("random games end, and no turn breaks a rule or offers a choice that is refused", async () => {
    const { checkTurn } = await import(`../${scenario.ruleset}/invariants.ts`);
    const sample = makeRandom(1);
    for (const [game, players] of PAIRINGS.slice(large ? -1 : 0).entries()) {
      let turns = 0;
      for (const turn of selfPlay(referee, players, `random ${game}`)) {
        checkTurn(referee, turn);
        if (!large || turns % 4 === 0) checkMenu(referee, referee.view(turn.before, turn.side), turn.draft, sample);
        expect(++turns).toBeLessThan(200);
      }
    }
  });

  test("menu choices are accepted, in or out of turn", () => {
    const turns = [...selfPlay(referee, [recruit, recruit], "menus")];
    let tried = 0;
    const sample = large ? makeRandom(2) : undefined;
    for (const { before, side, draft } of [turns[0], turns[turns.length >> 1], turns.at(-2)]) {
      const waiting = referee.view(before, 1 - side);
      tried +=
        checkMenu(referee, referee.view(before, side), draft, sample) +
        checkMenu(referee, waiting, referee.opening(waiting), sample);
    }
    expect(tried).toBeGreaterThan(20);
  });

  test("every turn can be stored, shown and told, and leaves the state before it as it was", () => {
    let kept;
    for (const { before, state, events, side, draft } of selfPlay(referee, [recruit, recruit], "shown")) {
      if (kept) expect(JSON.stringify(before)).toBe(kept);
      kept = JSON.stringify(state);
      expect(ruleset.state.parse(JSON.parse(kept))).toEqual(state);
      const own = referee.view(before, side);
      const view = referee.view(state, "public");
      const seen = referee.witness(events, "public");
      const shown = [
        referee.preview(own, referee.plan(own, draft)),
        referee.narrate(view, seen),
        referee.overview(view, [seen]),
        referee.closeUps(view, seen),
        referee.describe(view),
      ];
      const text = JSON.stringify(shown, (key, value) => (key === "map" ? "" : Number.isNaN(value) ? "NaN" : value));
      expect(text).not.toMatch(/undefined|NaN|Infinity|\[object/);
    }
  });

  test("the same seed gives the same game", () => {
    const play = () => [...selfPlay(referee, [random, recruit], "twice")].at(-1).state;
    expect(play()).toEqual(play());
  });

  test("a scenario reads back as itself", () => {
    expect(ruleset.scenario.parse(JSON.parse(JSON.stringify(scenario)))).toEqual(scenario);
  });
});
