import { describe, expect, test } from "vitest";
import { APC, battle, HEAVY, INFANTRY, LIGHT, MEDIUM, TRUCK, unit } from "./table.ts";

const partOf = ["First Battalion", "Iron Company"];
/** Alpha is 1-4, Bravo 5-7, Charlie 8, Delta 9, Echo 10, Foxtrot 11, Golf 12, Hotel 13; Kilo is 14-16 and Lima 17. */
const game = battle(
  [
    unit(MEDIUM, [350, 550], { count: 4, partOf }),
    unit({ [APC]: 1, [INFANTRY]: 2 }, [150, 750], { partOf }),
    ...[INFANTRY, HEAVY, LIGHT, LIGHT, TRUCK, LIGHT].map((type, index) => unit(type, [100, 100 + 80 * index])),
  ],
  [unit(LIGHT, [650, 550], { count: 3 }), unit(LIGHT, [1900, 1100])],
  {
    blueSide: { missions: 1, sorties: 1, depot: { name: "Depot", at: [1800, 100], points: 5 } },
    objectives: [{ name: "Café Ridge", at: [900, 300], points: 5 }],
    roads: [
      {
        name: "North Road",
        points: [
          [0, 100],
          [900, 100],
          [1800, 100],
        ],
      },
    ],
  },
);
const { referee } = game;

describe("orders as people type them", () => {
  test.each([
    [
      "Alpha to F4 via E6 face north",
      "ALPHA TO f4, via e6, facing north.",
      "move alpha to F 4 through E6 and face n",
      "al -> e6 then f4 face up",
    ],
    [
      "Alpha to Café Ridge",
      "alpha cafe ridge",
      "Alpha, take the Cafe",
      "Alpha's tanks go to café-ridge",
      "Alpha: attack Café Ridge",
    ],
    ["Alpha to F4", "Alpha F4", "unit Alpha move to square f4", "1. Alpha to F4", "Alpha - advance to F4!"],
    ["Alpha to 350,420", "Alpha to (350, 420)"],
    ["Alpha north 200", "alpha n 200mm", "Alpha move 200 mm north", "Alpha up 20 cm"],
    ["Alpha to F4 slowly then dig in", "Alpha to F4 at half speed and dig in", "Alpha to f4 slow, then dig-in"],
    ["Alpha to F4 then dig in", "Alpha dig in at F4"],
    ["Alpha fire Kilo", "alpha shoot at kilo", "Alpha fires on K", "Alpha target enemy Kilo"],
    ["1 fire 14", "#1 fire at #14", "tank 1 shoot 14", "Alpha 1 fire Kilo 14"],
    ["1 2 4 fire 14-16", "1, 2 and 4 fire 14–16", "1,2,4 fire 14, 15, 16"],
    ["Alpha Bravo halt", "Alpha and Bravo stop", "halt Alpha, Bravo", "alpha & bravo hold"],
    ["Iron Company to F4", "iron to f4", "Iron co to F4"],
    ["Bravo dismount", "bravo disembark", "dismount Bravo", "Bravo dism"],
    ["Charlie dig in", "Charlie dig-in", "charlie entrench"],
    ["Delta hold fire", "Delta overwatch", "delta hold your fire"],
    ["Echo flank Kilo", "echo outflank kilo"],
    ["Foxtrot escort Golf", "Foxtrot follow Golf", "fox guard golf"],
    ["Golf follow road to R6", "golf follow the road to r6", "Golf to R6 by road"],
    ["Golf follow road to Depot via North Road", "Golf follow North Road", "Golf follow north road to depot"],
    ["Hotel ambush", "hotel set ambush"],
    ["Hotel fall back", "Hotel retreat"],
    ["all halt", "everyone stop", "pass"],
    ["artillery F4", "Arty on f4", "call in artillery at F4", "fire mission F4"],
    ["airstrike 14", "air strike on 14", "Air-strike #14"],
  ])("%s", (...forms) => {
    for (const form of forms) expect(game.plan(form).orders.length && game.draft(form), form).toEqual([forms[0]]);
  });

  test("one line can hold a move and a shot", () => {
    expect(game.draft("Alpha to E6 and fire at Kilo")).toEqual(["Alpha to E6", "Alpha fire Kilo"]);
    expect(game.draft("Bravo dismount then dig in")).toEqual(["Bravo dismount", "Bravo dig in"]);
  });

  test.each([
    ["Alhpa to F4", "Did you mean “Alpha”?"],
    ["Alpha atack Kilo", "Did you mean “attack”?"],
    ["Alpha to Z4", "Z4 is off the table, which runs from A1 to T12"],
    ["Alpha d", "could be"],
    ["Alpha to", "needs a square such as F4"],
    ["Alpha", "needs an order such as"],
    ["Kilo to F4", "Kilo is the enemy's. Your elements are 1 to 13."],
    ["Alpha fire Bravo", "Bravo is on your own side"],
    ["99 halt", "no element 99. They run from 1 to 17"],
    ["Alpha 9 halt", "9 is not in Alpha"],
    ["Alpha to F4 to G5", "two moves"],
    ["Alpha to F4 banana", "“banana”"],
    ["Golf fire Kilo", "Golf has no weapon."],
    ["Alpha dismount", "nobody aboard"],
    ["deploy Alpha at F4", "Deployment is over"],
    ["Alpha escort Alpha", "cannot escort itself"],
  ])("“%s” is refused", (order, reason) => {
    expect(game.refusal(order).message).toContain(reason);
  });
});

describe("a later order", () => {
  const amend = (draft, orders) => referee.amend(game.view(), draft, orders);

  test("replaces only its own kind, and says what it replaced", () => {
    expect(amend(["Alpha to E6", "Alpha fire Kilo"], "Alpha to E5")).toEqual({
      draft: ["Alpha fire Kilo", "Alpha to E5"],
      notes: ["Replaced “Alpha to E6”."],
    });
  });

  test("to one unit leaves its company's order to the others", () => {
    expect(amend(["Iron Company to F4"], "Alpha halt")).toEqual({
      draft: ["Iron Company to F4", "Alpha halt"],
      notes: ["Replaced “Iron Company to F4” for Alpha only."],
    });
  });

  test("drops a shot that it makes impossible, and says so", () => {
    expect(amend(["Echo to 300,400", "Echo fire Kilo"], "Echo halt")).toEqual({
      draft: ["Echo halt"],
      notes: ["Replaced “Echo to 300,400”.", "Dropped “Echo fire Kilo”, which can no longer be carried out."],
    });
  });

  test("can call off artillery", () => {
    expect(amend(["artillery F4"], "no artillery")).toEqual({ draft: [], notes: ["Replaced “artillery F4”."] });
  });

  test("“rest as advised” orders only the units that have no orders", () => {
    const { draft } = amend(["Iron Company halt"], "rest as advised");
    expect(draft.map((line) => line.split(" ")[0])).toEqual([
      "Iron",
      "Charlie",
      "Delta",
      "Echo",
      "Foxtrot",
      "Golf",
      "Hotel",
    ]);
  });
});

test("every example in the rulebook can be read", () => {
  const examples = referee.rulebook().flatMap(({ rules }) => rules.filter(({ text }) => text.includes(" · ")));
  const orders = examples.flatMap(({ text }) => text.replace(/^[^:]*: /, "").split(" · "));
  expect(orders.length).toBeGreaterThan(15);
  for (const order of orders) expect(() => referee.amend(game.view(), [], order), order).not.toThrow();
});
