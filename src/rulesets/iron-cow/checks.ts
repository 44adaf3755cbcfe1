import { maxBy, minBy } from "es-toolkit";
import { distance, type Point, range } from "../../tabletop/geometry.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { listed } from "../../tabletop/words.ts";
import { isArmed, longestRange } from "./chart.ts";
import { isSeen } from "./concealment.ts";
import { type Field, notInView } from "./field.ts";
import { bestShot, canFire } from "./fire.ts";
import { blockage, hindranceTo, lineScene, shotScene } from "./line-of-fire.ts";
import { assignDuties, type FireOrder, type MoveOrder, type Order, staysPut, type UnitOrder } from "./orders.ts";
import { rehearse } from "./plan.ts";
import { type Element, isOnTable } from "./state.ts";
import { spottedBy } from "./support.ts";
import { rangeTo, Table } from "./table.ts";
import { findSeats, isInfantry } from "./transport.ts";
import { canHarm } from "./vantage.ts";

function deploymentFault({ battle, side }: Field, order: Order): string | undefined {
  const waits =
    order.slot === "face" ||
    (order.slot === "move" && staysPut(order.goal)) ||
    (order.slot === "fire" && typeof order.at === "string");
  if (waits) return undefined;
  if (order.slot !== "deploy") return "That must wait until the battle begins. For now, say where each unit deploys.";
  if (order.who.ids.every((id) => battle.unit(id).entry.arrives))
    return `${order.who.text} is in reserve, and enters later.`;
  const zone = battle.zones[side];
  const gap = Math.ceil(zone?.distanceTo(order.place.at) ?? 0);
  // A square counts if any of it is in the zone.
  if (!zone || gap < battle.grid.square / 2) return undefined;
  const { left, top, right, bottom } = zone.box;
  const corners = [battle.square({ x: left, y: top }), battle.square({ x: right - 1, y: bottom - 1 })];
  return `${order.place.text} is ${gap} mm outside your deployment zone, which runs from ${corners.join(" to ")}.`;
}

function moveFault(field: Field, { who, goal, onArrival }: MoveOrder, members: Element[]): string | undefined {
  const { battle, table } = field;
  const steady = members.filter(({ id }) => !table.isBroken(id));
  if (steady.length === 0) return `${who.text} is broken, and takes no more move orders.`;
  if (staysPut(goal)) return undefined;
  if (steady.every(({ immobilised }) => immobilised)) return `${who.text} is immobilised: it can fire, but not move.`;
  if (onArrival === "dismount" && !members.some((each) => each.carrier !== null || battle.kind(each.id).seats > 0)) {
    return `${who.text} has nobody to dismount.`;
  }
  if (!("party" in goal)) return undefined;
  const others = field.onTable(goal.party).filter((each) => !members.includes(each));
  if (goal.kind === "escort" && goal.party.ids.every((id) => who.ids.includes(id)))
    return `${who.text} cannot escort itself.`;
  if (others.length === 0) return notInView(goal.party).message;
  if (goal.kind === "escort" || canHarm(battle, members, others)) return undefined;
  return `${who.text} has no weapon that can penetrate ${goal.party.text}'s armour, from any side at any range.`;
}

function unitFault(field: Field, order: UnitOrder): string | undefined {
  const { battle, table } = field;
  const { who } = order;
  const members = field.inPlay(who);
  if (members.length === 0) return `${who.text} is out of the battle.`;
  switch (order.slot) {
    case "deploy":
      return field.deploying ? undefined : `Deployment is over. To move, write “${who.text} to ${order.place.text}”.`;
    case "move":
      return moveFault(field, order, members);
    case "face":
      return members.every(({ immobilised }) => immobilised)
        ? `${who.text} is immobilised, and cannot turn.`
        : undefined;
    case "fire":
      if (!members.some(({ id }) => isArmed(battle.kind(id)))) return `${who.text} has no weapon.`;
      return typeof order.at === "object" && field.onTable(order.at).length === 0
        ? notInView(order.at).message
        : undefined;
    case "transport": {
      if (order.verb === "dismount") {
        const riding = members.some(
          (each) => each.place === "aboard" || (isOnTable(each) && table.passengers(each).length > 0),
        );
        return riding ? undefined : `${who.text} has nobody aboard an APC on the table.`;
      }
      if (
        !members.some(
          (each) => isInfantry(battle, each) && isOnTable(each) && !each.immobilised && !table.isBroken(each.id),
        )
      ) {
        return `${who.text} has no infantry on the ground that can move.`;
      }
      const seated = findSeats(table, field.own, assignDuties([order])).length > 0;
      return seated
        ? undefined
        : `No APC${order.carriers ? ` of ${order.carriers.text}` : ""} has a seat free for ${who.text}.`;
    }
  }
}

/** What is wrong with an order, whatever else the draft says. */
export function ownFault(field: Field, order: Order): string | undefined {
  const { battle, view, side } = field;
  const early = field.deploying ? deploymentFault(field, order) : undefined;
  if (early) return early;
  if ("who" in order) return unitFault(field, order);
  if (order.slot === "artillery") {
    if (!order.place || field.missionsLeft > 0) return undefined;
    return battle.rules.artillery && battle.forces[side].missions > 0
      ? "You have no fire mission left."
      : "You have no artillery in this battle.";
  }
  if (!order.target) return undefined;
  if (view.sorties[side] === 0) {
    return battle.rules.aircraft && battle.forces[side].sorties > 0
      ? "You have no sortie left."
      : "You have no aircraft in this battle.";
  }
  return field.onTable(order.target).length === 0 ? notInView(order.target).message : undefined;
}

function shotRefusal(field: Field, after: Table, order: FireOrder, ids: number[]): Refusal | undefined {
  const { battle } = field;
  const members = after.among(ids);
  const firers = members.filter((each) => canFire(battle, each));
  const targets = typeof order.at === "object" ? field.onTable(order.at) : [];
  if (members.length === 0 || firers.some((firer) => bestShot(battle, firer, targets, false, true))) return undefined;
  const pairs = firers.flatMap((firer) => targets.map((target) => ({ firer, target })));
  const spare = ({ firer, target }: (typeof pairs)[number]) =>
    longestRange(battle.kind(firer.id)) - rangeTo(firer.at, target);
  const nearest = maxBy(pairs, spare);
  if (!nearest) {
    const reasons = [
      members.some(({ spent }) => spent) && "has used this turn's shot on overwatch",
      members.some(({ place }) => place === "aboard") && "is aboard an APC, and must dismount to fire",
      members.some(({ place }) => place === "reserve") && "is not yet on the table",
    ];
    return new Refusal(`${order.who.text} ${reasons.find(Boolean) || "has nothing left that can fire"}.`);
  }
  const { firer, target } = nearest;
  const moved = distance(firer.at, field.table.element(firer.id).at) > 0;
  const inReach = field.enemySquads
    .nearest(firer.at, 6)
    .filter((squad) => firers.some((each) => bestShot(battle, each, squad.members, false)))
    .map(({ unit }) => unit.text);
  const instead =
    inReach.length > 0
      ? `It can fire at ${listed(inReach, "or")}`
      : `To close in, write “${order.who.text} attack ${battle.unit(target.id).text}”`;
  return new Refusal(
    `${moved ? "After its move, " : ""}${hindranceTo(battle, firer, target)} ${instead}.`,
    shotScene(after, firer, target),
  );
}

function unseenRefusal(field: Field, after: Table, at: Point, what: string): Refusal {
  const nearest = minBy(after.standing(field.side), (each) => distance(each.at, at));
  const why = nearest ? ` The nearest, ${nearest.id}, is ${blockage(field.battle, nearest.at, at)}.` : "";
  const scene = nearest && lineScene(after, `${nearest.id} to ${what}`, nearest.at, at, range(nearest.at, at, 0));
  return new Refusal(`None of your elements can see ${what}, before or after moving.${why}`, scene);
}

export interface Fault {
  order: Order;
  refusal: Refusal;
}

/** The orders that cannot be carried out. Those that depend on the moves are judged only once the rest are sound. */
export function faultsOf(field: Field, orders: Order[]): Fault[] {
  const own = orders.flatMap((order) => {
    const reason = ownFault(field, order);
    return reason ? { order, refusal: new Refusal(reason) } : [];
  });
  if (own.length > 0) return own;
  const duties = assignDuties(orders);
  const stranded = orders.flatMap((order) => {
    if (order.slot !== "move" || staysPut(order.goal)) return [];
    const stays = ({ id, carrier }: Element) =>
      carrier !== null &&
      !order.who.ids.includes(carrier) &&
      [id, carrier].every((each) => duties.get(each)?.transport?.verb !== "dismount");
    if (!field.inPlay(order.who).every(stays)) return [];
    const { text } = order.who;
    return {
      order,
      refusal: new Refusal(`${text} is aboard an APC. Move the APC, or first write “${text} dismount”.`),
    };
  });
  if (stranded.length > 0) return stranded;

  const aimed = orders.filter((order) => {
    if (order.slot === "artillery") return order.place && !isSeen(field.battle, order.place.at, field.own);
    if (order.slot !== "airstrike") return order.slot === "fire" && typeof order.at === "object";
    return order.target && spottedBy(field.battle, field.onTable(order.target), field.own).length === 0;
  });
  if (aimed.length === 0) return [];
  const after = new Table(field.battle, rehearse(field, orders).rehearsal.position);
  const spotters = after.standing(field.side);
  return aimed.flatMap((order) => {
    let refusal: Refusal | undefined;
    if (order.slot === "fire") {
      const ids = order.who.ids.filter((id) => duties.get(id)?.fire === order);
      refusal = shotRefusal(field, after, order, ids);
    } else if (order.slot === "artillery" && order.place && !isSeen(field.battle, order.place.at, spotters)) {
      refusal = unseenRefusal(field, after, order.place.at, order.place.text);
    } else if (order.slot === "airstrike" && order.target) {
      const targets = field.onTable(order.target);
      const [first] = targets;
      if (first && spottedBy(field.battle, targets, spotters).length === 0) {
        refusal = unseenRefusal(field, after, first.at, order.target.text);
      }
    }
    return refusal ? { order, refusal } : [];
  });
}
