import { maxBy, sumBy } from "es-toolkit";
import type { Point } from "../../../tabletop/geometry.ts";
import { footprintFaults, makePosition, reachFrom } from "../../../tabletop/map-checks.ts";
import { enemyOf, SIDES } from "../../../tabletop/sides.ts";
import { type Position, pointAt, regionOf } from "../../../tabletop/terrain.ts";
import type { Fault, Path } from "../../../tabletop/workshop.ts";
import { BASE } from "../chart.ts";
import { Ground } from "../ground.ts";
import type { CowScenario, UnitEntry } from "../scenario.ts";
import { isPick } from "./muster.ts";
import { nameFaults } from "./names.ts";
import { costOf, costOfAll, hasTrucks, isRequired } from "./picks.ts";

/** The square that one element needs, with the slack that formations leave between them. */
const PITCH = BASE + 14;
const STEP = BASE - 5;
const LEAST_FEATURE = 10;

function* forceFaults({ sides, types }: CowScenario): Generator<Fault> {
  for (const [side, force] of sides.entries()) {
    const { name, depot, budget, units, deploysIn } = force;
    const path = ["sides", side];
    if (depot && !units.some((unit) => hasTrucks(types, unit))) {
      yield {
        path: [...path, "depot"],
        message: `${name} have nothing to deliver to ${depot.name}. Give a unit some \`supply-truck\`, or remove \`depot\`.`,
      };
    }
    const chains = new Map<string, string>();
    for (const [index, { partOf }] of units.entries()) {
      for (const [depth, formation] of partOf.entries()) {
        const chain = `[${partOf.slice(0, depth + 1).join(", ")}]`;
        const first = chains.get(formation) ?? chain;
        chains.set(formation, first);
        if (first !== chain)
          yield {
            path: [...path, "units", index, "partOf"],
            message: `${formation} is ${first} above, and ${chain} here. Give it the same place each time.`,
          };
      }
    }
    if (budget === undefined) continue;
    const at = [...path, "budget"];
    if (!deploysIn)
      yield { path: at, message: "A side picks its force as it deploys, so `budget` needs `deploysIn`. Add it." };
    const fixed = costOfAll(
      types,
      units.filter((unit) => isRequired(types, force, unit)),
    );
    if (fixed > budget)
      yield { path: at, message: `The units that must take part cost ${fixed}. Raise \`budget\` to that or more.` };
    for (const [index, unit] of units.entries()) {
      const cost = costOf(types, unit);
      const own = [...path, "units", index];
      if (isPick(unit.name))
        yield { path: own, message: `“${unit.name}” would be read as picking a unit. Choose another name.` };
      if (fixed <= budget && !isRequired(types, force, unit) && fixed + cost > budget) {
        yield {
          path: own,
          message: `${unit.name} costs ${cost}, so it could never be picked. Raise \`budget\` to ${fixed + cost}, or make it smaller.`,
        };
      }
    }
  }
}

/** Everything that elements must be able to get to, or away from. */
function marksOf({ objectives, sides, rules }: CowScenario) {
  const mark = (path: Path, name: string, at: Position, reach: number) => ({
    path,
    name,
    position: at,
    at: pointAt(at, 1),
    reach,
  });
  return [
    ...sides.flatMap(({ units }, side) =>
      units.flatMap(({ name, at, orAt }, index) =>
        [at, ...orAt].map((post) => mark(["sides", side, "units", index, "at"], name, post, BASE)),
      ),
    ),
    ...objectives.map(({ name, at }, index) => mark(["objectives", index], name, at, rules.objectiveRadius)),
    ...sides.flatMap(({ depot }, side) =>
      depot ? [mark(["sides", side, "depot"], depot.name, depot.at, rules.objectiveRadius)] : [],
    ),
  ];
}

function* reachFaults(scenario: CowScenario, ground: Ground): Generator<Fault> {
  const { width, height } = ground.grid;
  const buildings = ground.features.filter(({ kind }) => kind === "building");
  if (buildings.length === 0) return;
  const marks = marksOf(scenario).filter(({ at }) => at.x >= 0 && at.y >= 0 && at.x <= width && at.y <= height);
  const land = { width, height, step: STEP, open: (at: Point) => ground.isOpen(at) };
  const cutOff = (from: Point) => {
    const reaches = reachFrom(ground.within(from), land);
    return marks.filter(({ at, reach }) => !reaches(ground.within(at), reach));
  };
  // The open ground is whichever part holds the most, so the blame falls on what is shut in.
  const tries = [cutOff(marks.find(({ at }) => ground.isOpen(ground.within(at)))?.at ?? { x: 0, y: 0 })];
  const other = tries[0]?.findLast(({ at }) => ground.isOpen(ground.within(at)));
  if (other) tries.push(cutOff(other.at));
  for (const { path, name, position, at } of maxBy(tries, ({ length }) => -length) ?? []) {
    const message = buildings.some(({ region }) => region.contains(at))
      ? `${name} at ${makePosition(position)} is deep inside a building, and cannot be reached. Move it outside.`
      : `${name} at ${makePosition(position)} cannot be reached, as buildings shut it in. Leave a gap ${2 * BASE} mm wide.`;
    yield { path, message };
  }
}

function* roomFaults({ sides, types }: CowScenario, ground: Ground): Generator<Fault> {
  const { width, height } = ground.grid;
  const basesOf = ({ elements }: UnitEntry) => {
    const listed = Object.entries(elements).map(([type, count]) => ({
      count,
      foot: types[type]?.travels === "foot",
      seats: types[type]?.seats ?? 0,
    }));
    const seats = sumBy(listed, ({ count, foot, seats: each }) => (foot ? 0 : count * each));
    const infantry = sumBy(listed, ({ count, foot }) => (foot ? count : 0));
    return sumBy(listed, ({ count }) => count) - Math.min(seats, infantry);
  };
  const spots: Point[] = [];
  for (let y = BASE / 2; y < height; y += PITCH) {
    for (let x = BASE / 2; x < width; x += PITCH) if (ground.isOpen({ x, y })) spots.push({ x, y });
  }
  const all = sumBy(sides, ({ units }) => sumBy(units, basesOf));
  if (all > spots.length / 2) {
    const message = `The table has room to deploy and move ${Math.floor(spots.length / 2)} elements, not ${all}. Make it larger, or use fewer.`;
    yield { path: ["table", "size"], message };
    return;
  }
  const zones = sides.map(({ deploysIn }) => deploysIn && regionOf(deploysIn, "oblong", 1));
  for (const side of SIDES) {
    const [zone, rival] = [zones[side], zones[enemyOf(side)]];
    if (!zone) continue;
    const starting = (whose: 0 | 1) => sides[whose].units.filter(({ arrives }) => !arrives);
    const inside = spots.filter((at) => zone.contains(at));
    // An enemy who is on the table first may stand wherever he is allowed to.
    const taken = rival
      ? Math.min(side === 1 ? sumBy(starting(0), basesOf) : 0, inside.filter((at) => rival.contains(at)).length)
      : sumBy(starting(enemyOf(side)), (unit) => (zone.contains(pointAt(unit.at, 1)) ? basesOf(unit) : 0));
    const [room, needed] = [Math.max(0, inside.length - taken), sumBy(starting(side), basesOf)];
    if (room < needed) {
      const message = `${sides[side].name} have too little room to deploy: \`deploysIn\` holds ${room} of their ${needed} elements. Make it larger, allowing ${PITCH} by ${PITCH} mm of open ground for each.`;
      yield { path: ["sides", side, "deploysIn"], message };
    }
  }
}

export function faults(scenario: CowScenario): Fault[] {
  const { terrain, sides, table } = scenario;
  const ground = new Ground({ ...scenario, roads: [] });
  return [
    ...terrain.flatMap((piece, index) => [...footprintFaults(piece, ["terrain", index], table.size, LEAST_FEATURE)]),
    ...sides.flatMap(({ deploysIn }, side) =>
      deploysIn ? [...footprintFaults(deploysIn, ["sides", side, "deploysIn"], table.size, 1)] : [],
    ),
    ...forceFaults(scenario),
    ...nameFaults(scenario),
    ...reachFaults(scenario, ground),
    ...roomFaults(scenario, ground),
  ];
}
