import { type Crowd, firstThat, spiral } from "../../tabletop/formations.ts";
import { type Point, samePoint } from "../../tabletop/geometry.ts";
import { parseSquare } from "../../tabletop/grid.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Side } from "../../tabletop/sides.ts";
import { pointAt } from "../../tabletop/terrain.ts";
import type { Battle, Party, Place, Unit } from "./battle.ts";
import { BASE } from "./chart.ts";
import { isSeen } from "./concealment.ts";
import type { Duties } from "./orders.ts";
import type { Element } from "./state.ts";
import type { Table } from "./table.ts";

/** Centre to centre, between the elements of a unit and between the units of a formation. */
export const ELEMENT_SPACING = BASE + 14;
const UNIT_SPACING = 140;
/** The least that elements keep between their centres by choice. Nearer, their models and numbers run together. */
export const ELBOW_ROOM = ELEMENT_SPACING - 3;

export interface Entry {
  id: number;
  at: Point;
}

/** A point in the words of an order: its square if it is that square's middle. */
export function placeAt(battle: Battle, at: Point): Place {
  const square = battle.square(at);
  return { at, text: samePoint(parseSquare(battle.grid, square) ?? at, at) ? square : `${at.x},${at.y}` };
}

/** One of several equally good things, as a side's secret whim has it. */
export function onAWhim<T>(options: readonly [T, ...T[]], whim: number, { ids: [first = 0] }: Party): T {
  const mixed = Math.imul(whim ^ Math.imul(first, 0x9e3779b1), 0x85ebca6b) >>> 16;
  return options[mixed % options.length] ?? options[0];
}

export function postsOf({ entry }: Unit): [Point, ...Point[]] {
  return [pointAt(entry.at, 1), ...entry.orAt.map((at) => pointAt(at, 1))];
}

/** Where each of several units goes when one order sends them all to one point. */
export function anchorsAround(battle: Battle, at: Point, count: number): Point[] {
  const anchors = [at];
  for (const spot of spiral(at, UNIT_SPACING, UNIT_SPACING * count)) {
    if (anchors.length >= count) break;
    if (spot !== at && battle.ground.isOpen(spot)) anchors.push(spot);
  }
  return anchors;
}

/** The nearest free place to a point, with room left round it. */
export function roomNear(battle: Battle, at: Point, crowd: Crowd, suits: (at: Point) => boolean = () => true) {
  const { width, height } = battle.grid;
  const spots = spiral(battle.ground.within(at), ELEMENT_SPACING, width + height);
  return firstThat(spots, (spot) => crowd.hasRoom(spot) && battle.ground.isOpen(spot) && suits(spot));
}

/** Puts an element that was off the table on it, and its passengers with it. */
export function putDown(table: Table, element: Element, at: Point): void {
  Object.assign(element, { place: "table", at });
  for (const rider of table.passengers(element)) Object.assign(rider, { place: "aboard", at });
}

function isWaiting({ place, carrier }: Element): boolean {
  return place === "reserve" && carrier === null;
}

/** Puts units on the table where the scenario says. One that finds no room waits. */
export function bringOn(table: Table, units: readonly Unit[]): Entry[] {
  if (units.length === 0) return [];
  const crowd = table.crowd();
  return units.flatMap((unit) =>
    table
      .among(unit.ids)
      .filter(isWaiting)
      .flatMap((element) => {
        const at = roomNear(table.battle, postsOf(unit)[0], crowd);
        if (!at) return [];
        crowd.add(at);
        putDown(table, element, at);
        return { id: element.id, at };
      }),
  );
}

export function startingUnits(battle: Battle, side: Side): Unit[] {
  return battle.unitsOf(side).filter(({ entry }) => !entry.arrives);
}

/** Deploys a side in its zone. A unit with no order takes the post that the staff would give it. */
export function deploy(table: Table, side: Side, duties: Duties, whim: number): void {
  const { battle } = table;
  const zone = battle.zones[side];
  const crowd = table.crowd();
  const roomy = table.crowd(undefined, ELBOW_ROOM);
  const foes = table.foesOf(side);
  const mayHide = battle.rules.concealment && battle.forces[side].concealed;
  const hides = (at: Point) => mayHide && (battle.ground.inWoods(at) || !isSeen(battle, at, foes));
  for (const unit of startingUnits(battle, side)) {
    for (const element of table.among(unit.ids).filter(isWaiting)) {
      const order = duties.get(element.id)?.deploy;
      const sharing = [...new Set(order?.who.ids.map((id) => battle.unit(id)))];
      const post = order
        ? (anchorsAround(battle, order.place.at, sharing.length)[sharing.indexOf(unit)] ?? order.place.at)
        : onAWhim(postsOf(unit), whim, unit);
      const inZone = (spot: Point) => zone?.distanceTo(spot) === 0;
      // A unit posted out of sight keeps all its elements so, if there is room.
      const lair = hides(post) ? spiral(post, BASE / 2, UNIT_SPACING) : [];
      const at =
        firstThat(lair, (spot) => roomy.hasRoom(spot) && battle.ground.isOpen(spot) && inZone(spot) && hides(spot)) ??
        roomNear(battle, post, crowd, inZone);
      if (!at) throw new Refusal(`The deployment zone has no room for ${unit.text}.`);
      crowd.add(at);
      roomy.add(at);
      putDown(table, element, at);
      const concealed = hides(at);
      for (const each of [element, ...table.passengers(element)]) each.concealed = concealed;
      element.dugIn = battle.forces[side].dugIn;
      table.record({ kind: "deployed", id: element.id, at }, element);
    }
  }
}
