import { expect, test } from "vitest";
import { CHART } from "../../src/rulesets/iron-cow/chart.ts";
import { quartermasterOf } from "./battlefield.ts";

// Alpha is 1-3, Bravo 4-6, Charlie 7-10 and Delta 11-15. At Dry Crossing, Kilo is 16-18 and Lima 19-21.
const front = quartermasterOf("iron-cow-front");
const mark =
  (changes, ...ids) =>
  (state) => {
    for (const id of ids) Object.assign(state.elements[id - 1], changes);
  };
const destroy = (...ids) => mark({ place: "destroyed" }, ...ids);
const immobilise = (...ids) => mark({ immobilised: true }, ...ids);
const unit = (roster, name) => roster.units.find((each) => each.name === name);
const fielded = (scenario, side, name) => unit(scenario.sides[side], name).elements;

test("a unit takes its losses into the next battle, unless they are replaced", () => {
  const { rosters } = front.fight(destroy(1, 7));
  const next = front.muster(rosters, "cinder-pass");
  expect([fielded(next, 0, "Alpha"), fielded(next, 0, "Charlie")]).toEqual([
    { "medium-gev-tank": 2 },
    { "light-gev-tank": 3 },
  ]);
  const refitted = front.muster([front.buy(rosters[0], "add Alpha heavy-gev-tank"), rosters[1]]);
  expect(fielded(refitted, 0, "Alpha")).toEqual({ "medium-gev-tank": 2, "heavy-gev-tank": 1 });
});

test("a unit is rebuilt with a seat for each man and a man for each APC", () => {
  const { rosters } = quartermasterOf("iron-cow-front", { leastPercent: 93 }).fight(destroy(11, 12, 13, 14, 15));
  expect(unit(rosters[0], "Delta").elements).toEqual({ "medium-gev-apc": 1, "power-armoured-infantry": 2 });
});

test("two battles make veterans, who hit more often while the chart stays as printed", () => {
  const once = front.fight(destroy(4, 5));
  const { rosters, sides } = front.fight(() => {}, { rosters: once.rosters });
  expect(rosters[0].units.map(({ experience }) => experience)).toEqual([2, 1, 2, 2]);
  expect(sides[0].lines).toContain("Promoted: Alpha (veteran), Charlie (veteran) and Delta (veteran).");
  const next = front.muster(rosters);
  expect(fielded(next, 0, "Charlie")).toEqual({ "veteran-light-gev-tank": 4 });
  expect(next.types["veteran-light-gev-tank"].bands.map(({ hit }) => hit)).toEqual([85, 65, 45, 15]);
  expect(next.types["light-gev-tank"]).toEqual(CHART["light-gev-tank"]);

  const later = quartermasterOf("iron-cow-front", { leastPercent: 0 }).fight(destroy(2, 5, 6, 7, 8), { rosters })
    .rosters[0];
  expect(unit(later, "Alpha")).toMatchObject({
    elements: { "heavy-gev-tank": 1, "medium-gev-tank": 1 },
    experience: 3,
  });
  expect(unit(later, "Charlie").experience).toBe(0);
});

test.each([
  { winner: 0, mediums: [3, 2], income: [24, 16] },
  { winner: 1, mediums: [2, 3], income: [16, 24] },
  { winner: null, mediums: [3, 3], income: [16, 16] },
])("immobilised vehicles go to whoever holds the field: $winner", ({ winner, mediums, income }) => {
  const { rosters, sides } = front.fight(immobilise(4, 19), { winner });
  expect(rosters.map(({ units }) => units[1].elements["medium-gev-tank"])).toEqual(mediums);
  expect(sides.map((side) => side.income)).toEqual(income);
});

test("a captured vehicle fills a gap, and pinned infantry walk home", () => {
  const { rosters, sides } = front.fight((state) => {
    destroy(4)(state);
    immobilise(19, 30)(state);
  });
  expect([unit(rosters[0], "Bravo").elements, sides[0].income]).toEqual([{ "medium-gev-tank": 3 }, 16]);
  expect(unit(rosters[1], "November").elements["power-armoured-infantry"]).toBe(3);
});

test("each truck delivered pays for replacements, and the convoy does not carry over", () => {
  const { sides, story, rosters } = front.fight(mark({ place: "delivered" }, 16, 17, 18), { battle: "copper-road" });
  expect(sides.map(({ income }) => income)).toEqual([31, 16]);
  expect(story).toContain("The Marines got 3 of 4 trucks through.");
  expect(unit(rosters[0], "Echo")).toBeUndefined();
});

test("a side that is wiped out comes back at 60% of its points, with every unit", () => {
  const { rosters } = front.fight(destroy(...Array.from({ length: 15 }, (_, index) => index + 1)), { winner: 1 });
  const points = rosters[0].units.map(({ elements }) =>
    Object.entries(elements).reduce((sum, [type, many]) => sum + CHART[type].points * many, 0),
  );
  const total = points.reduce((a, b) => a + b);
  expect(Math.min(...points)).toBeGreaterThan(0);
  expect(total).toBeGreaterThanOrEqual(0.6 * 154);
  expect(total).toBeLessThan(0.6 * 154 + 24);
});

test("support is bought for one battle", () => {
  const rosters = [front.buy(front.fresh[0], "sorties"), front.buy(front.fresh[1], "missions")];
  const support = ({ sides }) => sides.map(({ sorties, missions }) => [sorties, missions]);
  expect(support(front.muster(rosters))).toEqual([
    [1, 0],
    [0, 1],
  ]);
  expect(support(front.muster(front.fight(() => {}, { rosters }).rosters))).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

test.each(["unpicked", "reserve"])("a unit that stays %s learns nothing", (place) => {
  const { rosters } = front.fight(mark({ place }, 1, 2, 3));
  expect(rosters[0].units.map(({ experience }) => experience)).toEqual([0, 1, 1, 1]);
});
