import { describe, expect, test } from "vitest";
import { ironCow } from "../../src/rulesets/iron-cow/ruleset.ts";
import { battle, DISTANT, HEAVY, INFANTRY, LIGHT, MEDIUM, scenarioOf, TRUCK, unit } from "./table.ts";

const objectives = [{ name: "Mill", at: [300, 500], points: 10 }];

describe("scoring", () => {
  test("an objective belongs to the last side that was alone within 75 mm", () => {
    const game = battle([unit(TRUCK, [200, 500])], [unit(TRUCK, [450, 500])], { objectives });
    expect(game.round("1 to 209,500").status().score).toEqual([0, 0]);
    expect(game.play("1 to 210,500").status().score).toEqual([10, 0]);
    expect(game.play("2 to 360,500").status().score).toEqual([10, 0]);
    expect(game.play("1 west 50").status().score).toEqual([0, 10]);
    expect(game.play("2 east 90").status().score).toEqual([0, 10]);
  });

  test("losses score at each side's own rate", () => {
    const game = battle([unit(HEAVY, [100, 500])], [unit(LIGHT, [300, 500]), ...DISTANT], {
      blueSide: { killPercent: 150, headStart: 3 },
    });
    expect(game.play("", 1).status().score).toEqual([17, 0]);
  });

  test("the game ends after the second side's last turn, and a tie is a draw unless a side wins ties", () => {
    const tied = (redSide) =>
      battle([unit(TRUCK, [100, 500])], DISTANT, { turnLimit: 2, redSide })
        .round()
        .play();
    expect(tied().status().outcome).toBeUndefined();
    expect(tied().play().status()).toMatchObject({ turn: 2, outcome: { winner: null, ending: "turn limit" } });
    expect(tied({ winsTies: true }).play().status().outcome.winner).toBe(1);
  });

  test("a side left alone takes every objective", () => {
    const game = battle([unit(HEAVY, [100, 900])], [unit(LIGHT, [300, 900])], {
      objectives,
      redSide: { holds: ["Mill"] },
    });
    expect(game.play("", 1).status()).toMatchObject({
      score: [19, 0],
      outcome: { winner: 0, ending: "field cleared" },
    });
  });

  test("each truck scores at the depot, and the battle ends with the convoy", () => {
    const blueSide = { depot: { name: "Depot", at: [400, 500], points: 20 } };
    const game = battle([unit(TRUCK, [250, 500]), unit(TRUCK, [150, 500]), unit(LIGHT, [20, 20])], DISTANT, {
      blueSide,
    });
    expect(game.round("Alpha Bravo to Depot").status().score).toEqual([20, 0]);
    expect(game.play().status()).toMatchObject({ score: [40, 0], outcome: { ending: "convoy over" } });
  });
});

describe("a scenario", () => {
  const faults = (change) => {
    const scenario = scenarioOf([unit(MEDIUM, [100, 500])], [unit(INFANTRY, [900, 500])], {
      objectives: structuredClone(objectives),
    });
    change(scenario, scenario.sides[0].units[0]);
    return ironCow.scenario
      .safeParse(scenario)
      .error?.issues.map(({ message }) => message)
      .join();
  };

  test("may add types of its own", () => {
    const walker = {
      name: "walker",
      model: "power-armour",
      travels: "ground",
      speed: { road: 90, country: 90, woods: 90 },
      bands: [{ range: 300, hit: 99, penetration: 20 }],
      armour: { front: 3, side: 3, rear: 3 },
      points: 9,
    };
    const game = battle([unit("walker", [100, 500])], [unit(HEAVY, [300, 500])], { types: { walker } });
    expect(game.play("", 99).element(2).place).toBe("destroyed");
  });

  test.each([
    [
      "a misspelt type",
      (_, alpha) => Object.assign(alpha, { elements: { "medium-gev-tnak": 3 } }),
      "Did you mean medium-gev-tank?",
    ],
    [
      "a type named like a property",
      (_, alpha) => Object.assign(alpha, { elements: { constructor: 3 } }),
      "no type called",
    ],
    ["too large a unit", (_, alpha) => Object.assign(alpha, { elements: { [MEDIUM]: 4, [LIGHT]: 3 } }), "not 7"],
    ["a name used twice", (_, alpha) => Object.assign(alpha, { name: "mill" }), "Two things are called"],
    ["a name that is an order", (_, alpha) => Object.assign(alpha, { name: "Fire" }), "would mean something else"],
    ["a name that is a square", (_, alpha) => Object.assign(alpha, { name: "B2" }), "would mean something else"],
    ["a unit off the table", (_, alpha) => Object.assign(alpha, { at: [2100, 5] }), "off the table"],
    ["a reserve after the end", (_, alpha) => Object.assign(alpha, { arrives: [3, 21] }), "at most turn 20"],
    ["too many squares", ({ table }) => Object.assign(table, { square: 50 }), "80 or more"],
    ["an unknown objective", ({ sides }) => Object.assign(sides[0], { holds: ["Farm"] }), "no objective called Farm"],
  ])("is refused for %s", (_, change, reason) => {
    expect(faults(change)).toContain(reason);
  });
});

test("a battle is not said to last longer than its turn limit", () => {
  const scenario = scenarioOf(DISTANT, DISTANT, { usualTurns: undefined, turnLimit: 7 });
  expect(ironCow.scenario.parse(scenario).usualTurns).toBe(7);
});
