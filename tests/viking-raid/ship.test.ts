import { expect, test } from "vitest";
import { called } from "../../src/rulesets/viking-raid/figures.ts";
import { makeDice } from "../../src/tabletop/dice.ts";
import { ericsBand, raid } from "./table.ts";

test.each([1, 4, 19])("on turn %i the ship comes on 5 times the turn number, or less", (turn) => {
  expect(
    raid()
      .turn(turn)
      .play("pass", 5 * turn + 1).state.ship,
  ).toBeNull();
  expect(
    raid()
      .turn(turn)
      .play("pass", 5 * turn, 37).state.ship,
  ).toMatchObject({ x: 370, arrivedOn: turn });
});

test("over many games its mean arrival turn is what the printed odds give", () => {
  let expected = 0;
  for (let turn = 1, waiting = 1; turn <= 20; waiting *= 1 - turn++ / 20) expected += (turn * waiting * turn) / 20;
  const table = raid();
  const start = table.view() && table.state;
  const games = 1000;
  let total = 0;
  for (let game = 0; game < games; game++) {
    let state = start;
    for (let turn = 0; !state.ship; turn++) {
      const plan = table.referee.plan(table.referee.view(state, state.toAct), []);
      state = table.referee.resolve(state, plan, makeDice({ seed: "ship", game: String(game), turn, nonce: "" })).state;
    }
    total += state.ship.arrivedOn;
  }
  expect(expected).toBeCloseTo(5.29, 2);
  // Three standard errors.
  expect(Math.abs(total / games - expected)).toBeLessThan(0.25);
});

test("it moves its own length along the shore, or less, and takes its heading from its first move", () => {
  expect(raid().ship(50).play("ship west").state.ship).toMatchObject({ x: 400, heading: "west" });
  expect(raid().ship(50).play("ship east 30").state.ship.x).toBe(600);
  expect(raid().ship(50).play("ship east 4").state.ship.x).toBe(540);
});

test("reversing takes a whole turn", () => {
  const table = raid().ship(50, { heading: "east" }).play("ship to B14");
  expect(table.state.ship).toMatchObject({ x: 500, heading: "west" });
  expect(table.play("pass").play("pass").state.ship.x).toBe(400);
});

test("once it pulls away it is gone for good", () => {
  const table = raid().ship(50).play("ship sail").play("pass");
  expect(table.refusal("ship east")).toBe("The ship has sailed.");
  expect(table.refusal("Sven to ship")).toBe("The ship has sailed.");
});

test("a Viking whose move ends within 3 inches of the hull boards freely, and his booty is safe", () => {
  const from = (y) =>
    raid()
      .ship(50)
      .man(1, [50, y], { booty: ["princess"] })
      .mass(1)
      .play("1 to ship");
  expect(from(41).place(1)).toBe("deck");
  expect(from(41).status.score).toEqual([5, 0]);
  expect(from(40.8).place(1)).toBe("ashore");
});

test("a Leader does not board ahead of his men, unless the ship is sailing", () => {
  const table = () => ericsBand([50, 42]).ship(50);
  expect(table().play("Eric to ship").place("Eric")).toBe("ashore");
  expect(table().play("Eric to ship; ship sail").place("Eric")).toBe("gone");
});

test("leaving the deck is a move from the waterline", () => {
  expect(raid().ship(50).man(1, "deck").mass(1).play("1 to 50,30").at(1)).toEqual([50, 44]);
});

test("a Roman charging on to the deck stops dead on 30 or less, and is otherwise met at an advantage", () => {
  const storm = (roll) => raid().ship(50).romans().man(26, [50, 45]).mass(1).play("26 to ship", roll);
  expect(storm(30).place(26)).toBe("ashore");
  expect(
    storm(31)
      .happened("duel")[0]
      .fighters.map(({ multiplier }) => multiplier),
  ).toEqual([8, 5]);
});

test("the deck takes at most six Romans", () => {
  const table = raid().ship(50, { crew: 0 }).romans().mass(4, 4);
  for (let man = 0; man < 8; man++) table.man(26 + man, [42 + 2.2 * man, 47]);
  expect(table.play("26-33 to ship").state.figures.filter(({ place }) => place === "deck")).toHaveLength(6);
});

test("Romans who hold the deck alone at the end of a Viking turn capture the ship and win outright", () => {
  const table = raid().ship(50, { crew: 1 }).booty("aboard", "princess").man(26, "deck").play("pass", 1, 2);
  expect(table.status.outcome).toMatchObject({ winner: 1, ending: "ship captured" });
});

test("with Romans aboard it cannot move, and sails only at two to one, making them prisoners", () => {
  const boarded = (crew) => raid().ship(50, { crew }).man(26, "deck").man(27, "deck");
  const ties = [5, 6, 5, 6];
  expect(boarded(4).play("ship east", ...ties).state.ship.x).toBe(500);
  expect(boarded(3).play("ship sail", 5, 6, 5, 5).state.ship.sailed).toBe(false);
  const table = boarded(4).play("ship sail", ...ties);
  expect([table.place(26), table.status.score[0]]).toEqual(["prisoner", 4]);
});

test("the order to sail lists who would be left, and asks once more", () => {
  const { confirm } = raid()
    .ship(50)
    .man(1, [30, 30], { booty: ["cattle"] })
    .preview("ship sail");
  expect(confirm).toMatch(/leaving behind Sven and Viking 1, and 2 VP of booty/);
});

test("a crowd that would be left is counted, not listed", () => {
  const { confirm } = raid().ship(50).man(1, [30, 30]).man(2, [32, 30]).preview("ship sail");
  expect(confirm).toContain("leaving behind Sven and 2 men.");
});

test("the ship waits for a man whom the dice kept from boarding, unless told to sail regardless", () => {
  const terrain = [
    {
      kind: "marsh",
      corners: [
        [30, 45],
        [70, 45],
        [70, 47],
        [30, 47],
      ],
    },
  ];
  const stopped = (order) => raid({ terrain }).ship(50).man(1, [50, 43]).mass(1).play(`1 to ship; ${order}`, 1);
  expect(stopped("ship sail").report).toContain("The ship waits for Viking 1.");
  expect(stopped("sail regardless").state.ship.sailed).toBe(true);
});

test("the tide takes it out from turn 18, but never on the turn it arrives", () => {
  expect(raid().ship(50).turn(17).play("pass").state.ship.sailed).toBe(false);
  expect(raid().ship(50).turn(18).play("pass").state.ship.sailed).toBe(true);
  expect(raid().turn(18).play("pass", 1, 50).state.ship.sailed).toBe(false);
});

test("it sails by itself when only the crew is left", () => {
  expect(raid().ship(50).leader("Sven", { at: "rally" }).play("pass").status.outcome.ending).toBe("sailed");
});

test("no close-up shows the empty beach that a band has just sailed from", () => {
  const table = raid()
    .ship(50)
    .leader("Eric", { at: [50, 46] })
    .play("Eric to ship; ship sail");
  expect(table.referee.closeUps(table.view("public"), table.referee.witness(table.events, "public"))).toEqual([]);
});

test("the preview of a band that is partly aboard names only those who board", () => {
  const table = raid().ship(50).leader("Eric", { at: "deck" }).man(2, [52, 50]).man(1, [48, 50]);
  expect(table.preview("Eric to ship").lines).toContain("Vikings 1 and 2 board the ship.");
});

test("Leaders are listed first, and their men after them", () => {
  const table = raid()
    .leader("Sven", { at: [30, 30] })
    .leader("Eric", { at: [34, 30] })
    .man(1, [30, 32])
    .man(2, [32, 32]);
  const figures = ["Sven", "Eric", 1, 2].map((name) => table.figure(name));
  expect(called(table.view(), ...figures)).toBe("Eric and Sven with Vikings 1 and 2");
});
