import { describe, expect, test } from "vitest";
import { ironCow } from "../../src/rulesets/iron-cow/ruleset.ts";
import { battle, DISTANT, EAST, LIGHT, MEDIUM, NORTH, unit, WEST } from "./table.ts";

const BANDS = [50, 150, 300, 450, 600, 750];
/** The article's chart: speeds, %/penetration at each range, and armour. */
const CHART = `
fortress-tank           120 100 80 80/18 70/16 65/12 55/12 40/10 20/8 18 16 12
heavy-gev-tank          200 175 45 80/16 65/12 55/12 40/10 30/8  10/6 12 10 8
medium-gev-tank         250 225 45 80/12 65/10 50/8  30/6  15/4  -    10 8  6
light-gev-tank          300 275 45 80/8  60/6  40/4  10/4  -     -    8  6  4
medium-gev-apc          275 250 50 80/8  60/4  40/4  10/2  -     -    8  6  4
light-gev-apc           325 300 50 80/6  60/4  40/2  10/2  -     -    6  4  2
power-armoured-infantry 120 100 80 80/4  60/2  35/1  -     -     -    2  2  2
regular-infantry        100 80  60 80/4  55/2  25/1  -     -     -    1  1  1`
  .trim()
  .split("\n")
  .map((line) => line.split(/ +/))
  .map(([type, ...cells]) => ({
    type,
    speeds: cells.slice(0, 3).map(Number),
    fire: cells.slice(3, 9).map((cell) => (cell === "-" ? undefined : cell.split("/").map(Number))),
    armour: cells.slice(9).map(Number),
  }));

/** The target's base is 15 mm in radius, so its centre is that much beyond the range. */
const duel = (firer, target, range, facing) =>
  battle([unit(firer, [100, 500])], [unit(target, [115 + range, 500], { state: { facing } })]);

test("the article's example: a medium tank destroys a light tank, side on at 265 mm, with a roll of 36", () => {
  const game = duel(MEDIUM, LIGHT, 265, NORTH).play("1 fire 2", 36);
  expect(game.shots()).toMatchObject([{ range: 265, band: 300, chance: 50, penetration: 8, arc: "side", armour: 6 }]);
  expect(game.element(2).place).toBe("destroyed");
  expect(game.report()).toContain(
    "Alpha 1 at Kilo 2, 265 mm: 50%, rolls 36, a hit. Penetration 8 against side armour 6: destroyed.",
  );
});

describe.each(CHART)("$type", ({ type, speeds, fire, armour }) => {
  test("fires as printed on both sides of each band's edge", () => {
    for (const [index, edge] of BANDS.entries()) {
      for (const [range, cell] of [
        [edge, fire[index]],
        [edge + 1, fire[index + 1]],
      ]) {
        const [row] = ironCow.odds.rows({ range: String(range), firer: type, target: MEDIUM, facing: "rear" });
        const [hit, penetration] = cell ?? [0, 0];
        const result = penetration > 6 ? "destroyed" : penetration === 6 ? "immobilised" : "none";
        expect(row).toEqual({ firer: type, target: MEDIUM, facing: "rear", hit, penetration, armour: 6, result });
        if (!cell) {
          expect(duel(type, MEDIUM, range, EAST).refusal("1 fire 2").message).toContain("beyond its longest range");
          continue;
        }
        const fate = (roll) => {
          const game = duel(type, MEDIUM, range, EAST).play("1 fire 2", roll);
          expect(game.shots()).toMatchObject([{ range, chance: hit, penetration }]);
          const { place, immobilised } = game.element(2);
          return place === "destroyed" ? place : immobilised ? "immobilised" : "none";
        };
        expect([fate(hit), fate(hit + 1)], `at ${range} mm`).toEqual([result, "none"]);
      }
    }
  });

  test("has the printed armour to the front, side and rear", () => {
    const met = [WEST, NORTH, EAST].map((facing) => duel(MEDIUM, type, 200, facing).play("1 fire 2").shots()[0].armour);
    expect(met).toEqual(armour);
  });

  test("moves as printed on a road, across country and in woods", () => {
    const wood = {
      kind: "woods",
      corners: [
        [0, 0],
        [2000, 0],
        [2000, 1200],
        [0, 1200],
      ],
    };
    const grounds = [
      {
        roads: [
          {
            points: [
              [0, 500],
              [2000, 500],
            ],
          },
        ],
      },
      {},
      { terrain: [wood] },
    ];
    const moved = grounds.map((ground) =>
      battle([unit(type, [100, 500])], DISTANT, ground)
        .play("1 to 1500,500")
        .where(1),
    );
    expect(moved).toEqual(speeds.map((speed) => [100 + speed, 500]));
  });
});

describe("the table of odds", () => {
  const rows = (options) => ironCow.odds.rows(options);

  test("has a row for each combination left open", () => {
    expect(rows({ range: "265" })).toHaveLength(8 * 8 * 3);
    expect(rows({ range: "265", firer: MEDIUM, facing: "side" })).toHaveLength(8);
  });

  test("takes names and ranges as people write them", () => {
    expect(rows({ range: "300.5 mm", firer: "Medium Tank", target: "truck", facing: "Sides" })).toMatchObject([
      { firer: MEDIUM, target: "supply-truck", hit: 30, result: "destroyed" },
    ]);
  });

  test.each([
    ["medium_gev_tank", MEDIUM],
    ["tank medium", MEDIUM],
    ["med grav tanks", MEDIUM],
    ["Armored", "power-armoured-infantry"],
    ["light APCs", "light-gev-apc"],
    ["regular", "regular-infantry"],
  ])("reads %s as a variant's form does", (firer, id) => {
    expect(rows({ range: "5", firer })[0].firer).toBe(id);
  });

  test.each([
    [{ range: "-1" }, "number of millimetres"],
    [{ range: "" }, "number of millimetres"],
    [{ range: "5", firer: "medium" }, "Choose medium-gev-tank or medium-gev-apc"],
    [{ range: "5", target: "hevy-gev-tank" }, "Did you mean heavy-gev-tank?"],
    [{ range: "5", facing: "top" }, "front, side or rear"],
  ])("refuses %o", (options, reason) => {
    expect(() => rows(options)).toThrow(reason);
  });
});
