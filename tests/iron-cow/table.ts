import assert from "node:assert/strict";
import { ironCow } from "../../src/rulesets/iron-cow/ruleset.ts";
import { checkTurn } from "./invariants.ts";

export const [FORTRESS, HEAVY, MEDIUM, LIGHT] = [
  "fortress-tank",
  "heavy-gev-tank",
  "medium-gev-tank",
  "light-gev-tank",
];
export const [APC, LIGHT_APC, TRUCK] = ["medium-gev-apc", "light-gev-apc", "supply-truck"];
export const INFANTRY = "regular-infantry";
export const [EAST, WEST, NORTH] = [0, 180, 270];

const NAMES = [
  ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel"],
  ["Kilo", "Lima", "Mike", "Oscar"],
];

/** One element or several of a type; `state` may set its facing, or that it is concealed, immobilised and so on. */
export function unit(type, at, { count = 1, state = {}, ...more } = {}) {
  return { entry: { elements: typeof type === "string" ? { [type]: count } : type, at, ...more }, state };
}

export function scenarioOf(blue, red, { blueSide, redSide, ...more } = {}) {
  const units = (list, side) => list.map(({ entry }, index) => ({ name: NAMES[side][index], ...entry }));
  return {
    id: "test",
    ruleset: "iron-cow",
    name: "Test",
    summary: "A test.",
    briefing: "A test.",
    usualTurns: 5,
    turnLimit: 20,
    table: { size: [2000, 1200] },
    sides: [
      { name: "Blue", edge: "west", units: units(blue, 0), ...blueSide },
      { name: "Red", edge: "east", units: units(red, 1), ...redSide },
    ],
    ...more,
  };
}

/** Dice that give these rolls in turn, and then always 100, which misses. Secret draws are always `secret`. */
function loaded(rolls, secret) {
  return { roll: () => rolls.shift() ?? 100, secret: (sides) => Math.min(sides, secret) };
}

/** A battle on an open table, Blue to play. Blue's units are Alpha, Bravo…, and Red's are Kilo, Lima… */
export function battle(blue, red, { secret = 100, ...options } = {}) {
  const referee = ironCow.referee(ironCow.scenario.parse(scenarioOf(blue, red, options)));
  const start = referee.setUp(loaded([], secret));
  let next = 0;
  for (const { entry, state } of [...blue, ...red]) {
    for (const count of Object.values(entry.elements)) {
      for (let each = 0; each < count; each++) Object.assign(start.elements[next++], state);
    }
  }
  const game = {
    referee,
    state: start,
    events: [],
    element: (id) => game.state.elements[id - 1],
    where: (id) => [game.element(id).at.x, game.element(id).at.y],
    view: (eye = game.state.toAct) => referee.view(game.state, eye),
    status: () => referee.status(game.view("public")),
    standing: (side = game.state.toAct) => referee.opening(game.view(side)),
    /** The draft once these orders are added to those standing. */
    draft: (orders = "") => (orders ? referee.amend(game.view(), game.standing(), orders).draft : game.standing()),
    plan: (orders) => referee.plan(game.view(), game.draft(orders)),
    preview: (orders) => referee.preview(game.view(), game.plan(orders)),
    refusal(orders) {
      try {
        game.plan(orders);
      } catch (error) {
        assert.equal(error.name, "Refusal", error.stack);
        return error;
      }
      assert.fail(`“${orders}” was accepted`);
    },
    play(orders = "", ...rolls) {
      const before = game.state;
      const { state, events } = referee.resolve(before, game.plan(orders), loaded(rolls, secret));
      assert.deepEqual(rolls, [], "some dice were not rolled");
      checkTurn(referee, { before, state, events, side: before.toAct });
      return Object.assign(game, { state, events });
    },
    /** Plays these orders, and then the other side's turn with none. */
    round: (orders = "", ...rolls) => game.play(orders, ...rolls).play(),
    happened: (kind) => game.events.filter((event) => event.kind === kind),
    shots: (kind = "fired") => game.happened(kind).map(({ shot }) => shot),
    report(eye = "public", length = "full") {
      const report = referee.narrate(game.view(eye), referee.witness(game.events, eye));
      return report[length].flatMap(({ lines }) => lines);
    },
  };
  return game;
}

/** An enemy too far away to matter. */
export const DISTANT = [unit(INFANTRY, [1980, 1180])];
