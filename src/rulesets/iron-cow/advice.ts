import type { Party } from "./battle.ts";
import type { Field } from "./field.ts";
import type { Order } from "./orders.ts";
import { lacksOrders, unitAdvice } from "./staff.ts";
import { supportAdvice } from "./staff-support.ts";

/** What "as advised" stands for. Said to the whole force, it takes in artillery and aircraft. */
export function adviceFor(field: Field, who: Party | "rest", earlier: readonly Order[]): Order[] {
  const { battle, side } = field;
  const advice = unitAdvice(field);
  const units =
    who === "rest"
      ? lacksOrders(field, earlier).map(({ unit }) => unit)
      : [...new Set(who.ids.map((id) => battle.unit(id)))];
  const orders: Order[] = units.flatMap((unit) => advice.get(unit) ?? []);
  if (who === "rest") return orders;
  if (field.deploying) {
    const hiding =
      battle.rules.concealment && battle.forces[side].concealed ? units.filter((unit) => advice.has(unit)) : [];
    return [...orders, ...hiding.map((unit): Order => ({ slot: "move", who: unit, goal: { kind: "ambush" } }))];
  }
  return who.ids.length === battle.armies[side].ids.length
    ? [...orders, ...Object.values(supportAdvice(field))]
    : orders;
}
