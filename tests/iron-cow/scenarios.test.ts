import { sum } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";

const scenarios = shippedScenarios().filter(({ ruleset }) => ruleset === "iron-cow");
const named = (name) => scenarios.find(({ id }) => id === `iron-cow-${name}`);
const typesOf = ({ types }, { units }) =>
  units.flatMap(({ elements }) => Object.entries(elements).flatMap(([type, count]) => Array(count).fill(types[type])));
const forces = (name) => named(name).sides.map((side) => typesOf(named(name), side));
const points = (types) => sum(types.map((type) => type.points));

test("the attacker is about three times as strong", () => {
  const [attacker, defender] = forces("assault").map(points);
  expect(attacker / defender).toBeCloseTo(3, 0.5);
});

test("the convoy's escort is the larger force, and its ambushers the faster", () => {
  const [escort, raiders] = forces("convoy").map((types) => types.filter(({ bands }) => bands.length > 0));
  const pace = (types) => sum(types.map(({ speed }) => speed.country)) / types.length;
  expect(points(escort)).toBeGreaterThan(points(raiders));
  expect(pace(raiders)).toBeGreaterThan(pace(escort));
});

test("the big push has at least 200 elements", () => {
  expect(forces("big-push").flat().length).toBeGreaterThanOrEqual(200);
});

describe.each(scenarios)("$id", (scenario) => {
  test("every unit has 3 to 6 elements", () => {
    const sizes = scenario.sides.flatMap(({ units }) => units.map(({ elements }) => sum(Object.values(elements))));
    expect(sizes.filter((size) => size < 3 || size > 6)).toEqual([]);
  });

  test("no turn needs more than two answers, whichever choices are made", () => {
    const referee = refereeFor(scenario);
    const answers = [];
    const player = (_, view, random) => {
      let draft = referee.opening(view);
      const next = () => referee.menu(view, draft).find(({ needed }) => needed);
      let count = 0;
      for (let prompt = next(); prompt && count < 9; prompt = next(), count++) {
        const choices = prompt.choices();
        draft = referee.amend(view, draft, choices[random(choices.length)].order).draft;
      }
      answers.push(count);
      return draft;
    };
    expect([...selfPlay(referee, [player, player], "taps")].length).toBeGreaterThan(5);
    expect(Math.max(...answers)).toBeLessThanOrEqual(2);
  });
});
