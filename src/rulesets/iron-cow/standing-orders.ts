import { BEARINGS } from "../../tabletop/destinations.ts";
import { along, distance, middleOf } from "../../tabletop/geometry.ts";
import type { Party } from "./battle.ts";
import { placeAt } from "./deployment.ts";
import type { Efforts } from "./fire.ts";
import { partyOf } from "./naming.ts";
import { goTo, type MoveOrder, makeOrder, type Order, staysPut } from "./orders.ts";
import type { CowPlan } from "./plan.ts";
import type { March } from "./routes.ts";
import { groupedBy } from "./squads.ts";
import { isInPlay, isOnTable } from "./state.ts";
import type { Table } from "./table.ts";

/** What is left of a move, for those of its elements that are still on their way. */
function restOfMove(table: Table, order: MoveOrder, unfinished: March[]): MoveOrder[] {
  const { battle } = table;
  const { goal } = order;
  if (goal.kind === "place") {
    const stages = groupedBy(unfinished, ({ viaLeft }) => viaLeft);
    return [...stages].map(([left, marches]) => ({
      ...order,
      who:
        stages.size === 1
          ? order.who
          : partyOf(
              battle,
              marches.map(({ id }) => id),
            ),
      goal: { ...goal, via: goal.via.slice(goal.via.length - left) },
    }));
  }
  if (goal.kind !== "heading") return [order];
  // "North 600" is measured from where it was said, so it carries on as a point.
  return [...groupedBy(unfinished, ({ id }) => battle.unit(id))].map(([unit, marches]) => {
    const start = middleOf(marches.flatMap(({ path }) => path.slice(0, 1)));
    const place = placeAt(battle, battle.ground.within(along(start, BEARINGS[goal.compass], goal.length ?? 0)));
    const who = partyOf(
      battle,
      unit.ids.filter((id) => order.who.ids.includes(id)),
    );
    return { ...goTo(who, place), slowly: order.slowly, face: order.face, onArrival: order.onArrival };
  });
}

/** An order stands until it is done or replaced. `table` is the position at the end of the turn. */
export function standingOrders(table: Table, { orders, duties, manoeuvres }: CowPlan, efforts: Efforts): string[] {
  const marches = new Map(manoeuvres.marches.map((march) => [march.id, march]));
  const standing: Order[] = [];
  const ordered = new Set<number>();

  const carryOn = (order: MoveOrder): Order[] => {
    const { who, goal, face, onArrival } = order;
    const members = table.among(who.ids).filter((each) => isInPlay(each) && duties.get(each.id)?.move === order);
    if (goal.kind === "ambush") {
      if (members.some(({ concealed }) => concealed)) return [order];
    } else if (staysPut(goal) || "party" in goal || members.some(({ place }) => place === "reserve")) return [order];
    const unfinished = members.flatMap((element) => {
      const march = isOnTable(element) && !element.immobilised ? marches.get(element.id) : undefined;
      return march && (march.viaLeft > 0 || distance(element.at, march.end.at) > march.end.within) ? march : [];
    });
    const oneMove = goal.kind === "heading" && goal.length === undefined;
    if (unfinished.length > 0 && !oneMove) return restOfMove(table, order, unfinished);
    const next: Order[] = onArrival === "dismount" ? [{ slot: "transport", who, verb: onArrival }] : [];
    const kind = onArrival && onArrival !== "dismount" ? onArrival : "halt";
    // Without a halt, an earlier order to its formation would take hold of it again.
    const holds = kind !== "halt" || face || who.ids.some((id) => ordered.has(id));
    return holds ? [...next, { slot: "move", who, goal: { kind }, face }] : next;
  };

  // "Fire at will" is what an element does anyway, unless it is concealed or under an earlier order.
  const restrained = ({ ids }: Party) =>
    table.among(ids).some(({ concealed }) => concealed) ||
    standing.some((earlier) => earlier.slot === "fire" && earlier.who.ids.some((id) => ids.includes(id)));

  for (const order of orders) {
    if (order.slot === "move") {
      const next = carryOn(order);
      standing.push(...next);
      for (const each of next) if (each.slot === "move") for (const id of each.who.ids) ordered.add(id);
    }
    const stands =
      (order.slot === "fire" && (order.at !== "will" || restrained(order.who))) ||
      (order.slot === "face" && !order.who.ids.some((id) => efforts.has(id))) ||
      (order.slot === "transport" && manoeuvres.boardings.some(({ id, now }) => !now && order.who.ids.includes(id)));
    if (stands) standing.push(order);
  }
  return standing.map(makeOrder);
}
