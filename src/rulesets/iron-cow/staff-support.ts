import { maxBy, sumBy, uniqBy } from "es-toolkit";
import { middleOf } from "../../tabletop/geometry.ts";
import { parseSquare } from "../../tabletop/grid.ts";
import { BASE_RADIUS } from "./chart.ts";
import { isSeen } from "./concealment.ts";
import { placeAt } from "./deployment.ts";
import type { Field } from "./field.ts";
import { harmOf } from "./fire.ts";
import { partyOf } from "./naming.ts";
import type { SupportOrder } from "./orders.ts";
import { rehearse } from "./plan.ts";
import { type Squad, squadsOf } from "./squads.ts";
import { unitAdvice } from "./staff.ts";
import type { Element } from "./state.ts";
import { bombOn, getsThrough, shellOn, spottedBy, underBarrage } from "./support.ts";
import { rangeTo } from "./table.ts";
import { isInfantry } from "./transport.ts";

/** An enemy this near to one of ours may well stand and fight. */
const ENGAGED = 300;

interface Opportunity {
  order: SupportOrder;
  squad: Squad;
  /** The points that it can be expected to destroy. */
  harm: number;
}

/** About the chance that an enemy is still there when the shells land. */
function staying({ battle, own }: Field, foe: Element): number {
  if (foe.immobilised || foe.dugIn || foe.onOverwatch || isInfantry(battle, foe)) return 1;
  if (battle.objectives.some(({ at }) => rangeTo(at, foe) <= battle.rules.objectiveRadius + BASE_RADIUS)) return 0.5;
  return own.some(({ at, concealed }) => !concealed && rangeTo(at, foe) <= ENGAGED) ? 0.25 : 0.05;
}

/** Where artillery could be plotted, best first. A target that can drive off before it lands counts for less. */
export function missionChances(field: Field): Opportunity[] {
  const { battle, own, table } = field;
  if (field.missionsLeft === 0 || field.deploying || field.turn >= battle.scenario.turnLimit) return [];
  const best = () =>
    field.enemySquads
      .nearest(middleOf(own.map(({ at }) => at)), Infinity)
      .flatMap((squad) => {
        const square = parseSquare(battle.grid, battle.square(squad.at)) ?? squad.at;
        const chances = [square, squad.at, ...squad.members.map(({ at }) => at)].map((at) => {
          const harm = sumBy(
            underBarrage(battle, at, table.position.elements),
            (each) => harmOf(battle, shellOn(battle, each)) * (each.side === field.side ? -1.5 : staying(field, each)),
          );
          return { order: { slot: "artillery" as const, place: placeAt(battle, at) }, squad, harm };
        });
        return (
          chances
            .sort((a, b) => b.harm - a.harm)
            .find(({ order, harm }) => harm > 0 && isSeen(battle, order.place.at, own)) ?? []
        );
      })
      .sort((a, b) => b.harm - a.harm);
  // The menu names a mission by its square.
  return field.once("missions", () => uniqBy(best(), ({ order }) => battle.square(order.place.at)));
}

/** The best target in each enemy unit for an air strike, best first. */
export function strikeChances(field: Field): Opportunity[] {
  const { battle, own, table, view, side } = field;
  if (view.sorties[side] === 0 || field.deploying) return [];
  return field.once("strikes", () =>
    squadsOf(battle, table.foesOf(side))
      .flatMap((squad) => {
        const target = maxBy(spottedBy(battle, squad.members, own), (each) => harmOf(battle, bombOn(battle, each)));
        if (!target) return [];
        const harm = harmOf(battle, bombOn(battle, target)) * getsThrough(table, target);
        return { order: { slot: "airstrike" as const, target: partyOf(battle, [target.id]) }, squad, harm };
      })
      .sort((a, b) => b.harm - a.harm),
  );
}

/** Missions and sorties are few, so the staff waits for a good target until time runs short. */
export function supportAdvice(field: Field): { artillery: SupportOrder; airstrike: SupportOrder } {
  const { battle, view, side } = field;
  const turnsLeft = battle.scenario.turnLimit - field.turn;
  const worthIt = (chances: Opportunity[], left: number, good: number) =>
    chances.filter(({ harm }) => harm > (left >= turnsLeft - 1 ? 0 : good)).map(({ order }) => order);
  const sparesFriends = (order: SupportOrder) => {
    // In the order of "all as advised", whose plan can then reuse this rehearsal.
    const moves = battle.unitsOf(side).flatMap((unit) => unitAdvice(field).get(unit) ?? []);
    const { elements } = rehearse(field, moves).rehearsal.position;
    const under = order.slot === "artillery" && order.place ? underBarrage(battle, order.place.at, elements) : [];
    return under.every((each) => each.side !== side);
  };
  return field.once("support", () => ({
    artillery: worthIt(missionChances(field), field.missionsLeft, 3).find(sparesFriends) ?? { slot: "artillery" },
    airstrike: worthIt(strikeChances(field), view.sorties[side], 5)[0] ?? { slot: "airstrike" },
  }));
}
