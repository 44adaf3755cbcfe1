import { attempt } from "es-toolkit";
import { imaginaryDice, makeRandom } from "../../../tabletop/dice.ts";
import { type Box, boxAround, overlap, point } from "../../../tabletop/geometry.ts";
import { footprintFaults, makePosition, offTable, reachFrom } from "../../../tabletop/map-checks.ts";
import { Refusal } from "../../../tabletop/refusal.ts";
import { type Position, pointAt, regionOf } from "../../../tabletop/terrain.ts";
import { fold } from "../../../tabletop/words.ts";
import type { Fault, Path } from "../../../tabletop/workshop.ts";
import { landVikings } from "../deployment.ts";
import { inches, RADIUS, ROMANS, TAPE } from "../measures.ts";
import type { RaidScenario } from "../scenario.ts";
import { copyField } from "../state.ts";
import { layTable, type Table } from "../table.ts";
import { setUp } from "../turn.ts";
import { nameFaults } from "./names.ts";

/** In inches: the gate's wall needs a stub at each side of the gate. */
const LEAST_GATE_WALL = 11;
const LEAST_WALL = 6;

function boxOf({ at: [x, y], size: [width, depth] }: { at: Position; size: Position }): Box {
  return { left: x - width / 2, top: y - depth / 2, right: x + width / 2, bottom: y + depth / 2 };
}

function adrift({ table }: RaidScenario, at: Position, what: string): string | undefined {
  const [[x, y], [width, depth]] = [at, table.size];
  if (x < 0 || y < 0 || x > width || y > depth) return offTable(at, [width, table.waterline]);
  if (y <= table.waterline - 1) return undefined;
  return `${what} at ${makePosition(at)} is in the sea, as the waterline is at ${table.waterline}. Move it north, such as to ${makePosition([x, table.waterline - 10])}.`;
}

function* garrisonFaults({ table, garrison, house }: RaidScenario): Generator<Fault> {
  const { left, top, right, bottom } = boxOf(garrison);
  const beach = table.waterline - house.beachDepth;
  const [width, depth] = garrison.size;
  const gateWall = garrison.gate === "north" || garrison.gate === "south" ? width : depth;
  const span = `The ${garrison.name} runs from ${makePosition([left, top])} to ${makePosition([right, bottom])}`;
  const path = ["garrison"];
  if (left < 0 || top < 0 || right > table.size[0]) {
    yield {
      path,
      message: `${span}, which is partly off the table. \`at\` is its middle: move it, or make it smaller.`,
    };
  } else if (bottom > beach) {
    const where = bottom > table.waterline ? "in the sea" : "on the beach, where the raiders land";
    yield { path, message: `${span}, which is ${where}. Move it at least ${bottom - beach} inches north.` };
  }
  if (gateWall < LEAST_GATE_WALL || Math.min(width, depth) < LEAST_WALL) {
    const message = `The ${garrison.name} has too little room to deploy and for a gate. Make its ${garrison.gate} wall at least ${LEAST_GATE_WALL} inches long, and the others ${LEAST_WALL}.`;
    yield { path: [...path, "size"], message };
  }
}

function* sceneryFaults(scenario: RaidScenario): Generator<Fault> {
  const { table, garrison, places, terrain, roads } = scenario;
  for (const [place, { name, buildings }] of places.entries()) {
    for (const [index, building] of buildings.entries()) {
      const path = ["places", place, "buildings", index];
      const message = adrift(scenario, building.at, `A building of the ${name}`);
      if (message) yield { path, message };
      else if (overlap(boxOf(building), boxOf(garrison))) {
        yield { path, message: `A building of the ${name} overlaps the ${garrison.name}. Move it outside the walls.` };
      } else yield* footprintFaults(building, path, table.size, 1);
    }
  }
  for (const [index, piece] of terrain.entries()) {
    yield* footprintFaults(piece, ["terrain", index], table.size, 1);
    if (boxAround(regionOf(piece, "oblong", TAPE.scale).outline).top >= inches(table.waterline)) {
      yield {
        path: ["terrain", index],
        message: `This is in the sea. Move it north of the waterline, ${table.waterline}.`,
      };
    }
  }
  for (const [index, road] of roads.entries()) {
    const off = road.find(([x, y]) => x < 0 || y < 0 || x > table.size[0] || y > table.waterline);
    if (off)
      yield {
        path: ["roads", index],
        message: `This road leaves the land at ${makePosition(off)}. Keep it between [0, 0] and ${makePosition([table.size[0], table.waterline])}.`,
      };
  }
}

function* forceFaults(scenario: RaidScenario): Generator<Fault> {
  const { table, garrison, house, raiders, defenders } = scenario;
  if (fold(raiders.name) === fold(defenders.name)) {
    yield { path: ["defenders", "name"], message: `Both sides are called ${raiders.name}. Rename one.` };
  }
  const beach = { left: 0, top: table.waterline - house.beachDepth, right: table.size[0], bottom: table.waterline };
  const starts = [
    ["raiders", beach, "on the beach"],
    ["defenders", boxOf(garrison), `in the ${garrison.name}`],
  ] as const;
  for (const [force, { left, top, right, bottom }, where] of starts) {
    for (const [index, { name, men, archers = 0, at }] of scenario[force].leaders.entries()) {
      const path = [force, "leaders", index];
      if (archers > men)
        yield { path, message: `${name} has ${men} men, so at most ${men} can be archers, not ${archers}.` };
      if (at && (at[0] < left || at[0] > right || at[1] < top || at[1] > bottom)) {
        const message = `${name} must start ${where}, between ${makePosition([left, top])} and ${makePosition([right, bottom])}. Move him, or leave out \`at\`.`;
        yield { path: [...path, "at"], message };
      }
    }
  }
  for (const [kills, hits] of [
    ["shotKills", "shotHits"],
    ["shotKillsInCover", "shotHitsInCover"],
  ] as const) {
    if (house[kills] > house[hits]) {
      const message = `\`${kills}\` (${house[kills]}) is over \`${hits}\` (${house[hits]}), and a kill is a hit. Lower the one or raise the other.`;
      yield { path: ["house", kills], message };
    }
  }
}

/** Only where the Garrison is sound is there somewhere to measure from. */
function* bootyFaults({ scenario, ground }: Table, garrisoned: boolean): Generator<Fault> {
  const { places, garrison, house } = scenario;
  if (places.every(({ princess, slaves, cattle }) => !princess && slaves + cattle === 0)) {
    yield {
      path: ["places"],
      message: "There is no booty to raid for. Give a place `slaves`, `cattle` or `princess: true`.",
    };
  }
  // Raiders can go wherever defenders can, as they climb the wall.
  const land = { width: ground.width, height: ground.waterline, step: RADIUS };
  const reaches = reachFrom(ground.garrison.middle, { ...land, open: (at) => ground.open(ROMANS, at) });
  const shore = Array.from({ length: ground.width / RADIUS }, (_, index) => point(index * RADIUS, ground.waterline));
  const connected = garrisoned && shore.some((at) => reaches(at, 2 * RADIUS));
  if (garrisoned && !connected) {
    const message = `The defenders cannot get from the ${garrison.name}'s ${garrison.gate} gate to the shore. Move the gate, or leave a way 3 inches wide past the table's edge and the buildings.`;
    yield { path: ["garrison", "gate"], message };
  }
  for (const [index, { name, at }] of places.entries()) {
    const path: Path = ["places", index, "at"];
    const spot = pointAt(at, TAPE.scale);
    const message = adrift(scenario, at, `The ${name}'s booty`);
    if (message) yield { path, message };
    else if (ground.buildings.some(({ region }) => region.contains(spot))) {
      const { x, y } = ground.nearestOpen(ROMANS, spot);
      const clear = makePosition([Math.round(x / TAPE.scale), Math.ceil(y / TAPE.scale)]);
      yield {
        path,
        message: `The ${name}'s booty is inside a building, where nobody can reach it. Move it outside, such as to ${clear}.`,
      };
    } else if (connected && !reaches(spot, inches(house.seizeReach))) {
      yield { path, message: `The ${name} cannot be reached, as buildings shut it in. Leave a gap 3 inches wide.` };
    }
  }
}

/** Deploys both sides, as a game would. */
function* roomFaults(table: Table): Generator<Fault> {
  const cramped = (error: unknown, path: Path, advice: string) => {
    if (error instanceof Refusal) return { path, message: `${error.message} ${advice}, or give them fewer men.` };
    throw error;
  };
  const [error, state] = attempt(() => setUp(table, imaginaryDice(makeRandom(1))));
  if (!state) return yield cramped(error, ["garrison", "size"], `Make the ${table.scenario.garrison.name} larger`);
  const [stranded] = attempt(() => landVikings(copyField(table, state), []));
  if (stranded) yield cramped(stranded, ["raiders", "leaders"], "Widen the table, raise `beachDepth`");
}

export function faults(scenario: RaidScenario): Fault[] {
  const table = layTable(scenario);
  const garrison = [...garrisonFaults(scenario)];
  const garrisoned = garrison.length === 0;
  return [
    ...garrison,
    ...sceneryFaults(scenario),
    ...forceFaults(scenario),
    ...nameFaults(table),
    ...bootyFaults(table, garrisoned),
    ...(garrisoned ? roomFaults(table) : []),
  ];
}
