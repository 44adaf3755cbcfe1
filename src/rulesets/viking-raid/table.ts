import { LRUCache } from "lru-cache";
import type { Point } from "../../tabletop/geometry.ts";
import type { Grid } from "../../tabletop/grid.ts";
import { Vocabulary } from "../../tabletop/order-words.ts";
import { type BySide, SIDES, type Side } from "../../tabletop/sides.ts";
import { pointAt } from "../../tabletop/terrain.ts";
import { Ground } from "./ground.ts";
import { inches, TAPE, VIKINGS } from "./measures.ts";
import type { Order } from "./orders.ts";
import { type House, type RaidScenario, SQUARE_INCHES } from "./scenario.ts";
import type { Figure } from "./state.ts";
import { LANDMARKS } from "./vocabulary.ts";

export interface Place {
  name: string;
  at: Point;
}

/** Something that an order can name. */
type Named = { figure: number } | { place: string } | "ship" | "shore";

/** A scenario laid out for play: all that no turn changes. */
export interface Table {
  scenario: RaidScenario;
  house: House;
  grid: Grid;
  ground: Ground;
  forces: BySide<RaidScenario["raiders"]>;
  /** The Garrison is the last. */
  places: Place[];
  /** Men in the order of their numbers, then Leaders, then crew. A figure's id is its place here. */
  roster: Figure[];
  /** The men who start with each Leader. */
  bands: Map<number, number[]>;
  leaderNames: Vocabulary<number>;
  names: Vocabulary<Named>;
  /** Drafts are read again at every tap. */
  ordersRead: LRUCache<string, Order[]>;
}

const MEN_PER_ARCHER = 5;

export function layTable(scenario: RaidScenario): Table {
  const ground = new Ground(scenario);
  const forces: Table["forces"] = [scenario.raiders, scenario.defenders];
  const roster: Figure[] = [];
  const enlist = (side: Side, role: Figure["role"], name: string, mounted = false, wounds = 0) =>
    roster.push({ id: roster.length, side, role, name, mounted, wounds, place: "waiting", at: { x: 0, y: 0 } }) - 1;
  const leaders = SIDES.flatMap((side) =>
    forces[side].leaders.map((leader) => {
      const archers = leader.archers ?? Math.floor(leader.men / MEN_PER_ARCHER);
      const men = Array.from({ length: leader.men }, (_, index) =>
        enlist(side, index < leader.men - archers ? "man" : "archer", String(roster.length + 1), leader.mounted),
      );
      return { ...leader, side, men };
    }),
  );
  const bands = new Map(
    leaders.map(({ side, name, mounted, wounds, men }) => [enlist(side, "leader", name, mounted, wounds), men]),
  );
  for (let count = 0; count < scenario.house.crew; count++) enlist(VIKINGS, "crew", "a crewman");

  const places = [
    ...scenario.places.map(({ name, at }) => ({ name, at: pointAt(at, TAPE.scale) })),
    { name: scenario.garrison.name, at: ground.garrison.middle },
  ];
  const leaderNames = new Vocabulary(
    roster.filter(({ role }) => role === "leader").map(({ name, id }) => [name, id] as const),
  );
  const [width, height] = scenario.table.size;
  return {
    scenario,
    house: scenario.house,
    grid: { width: inches(width), height: inches(height), square: inches(SQUARE_INCHES) },
    ground,
    forces,
    places,
    roster,
    bands,
    leaderNames,
    names: new Vocabulary<Named>([
      ...leaderNames.entries.map(([name, figure]) => [name, { figure }] as const),
      ...places.map(({ name }) => [name, { place: name }] as const),
      ...LANDMARKS.entries,
    ]),
    ordersRead: new LRUCache({ max: 1000 }),
  };
}

export function placeNamed(table: Table, name: string): Place {
  const place = table.places.find((each) => each.name === name);
  if (!place) throw new Error(`This scenario has no place called ${name}.`);
  return place;
}
