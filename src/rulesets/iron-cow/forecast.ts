import { uniq } from "es-toolkit";
import { Nearby } from "../../tabletop/nearby.ts";
import type { Unit } from "./battle.ts";
import type { Field } from "./field.ts";
import { bestShot, chosenShot, isHasty, withinRange } from "./fire.ts";
import { makeOrder } from "./orders.ts";
import type { CowPlan } from "./plan.ts";
import { type Squad, squadsOf } from "./squads.ts";
import { unitAdvice } from "./staff.ts";
import type { Shot } from "./state.ts";
import { Table } from "./table.ts";

/** A plan, with the fire that would follow its moves. */
export class Forecast {
  readonly field: Field;
  readonly plan: CowPlan;
  readonly after: Table;
  readonly squads: Squad[];
  readonly shots: Shot[];
  /** From enemies known to be on overwatch. */
  readonly replies: Shot[];
  /** The units whose orders are new this turn, or only the last of them if that order is not the staff's. */
  readonly ordered: Unit[];

  constructor(field: Field, plan: CowPlan) {
    const { battle, side, foes, secrets, deploying } = field;
    const { efforts, position } = plan.rehearsal;
    this.field = field;
    this.plan = plan;
    const after = new Table(battle, position);
    this.after = after;
    const own = after.standing(side);
    this.squads = squadsOf(battle, own);
    this.shots = (deploying ? [] : own).flatMap(
      (firer) => chosenShot(after, firer, plan.duties.get(firer.id) ?? {}, foes, isHasty(efforts, firer.id)) ?? [],
    );
    const movers = Nearby.of(after.among([...efforts.keys()]));
    this.replies = after
      .foesOf(side)
      .flatMap((foe) => (foe.onOverwatch && bestShot(battle, foe, withinRange(battle, foe, movers), true)) || []);
    const fresh = plan.orders.filter((order) => !secrets.standingOrders.includes(makeOrder(order)));
    const last = fresh.at(-1);
    const advice =
      last && "who" in last && !deploying ? unitAdvice(field).get(battle.unit(last.who.ids[0] ?? 0)) : last;
    const changed = last && (!advice || makeOrder(advice) !== makeOrder(last)) ? [last] : fresh;
    this.ordered = uniq(changed.flatMap((order) => ("who" in order ? order.who.ids.map((id) => battle.unit(id)) : [])));
  }
}
