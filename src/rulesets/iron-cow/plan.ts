import type { Point } from "../../tabletop/geometry.ts";
import type { Plan } from "../../tabletop/ruleset.ts";
import { deploy } from "./deployment.ts";
import type { Field } from "./field.ts";
import type { Efforts } from "./fire.ts";
import { brokenDuty } from "./morale.ts";
import { type Manoeuvres, manoeuvre, planManoeuvres, turnToFace } from "./movement.ts";
import { assignDuties, type Duties, makeOrder, type Order } from "./orders.ts";
import type { CowEvent, Position } from "./state.ts";
import { Table } from "./table.ts";

export interface CowPlan extends Plan {
  orders: Order[];
  duties: Duties;
  manoeuvres: Manoeuvres;
  /** Where artillery is plotted. */
  mission: Point | undefined;
  /** The numbers from which an air strike picks its target. */
  strike: number[];
  /** How the moves would turn out if nothing unseen got in their way. */
  rehearsal: { position: Position; events: CowEvent[]; efforts: Efforts };
}

function dutiesOf({ table, own, deploying }: Field, orders: readonly Order[]): Duties {
  const duties = assignDuties(orders);
  for (const element of own) {
    if (table.isBroken(element.id)) duties.set(element.id, brokenDuty(table, element, duties.get(element.id) ?? {}));
  }
  for (const order of orders) {
    if (deploying || order.slot !== "move" || order.goal.kind !== "ambush") continue;
    if (table.among(order.who.ids).some(({ concealed }) => concealed)) continue;
    for (const id of order.who.ids) {
      const duty = duties.get(id);
      if (duty?.move === order) duty.lieLow = true;
    }
  }
  return duties;
}

/** Plays the orders' moves out on a copy of the view. It takes them as they come: `faultsOf` says if they are legal. */
export function rehearse(field: Field, orders: Order[]): CowPlan {
  const { battle, view, side } = field;
  const duties = dutiesOf(field, orders);
  const moves = orders.filter((order) => "who" in order && order.slot !== "fire");
  const played = field.once(`moves ${moves.map(makeOrder).join("\n")}`, () => {
    const table = new Table(battle, view);
    const manoeuvres = planManoeuvres(field, duties);
    if (field.deploying) deploy(table, side, duties, field.secrets.whim);
    const efforts = manoeuvre(table, side, manoeuvres);
    turnToFace(table, side, duties);
    return { manoeuvres, rehearsal: { position: table.position, events: table.events, efforts } };
  });
  return {
    side,
    orders,
    duties,
    ...played,
    mission: orders.findLast((order) => order.slot === "artillery")?.place?.at,
    strike: orders.findLast((order) => order.slot === "airstrike")?.target?.ids ?? [],
  };
}
