import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { draw, makeDeck } from "../../src/tabletop/decks.ts";
import { makeDice } from "../../src/tabletop/dice.ts";
import { Crowd, settle } from "../../src/tabletop/formations.ts";
import { cornersOf, distance, legsOf, lengthOf, point } from "../../src/tabletop/geometry.ts";
import { makeSquare, parseSquare } from "../../src/tabletop/grid.ts";
import { Region } from "../../src/tabletop/region.ts";
import { Ways } from "../../src/tabletop/routes.ts";
import { obstruction } from "../../src/tabletop/sight.ts";

const SEEDED = { seed: 1, numRuns: 200 };
const anywhere = (most) => fc.record({ x: fc.nat(most), y: fc.nat(most) });
const oblong = (left, top, right, bottom) => new Region(cornersOf({ left, top, right, bottom }));

describe("dice", () => {
  const source = { seed: "seed", game: "game", turn: 3, nonce: "42" };
  const rolls = (dice, count = 20) => Array.from({ length: count }, () => dice.roll(100));

  test("a throw always gives the same rolls, which stored games depend on", () => {
    expect(rolls(makeDice(source), 10)).toMatchInlineSnapshot(`
      [
        82,
        19,
        9,
        100,
        22,
        68,
        41,
        29,
        95,
        63,
      ]
    `);
  });

  test.each(Object.keys(source))("another %s gives other rolls", (part) => {
    expect(rolls(makeDice({ ...source, [part]: "4" }))).not.toEqual(rolls(makeDice(source)));
  });

  test("secret draws move neither the shown rolls nor another pile's draws", () => {
    const dice = makeDice(source);
    for (let count = 0; count < 9; count++) dice.secret(15, "one pile");
    expect(rolls(dice)).toEqual(rolls(makeDice(source)));
    expect(dice.secret(1e6, "another")).toBe(makeDice(source).secret(1e6, "another"));
  });

  test("no face is favoured, even on a die for which taking a remainder would double the low ones", () => {
    const dice = makeDice(source);
    const sides = 3 * 2 ** 30;
    const low = Array.from({ length: 6000 }, () => dice.roll(sides)).filter((roll) => roll <= sides / 3);
    expect(low.length / 6000).toBeCloseTo(1 / 3, 1);
  });

  test("an empty deck is refilled from its discards, and with none nothing is drawn", () => {
    const { deck, cards } = draw({ ...makeDeck([1]), discards: [2] }, 3, makeDice(source), "pile");
    expect([cards, deck]).toEqual([[1, 2], { pile: [], discards: [] }]);
  });
});

test("a square's middle lies in that square", () => {
  const grid = { width: 990, height: 600, square: 40 };
  fc.assert(
    fc.property(anywhere(989), (at) => {
      const square = makeSquare(grid, at);
      expect(makeSquare(grid, parseSquare(grid, square))).toBe(square);
    }),
    SEEDED,
  );
});

test("woods that overlap are not counted twice, and separate woods add up", () => {
  const woods = (...spans) =>
    spans.map(([left, right]) => ({ name: "woods", region: oblong(left, 0, right, 10), solid: false }));
  const blockedAt = (screens) => obstruction(point(0, 5), point(100, 5), screens, 20)?.at.x;
  expect(blockedAt(woods([10, 25], [15, 30]))).toBeUndefined();
  expect(blockedAt(woods([10, 25], [50, 65]))).toBe(55);
});

test("a route round buildings clears them all, and a cut of it is never too long", () => {
  const buildings = [oblong(30, 10, 45, 70), oblong(60, 40, 75, 95)];
  const clear = (a, b) => !buildings.some((building) => building.obstructs(a, b, 3));
  const going = { easiest: 1, risk: () => 0, effort: (a, b) => (clear(a, b) ? distance(a, b) : Infinity) };
  const ways = new Ways(
    going,
    buildings.flatMap((building) => building.skirt(4)),
  );
  expect(ways.route(point(20, 20), point(55, 20)).path).toEqual([
    point(20, 20),
    point(26, 6),
    point(49, 6),
    point(55, 20),
  ]);
  fc.assert(
    fc.property(anywhere(100), anywhere(100), fc.integer({ min: 1, max: 80 }), (from, to, limit) => {
      fc.pre(clear(from, from) && clear(to, to));
      const { path, effort } = ways.route(from, to);
      expect(legsOf(path).every(([a, b]) => clear(a, b))).toBe(true);
      expect(lengthOf(path)).toBeCloseTo(effort);
      expect(lengthOf(ways.cut(path, limit).now)).toBeLessThanOrEqual(limit);
    }),
    SEEDED,
  );
});

test("however walkers crowd one another, they settle with no bases overlapping", () => {
  fc.assert(
    fc.property(fc.array(anywhere(60), { minLength: 2, maxLength: 12 }), (ends) => {
      const walks = ends.map((end, index) => ({
        path: [point(20 * (index % 4), 20 * Math.floor(index / 4)), end],
        open: () => true,
      }));
      settle(walks, new Crowd(20), 2);
      const bases = walks.map(({ path }) => path.at(-1));
      for (const [index, base] of bases.entries()) {
        for (const other of bases.slice(index + 1)) expect(distance(base, other)).toBeGreaterThanOrEqual(20);
      }
    }),
    SEEDED,
  );
});
