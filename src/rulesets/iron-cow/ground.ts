import { clamp, memoize } from "es-toolkit";
import { firstThat, spiral } from "../../tabletop/formations.ts";
import { along, bearing, between, distance, legsOf, type Point, point } from "../../tabletop/geometry.ts";
import type { Grid } from "../../tabletop/grid.ts";
import { Nearby } from "../../tabletop/nearby.ts";
import { recalled } from "../../tabletop/recalled.ts";
import { Region } from "../../tabletop/region.ts";
import { remembered } from "../../tabletop/remembered.ts";
import { Ways } from "../../tabletop/routes.ts";
import { type Obstruction, obstruction, type Screen } from "../../tabletop/sight.ts";
import { pointAt, regionOf } from "../../tabletop/terrain.ts";
import { BASE_RADIUS, type ElementType } from "./chart.ts";
import type { CowScenario, Force } from "./scenario.ts";

export const ROAD_WIDTH = 36;
/** How far apart the places are at which a route may join or leave a road. */
const JUNCTION_SPACING = 160;
/** To one told to follow the road, a millimetre off it is as bad as this many on it. */
const OFF_ROAD_DISLIKE = 4;

type Speeds = ElementType["speed"];
type Surface = keyof Speeds;

interface Feature extends Screen {
  kind: CowScenario["terrain"][number]["kind"];
}

function roadway([a, b]: [Point, Point]): Region {
  const heading = bearing(a, b);
  const corner = (end: Point, turn: number) => along(end, heading + turn, ROAD_WIDTH * Math.SQRT1_2);
  return new Region([corner(a, 135), corner(a, 225), corner(b, 315), corner(b, 45)]);
}

/** The table's terrain: what it does to speed and to sight. */
export class Ground {
  readonly grid: Grid;
  readonly features: Feature[];
  readonly roads: { name: string | undefined; points: Point[] }[];
  readonly #sightIntoWoods: number;
  readonly #features: Nearby<Feature>;
  readonly #roadways: Nearby<Region>;

  constructor({ table, terrain, roads, rules }: CowScenario) {
    this.grid = { width: table.size[0], height: table.size[1], square: table.square };
    this.features = terrain.map(({ kind, name, ...footprint }) => ({
      kind,
      name: name ?? (kind === "woods" ? kind : `a ${kind}`),
      region: regionOf(footprint, kind === "woods" || kind === "hill" ? "oval" : "oblong", 1),
      solid: kind !== "woods",
    }));
    this.roads = roads.map(({ name, points }) => ({ name, points: points.map((each) => pointAt(each, 1)) }));
    this.#sightIntoWoods = rules.sightIntoWoods;
    this.#features = new Nearby(
      this.features.filter(({ kind }) => kind !== "field"),
      ({ region }) => region.box,
    );
    this.#roadways = new Nearby(
      this.roads.flatMap(({ points }) => legsOf(points).map(roadway)),
      ({ box }) => box,
    );
  }

  inWoods(at: Point): boolean {
    return this.#wooded(at, at) === 1;
  }

  readonly #wooded = recalled((at) =>
    Number(this.#features.around(at, 0).some(({ kind, region }) => kind === "woods" && region.contains(at))),
  );

  /** Whether a base can stand here: wholly on the table, and clear of buildings. */
  isOpen(at: Point): boolean {
    const { width, height } = this.grid;
    if (Math.min(at.x, at.y, width - at.x, height - at.y) < BASE_RADIUS) return false;
    return this.#features
      .around(at, BASE_RADIUS)
      .every(({ kind, region }) => kind !== "building" || region.distanceTo(at) >= BASE_RADIUS);
  }

  /** The nearest place to `at` where a base is wholly on the table. */
  within(at: Point): Point {
    const inside = (value: number, size: number) => clamp(value, BASE_RADIUS, size - BASE_RADIUS);
    return point(inside(at.x, this.grid.width), inside(at.y, this.grid.height));
  }

  nearestOpen(at: Point): Point {
    return firstThat(spiral(this.within(at), BASE_RADIUS, this.grid.width), (spot) => this.isOpen(spot)) ?? at;
  }

  edgeNear(at: Point, edge: Force["edge"]): Point {
    const { width, height } = this.grid;
    const beyond = { north: { y: 0 }, south: { y: height }, west: { x: 0 }, east: { x: width } };
    return this.within({ ...at, ...beyond[edge] });
  }

  /** What blocks sight, if anything. A hill hides nothing from, or of, one who stands on it. */
  obstruction(from: Point, to: Point): Obstruction | undefined {
    const screens = this.#features
      .along(from, to)
      .filter(({ kind, region }) => kind !== "hill" || !(region.contains(from) || region.contains(to)));
    return screens.length > 0 ? obstruction(from, to, screens, this.#sightIntoWoods) : undefined;
  }

  sees(from: Point, to: Point): boolean {
    return this.#blocked(from, to) === 0;
  }

  readonly #blocked = recalled((from, to) => Number(this.obstruction(from, to) !== undefined));

  /** Routes at these speeds. Effort is the share of a turn that a move takes. */
  ways(speeds: Speeds, byRoad = false): Ways {
    return byRoad ? this.#ways({ speeds, byRoad }) : this.#quickest(speeds);
  }

  readonly #quickest = remembered((speeds: Speeds) => this.#ways({ speeds, byRoad: false }));

  readonly #ways = memoize(
    ({ speeds, byRoad }: { speeds: Speeds; byRoad: boolean }) => {
      const effort = recalled((a, b) => {
        const lengths = this.#lengths(a, b);
        if (!lengths) return Infinity;
        return lengths.road / speeds.road + lengths.country / speeds.country + lengths.woods / speeds.woods;
      });
      const offRoad = (a: Point, b: Point) => distance(a, b) - (this.#lengths(a, b)?.road ?? 0);
      const risk = byRoad ? recalled((a, b) => (offRoad(a, b) * OFF_ROAD_DISLIKE) / speeds.road) : () => 0;
      const easiest = 1 / Math.max(speeds.road, speeds.country, speeds.woods);
      return new Ways({ effort, risk, easiest }, this.#waypoints(speeds.woods < speeds.country));
    },
    { getCacheKey: ({ speeds, byRoad }) => `${speeds.road} ${speeds.country} ${speeds.woods} ${byRoad}` },
  );

  #waypoints(skirtsWoods: boolean): Point[] {
    const junctions = this.roads.flatMap(({ points }) => [
      ...points.slice(0, 1),
      ...legsOf(points).flatMap(([a, b]) => {
        const count = Math.ceil(distance(a, b) / JUNCTION_SPACING);
        return Array.from({ length: count }, (_, index) => between(a, b, (index + 1) / count));
      }),
    ]);
    const corners = this.features.flatMap(({ kind, region }) => {
      if (kind === "building") return region.skirt(BASE_RADIUS + 2);
      if (kind !== "woods" || !skirtsWoods) return [];
      // Every other corner of a rounded wood will do, set a little further out.
      const rounded = region.outline.length > 12;
      const margin = rounded ? (region.box.right - region.box.left + region.box.bottom - region.box.top) / 40 : 0;
      return region.skirt(margin + 3).filter((_, index) => !rounded || index % 2 === 0);
    });
    return [...junctions.map((at) => this.within(at)), ...corners].filter((at) => this.isOpen(at));
  }

  /** How much of a line lies on each kind of ground, unless a building bars it. A road through woods is road. */
  #lengths(a: Point, b: Point): Record<Surface, number> | undefined {
    const changes: { share: number; surface: "road" | "woods"; depth: number }[] = [];
    const cross = (region: Region, surface: "road" | "woods") => {
      for (const [start, end] of region.spans(a, b)) {
        changes.push({ share: start, surface, depth: 1 }, { share: end, surface, depth: -1 });
      }
    };
    for (const { kind, region } of this.#features.along(a, b, BASE_RADIUS)) {
      // A millimetre's grace, as a point part of the way along a route is rounded.
      if (kind === "building" && region.obstructs(a, b, BASE_RADIUS - 1)) return undefined;
      if (kind === "woods") cross(region, "woods");
    }
    for (const region of this.#roadways.along(a, b)) cross(region, "road");
    const whole = distance(a, b);
    const lengths = { road: 0, country: 0, woods: 0 };
    const depths = { road: 0, woods: 0 };
    let reached = 0;
    for (const { share, surface, depth } of changes.sort((first, second) => first.share - second.share)) {
      lengths[depths.road > 0 ? "road" : depths.woods > 0 ? "woods" : "country"] += (share - reached) * whole;
      depths[surface] += depth;
      reached = share;
    }
    lengths.country += (1 - reached) * whole;
    return lengths;
  }
}
