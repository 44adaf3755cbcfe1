import { expect, test } from "vitest";
import { combatValue, moraleValue } from "../../src/rulesets/viking-raid/leaders.ts";
import { ericsBand, raid } from "./table.ts";

test.each([0, 1, 2, 3])(
  "with %i wounds a Leader commands a man whose base touches his circle, and no further",
  (wounds) => {
    const edge = 5 - wounds + 1;
    const table = raid()
      .leader("Eric", { at: [30, 30], wounds })
      .man(1, [30 + edge, 30])
      .man(2, [30 - edge - 0.1, 30]);
    expect(table.commandedBy("Eric")).toEqual([1]);
  },
);

test("a Leader never controls another Leader", () => {
  const table = raid()
    .leader("Eric", { at: [30, 30] })
    .leader("Bjorn", { at: [33, 30] })
    .hand("Eric", "Eric", "Sven");
  expect(table.play("Eric north").at("Bjorn")).toEqual([33, 30]);
});

test("a man need only start his move in the zone", () => {
  expect(ericsBand([30, 40]).play("1 north").at(1)).toEqual([30, 29.2]);
});

test("a man in two zones follows the nearer Leader, unless the other's order names him", () => {
  const table = () =>
    raid()
      .leader("Eric", { at: [30, 30] })
      .leader("Bjorn", { at: [37, 30] })
      .man(1, [33, 30]);
  expect(table().play("Eric north; Bjorn south").at(1)[1]).toBeLessThan(26);
  expect(table().play("Eric north; Bjorn with 1 south").at(1)[1]).toBeGreaterThan(34);
});

test("an order for a man out of reach gives the numbers, and who could command him", () => {
  const table = raid()
    .leader("Eric", { at: [20, 20], wounds: 2 })
    .leader("Bjorn", { at: [30, 20] })
    .man(14, [27.2, 20]);
  expect(table.refusal("Eric with 14 to villa")).toBe(
    "14 is 6.2″ from Eric, whose zone is 3″ (2 wounds). Bjorn can command him.",
  );
});

test("Combat Value starts at 6 and falls with each melee lost, and Morale Value is six times it", () => {
  const table = raid()
    .leader("Eric", { at: [30, 30] })
    .man(26, [32, 30]);
  expect([combatValue(table.figure("Eric")), moraleValue(table.figure("Eric"))]).toEqual([6, 36]);
  table.play("pass", 4, 6);
  expect(table.report).toContain("Roman 26 (rolled 6 × 5 = 30) wounds Eric (4 × 6 = 24). He has 1 wound.");
  expect([combatValue(table.figure("Eric")), moraleValue(table.figure("Eric"))]).toEqual([5, 30]);
});

test("wounds do not slow a Leader", () => {
  expect(
    raid()
      .leader("Eric", { at: [30, 30], wounds: 4 })
      .play("Eric east")
      .at("Eric"),
  ).toEqual([38, 30]);
});

test("a goal carries on over idle turns, step by step, and comes up already chosen", () => {
  const table = ericsBand([22, 44])
    .booty([22, 26], "princess")
    .ship(22)
    .play("Eric seize princess then ship")
    .play("pass");
  table.play("pass").play("pass").hand("Eric", "Eric", "Sven");
  const [, eric] = table.menu("cards Eric Eric");
  expect(eric.needed).toBe(false);
  expect(eric.choices().find(({ chosen }) => chosen).order).toBe("Eric seize princess at Villa then to ship");
  for (let move = 0; move < 4; move++) table.hand("Eric", "Eric", "Sven").play("cards Eric Eric").play("pass");
  expect(table.state.booty).toMatchObject([{ kind: "princess", place: "aboard" }]);
  expect(table.place("Eric")).toBe("deck");
  expect(table.state.secrets[0].goals).toEqual([]);
});
