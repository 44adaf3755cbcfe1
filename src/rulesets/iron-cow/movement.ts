import { BEARINGS } from "../../tabletop/destinations.ts";
import { settle } from "../../tabletop/formations.ts";
import { along, bearing, middleOf, type Point, samePoint } from "../../tabletop/geometry.ts";
import { Nearby } from "../../tabletop/nearby.ts";
import { enemyOf, type Side } from "../../tabletop/sides.ts";
import { BASE } from "./chart.ts";
import { reveal, revealTheNear, sightedPart, stumble } from "./concealment.ts";
import { type Entry, placeAt, putDown, roomNear } from "./deployment.ts";
import type { Field } from "./field.ts";
import type { Efforts } from "./fire.ts";
import { partyOf } from "./naming.ts";
import { type Duties, type Facing, goTo, isParty, type MoveOrder, staysPut } from "./orders.ts";
import { effortOf, type March, Router } from "./routes.ts";
import { groupedBy } from "./squads.ts";
import { type Element, isOnTable } from "./state.ts";
import type { Table } from "./table.ts";
import { type Boarding, findSeats, HANDLING, mount, setDown } from "./transport.ts";

/** How finely an element falls back along its route when its place is taken. */
const STEP = 4;

/** All the movement that a draft intends. */
export interface Manoeuvres {
  entries: Entry[];
  boardings: Boarding[];
  marches: March[];
  /** With somewhere to walk towards, for a passenger that has a move of its own. */
  dismounts: { id: number; aim: Point | undefined }[];
}

export function planManoeuvres(field: Field, duties: Duties): Manoeuvres {
  const { battle, table, own } = field;
  const boardings = findSeats(table, own, duties);
  const told = ({ id }: Element) => duties.get(id)?.transport?.verb === "dismount";
  const leaving = own.flatMap((carrier) => table.passengers(carrier).filter((rider) => told(rider) || told(carrier)));
  const allowances = new Map<number | null, number>(leaving.map(({ carrier }) => [carrier, 1 - HANDLING]));
  const orders = new Map<Element, MoveOrder>();
  for (const element of own) {
    const order = duties.get(element.id)?.move;
    if (order && !staysPut(order.goal) && !element.immobilised) orders.set(element, order);
  }
  for (const { id, carrier, now } of boardings) {
    allowances.set(carrier, now ? (allowances.get(carrier) ?? 1 - HANDLING) : 0);
    if (now) orders.delete(table.element(id));
    else orders.set(table.element(id), goTo(partyOf(battle, [id]), placeAt(battle, table.element(carrier).at)));
  }
  const router = new Router(field, new Set(orders.keys()), ({ id }) => allowances.get(id) ?? 1);
  const groups = [...groupedBy([...orders.keys()], (element) => orders.get(element) as MoveOrder)];
  // Escorts go last, as they must know where their charges end.
  groups.sort(([a], [b]) => Number(a.goal.kind === "escort") - Number(b.goal.kind === "escort"));
  for (const [order, elements] of groups) router.obey(order, elements);

  for (const carrier of own.filter(({ id }) => duties.get(id)?.move?.onArrival === "dismount")) {
    const { path, later } = router.marches.get(carrier.id) ?? { path: [], later: [] };
    const inTime =
      later.length === 0 && effortOf(battle.ground.ways(battle.kind(carrier.id).speed), path) <= 1 - HANDLING;
    if (inTime) leaving.push(...table.passengers(carrier).filter((rider) => !leaving.includes(rider)));
  }
  const dismounts = leaving.map(({ id }) => {
    const goal = duties.get(id)?.move?.goal;
    return { id, aim: goal?.kind === "place" ? goal.place.at : undefined };
  });
  return { entries: field.entries, boardings, marches: [...router.marches.values()], dismounts };
}

function enter(table: Table, entries: readonly Entry[]): void {
  if (entries.length === 0) return;
  const { battle } = table;
  const crowd = table.crowd();
  for (const [unit, arrivals] of groupedBy(entries, ({ id }) => battle.unit(id))) {
    for (const { id, at: wanted } of arrivals) {
      const at = roomNear(battle, wanted, crowd);
      if (!at) continue;
      crowd.add(at);
      putDown(table, table.element(id), at);
    }
    table.record({ kind: "entered", unit: unit.text, at: middleOf(arrivals.map(({ at }) => at)) });
  }
}

/** Makes the moves, as far as the table allows. In a preview it holds no concealed enemy, so none halts a move. */
export function manoeuvre(table: Table, side: Side, { entries, boardings, marches, dismounts }: Manoeuvres): Efforts {
  const { battle } = table;
  const efforts = new Map<number, number>();
  const exert = (element: Element, effort: number) => {
    efforts.set(element.id, (efforts.get(element.id) ?? 0) + effort);
    element.dugIn = false;
  };
  enter(table, entries);
  for (const { id } of entries) exert(table.element(id), 0);

  const handled = new Set<Element>();
  for (const { id, carrier, now } of boardings) {
    const [rider, apc] = [table.element(id), table.element(carrier)];
    if (!now || !isOnTable(rider) || !isOnTable(apc) || rider.immobilised) continue;
    mount(table, rider, apc);
    handled.add(apc);
  }

  const lurkers = Nearby.of(table.standing(enemyOf(side)).filter(({ concealed }) => concealed));
  const foes = table.foesOf(side);
  const open = (at: Point) => battle.ground.isOpen(at);
  const walks = marches.flatMap(({ id, path }) => {
    const element = table.element(id);
    if (!isOnTable(element) || path.length < 2) return [];
    if (element.immobilised || !samePoint(element.at, path[0] as Point)) {
      table.record({ kind: "stranded", id }, element);
      return [];
    }
    const halt = stumble(battle, path, lurkers);
    return { element, path: halt?.path ?? path, found: halt?.found ?? [], open };
  });
  const walking = new Set(walks.map(({ element }) => element));
  const crowd = table.crowd((element) => !walking.has(element));
  settle(walks, crowd, STEP);
  for (const { element, path, found } of walks) {
    const [before, at] = path.slice(-2);
    if (before && at) {
      putDown(table, element, at);
      const seen = element.concealed && sightedPart(battle, path, foes);
      if (seen) reveal(table, element, "moved");
      element.facing = bearing(before, at);
      exert(element, effortOf(battle.ground.ways(battle.kind(element.id).speed), path));
      const sighted = seen && { sighted: { side, path: seen } };
      table.record({ kind: "moved", id: element.id, path, halted: found.length > 0, ...sighted }, element);
    }
    for (const lurker of found) reveal(table, lurker, "found");
  }

  for (const { id, aim } of dismounts) {
    const rider = table.element(id);
    const apc = rider.carrier === null ? undefined : table.element(rider.carrier);
    if (!apc || !isOnTable(apc)) continue;
    const walk = setDown(table, rider, aim ?? along(apc.at, apc.facing + 180, BASE), crowd);
    if (walk === undefined) continue;
    handled.add(apc);
    exert(rider, HANDLING + walk);
    if (rider.concealed && sightedPart(battle, [apc.at, rider.at], foes))
      for (const each of [rider, apc]) reveal(table, each, "moved");
    table.record({ kind: "dismounted", id, carrier: apc.id }, apc);
  }
  for (const apc of handled) exert(apc, HANDLING);
  revealTheNear(table);
  return efforts;
}

function bearingOf(table: Table, from: Point, face: Facing): number | undefined {
  if (typeof face === "string") return BEARINGS[face];
  if (!isParty(face)) return bearing(from, face.at);
  const seen = table.among(face.ids).filter((element) => isOnTable(element) && !element.concealed);
  return seen.length > 0 ? bearing(from, middleOf(seen.map(({ at }) => at))) : undefined;
}

/** An element ends facing the nearest enemy unless told otherwise. An immobilised one cannot turn. */
export function turnToFace(table: Table, side: Side, duties: Duties): void {
  const foes = Nearby.of(table.foesOf(side));
  for (const element of table.standing(side).filter(({ immobilised }) => !immobilised)) {
    const duty = duties.get(element.id);
    const face = duty?.face?.face ?? duty?.move?.face;
    const [nearest] = foes.nearest(element.at, 1);
    const told = face && bearingOf(table, element.at, face);
    element.facing = told ?? (nearest ? bearing(element.at, nearest.at) : element.facing);
  }
}
