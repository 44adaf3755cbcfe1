import { sumBy } from "es-toolkit";
import type { z } from "zod";
import type { Random } from "../../../tabletop/dice.ts";
import { type Point, point } from "../../../tabletop/geometry.ts";
import { positionOf, Sketch } from "../../../tabletop/map-making.ts";
import { listed } from "../../../tabletop/words.ts";
import type { MapSize } from "../../../tabletop/workshop.ts";
import { CHART } from "../chart.ts";
import type { scenarioSchema } from "../scenario.ts";

type File = Omit<z.input<typeof scenarioSchema>, "id">;
type Terrain = NonNullable<File["terrain"]>;

const FIELDS = {
  small: { width: 1400, depth: 1000, units: 4, flanks: 1, turns: 6, missions: 0, sorties: 0 },
  medium: { width: 1800, depth: 1200, units: 6, flanks: 2, turns: 8, missions: 2, sorties: 0 },
  large: { width: 2200, depth: 1400, units: 9, flanks: 3, turns: 9, missions: 3, sorties: 2 },
} as const;
type Size = (typeof FIELDS)[MapSize];

/** Posts lie in the middle of squares, so that orders can name them. */
const SQUARE = 100;
const ZONE = 2 * SQUARE;
const SPARE_UNITS = 3;
const CORE: Record<string, number>[] = [
  { "medium-gev-tank": 4 },
  { "medium-gev-apc": 2, "regular-infantry": 4 },
  { "light-gev-tank": 4 },
];
const OTHERS: Record<string, number>[] = [
  { "heavy-gev-tank": 3 },
  { "light-gev-apc": 3, "power-armoured-infantry": 3 },
  { "medium-gev-apc": 2, "power-armoured-infantry": 4 },
  { "medium-gev-tank": 3 },
  { "medium-gev-tank": 2, "light-gev-tank": 2 },
  { "heavy-gev-tank": 1, "medium-gev-tank": 2 },
  { "heavy-gev-tank": 2, "light-gev-tank": 1 },
  { "light-gev-tank": 6 },
  { "fortress-tank": 1, "medium-gev-tank": 2 },
];
const CALL_SIGNS = [
  ["Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliet", "Anvil", "Bison"],
  ["Kilo", "Lima", "Mike", "Oscar", "Papa", "Quebec", "Romeo", "Sierra", "Tango", "Victor", "Yankee", "Zulu"],
] as const;
const TOWNS = ["Karsk", "Velden", "Orsha", "Tarnow", "Brenna", "Halm", "Novik", "Zell", "Marn", "Ulvik"];
const PRIZES = ["Relay", "Pumps", "Silos", "Refinery", "Quarry", "Reactor", "Mast", "Foundry", "Sidings"];
const WOODS = ["Black Wood", "Long Copse", "Pine Belt", "Wolf Wood", "Old Forest", "Birch Grove"];
const HILLS = ["Signal Hill", "Slag Heap", "Gallows Hill", "Iron Ridge", "Windy Knoll", "Crow Hill"];

/** Whatever one side gets, the other gets on the opposite flank, so the ground is fair without looking mirrored. */
class Field {
  readonly terrain: Terrain = [];
  readonly middle: Point;
  readonly #sketch: Sketch;
  readonly #size: Size;

  constructor(sketch: Sketch, size: Size) {
    this.#sketch = sketch;
    this.#size = size;
    this.middle = point(size.width / 2, size.depth / 2);
  }

  opposite({ x, y }: Point): Point {
    return point(this.#size.width - x, this.#size.depth - y);
  }

  /** A free spot and the one opposite, or neither. */
  pair(radius: number, propose: () => Point): Point[] {
    const at = this.#sketch.site(radius, () => {
      const spot = propose();
      return Math.abs(spot.x - this.middle.x) + Math.abs(spot.y - this.middle.y) < 2 * radius ? this.middle : spot;
    });
    if (at) this.#sketch.claim([this.opposite(at)], radius);
    return at ? [at, this.opposite(at)] : [];
  }

  /** From the middle outwards, both ways. */
  highway(end: Point): Point[] {
    const half = this.#sketch.road(this.middle, end, 170).map(({ x, y }) => point(Math.max(0, x), Math.max(0, y)));
    const road = [...half.slice(1).toReversed(), ...half.map((at) => this.opposite(at))];
    this.#sketch.claim(road, 22);
    return road;
  }

  hamlet(at: Point, houses: number): void {
    const sketch = this.#sketch;
    for (let count = 0; count < houses; count++) {
      const size: [number, number] = [sketch.from(9, 14) * 5, sketch.from(9, 12) * 5];
      const propose = () => {
        const spot = sketch.near(at, 100, 150);
        return spot.y < 50 || spot.y > this.#size.depth - 50 ? at : spot;
      };
      for (const site of this.pair(52, propose)) this.terrain.push({ kind: "building", at: positionOf(site), size });
    }
  }

  wild(kind: "woods" | "hill", radius: number, west: number, names: string[]): void {
    const sketch = this.#sketch;
    const propose = () => sketch.within(west, radius / 2, this.middle.x, this.#size.depth - radius / 2);
    for (const site of this.pair(radius * 0.85, propose)) {
      this.terrain.push({ kind, name: names.shift(), corners: sketch.blob(site, radius).map(positionOf) });
    }
  }

  farm(): void {
    const sketch = this.#sketch;
    const size: [number, number] = [sketch.from(17, 22) * 10, sketch.from(11, 15) * 10];
    for (const site of this.pair(115, () => sketch.within(120, 90, this.middle.x, this.#size.depth - 90))) {
      this.terrain.push({ kind: "field", at: positionOf(site), size });
    }
  }
}

function armies(sketch: Sketch, { depth, units, missions, sorties }: Size, field: Field): File["sides"] {
  const pool = [...CORE, ...sketch.shuffled(OTHERS)].slice(0, units + SPARE_UNITS);
  const cost = sumBy(pool.slice(0, units), (elements) =>
    sumBy(Object.entries(elements), ([type, count]) => (CHART[type]?.points ?? 0) * count),
  );
  const line = (count: number) =>
    sketch.shuffled(
      Array.from(
        { length: count },
        (_, index) => Math.floor(((index + 0.5) * depth) / count / SQUARE) * SQUARE + SQUARE / 2,
      ),
    );
  const rows = [...line(units), ...line(SPARE_UNITS)];
  const army = (side: 0 | 1) => {
    const placed = (at: Point) => positionOf(side === 0 ? at : field.opposite(at));
    return {
      missions,
      sorties,
      budget: Math.ceil(cost / 10) * 10,
      deploysIn: { at: placed(point(ZONE / 2, depth / 2)), size: [ZONE, depth] as [number, number] },
      units: pool.map((elements, index) => ({
        name: CALL_SIGNS[side][index] ?? "",
        elements,
        at: placed(point(index < units ? ZONE - SQUARE / 2 : SQUARE / 2, rows[index] ?? 0)),
        whenBroken: Object.keys(elements).some((type) => CHART[type]?.travels === "foot")
          ? ("dig in" as const)
          : undefined,
      })),
    };
  };
  return [
    { name: "Federals", edge: "west", winsTies: true, ...army(0) },
    { name: "Syndics", edge: "east", ...army(1) },
  ];
}

export function generate(random: Random, mapSize: MapSize): File {
  const sketch = new Sketch(random);
  const size = FIELDS[mapSize];
  const { width, depth, flanks, turns } = size;
  const field = new Field(sketch, size);
  const { middle } = field;
  const town = sketch.one(TOWNS);
  sketch.claim([middle], 45);

  // The first pair of prizes lies on the front line, and the others to one side's advantage each.
  const sites = Array.from({ length: flanks }, (_, index) => {
    const west = index === 0 ? middle.x - 110 : ZONE + 220;
    const east = index === 0 ? middle.x + 110 : middle.x - 400;
    const [top, bottom] = index === 0 ? [140, 220] : index === 1 ? [depth * 0.66, depth - 170] : [200, depth * 0.33];
    const at = sketch.within(west, top, east, bottom);
    for (const each of [at, field.opposite(at)]) sketch.claim([each], 45);
    return at;
  });
  const [flank = middle, ...outposts] = sites;
  const main = field.highway(point(0, middle.y + sketch.from(-depth / 6, depth / 6)));
  const lane = [point(flank.x + sketch.from(-40, 40), 0), ...sketch.road(flank, middle, 170)];
  const spurs = outposts.map((at) =>
    sketch.road(
      at,
      main.reduce((best, next) => (Math.abs(next.x - at.x) < Math.abs(best.x - at.x) ? next : best)),
      170,
    ),
  );
  const lanes = [lane, ...spurs].flatMap((road) => [road, road.map((at) => field.opposite(at))]);
  for (const road of lanes) sketch.claim(road, 22);

  field.hamlet(middle, sketch.from(1, 2));
  for (const at of sites) field.hamlet(at, sketch.from(1, 2));
  const [woods, hills] = [sketch.shuffled(WOODS).slice(0, 2 * flanks), sketch.shuffled(HILLS).slice(0, 2 * flanks)];
  for (let count = 0; count <= flanks; count++) {
    field.wild("woods", sketch.from(120, 170) - 15 * count, ZONE + 150, woods);
    if (count < flanks || sketch.from(0, 1) === 0)
      field.wild("hill", sketch.from(105, 150) - 10 * count, ZONE + 100, hills);
  }
  for (let count = 0; count < flanks; count++) {
    field.wild("woods", sketch.from(70, 95), ZONE + 90, []);
    field.farm();
  }

  const names = sketch.shuffled(PRIZES);
  const prizes = sites.flatMap((at, index) =>
    [at, field.opposite(at)].map((each) => ({
      name: names.shift() ?? "",
      at: positionOf(each),
      points: index === 0 ? 20 : 10,
    })),
  );
  return {
    ruleset: "iron-cow",
    name: `${sketch.one(["Battle for", "Clash at", "Race for", "Action at"])} ${town}`,
    summary: `A meeting on new ground. Each side picks about ${size.units} units.`,
    briefing: `Two battlegroups meet at ${town}. Pick your force as you deploy, from the same list as the enemy. When time runs out, score for holding ${listed([town, ...prizes.map(({ name }) => `the ${name}`)])}, and for every enemy destroyed.`,
    usualTurns: turns,
    turnLimit: turns,
    table: { size: [width, depth] },
    terrain: field.terrain,
    roads: [main, ...lanes].map((road) => ({ points: road.map(positionOf) })),
    objectives: [{ name: town, at: positionOf(middle), points: 30 }, ...prizes],
    sides: armies(sketch, size, field),
  };
}
