import { describe, expect, test } from "vitest";
import { distance } from "../../src/tabletop/geometry.ts";
import { battle, DISTANT, FORTRESS, HEAVY, LIGHT, MEDIUM, NORTH, TRUCK, unit } from "./table.ts";

const belt = {
  kind: "woods",
  corners: [
    [250, 0],
    [700, 0],
    [700, 1200],
    [250, 1200],
  ],
};
const tank = [unit(MEDIUM, [100, 500])];
const troop = [unit(MEDIUM, [150, 550], { count: 4 })];
const pathOf = (game, id = 1) => game.happened("moved").find((move) => move.id === id).path;

describe("ground", () => {
  test("a move spends a share of the turn on each kind: two thirds across country leave 15 mm of woods", () => {
    expect(
      battle(tank, DISTANT, { terrain: [belt] })
        .play("1 to 1000,500")
        .where(1)[0],
    ).toBeCloseTo(265, -0.5);
  });

  test("a grav vehicle flies over woods at cross-country speed, but a fortress tank stays on the ground", () => {
    const game = battle([unit(MEDIUM, [300, 500]), unit(FORTRESS, [300, 600])], DISTANT, {
      terrain: [belt],
      blueSide: { grav: true },
    });
    game.play("all east 600");
    expect([game.where(1), game.where(2)]).toEqual([
      [525, 500],
      [380, 600],
    ]);
  });

  test("a road through woods is road, and a route leaves the straight line to use it", () => {
    const game = battle(tank, DISTANT, {
      terrain: [belt],
      roads: [
        {
          points: [
            [200, 600],
            [800, 600],
          ],
        },
      ],
    });
    game.round("1 to 900,500").round().round().round();
    expect(game.where(1)).toEqual([900, 500]);
  });

  test("a route goes round a building, and an order into one stops beside it", () => {
    const terrain = [{ kind: "building", at: [200, 500], size: [60, 60] }];
    const game = battle(tank, DISTANT, { terrain }).play("1 to 280,500");
    expect([game.where(1), pathOf(game).length]).toEqual([[280, 500], 4]);
    expect(distance(game.play().play("1 to 200,500").element(1).at, { x: 200, y: 500 })).toBeCloseTo(45, -1);
  });

  test("“follow road” keeps to a road that is the longer way", () => {
    const roads = [
      {
        points: [
          [100, 500],
          [100, 100],
          [500, 100],
          [500, 500],
        ],
      },
    ];
    expect(battle(tank, DISTANT, { roads }).play("1 to 500,500").where(1)[1]).toBe(500);
    const [x, y] = battle(tank, DISTANT, { roads }).play("1 follow road to 500,500").where(1);
    expect([Math.abs(x - 100) <= 18, y < 260]).toEqual([true, true]);
  });

  test("an element passes through a friend, but goes round an enemy", () => {
    expect(pathOf(battle([...tank, unit(HEAVY, [180, 500])], DISTANT).play("1 to 280,500"))).toHaveLength(2);
    const game = battle(tank, [unit(TRUCK, [180, 500])]).play("1 to 280,500");
    expect([game.where(1), pathOf(game).length > 2]).toEqual([[280, 500], true]);
  });

  test("one element can be put base to base with another, but not on it", () => {
    const blue = [...tank, unit(HEAVY, [250, 500])];
    expect(battle(blue, DISTANT).play("1 to 220,500").where(1)).toEqual([220, 500]);
    expect(battle(blue, DISTANT).play("1 to 221,500").where(1)).not.toEqual([221, 500]);
  });
});

describe("facing", () => {
  const red = [unit(TRUCK, [200, 1100]), unit(TRUCK, [1500, 500])];

  test("is towards the nearest enemy unless told otherwise", () => {
    const facing = (orders) => battle(tank, red).play(`1 to 200,500 ${orders}`).element(1).facing;
    expect(["", "face north", "face Lima", "facing 100,400"].map(facing)).toEqual([90, NORTH, 0, 225]);
  });

  test("a facing given with a move is kept once it is there", () => {
    expect(battle(tank, red).round("1 to 200,500 face north").round().element(1).facing).toBe(NORTH);
  });
});

describe("standing orders", () => {
  test("carry on until the unit is there, and then it needs new ones", () => {
    const game = battle(troop, DISTANT).round("Alpha to H6");
    expect(game.standing()).toEqual(["Alpha to H6"]);
    game.round().round().round();
    expect(game.standing()).toEqual([]);
    for (const id of [1, 2, 3, 4]) expect(distance(game.element(id).at, { x: 750, y: 550 })).toBeLessThan(70);
    expect(
      game.referee
        .menu(game.view(), [])
        .filter(({ needed }) => needed)
        .map(({ id }) => id),
    ).toEqual(["unit Alpha"]);
  });

  test("drop each “via” once it is passed", () => {
    const game = battle(tank, DISTANT).round("1 to 700,200 via 100,200");
    expect([game.where(1), game.standing()]).toEqual([[100, 275], ["1 to 700,200 via 100,200"]]);
    expect([game.round().where(1), game.standing()]).toEqual([[250, 200], ["1 to 700,200"]]);
  });

  test("a distance is measured once, from where it was ordered", () => {
    expect(battle(tank, DISTANT).round("1 east 300").round().round().where(1)).toEqual([400, 500]);
  });

  test("a unit that has done its own order is not swept up again by its company's", () => {
    const partOf = ["Iron Company"];
    const game = battle([unit(MEDIUM, [100, 500], { partOf }), unit(MEDIUM, [100, 700], { partOf })], DISTANT);
    game.round("Iron to T6; Alpha to 150,400");
    expect(game.standing()).toEqual(["Iron Company to T6", "Alpha halt"]);
    expect(game.round().where(1)).toEqual([150, 400]);
  });

  test("an attack ends with its target", () => {
    const game = battle(tank, [unit(LIGHT, [400, 500]), ...DISTANT]).round("Alpha attack Kilo", 1);
    expect([game.element(2).place, game.standing()]).toEqual(["destroyed", []]);
  });
});

describe("goals", () => {
  test("“attack” closes to where the gun can penetrate", () => {
    const [shot] = battle(tank, [unit(MEDIUM, [400, 500])])
      .play("Alpha attack Kilo")
      .shots();
    expect(shot.effect).not.toBe("none");
  });

  test("“flank” finds side or rear armour", () => {
    const shots = battle([unit(LIGHT, [300, 450], { count: 3 })], [unit(LIGHT, [500, 500])])
      .play("Alpha flank Kilo")
      .shots();
    expect(shots.length).toBeGreaterThan(0);
    expect(shots.map(({ arc }) => arc)).not.toContain("front");
  });

  test("an attack that could never penetrate is refused", () => {
    expect(
      battle([unit(LIGHT, [100, 500])], [unit(FORTRESS, [400, 500])]).refusal("Alpha attack Kilo").message,
    ).toContain("no weapon that can penetrate");
  });

  test("an escort keeps pace with its charge, on the enemy's side", () => {
    const game = battle([unit(TRUCK, [100, 500]), unit(LIGHT, [100, 600])], [unit(TRUCK, [400, 20])]);
    game.round("Bravo escort Alpha; Alpha to T6; Bravo hold fire").round().round();
    expect(distance(game.element(1).at, game.element(2).at)).toBeLessThan(120);
    expect(game.where(2)[1]).toBeLessThan(game.where(1)[1]);
  });
});

describe("reserves", () => {
  const blue = [...tank, unit(LIGHT, [20, 200], { arrives: [2, 4] })];

  test("enter on the turn rolled in secret, which only their commander is told, and may move at once", () => {
    const game = battle(blue, DISTANT, { secret: 2 });
    expect([0, 1].map((side) => game.referee.secrets(game.view(side)))).toEqual([["Reserves: Bravo on turn 3."], []]);
    expect(game.round("Bravo to 200,200").round().element(2).place).toBe("reserve");
    expect(game.play().where(2)).toEqual([200, 200]);
    expect(game.report()).toContain("Reserves enter: Bravo at A3.");
  });

  test("find room when an enemy stands on their entry, and draw its overwatch", () => {
    const game = battle(blue, [unit(HEAVY, [20, 200])], { secret: 1 })
      .play("1 hold fire")
      .play("Kilo hold fire")
      .play();
    expect(game.shots("overwatch")).toMatchObject([{ target: 2 }]);
  });
});

test("a unit on a long march keeps its models clear of each other", () => {
  const roads = [
    {
      points: [
        [0, 500],
        [2000, 500],
      ],
    },
  ];
  const game = battle([unit(MEDIUM, [100, 500], { count: 6 })], DISTANT, { roads })
    .round("Alpha to 1800,500")
    .round();
  const places = [1, 2, 3, 4, 5, 6].map(game.where);
  const gaps = places.flatMap(([x, y], index) => places.slice(0, index).map(([a, b]) => Math.hypot(x - a, y - b)));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(40);
});
