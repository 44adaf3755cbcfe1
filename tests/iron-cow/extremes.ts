import { minBy, range, sumBy } from "es-toolkit";
import { recruit } from "../../src/opponent/recruit.ts";
import { PRINTED_TYPES } from "../../src/rulesets/iron-cow/chart.ts";
import { MOST_IN_A_UNIT } from "../../src/rulesets/iron-cow/scenario.ts";
import { along, distance } from "../../src/tabletop/geometry.ts";

/** The recruit's turn, with those of a script's orders that are legal laid over it. */
const scripted = (script) => (referee, view) => {
  let draft = recruit(referee, view);
  if (view.turn === 0) return draft;
  const details = new Map(referee.subjects(view).map(({ name, detail }) => [name, detail]));
  const standing = view.elements.filter(({ place }) => place === "table");
  const fighters = standing.filter(({ id, side }) => side === view.eye && !details.get(`${id}`).includes("truck"));
  const foes = standing.filter(({ side }) => side !== view.eye);
  const unitOf = ({ id }) => details.get(`${id}`).split(":")[0];
  for (const order of new Set(script({ view, fighters, foes, unitOf }))) {
    try {
      const amended = referee.amend(view, draft, order).draft;
      referee.plan(view, amended);
      draft = amended;
    } catch (error) {
      if (error.name !== "Refusal") throw error;
    }
  }
  return draft;
};

/** From this turn on nothing moves, and all fire is kept for the enemy's moves. */
const sitOnOverwatch = (from) =>
  scripted(({ view, fighters, unitOf }) => (view.turn < from ? [] : fighters.map((each) => `${unitOf(each)} ambush`)));

/** Each unit makes for point-blank range of the nearest enemy's rear armour. */
const driveBehind = scripted(({ fighters, foes, unitOf }) => {
  const leaders = new Map(fighters.map((each) => [unitOf(each), each]));
  return [...leaders].flatMap(([unit, { at }]) => {
    const foe = minBy(foes, (each) => distance(each.at, at));
    const behind = foe && along(foe.at, foe.facing + 180, 70);
    return behind ? `${unit} to ${behind.x},${behind.y}` : [];
  });
});

/** The side spends the points of each of its units on one type, which starts or arrives as that unit would. */
const buyOnly = (type, side) => (scenario) => {
  const force = scenario.sides[side];
  const price = (id) => scenario.types[id].points;
  let purse = 0;
  force.units = force.units.flatMap((unit) => {
    purse += sumBy(Object.entries(unit.elements), ([id, count]) => price(id) * count);
    const count = Math.floor(purse / price(type));
    purse -= count * price(type);
    const units = Math.ceil(count / MOST_IN_A_UNIT);
    return range(units).map((index) => ({
      ...unit,
      name: `${unit.name}${"x".repeat(index)}`,
      elements: { [type]: Math.floor((count + index) / units) },
    }));
  });
  return scenario;
};

const SCENARIOS = ["crossroads", "assault", "convoy", "big-push"].map((name) => `iron-cow-${name}`);

export const EXTREMES = [0, 1].flatMap((side) => [
  ...SCENARIOS.flatMap((scenario) => [
    { name: "sit on overwatch", side, scenario, player: sitOnOverwatch(1) },
    { name: "advance then sit on overwatch", side, scenario, player: sitOnOverwatch(4) },
    { name: "drive behind", side, scenario, player: driveBehind },
  ]),
  ...Object.keys(PRINTED_TYPES).map((type) => ({
    name: `only ${type}`,
    side,
    scenario: "iron-cow-crossroads",
    player: recruit,
    alter: buyOnly(type, side),
  })),
]);
