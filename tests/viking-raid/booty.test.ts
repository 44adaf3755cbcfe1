import { expect, test } from "vitest";
import { ericsBand, raid } from "./table.ts";

test("slaves, cattle and prisoners are worth 2, and the Princess 5", () => {
  const worth = (kind) => raid().ship(50).booty("aboard", kind).status.score[0];
  expect(["slave", "cattle", "prisoner", "princess"].map(worth)).toEqual([2, 2, 2, 5]);
});

test("one man brings along three, of mixed kinds, dearest first, at his usual speed", () => {
  const table = raid()
    .man(1, [30, 38])
    .booty([30, 30], "slave", "cattle", "slave", "princess")
    .mass(1, 1)
    .play("1 north");
  expect(table.escorts(1).sort()).toEqual(["cattle", "princess", "slave"]);
  expect(table.play("pass").play("1 south").at(1)).toEqual([30, 38]);
});

test("booty is seized within 2 inches, by an activated figure who is not in melee", () => {
  const beside = (gap) =>
    raid()
      .man(1, [30, 30])
      .booty([30, 30 + gap], "slave")
      .mass(1);
  expect(beside(2).play("1 stay").escorts(1)).toEqual(["slave"]);
  expect(beside(2.1).play("1 stay").escorts(1)).toEqual([]);
  expect(beside(2).play("pass").escorts(1)).toEqual([]);
  expect(beside(2).man(26, [32, 30]).play("1 stay").escorts(1)).toEqual([]);
});

test("a band told to seize shares the haul among as few men as can carry it", () => {
  const table = ericsBand([22, 33])
    .booty([22, 26], "cattle", "cattle", "cattle", "cattle", "cattle")
    .play("Eric seize cattle");
  expect(
    [1, 2, 3, 4, 5, "Eric"]
      .map((name) => table.escorts(name).length)
      .filter(Boolean)
      .sort(),
  ).toEqual([2, 3]);
  expect([table.escorts(5), table.escorts("Eric")]).toEqual([[], []]);
});

test("a routed escort leaves his booty where he stood, and his prisoner goes to the Rally Zone", () => {
  const table = raid()
    .man(1, [30, 30], { booty: ["princess"] })
    .prisoner(27, 1)
    .man(26, [32, 30])
    .play("pass", 5, 6);
  expect(table.state.booty).toEqual([{ kind: "princess", place: "loose", at: { x: 300, y: 300 } }]);
  expect(table.place(27)).toBe("rally");
});

test("dropped booty cannot be seized in the same turn", () => {
  const table = raid()
    .man(1, [30, 30], { booty: ["cattle"] })
    .man(2, [32, 30])
    .mass(2, 1)
    .play("1 drop; 2 stay");
  expect(table.state.booty[0].place).toBe("loose");
  expect(table.play("pass").play("2 stay").escorts(2)).toEqual(["cattle"]);
});

test("Romans put booty down in the Garrison, and do not pick it up again", () => {
  const table = raid()
    .romans()
    .man(26, [50, 21], { booty: ["cattle"] })
    .mass(1, 1)
    .play("26 north");
  expect(table.state.booty).toEqual([{ kind: "cattle", place: "loose", at: { x: 500, y: 130 } }]);
  expect(table.play("pass").play("26 stay").happened("seized")).toEqual([]);
});

test("a Viking who gets into the Garrison seizes what is there and frees his own men", () => {
  const table = raid()
    .romans()
    .man(26, [50, 21], { booty: ["cattle"] })
    .prisoner(2, 26)
    .mass(1)
    .play("26 north");
  table.man(26, [60, 5]).man(1, [50, 21]).mass(1).play("1 seize garrison");
  expect([table.escorts(1), table.place(2)]).toEqual([["cattle"], "rally"]);
});

test("a Viking sets a building alight on 50 or less, and it burns down after two Roman turns for 1 VP", () => {
  const torch = (roll) => raid().man(1, [80, 38]).mass(1).play("1 burn mill", roll);
  expect(torch(51).state.fires).toEqual(["sound"]);
  const table = torch(50).play("pass").play("pass");
  expect(table.status.score).toEqual([0, 0]);
  expect(table.play("pass").status.score).toEqual([1, 0]);
});

test("a Roman puts a fire out, with one try for a building in a turn", () => {
  const alight = () =>
    raid().man(1, [80, 34]).mass(1).play("1 burn mill", 1).man(26, [80, 26]).man(27, [76, 30]).mass(2);
  expect(alight().play("26 27 put out mill", 51).happened("fire")).toHaveLength(1);
  expect(alight().play("26 27 douse mill", 50).state.fires).toEqual(["sound"]);
});

test("fires are started after the melee, so by its winner and not its loser", () => {
  const fight = (...rolls) =>
    raid()
      .man(1, [80, 34])
      .man(26, [82, 34])
      .mass(1)
      .play("1 stay; 1 burn mill", ...rolls);
  expect(fight(9, 8, 1).state.fires).toEqual([0]);
  expect(fight(8, 9).report).toMatch(/Nobody is left to deal with the Mill/);
});
