import { uniq } from "es-toolkit";
import { splitOrders } from "../../tabletop/order-words.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Draft } from "../../tabletop/ruleset.ts";
import { counted, listed } from "../../tabletop/words.ts";
import { adviceFor } from "./advice.ts";
import { type Fault, faultsOf } from "./checks.ts";
import type { Field } from "./field.ts";
import { parseOrders } from "./order-reading.ts";
import { assignDuties, type Duty, makeOrder, type Order, type UnitOrder } from "./orders.ts";
import { type CowPlan, rehearse } from "./plan.ts";

const MOST_NOTES = 4;

function readLine(field: Field, line: string) {
  return field.once(`line ${line}`, () =>
    parseOrders(field.battle, field.side, line, (party) => field.locate(party)).flatMap((order) => {
      if (!field.deploying || order.slot !== "move" || order.goal.kind !== "place") return order;
      // Before the battle, to be sent somewhere is to deploy there.
      const { who, goal, face, onArrival } = order;
      const orders: Order[] = [{ slot: "deploy", who, place: goal.place }];
      if (face) orders.push({ slot: "face", who, face });
      if (onArrival && onArrival !== "dismount") orders.push({ slot: "move", who, goal: { kind: onArrival } });
      return orders;
    }),
  );
}

/** The orders in some lines, which follow the `earlier` ones. */
export function readDraft(field: Field, lines: Draft, earlier: readonly Order[] = []): Order[] {
  const orders: Order[] = [];
  for (const order of lines.flatMap((line) => readLine(field, line))) {
    // Each is a copy, so that a line given twice is two orders.
    if (order.slot !== "advice") orders.push({ ...order });
    else orders.push(...adviceFor(field, order.who, [...earlier, ...orders]).map((advised) => ({ ...advised })));
  }
  return orders;
}

function bindingOrders(duty: Duty | undefined): UnitOrder[] {
  return [duty?.deploy, duty?.move, duty?.fire, duty?.face, duty?.transport].filter((order) => order !== undefined);
}

/** Without the orders that later ones wholly override. One to elements that are gone is left for `faultsOf` to refuse. */
function inForce(field: Field, orders: readonly Order[]): Order[] {
  const duties = assignDuties(orders);
  return orders.filter((order) => {
    if (!("who" in order)) {
      return order === orders.findLast(({ slot }) => slot === order.slot) && ("place" in order || "target" in order);
    }
    const members = field.inPlay(order.who);
    return members.length === 0 || members.some(({ id }) => duties.get(id)?.[order.slot] === order);
  });
}

/** Drops the `droppable` orders that cannot be carried out, and any that fail for the lack of those. */
function sound(
  field: Field,
  orders: Order[],
  droppable: (order: Order) => boolean,
): { orders: Order[]; dropped: Fault[] } {
  const faults = faultsOf(field, orders);
  const dropped = faults.filter(({ order }) => droppable(order));
  if (dropped.length === 0) return { orders, dropped };
  const rest = sound(
    field,
    orders.filter((order) => !dropped.some((fault) => fault.order === order)),
    droppable,
  );
  return { orders: rest.orders, dropped: [...dropped, ...rest.dropped] };
}

function replacements(field: Field, earlier: Order[], added: Order[], kept: Order[]): string[] {
  const [before, after] = [assignDuties(earlier), assignDuties(kept)];
  const [stays, texts] = [new Set(kept), new Set(added.map(makeOrder))];
  const notes = added.flatMap((order) => {
    if (!("who" in order)) {
      const old = earlier.find(({ slot }) => slot === order.slot);
      return old && !texts.has(makeOrder(old)) ? `Replaced “${makeOrder(old)}”.` : [];
    }
    const overridden = field
      .inPlay(order.who)
      .flatMap(({ id }) => bindingOrders(before.get(id)).filter((old) => after.get(id)?.[old.slot] !== old));
    return uniq(overridden)
      .filter((old) => !texts.has(makeOrder(old)))
      .map((old) => `Replaced “${makeOrder(old)}”${stays.has(old) ? ` for ${order.who.text} only` : ""}.`);
  });
  const distinct = uniq(notes);
  return distinct.length > MOST_NOTES ? [`Replaced ${counted(distinct.length, "earlier order")}.`] : distinct;
}

export function amend(field: Field, draft: Draft, text: string): { draft: Draft; notes: string[] } {
  const lines = splitOrders(text);
  if (lines.length === 0) throw new Refusal("There is no order in that.");
  const earlier = readDraft(field, draft);
  const added = readDraft(field, lines, earlier);
  const kept = inForce(field, [...earlier, ...added]);
  const old = new Set(earlier);
  const { orders, dropped } = sound(field, kept, (order) => old.has(order));
  const lapsed = dropped.map(({ order }) => `“${makeOrder(order)}”`);
  const notes = replacements(field, earlier, added, kept);
  if (lapsed.length > 0)
    notes.push(`Dropped ${listed(lapsed.slice(0, MOST_NOTES))}, which can no longer be carried out.`);
  return { draft: orders.map(makeOrder), notes };
}

export function planOf(field: Field, draft: Draft): CowPlan {
  const orders = inForce(field, readDraft(field, draft));
  const [fault] = faultsOf(field, orders);
  if (fault) throw fault.refusal;
  return rehearse(field, orders);
}

/** The staff's deployment, or else the standing orders that can still be carried out. */
export function opening(field: Field): Draft {
  const sprung = (order: Order) =>
    order.slot === "move" &&
    order.goal.kind === "ambush" &&
    !field.inPlay(order.who).some(({ concealed }) => concealed);
  const orders = field.deploying
    ? adviceFor(field, field.battle.armies[field.side], [])
    : readDraft(field, field.secrets.standingOrders).filter((order) => !sprung(order));
  return sound(field, inForce(field, orders), () => true).orders.map(makeOrder);
}
