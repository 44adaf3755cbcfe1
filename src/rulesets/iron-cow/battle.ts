import { groupBy } from "es-toolkit";
import { BEARINGS } from "../../tabletop/destinations.ts";
import { between, legsOf, type Point } from "../../tabletop/geometry.ts";
import { type Grid, makeSquare } from "../../tabletop/grid.ts";
import { Vocabulary } from "../../tabletop/order-words.ts";
import type { Region } from "../../tabletop/region.ts";
import { type BySide, bySide, SIDES, type Side } from "../../tabletop/sides.ts";
import { pointAt, regionOf } from "../../tabletop/terrain.ts";
import type { ElementType } from "./chart.ts";
import { Ground } from "./ground.ts";
import type { CowScenario, Force, Rules, UnitEntry } from "./scenario.ts";

/** A type as one side fields it. */
export interface Kind extends ElementType {
  /** A grav vehicle, which flies over woods. */
  flies: boolean;
  /** Its best penetration, or −1 with no weapon, and its worst armour. */
  hardest: number;
  thinnest: number;
}

/** Some of one side's elements, and the words that name them. */
export interface Party {
  text: string;
  side: Side;
  ids: number[];
}

export interface Unit extends Party {
  entry: UnitEntry;
}

/** A battalion or a company. */
export interface Formation extends Party {
  /** Its place in the order of battle, widest first and ending with itself. */
  path: string[];
}

export interface Place {
  text: string;
  at: Point;
  isRoad?: boolean;
}

export interface Prize extends Place {
  points: number;
}

function fielded(type: ElementType, grav: boolean): Kind {
  const hardest = Math.max(-1, ...type.bands.map(({ penetration }) => penetration));
  const kind = { ...type, flies: false, hardest, thinnest: Math.min(...Object.values(type.armour)) };
  if (!grav || type.travels !== "gev") return kind;
  const speed = { ...type.speed, woods: type.speed.country };
  return { ...kind, name: type.name.replace("GEV", "grav"), speed, flies: true };
}

function midway(points: Point[]): Point {
  const legs = legsOf(points);
  const [a, b] = legs[Math.floor(legs.length / 2)] as [Point, Point];
  return legs.length % 2 === 0 ? a : between(a, b, 0.5);
}

/** All that never changes in a game: the ground, the order of battle and the house numbers. It is all public. */
export class Battle {
  readonly scenario: CowScenario;
  readonly rules: Rules;
  readonly forces: BySide<Force>;
  readonly ground: Ground;
  readonly grid: Grid;
  readonly units: Unit[] = [];
  readonly formations: Formation[];
  readonly armies: BySide<Party>;
  readonly objectives: Prize[];
  readonly depots: BySide<Prize | undefined>;
  readonly zones: BySide<Region | undefined>;
  readonly places: Place[];
  /** Every name that an order can use. */
  readonly names: Vocabulary<Party | Place>;
  readonly #roster: { kind: Kind; unit: Unit }[] = [];

  constructor(scenario: CowScenario) {
    this.scenario = scenario;
    this.rules = scenario.rules;
    this.forces = scenario.sides;
    this.ground = new Ground(scenario);
    this.grid = this.ground.grid;
    for (const side of SIDES) this.#muster(side);
    const chains = this.units.flatMap((unit) =>
      unit.entry.partOf.map((text, depth) => ({ text, unit, path: unit.entry.partOf.slice(0, depth + 1) })),
    );
    this.formations = Object.values(groupBy(chains, ({ text }) => `formation ${text}`)).flatMap((links) =>
      links.slice(0, 1).map(({ text, unit, path }) => ({
        text,
        side: unit.side,
        path,
        ids: links.flatMap((link) => link.unit.ids),
      })),
    );
    this.armies = bySide((side) => ({ text: "all", side, ids: this.unitsOf(side).flatMap(({ ids }) => ids) }));
    const prize = ({ name, at, points }: CowScenario["objectives"][number]) => ({
      text: name,
      at: pointAt(at, 1),
      points,
    });
    this.objectives = scenario.objectives.map(prize);
    this.depots = bySide((side) => this.forces[side].depot && prize(this.forces[side].depot));
    this.zones = bySide((side) => this.forces[side].deploysIn && regionOf(this.forces[side].deploysIn, "oblong", 1));
    this.places = [
      ...this.objectives,
      ...this.depots.flatMap((depot) => depot ?? []),
      ...this.ground.features
        .filter((_, index) => scenario.terrain[index]?.name)
        .map(({ name, region }) => ({ text: name, at: region.middle })),
      ...this.ground.roads.flatMap(({ name, points }) =>
        name ? { text: name, at: midway(points), isRoad: true } : [],
      ),
    ];
    this.names = new Vocabulary<Party | Place>([
      ...[...this.units, ...this.formations, ...this.places].map((named) => [named.text, named] as const),
      ...SIDES.map((side) => [this.forces[side].name, { ...this.armies[side], text: this.forces[side].name }] as const),
    ]);
  }

  /** Elements are numbered from 1, the first side's first, and each unit's strongest first. */
  #muster(side: Side): void {
    const { units, grav } = this.forces[side];
    const kinds = Object.entries(this.scenario.types)
      .map(([id, type]) => ({ id, kind: fielded(type, grav) }))
      .sort((a, b) => b.kind.points - a.kind.points || (a.id < b.id ? -1 : 1));
    for (const entry of units) {
      const unit: Unit = { text: entry.name, side, ids: [], entry };
      for (const { id, kind } of kinds.filter((each) => Object.hasOwn(entry.elements, each.id))) {
        for (let count = entry.elements[id] ?? 0; count > 0; count--) unit.ids.push(this.#roster.push({ kind, unit }));
      }
      this.units.push(unit);
    }
  }

  get size(): number {
    return this.#roster.length;
  }

  #listed(id: number) {
    const listed = this.#roster[id - 1];
    if (!listed) throw new RangeError(`There is no element ${id}.`);
    return listed;
  }

  kind(id: number): Kind {
    return this.#listed(id).kind;
  }

  unit(id: number): Unit {
    return this.#listed(id).unit;
  }

  unitsOf(side: Side): Unit[] {
    return this.units.filter((unit) => unit.side === side);
  }

  /** The way that a side faces with no enemy in view: away from its own edge. */
  forwards(side: Side): number {
    return (BEARINGS[this.forces[side].edge] + 180) % 360;
  }

  square(at: Point): string {
    return makeSquare(this.grid, at);
  }
}
