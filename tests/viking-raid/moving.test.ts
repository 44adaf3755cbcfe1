import { expect, test } from "vitest";
import { refereeFor } from "../../src/matches/scenarios.ts";
import { distance } from "../../src/tabletop/geometry.ts";
import { ericsBand, loaded, raid, SCENARIO } from "./table.ts";

function deployed(orders) {
  const referee = refereeFor(SCENARIO);
  const state = referee.setUp(loaded());
  const view = referee.view(state, 0);
  const draft = orders ? referee.amend(view, referee.opening(view), orders).draft : referee.opening(view);
  return referee.resolve(state, referee.plan(view, draft), loaded()).state;
}

test("Romans start in the Garrison, and the drafted deployment lands every Viking on the shoreline", () => {
  const { figures, turn, toAct } = deployed();
  const troops = (side) => figures.filter((figure) => figure.side === side && figure.role !== "crew");
  expect(troops(1).filter(({ at }) => at.x > 360 && at.x < 640 && at.y > 10 && at.y < 170)).toHaveLength(30);
  expect(troops(0).filter(({ at }) => at.y >= 440 && at.y <= 510)).toHaveLength(30);
  expect([turn, toAct]).toEqual([1, 0]);
});

test("Vikings land anywhere on the shoreline that their commander likes, and nowhere inland", () => {
  const { figures } = deployed("deploy Eric at Y13; deploy 7 at 3,50");
  expect(figures.find(({ name }) => name === "Eric").at).toEqual({ x: 980, y: 480 });
  expect(figures[6].at).toEqual({ x: 30, y: 500 });
  expect(() => deployed("deploy Eric at D5")).toThrow(
    "D5 is 34″ from the water, and raiders land within 8″ of it. Try D13.",
  );
});

test("infantry move 8 inches and cavalry 12, and a farther destination means as far as they can", () => {
  const table = raid().man(1, [30, 45]).man(2, [40, 45], { mounted: true }).mass(2).play("1 to 30,20; 2 to 40,20");
  expect([table.at(1), table.at(2)]).toEqual([
    [30, 37],
    [40, 33],
  ]);
});

test("a figure can be put on an exact point", () => {
  expect(raid().man(1, [30, 25]).mass(1).play("1 to 31,22.5").at(1)).toEqual([31, 22.5]);
});

test("a band keeps inside its Leader's zone, however small", () => {
  const table = ericsBand([30, 45]);
  table.figure("Eric").wounds = 2;
  expect(table.play("Eric to 45,20").commandedBy("Eric")).toEqual([1, 2, 3, 4, 5]);
});

test.each([
  [30, [10, 10]],
  [31, [10, 6]],
])("on a roll of %i a man entering woods ends at %j", (roll, end) => {
  expect(raid().man(1, [10, 14]).mass(1).play("1 north", roll).at(1)).toEqual(end);
});

test("a man stopped in rough ground stays on the spot, and his friend pulls up short of him", () => {
  const table = raid().man(1, [10, 8]).man(2, [10, 13]).mass(2).play("1 north 4; 2 to 10,8", 1, 99);
  expect(table.at(1)).toEqual([10, 8]);
  expect(table.at(2)).toEqual([10, 10]);
});

test("a route goes round a small marsh rather than risk it", () => {
  const table = raid().man(1, [92, 23.5]).mass(1).play("1 to 92,17.5");
  expect(table.happened("obstacle")).toEqual([]);
  expect(table.at(1)[1]).toBeLessThan(18.5);
});

test("Vikings test to cross the wall, even at the gate, and stop at its foot", () => {
  const table = (x) => raid().man(1, [x, 21]).mass(1);
  expect(table(40).play("1 north", 31).at(1)).toEqual([40, 13]);
  for (const x of [40, 50]) expect(table(x).play("1 north", 30).at(1)[1]).toBeCloseTo(18.6, 0);
});

test("Romans leave by their gate without a test", () => {
  const table = raid().romans().man(26, [43, 14]).mass(1).play("26 to 40,22");
  expect(table.happened("obstacle")).toEqual([]);
  expect(table.happened("move")[0].path.length).toBeGreaterThan(2);
  expect(table.at(26)[1]).toBeGreaterThan(17);
});

test("nobody enters a building or the sea", () => {
  const table = raid().man(1, [80, 36]).man(2, [30, 48]).mass(2).play("1 to 80,31; 2 to 30,58");
  expect([table.at(1), table.at(2)]).toEqual([
    [80, 33],
    [30, 51],
  ]);
});

test("figures pass through friends but go round enemies", () => {
  const past = (blocker) => raid().man(1, [30, 40]).man(blocker, [30, 36]).mass(1).play("1 north");
  expect(past(2).at(1)).toEqual([30, 32]);
  const [{ path }] = past(26).happened("move");
  expect(path.length).toBeGreaterThan(2);
  expect(distance(path.at(-1), { x: 300, y: 320 })).toBeLessThan(25);
});

test("a man may walk out of a melee, but not into another, nor shoot", () => {
  const table = () => raid().man(5, [30, 40]).man(26, [32, 40]).man(27, [24, 40]).mass(1);
  expect(
    table()
      .play("5 to 26,40")
      .events.map(({ kind }) => kind),
  ).toEqual(["turn", "move", "lookout"]);
  expect(table().play("5 attack 27").happened("move")).toEqual([]);
});

test("attackers spread out, so that each defender has a duel before any faces two", () => {
  const table = ericsBand([30, 40])
    .leader("Marcus", { at: [30, 33] })
    .man(26, [27.5, 34])
    .man(27, [32.5, 34])
    .play("Eric attack Marcus");
  expect(table.happened("duel")).toHaveLength(3);
});
