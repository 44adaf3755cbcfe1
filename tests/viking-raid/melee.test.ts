import { expect, test } from "vitest";
import { duelOdds } from "../../src/rulesets/viking-raid/melee.ts";
import { raid } from "./table.ts";

const duel = () => raid().man(1, [30, 30]).man(26, [32, 30]);
const multipliers = (table) =>
  table.happened("duel").map(({ fighters }) => fighters.map(({ multiplier }) => multiplier));

test("a man's value is 5 times a d10, whatever his weapon, and the report shows the dice", () => {
  const table = raid().man(5, [30, 30]).man(26, [32, 30]).play("pass", 7, 4);
  expect(table.report).toContain("Viking 5 (rolled 7 × 5 = 35) routs Roman 26 (4 × 5 = 20).");
});

test.each([
  [5, 5, "ashore"],
  [5, 2, "rally"],
  [6, 2, "dead"],
])("%i against %i leaves the loser %s", (mine, theirs, place) => {
  expect(duel().play("pass", mine, theirs).place(26)).toBe(place);
});

test("figures in contact fight in both sides' turns", () => {
  expect(duel().play("pass", 5, 5).play("pass", 1, 2).place(1)).toBe("rally");
});

test("each supporter adds 1, up to 2", () => {
  const table = duel().man(2, [34, 30]);
  expect(multipliers(table.play("pass", 5, 6))).toEqual([[6, 5]]);
  expect(multipliers(table.man(3, [32, 32]).man(4, [32, 28]).play("pass"))).toEqual([[7, 5]]);
});

test("pairing makes as many duels as it can, even where the lowest numbers would make fewer", () => {
  const table = duel().man(27, [28, 30]).man(2, [34, 30]).play("pass");
  expect(table.happened("duel").map(({ fighters }) => fighters.map(({ figure }) => figure + 1))).toEqual([
    [1, 27],
    [2, 26],
  ]);
});

test("an escort fights at 1 less", () => {
  expect(
    multipliers(
      duel()
        .man(1, [30, 30], { booty: ["cattle"] })
        .play("pass"),
    ),
  ).toEqual([[4, 5]]);
});

test("a defender adds 1 against a man who crossed the wall, for that turn only", () => {
  const table = raid().man(1, [40, 20]).man(26, [40, 12]).mass(1).play("1 attack 26", 99, 6, 5);
  expect(multipliers(table)).toEqual([[5, 6]]);
  expect(multipliers(table.play("pass"))).toEqual([[5, 5]]);
});

test("abandoned Vikings are at a disadvantage", () => {
  expect(multipliers(duel().ship(70).play("ship sail").play("pass"))).toEqual([[4, 5]]);
});

test("a multiplier is never below 1", () => {
  const table = raid()
    .leader("Eric", { at: [30, 30], wounds: 5, booty: ["slave"] })
    .man(26, [32, 30]);
  expect(multipliers(table.play("pass", 10, 2))).toEqual([[1, 5]]);
});

test("a man hit by a supported enemy is taken prisoner, if the winner has room", () => {
  const table = duel().man(2, [34, 30]).play("pass", 5, 4);
  expect([table.place(26), table.escorts(1)]).toEqual(["prisoner", ["prisoner"]]);
  const full = duel()
    .man(1, [30, 30], { booty: ["slave", "slave", "slave"] })
    .man(2, [34, 30]);
  expect(full.play("pass", 5, 4).place(26)).toBe("rally");
});

test.each([
  ["a hit wounds him", 0, [4, 6], "ashore", 1],
  ["a killing blow wounds him, and he stands on his new Morale Value", 0, [1, 10, 30], "ashore", 1],
  ["he routs above it", 0, [1, 10, 31], "rally", 1],
  ["a killing blow kills him after two wounds", 2, [1, 10], "dead", 2],
  ["a sixth wound kills him", 5, [4, 1], "dead", 6],
])("a Leader in melee: %s", (_, wounds, rolls, place, after) => {
  const table = raid()
    .leader("Eric", { at: [30, 30], wounds })
    .man(26, [32, 30]);
  expect(table.play("pass", ...rolls).figure("Eric")).toMatchObject({ place, wounds: after });
});

test("the odds of a duel are counted over the hundred throws", () => {
  expect(duelOdds(5, 5)).toEqual({ win: 45, tie: 10, lose: 45 });
  expect(duelOdds(6, 5)).toEqual({ win: 59, tie: 1, lose: 40 });
});
