import { expect, test } from "vitest";
import { raid } from "./table.ts";

const range = (target = [40, 30], archer = [30, 30]) => raid().man(5, archer).man(26, target).mass(1);

test.each([
  [10, "dead"],
  [11, "rally"],
  [30, "rally"],
  [31, "ashore"],
])("a shot of %i leaves a man in the open %s", (roll, place) => {
  expect(range().play("5 shoot 26", roll).place(26)).toBe(place);
});

test.each([
  [5, "dead"],
  [6, "rally"],
  [15, "rally"],
  [16, "ashore"],
])("a shot of %i leaves a man in woods or the Garrison %s", (roll, place) => {
  expect(range([10, 9], [10, 20]).play("5 shoot 26", roll).place(26)).toBe(place);
  expect(range([40, 14], [40, 24]).play("5 shoot 26", roll).place(26)).toBe(place);
});

test("a bow reaches 16 inches to the edge of the base", () => {
  expect(range([47, 30]).play("5 shoot 26").happened("shot")).toHaveLength(1);
  expect(range([47.1, 30]).refusal("5 shoot 26")).toBe("5 cannot shoot: 26 is 16.1″ away, 0.1″ beyond a bow's 16″.");
});

test("an archer may move half and shoot, but no more", () => {
  expect(range().play("5 south 4").happened("shot")).toHaveLength(1);
  expect(range().play("5 south 4.1").happened("shot")).toHaveLength(0);
  expect(range().play("5 south; 5 shoot 26").at(5)).toEqual([30, 34]);
});

test("an archer shoots unbidden only when activated, and not when told to hold", () => {
  expect(range().play("5 stay").happened("shot")).toHaveLength(1);
  expect(range().play("pass").happened("shot")).toHaveLength(0);
  expect(range().play("5 hold fire").happened("shot")).toHaveLength(0);
});

test("buildings block sight, and so does more than 2 inches of woods", () => {
  expect(range([85, 30], [75, 30]).refusal("5 shoot 26")).toMatch(/the Mill is in the way/);
  expect(range([10, 8], [10, 20]).play("5 shoot 26").happened("shot")).toHaveLength(1);
  expect(range([10, 7.9], [10, 20]).refusal("5 shoot 26")).toMatch(/more than 2″ of woods/);
});

test("nobody shoots into or out of a melee, or while escorting", () => {
  expect(range().man(1, [42, 30]).refusal("5 shoot 26")).toMatch(/26 is in a melee/);
  expect(range().man(27, [28, 30]).refusal("5 shoot 26")).toMatch(/5 is in a melee/);
  expect(
    range()
      .man(5, [30, 30], { booty: ["slave"] })
      .refusal("5 shoot 26"),
  ).toMatch(/escorting booty/);
});

test("a shot lapses, and the report says so, when an earlier arrow has taken its target", () => {
  const table = range().man(10, [30, 34]).mass(2).play("5 10 shoot 26", 20);
  expect(table.report).toMatch(/10 cannot shoot: 26 is in the Rally Zone/);
});

test.each([
  [0, 30, "rally", 0],
  [1, 10, "rally", 2],
  [2, 10, "dead", 2],
])("a Leader with %i wounds, shot with a %i, ends %s with %i", (wounds, roll, place, after) => {
  const table = raid()
    .man(5, [30, 30])
    .leader("Marcus", { at: [40, 30], wounds })
    .mass(1)
    .play("5 shoot Marcus", roll);
  expect(table.figure("Marcus")).toMatchObject({ place, wounds: after });
});

test("arrows are an alarm to the side shot at, and not to the side that shot", () => {
  const table = raid().man(5, [50, 40]).man(26, [50, 30]).mass(1).play("5 stay");
  const alarmTo = (eye) => table.referee.narrate(table.view(eye), table.referee.witness(table.events, eye)).alarm;
  expect([0, 1].map(alarmTo)).toEqual([undefined, "arrows are flying"]);
});
