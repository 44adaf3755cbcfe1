import { minBy } from "es-toolkit";
import type { Dice } from "../../tabletop/dice.ts";
import { type Crowd, firstThat, spiral } from "../../tabletop/formations.ts";
import { distance, type Point, towards } from "../../tabletop/geometry.ts";
import type { Battle } from "./battle.ts";
import { BASE } from "./chart.ts";
import { reveal } from "./concealment.ts";
import type { Duties } from "./orders.ts";
import { type Element, isOnTable } from "./state.ts";
import type { Table } from "./table.ts";

/** The share of a move that mounting or dismounting takes, of the infantry and of the APC. */
export const HANDLING = 0.5;

/** Centre to centre, an element this near an APC is at its door. */
const DOOR = BASE + 4;

export function isInfantry(battle: Battle, { id }: Element): boolean {
  return battle.kind(id).travels === "foot";
}

/** The share of a move that infantry need to walk between a spot and an APC's door. */
function walkTo(battle: Battle, id: number, spot: Point, carrier: Point): number {
  const door = towards(carrier, spot, Math.min(DOOR, distance(carrier, spot)));
  return battle.ground.ways(battle.kind(id).speed).going.effort(door, spot);
}

export interface Boarding {
  id: number;
  carrier: number;
  /** Near enough to get aboard this turn. Otherwise it walks there, and the APC waits. */
  now: boolean;
}

/** Gives each infantry element that is told to mount the nearest free seat, in its own unit if there is one. */
export function findSeats(table: Table, own: readonly Element[], duties: Duties): Boarding[] {
  const { battle } = table;
  const boardings: Boarding[] = [];
  const freeSeats = (carrier: Element) =>
    battle.kind(carrier.id).seats -
    table.passengers(carrier).length -
    boardings.filter((boarding) => boarding.carrier === carrier.id).length;
  for (const rider of own) {
    const order = duties.get(rider.id)?.transport;
    if (order?.verb !== "mount" || !isInfantry(battle, rider) || rider.immobilised || table.isBroken(rider.id))
      continue;
    const named =
      order.carriers?.ids ?? (order.who.ids.some((id) => battle.kind(id).seats > 0) ? order.who.ids : undefined);
    const carriers = (named ? table.among(named) : own).filter(
      (each) => isOnTable(each) && !isInfantry(battle, each) && !table.isBroken(each.id) && freeSeats(each) > 0,
    );
    const ownUnit = carriers.filter(({ id }) => battle.unit(id) === battle.unit(rider.id));
    const carrier = minBy(ownUnit.length > 0 ? ownUnit : carriers, ({ at }) => distance(at, rider.at));
    if (!carrier) continue;
    const now = walkTo(battle, rider.id, rider.at, carrier.at) <= 1 - HANDLING;
    boardings.push({ id: rider.id, carrier: carrier.id, now });
  }
  return boardings;
}

export function mount(table: Table, rider: Element, carrier: Element): void {
  // It is first seen at the APC, so as not to give away where it lay.
  rider.at = carrier.at;
  if (rider.concealed !== carrier.concealed) for (const each of [rider, carrier]) reveal(table, each, "moved");
  Object.assign(rider, { place: "aboard", carrier: carrier.id, dugIn: false, onOverwatch: false });
  table.record({ kind: "mounted", id: rider.id, carrier: carrier.id }, rider);
}

/** Puts a passenger on the ground, as near to `aim` as the rest of its move allows. Returns the effort of that walk. */
export function setDown(table: Table, rider: Element, aim: Point, crowd: Crowd): number | undefined {
  const { battle } = table;
  const from = rider.at;
  const fits = (at: Point) => crowd.hasRoom(at) && battle.ground.isOpen(at);
  const walk = (at: Point) => walkTo(battle, rider.id, at, from);
  const furthest = DOOR + battle.kind(rider.id).speed.country * (1 - HANDLING);
  const wanted = towards(from, aim, Math.min(furthest, distance(from, aim)));
  const at =
    firstThat(spiral(wanted, DOOR / 3, furthest), (spot) => fits(spot) && walk(spot) <= 1 - HANDLING) ??
    // Passengers may always dismount, however far it is to a free spot.
    firstThat(spiral(from, DOOR / 2, battle.grid.width), fits);
  if (!at) return undefined;
  crowd.add(at);
  Object.assign(rider, { place: "table", carrier: null, at });
  return Math.min(walk(at), 1 - HANDLING);
}

/** Each passenger of a destroyed APC dices for its life. */
export function bailOut(table: Table, wreck: Element, dice: Dice): void {
  const riders = table.passengers(wreck);
  if (riders.length === 0) return;
  const crowd = table.crowd();
  crowd.add(wreck.at);
  for (const rider of riders) {
    const roll = dice.roll(100, rider.id);
    const survived =
      roll <= table.battle.rules.passengerSurvival && setDown(table, rider, wreck.at, crowd) !== undefined;
    if (!survived) Object.assign(rider, { place: "destroyed", carrier: null });
    table.record({ kind: "bailed out", id: rider.id, carrier: wreck.id, roll, survived });
  }
}
