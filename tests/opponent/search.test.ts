import { countBy, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { reasonFor } from "../../src/matches/counsel.ts";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { evenDice } from "../../src/opponent/even-dice.ts";
import { Futures } from "../../src/opponent/futures.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { race } from "../../src/opponent/race.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";
import { makeRandom } from "../../src/tabletop/dice.ts";
import { battle, DISTANT, HEAVY, LIGHT, MEDIUM, unit } from "../iron-cow/table.ts";

describe("imagined dice", () => {
  test("are fair", () => {
    const counts = countBy(range(6000), (seed) => evenDice(seed, seed % 7).roll(6, seed % 5));
    expect(Object.keys(counts)).toEqual(["1", "2", "3", "4", "5", "6"]);
    for (const count of Object.values(counts)) expect(Math.abs(count - 1000)).toBeLessThan(100);
  });

  test("give a figure the same luck whoever rolls before him", () => {
    const [alone, after] = [evenDice(3, 1), evenDice(3, 1)];
    for (const other of range(5)) after.roll(100, other);
    expect(range(3).map(() => after.roll(100, 9))).toEqual(range(3).map(() => alone.roll(100, 9)));
  });

  test("share an even chance out evenly over ten futures", () => {
    for (const seed of range(200)) {
      const hits = range(10).filter((future) => evenDice(seed, future).roll(100, 1) <= 50).length;
      expect(Math.abs(hits - 5)).toBeLessThanOrEqual(2);
    }
  });
});

describe("a race", () => {
  const winnerOf = (rivals) => race(rivals, 100, (worth, trial) => worth + 0.2 * Math.sin(trial))[0].rival;

  test("finds the best through luck that all share", () => {
    expect(winnerOf([0.5, 0.45, 0.53, 0.56, 0.3])).toBe(0.56);
  });

  test("leaves the first ahead of a rival that is barely better", () => {
    expect(winnerOf([0.5, 0.502])).toBe(0.5);
  });
});

describe("the reason for a suggestion", () => {
  const objectives = [{ name: "Mill", at: [1000, 500], points: 20 }];
  const game = battle([unit(LIGHT, [100, 300]), unit(LIGHT, [100, 700])], DISTANT, { objectives });
  const plainDraft = PLAYERS.recruit(game.referee, game.view(), makeRandom(1));
  const reason = (orders, chance) =>
    reasonFor(game.referee, game.view(), { draft: game.draft(orders), plainDraft, chance, plainChance: 0.5 });

  test("names the first change, counts the rest and gives the gain", () => {
    expect(reason("Alpha halt; Bravo dig in", 0.6)).toBe(
      "Suggested: “Halt” rather than “To Mill” (Alpha), and 1 other change. " +
        "These orders lift your chance of winning from 50% to about 60%.",
    );
  });

  test("calls the menus' first choices so, and no other orders", () => {
    expect(reason(plainDraft.join("; "), 0.5)).toMatch(/^Suggested: the menus' first choices/);
    expect(reason("all to A1; Alpha to B1; Bravo to B2", 0.48)).toMatch(/^Suggested: (?!the menus).* is about 48%.$/);
  });

  test("names an order that no menu shows, and claims no gain that it did not find", () => {
    expect(reason("all dig in; Alpha to Mill", 0.48)).toBe(
      "Suggested: “all dig in”. Your chance of winning is about 48%.",
    );
  });
});

describe("in Iron Cow", () => {
  test("the enemy's reply counts against tanks that stop within his reach", () => {
    const game = battle([unit(LIGHT, [600, 500], { count: 3 })], [unit(HEAVY, [1200, 500], { count: 2 })], {
      turnLimit: 1,
    });
    const futures = new Futures(game.referee, game.view(), 1, () => {});
    const afterReply = (orders) => {
      const plan = game.plan(orders);
      return range(8).reduce((sum, future) => sum + futures.chance(plan, future) + futures.swing(plan, future), 0) / 8;
    };
    expect(afterReply("Alpha fall back")).toBeGreaterThan(afterReply("Alpha east") + 0.1);
  });

  test("the veteran goes round a tank whose front it cannot pierce", () => {
    const game = battle([unit(MEDIUM, [700, 380], { count: 4 })], [unit("fortress-tank", [800, 500])]);
    const draft = PLAYERS.veteran(game.referee, game.view(), makeRandom(1));
    const arcs = game
      .play(draft.join("; "))
      .shots()
      .map(({ arc }) => arc);
    expect(arcs.length).toBeGreaterThan(0);
    for (const arc of arcs) expect(["side", "rear"]).toContain(arc);
  });
});

test.each(shippedScenarios())("a prompt in $id has the same best choice when only one is wanted", (scenario) => {
  const referee = refereeFor(scenario);
  for (const { before, side, draft } of [...selfPlay(referee, [PLAYERS.random, PLAYERS.recruit], "one")].slice(0, 8)) {
    for (const prompt of referee.menu(referee.view(before, side), draft))
      expect({ ...prompt.choices(1)[0] }).toEqual({ ...prompt.choices()[0] });
  }
});
