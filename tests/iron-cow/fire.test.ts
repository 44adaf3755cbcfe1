import { describe, expect, test } from "vitest";
import { battle, EAST, FORTRESS, HEAVY, INFANTRY, LIGHT, MEDIUM, NORTH, unit, WEST } from "./table.ts";

const facing = (degrees, more) => ({ state: { facing: degrees, ...more } });
const strip = (kind, left, right) => ({
  kind,
  corners: [
    [left, 300],
    [right, 300],
    [right, 700],
    [left, 700],
  ],
});
const gunner = [unit(MEDIUM, [100, 500])];

describe("hits", () => {
  test("equal penetration immobilises; the target still fires, but neither moves nor turns; a second destroys", () => {
    const game = battle(gunner, [unit(MEDIUM, [350, 500], facing(NORTH))]).play("", 1);
    expect(game.element(2)).toMatchObject({ place: "table", immobilised: true });
    expect(game.refusal("Kilo to A1").message).toBe("Kilo is immobilised: it can fire, but not move.");
    expect(game.refusal("Kilo face west").message).toContain("cannot turn");
    expect(game.play("2 fire 1").shots()).toHaveLength(1);
    expect(game.element(2).facing).toBe(NORTH);
    expect(game.play("", 1).element(2).place).toBe("destroyed");
    expect(game.report().join()).toContain("side armour 8: immobilised again, so destroyed.");
  });

  test.each([
    [WEST, [400, 400], "front"],
    [WEST, [401, 400], "side"],
    [EAST, [400, 400], "side"],
    [EAST, [399, 400], "rear"],
  ])("a firer on an arc's line meets the thicker armour: facing %i, from %j, %s", (degrees, at, arc) => {
    const game = battle([unit(MEDIUM, at)], [unit(MEDIUM, [500, 500], facing(degrees))]).play("1 fire 2");
    expect(game.shots()[0].arc).toBe(arc);
  });
});

describe("sight", () => {
  const target = [unit(LIGHT, [400, 500])];

  test("reaches through 50 mm of woods, and not 51", () => {
    expect(
      battle(gunner, target, { terrain: [strip("woods", 200, 250)] })
        .play("1 fire 2")
        .shots(),
    ).toHaveLength(1);
    expect(battle(gunner, target, { terrain: [strip("woods", 200, 251)] }).refusal("1 fire 2").message).toContain(
      "Alpha 1 is 285 mm from Kilo 2, but its sight is blocked by more than 50 mm of woods at C6.",
    );
  });

  test.each(["hill", "building"])("is blocked by a %s, and the refusal draws where", (kind) => {
    const game = battle(gunner, target, { terrain: [strip(kind, 200, 210)] });
    const { message, scene } = game.refusal("1 fire 2");
    expect(message).toContain(`blocked by a ${kind} at C6`);
    expect(scene.arrows.find(({ kind }) => kind === "blocked").points).toEqual([
      { x: 100, y: 500 },
      { x: 200, y: 500 },
    ]);
    expect(game.play().shots()).toEqual([]);
  });

  test("is not blocked by the hill that the target stands on", () => {
    expect(
      battle(gunner, target, { terrain: [strip("hill", 200, 450)] })
        .play()
        .shots(),
    ).toHaveLength(1);
  });
});

describe("the chance to hit", () => {
  const chance = (game, orders = "") => game.play(`${orders}; 1 fire 2`).shots()[0].chance;
  const terrain = [strip("woods", 380, 450)];

  test("falls by 15 for cover, whether woods, digging in or both", () => {
    const dug = [unit(LIGHT, [400, 500], { state: { dugIn: true } })];
    const games = [
      battle(gunner, [unit(LIGHT, [400, 500])], { terrain }),
      battle(gunner, dug),
      battle(gunner, dug, { terrain }),
    ];
    expect(games.map((game) => chance(game))).toEqual([35, 35, 35]);
  });

  test("does not fall for a grav vehicle over woods", () => {
    expect(chance(battle(gunner, [unit(LIGHT, [400, 500])], { terrain, redSide: { grav: true } }))).toBe(50);
  });

  test("falls by 15 after more than half a move, and not for turning", () => {
    const after = (orders) => chance(battle([unit(FORTRESS, [100, 500])], [unit(LIGHT, [400, 500])]), orders);
    expect(["1 east 50", "1 east 51", "1 east 200 slowly", "1 face west"].map(after)).toEqual([65, 50, 65, 65]);
  });

  test("never falls below 5%, and says so where the sum would", () => {
    const game = () => battle([unit(LIGHT, [100, 500])], [unit(INFANTRY, [500, 500], { state: { dugIn: true } })]);
    expect(chance(game())).toBe(5);
    expect(game().play().report().join()).toMatch(/5% \(\d+ − \d+ cover, but never under 5\)/);
  });

  test("is as printed when modifiers are switched off", () => {
    expect(
      chance(battle(gunner, [unit(LIGHT, [400, 500])], { terrain, rules: { modifiers: false } }), "1 east 120"),
    ).toBe(50);
  });
});

describe("choosing a target", () => {
  test("an element without orders takes the shot likely to do most harm", () => {
    const red = [
      unit(INFANTRY, [200, 500]),
      unit(HEAVY, [100, 300], facing(90)),
      unit(MEDIUM, [380, 600], facing(EAST)),
    ];
    expect(battle(gunner, red).play().shots()).toMatchObject([{ target: 4, effect: "destroyed" }]);
  });

  test("it takes no shot that cannot penetrate, unless ordered to, and then the preview says so", () => {
    const game = battle(gunner, [unit(FORTRESS, [300, 500])]);
    expect(game.preview("1 fire 2").lines).toContain(
      "Alpha 1 fires at Kilo 2, 185 mm: 50% to hit, but it cannot penetrate (8 against front armour 18).",
    );
    expect(game.play().shots()).toEqual([]);
  });

  test("the preview tells like shots in one line, and idle units in another", () => {
    const tanks = [unit(MEDIUM, [100, 500]), unit(MEDIUM, [100, 100]), unit(MEDIUM, [100, 900])];
    expect(battle(tanks, [unit(LIGHT, [1900, 500])]).preview("").lines).toEqual([
      "Alpha, Bravo and Charlie hold with no orders.",
    ]);
    const pair = battle([unit(MEDIUM, [100, 500], { count: 2 })], [unit(LIGHT, [330, 500])]);
    expect(pair.preview("Alpha fire 3").lines.at(-1)).toMatch(
      /^Alpha 1, 2 each fire at Kilo 3, \d+–\d+ mm: 50% to immobilise/,
    );
  });

  test("with many kinds of shot, the preview gives each unit a line, and the one just ordered in full", () => {
    const tanks = [300, 400, 500, 600, 700].map((y) => unit(MEDIUM, [100, y]));
    const game = battle(tanks, [unit(LIGHT, [330, 500])]);
    const { lines } = game.preview("");
    expect(lines).toHaveLength(5);
    expect(lines[2]).toMatch(/^Charlie holds at \w+ with no orders. 1 shot at Kilo: 50%.$/);
    expect(game.preview("Charlie fire 6").lines[3]).toMatch(/^Charlie 3 fires at Kilo 6, \d+ mm: 50% to /);
  });

  test("one whose target is gone picks another", () => {
    const game = battle([unit(HEAVY, [100, 500], { count: 2 })], [unit(LIGHT, [300, 500]), unit(LIGHT, [300, 600])]);
    expect(
      game
        .play("Alpha fire 4", 1)
        .shots()
        .map(({ target }) => target),
    ).toEqual([4, 3]);
  });
});

describe("overwatch", () => {
  const watch = (options) =>
    battle([unit(HEAVY, [100, 500])], [unit(LIGHT, [1000, 500]), unit(LIGHT, [400, 700])], options);

  test("an element that neither moved nor fired shoots at a mover, at −15, and loses its next shot", () => {
    const game = watch().play("Alpha hold fire");
    expect(game.element(1).onOverwatch).toBe(true);
    expect(game.preview("Lima west 100").lines.join()).toContain("draws 1 overwatch shot, at up to 40%");
    expect(game.play("Lima west 100").shots("overwatch")).toMatchObject([{ firer: 1, target: 3, chance: 40 }]);
    expect(game.refusal("1 fire 3").message).toBe("1 has used this turn's shot on overwatch.");
    expect(game.play("Alpha fire at will").shots()).toEqual([]);
    expect(game.play().play().shots()).toHaveLength(1);
  });

  test("it ignores enemies that stay still or only turn", () => {
    expect(watch().play("Alpha hold fire").play("Lima face north").shots("overwatch")).toEqual([]);
  });

  test("a mover that it destroys does not fire", () => {
    const game = watch().play("Alpha hold fire").play("Lima to 200,600; Lima fire 1", 1);
    expect([game.element(3).place, game.shots()]).toEqual(["destroyed", []]);
  });

  test.each(["", "Alpha hold fire; Alpha north 10"])("is not for one that fired or moved: “%s”", (orders) => {
    expect(watch().play(orders).element(1).onOverwatch).toBe(false);
  });

  test("can be switched off", () => {
    expect(
      watch({ rules: { overwatch: false } })
        .play("Alpha hold fire")
        .play("Lima west 100")
        .shots("overwatch"),
    ).toEqual([]);
  });
});

describe("the range", () => {
  test("is the same number in a preview, a measurement, the odds and the ruling", () => {
    for (let step = 0; step < 60; step++) {
      const game = battle(gunner, [unit(LIGHT, [330 + step * 4, 300 + step * 7])], { rules: { overwatch: false } });
      const orders = `1 to ${120 + step},${480 + step}; 1 fire 2`;
      const millimetres = (lines) => Number(/(\d+) mm/.exec(lines.join())[1]);
      const previewed = millimetres(game.preview(orders).lines);
      const view = game.play(orders).view("public");
      const told = [
        game.report(),
        game.referee.measure(view, "1", "2").lines,
        game.referee.odds(view, "Alpha", "Kilo").lines,
      ];
      expect([...told.map(millimetres), game.shots()[0].range]).toEqual(Array(4).fill(previewed));
    }
  });

  test("a shot out of range is refused with how far, what would work, and the range rings", () => {
    const game = battle(gunner, [unit(LIGHT, [800, 500]), unit(LIGHT, [100, 300], facing(EAST))]);
    const { message, scene } = game.refusal("Alpha east 50; Alpha fire Kilo");
    expect(message).toBe(
      "After its move, Alpha 1 is 635 mm from Kilo 2: 35 mm beyond its longest range of 600 mm. It can fire at Lima.",
    );
    expect(scene.rings.map(({ radius }) => radius)).toEqual([50, 150, 300, 450, 600]);
    expect(scene.labels[0].text).toBe("635 mm");
  });
});
