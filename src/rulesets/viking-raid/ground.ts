import { spiral } from "../../tabletop/formations.ts";
import {
  between,
  boxAround,
  cornersOf,
  distance,
  legsOf,
  type Point,
  point,
  towards,
} from "../../tabletop/geometry.ts";
import { Region } from "../../tabletop/region.ts";
import { Ways } from "../../tabletop/routes.ts";
import { type BySide, bySide, type Side } from "../../tabletop/sides.ts";
import type { Screen } from "../../tabletop/sight.ts";
import { regionOf } from "../../tabletop/terrain.ts";
import { inches, RADIUS, ROMANS, TAPE, VIKINGS } from "./measures.ts";
import type { RaidScenario } from "./scenario.ts";

export const WALL_THICKNESS = inches(1);
const GATE_WIDTH = inches(9);

/** How far out of his way a figure goes to avoid a 30% chance of stopping dead. */
const DETOUR = inches(4);

export interface Building {
  index: number;
  /** The name of its place. */
  name: string;
  region: Region;
}

export interface Obstacle {
  name: "woods" | "marsh" | "wall" | "deck";
  /** The path as far as its edge. */
  path: Point[];
}

/** The terrain, and what it allows. */
export class Ground {
  readonly width: number;
  readonly waterline: number;
  readonly garrison: Region;
  /** From one gatepost, round the Garrison, to the other. */
  readonly wall: Point[];
  readonly gate: Point;
  readonly buildings: Building[];
  readonly rough: { name: "woods" | "marsh"; region: Region }[];
  readonly screens: Screen[];
  readonly ways: BySide<Ways>;
  readonly #noStanding: BySide<Region[]>;

  constructor({ table, garrison, places, terrain }: RaidScenario) {
    this.width = inches(table.size[0]);
    this.waterline = inches(table.waterline);
    this.garrison = regionOf(garrison, "oblong", TAPE.scale);
    const first = ["west", "north", "east", "south"].indexOf(garrison.gate);
    const corners = [...this.garrison.outline.slice(first), ...this.garrison.outline.slice(0, first)];
    const [left = this.garrison.middle, , , right = left] = corners;
    this.gate = between(left, right, 0.5);
    const posts = [towards(this.gate, left, GATE_WIDTH / 2), towards(this.gate, right, GATE_WIDTH / 2)];
    this.wall = [...posts.slice(0, 1), ...corners, ...posts.slice(1)];

    this.buildings = places
      .flatMap(({ name, buildings }) => buildings.map((building) => ({ name, building })))
      .map(({ name, building }, index) => ({ index, name, region: regionOf(building, "oblong", TAPE.scale) }));
    this.rough = terrain.flatMap(({ kind, ...footprint }) =>
      kind === "woods" || kind === "marsh" ? [{ name: kind, region: regionOf(footprint, "oval", TAPE.scale) }] : [],
    );
    this.screens = [
      ...this.buildings.map(({ name, region }) => ({ name: `the ${name}`, region, solid: true })),
      ...this.rough
        .filter(({ name }) => name === "woods")
        .map(({ region }) => ({ name: "woods", region, solid: false })),
    ];

    const masonry = (leg: readonly Point[]) => new Region(cornersOf(boxAround(leg, WALL_THICKNESS / 2)));
    const houses = this.buildings.map(({ region }) => region);
    const solid = [...houses, ...legsOf(this.wall).map(masonry)];
    this.#noStanding = bySide((side) => (side === VIKINGS ? [...solid, masonry(posts)] : solid));
    const waypoints = [
      ...solid.flatMap((region) => region.skirt(RADIUS + 1)),
      ...this.rough.flatMap(({ region }) => region.skirt(2)),
    ];
    this.ways = bySide((side) => {
      const barriers = side === ROMANS ? solid : houses;
      return new Ways(
        {
          easiest: 1,
          effort: (a, b) => (barriers.some((region) => region.obstructs(a, b, RADIUS)) ? Infinity : distance(a, b)),
          risk: (a, b) => DETOUR * this.#hazards(side, a, b).length,
        },
        waypoints.filter((at) => this.open(side, at)),
      );
    });
  }

  /** Whether a base can stand here, other bases aside. */
  open(side: Side, at: Point): boolean {
    return (
      at.x >= RADIUS &&
      at.y >= RADIUS &&
      at.x <= this.width - RADIUS &&
      at.y <= this.waterline - RADIUS &&
      !this.#noStanding[side].some((region) => region.obstructs(at, at, RADIUS))
    );
  }

  /** The nearest place to stand, for a destination in a building, on the wall or out at sea. */
  nearestOpen(side: Side, wanted: Point): Point {
    const within = (value: number, most: number) => Math.min(Math.max(value, RADIUS), most - RADIUS);
    const ashore = point(within(wanted.x, this.width), within(wanted.y, this.waterline));
    for (const at of spiral(ashore, RADIUS / 2, inches(20), 90)) if (this.open(side, at)) return at;
    return ashore;
  }

  /** What a figure is tested for along a path, in the order he meets them: once for each obstacle. */
  obstacles(side: Side, path: readonly Point[]): Obstacle[] {
    const met = new Map<Region, Obstacle>();
    for (const [index, [from, to]] of legsOf(path).entries()) {
      for (const { name, region, share } of this.#hazards(side, from, to).sort((a, b) => a.share - b.share)) {
        const edge = share > 0 ? [between(from, to, share)] : [];
        if (!met.has(region)) met.set(region, { name, path: [...path.slice(0, index + 1), ...edge] });
      }
    }
    return [...met.values()];
  }

  inCover(at: Point): boolean {
    return this.garrison.contains(at) || this.rough.some(({ name, region }) => name === "woods" && region.contains(at));
  }

  #hazards(side: Side, from: Point, to: Point) {
    const hazards: { name: Obstacle["name"]; region: Region; share: number }[] = [];
    for (const { name, region } of this.rough) {
      const [span] = region.spans(from, to);
      if (span) hazards.push({ name, region, share: span[0] });
    }
    // Vikings treat the gate as wall, so any way in or out is a climb.
    const [inside] = side === VIKINGS ? this.garrison.spans(from, to) : [];
    const share = inside?.find((end) => end > 0 && end < 1);
    if (share !== undefined) hazards.push({ name: "wall", region: this.garrison, share });
    return hazards;
  }
}
