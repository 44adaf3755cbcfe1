import { expect, test } from "vitest";
import { raid } from "./table.ts";

function routed(count) {
  const table = raid().leader("Eric", { at: [30, 30] });
  for (let man = 1; man <= count; man++) table.man(man, "rally");
  return table;
}

test("any number rally automatically beside a Leader, who needs no card", () => {
  const table = routed(10).hand("Sven", "Sven", "Sven").play("rally all at Eric");
  expect(table.commandedBy("Eric")).toHaveLength(10);
  expect(table.events[0]).toMatchObject({ leaders: [], mass: [] });
});

test.each([
  [1, -1],
  [3, -1],
  [4, -2],
])("rallying %i men makes the score %i", (men, score) => {
  expect(routed(men).play("rally all").status.score[0]).toBe(score);
});

test("a Leader costs 1, and men are rounded up once for the whole turn", () => {
  const table = routed(3).leader("Bjorn", { at: "rally" });
  const orders = "rally 1 Bjorn at Eric; rally 2 3 at Sven";
  expect(table.preview(orders).lines).toContain("Rallying costs 2 VP.");
  expect(table.play(orders).status.score[0]).toBe(-2);
});

test("the rallied are never placed touching an enemy", () => {
  const table = routed(6).man(26, [30, 33]).man(27, [33, 30]).play("rally all at Eric");
  expect(table.play("pass").happened("duel")).toEqual([]);
});

test("a man routed this very turn comes back only if the order asks", () => {
  const losing = (order) => routed(1).man(2, [60, 30]).man(26, [62, 30]).play(order, 4, 5).place(2);
  expect(losing("rally all at Eric")).toBe("rally");
  expect(losing("rally all plus routed at Eric")).toBe("ashore");
});

test("a rally lapses, at no cost, if its Leader is routed first", () => {
  const table = routed(1).man(26, [32, 30]).play("rally all at Eric", 1, 10, 99);
  expect(table.report).toContain("Nobody rallies: Eric is in the Rally Zone.");
  expect(table.status.score[0]).toBe(0);
});

test("a Leader on deck rallies men on to the deck", () => {
  expect(raid().ship(50).leader("Eric", { at: "deck" }).man(1, "rally").play("rally 1 at Eric").place(1)).toBe("deck");
});
