import { expect, test } from "vitest";
import { raid } from "./table.ts";

const laden = () => raid().ship(50).booty("aboard", "princess", "slave").booty([22, 26], "cattle", "cattle");

test("the headline is the score if the ship sailed now, in which booty held ashore counts for nobody", () => {
  expect(laden().man(1, [30, 30], { booty: ["slave"] }).status).toMatchObject({
    score: [7, 4],
    scoreNote: "if the ship sailed now, with 2 more being carried",
  });
});

test("Vikings score what is aboard when the ship sails, and the Romans all the rest", () => {
  const { status } = laden().leader("Sven", { at: "deck" }).play("ship sail");
  expect(status).toMatchObject({ score: [7, 4], outcome: { winner: 0, ending: "sailed" } });
});

test("Romans who wipe out the abandoned take their booty too, and 2 VP for each", () => {
  const table = laden()
    .leader("Sven", { at: "deck" })
    .man(1, [30, 30], { booty: ["slave"] })
    .man(26, [34, 30])
    .play("ship sail");
  expect(table.status).toMatchObject({
    epilogue: true,
    stage: "Last stand, turn 1 of 3",
    scoreNote: "if it ended now",
  });
  expect(table.mass(1).play("26 attack 1", 5, 5).status).toMatchObject({ score: [7, 8], outcome: { winner: 1 } });
});

test("a man captured in the last stand counts once", () => {
  const table = laden().man(1, [30, 30]).man(26, [32, 30]).man(27, [28, 30]).play("ship sail", 6, 5).play("pass", 5, 5);
  expect([table.place(1), table.status.score]).toEqual(["prisoner", [7, 6]]);
});

test("after three Roman turns the survivors scatter, and what they hold is lost to both sides", () => {
  const table = laden()
    .man(1, [30, 30], { booty: ["slave"] })
    .play("ship sail");
  for (let turn = 0; turn < 4; turn++) expect(table.play("pass").status.outcome).toBeUndefined();
  expect(table.play("pass").status).toMatchObject({ score: [7, 4], outcome: { ending: "last stand" } });
});

test("in the last stand nothing is seized, and those in the Rally Zone have left the game", () => {
  const table = laden().man(1, [22, 28]).man(2, "rally").play("ship sail").play("pass").mass(1);
  expect(table.place(2)).toBe("gone");
  expect(table.play("1 stay").escorts(1)).toEqual([]);
});

test("with no Roman left on the table the Vikings take all the booty", () => {
  const table = laden()
    .leader("Quintus", { at: [32, 30], wounds: 2 })
    .man(1, [30, 30])
    .play("pass", 10, 1);
  expect(table.status).toMatchObject({ score: [11, 0], outcome: { winner: 0 } });
});

test("with no Viking left before the ship comes, the Romans win", () => {
  const table = raid()
    .booty([22, 26], "cattle")
    .leader("Sven", { at: [30, 30], wounds: 2 })
    .man(26, [32, 30])
    .play("pass", 1, 10);
  expect(table.status.outcome).toMatchObject({ winner: 1, ending: "raiders beaten" });
});

test("equal scores, after rally costs, are a draw", () => {
  const table = raid()
    .ship(50)
    .booty("aboard", "princess")
    .booty([22, 26], "slave", "slave")
    .leader("Sven", { at: "deck" })
    .man(1, "rally");
  expect(table.play("rally all; ship sail").status).toMatchObject({ score: [4, 4], outcome: { winner: null } });
});
