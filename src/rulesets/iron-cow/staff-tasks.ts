import { maxBy, sumBy } from "es-toolkit";
import { distance } from "../../tabletop/geometry.ts";
import type { Battle, Prize, Unit } from "./battle.ts";
import { isArmed, longestRange } from "./chart.ts";
import type { Field } from "./field.ts";
import { worthOfAll } from "./fire.ts";
import { goTo, makeOrder } from "./orders.ts";
import type { Squad } from "./squads.ts";
import { rangeTo } from "./table.ts";
import { canHarm, dangerAt, IN_REACH, threatsNear, vantageOf } from "./vantage.ts";

const FOES_WEIGHED = 4;
/** How much more an objective draws a unit that is already there or on its way, so that it does not dither. */
const PERSISTENCE = 1.5;

/** What the staff has given out so far this turn: how many units to each objective, and how much harm to each enemy. */
export type Tasks = Map<Prize | Unit, number>;

export function isConvoy(battle: Battle, { unit, members }: Squad): boolean {
  return battle.depots[unit.side] !== undefined && members.every(({ id }) => !isArmed(battle.kind(id)));
}

/** The first few of `foes`, and any trucks, which are worth going a long way for. */
export function likeliest(battle: Battle, foes: readonly Squad[], count: number): Squad[] {
  return foes.filter((foe, rank) => rank < count || isConvoy(battle, foe));
}

/** The attack most worth making this turn. */
export function bestFight(field: Field, squad: Squad, tasks: Tasks) {
  const { battle } = field;
  const kind = battle.kind(squad.chief.id);
  const foes = field.enemySquads
    .nearest(squad.at, Infinity, kind.speed.country + longestRange(kind))
    .filter(({ members }) => canHarm(battle, squad.members, members));
  const fights = likeliest(battle, foes, FOES_WEIGHED).map(({ unit, members }) => {
    const vantage = vantageOf(field, squad, unit, false);
    const worth = worthOfAll(battle, members);
    // Destroying a garrison opens its objective.
    const guarded = battle.objectives.filter(({ at }) =>
      members.some((foe) => rangeTo(at, foe) <= battle.rules.objectiveRadius),
    );
    const opening = vantage.turns <= 1 ? (sumBy(guarded, ({ points }) => points) * vantage.harm) / worth / 2 : 0;
    // The more guns are on a unit already, the less there will be left of it to shoot at.
    const left = Math.exp((-1.5 * (tasks.get(unit) ?? 0)) / worth);
    const merit = vantage.merit - vantage.harm * (1 - left) + opening * left;
    return {
      ...vantage,
      party: unit,
      merit,
      gain: vantage.turns <= IN_REACH && vantage.harm > 0 ? merit : -Infinity,
    };
  });
  return maxBy(fights, ({ merit }) => merit);
}

/** The objective most worth this squad's while, given how many units are already making for each. */
export function bestErrand(field: Field, squad: Squad, tasks: Tasks) {
  const { battle, side, view, secrets } = field;
  const { objectiveRadius } = battle.rules;
  const speed = Math.min(...squad.members.map(({ id }) => battle.kind(id).speed.country));
  const turnsLeft = battle.scenario.turnLimit - field.turn + 1;
  const worth = worthOfAll(battle, squad.members);
  const errands = battle.objectives.map((objective, index) => {
    const gap = Math.min(...squad.members.map((each) => rangeTo(objective.at, each))) - objectiveRadius;
    const turns = Math.max(0, gap) / speed;
    const threats = threatsNear(field, objective.at);
    const garrison = field.foes
      .around(objective.at, objectiveRadius * 2)
      .filter((foe) => rangeTo(objective.at, foe) <= objectiveRadius);
    const menaced = threats.some(
      ({ at, chief }) => distance(at, objective.at) < battle.kind(chief.id).speed.country * 2.5,
    );
    const ours = view.holders[index] === side;
    const contested = ours ? menaced : garrison.length > 0;
    const need = contested ? 0.9 : ours ? 0.15 : 1;
    const safety = 1 / (1 + (0.7 * dangerAt(field, squad, objective.at, threats)) / worth);
    const march = makeOrder(goTo(squad.unit, objective));
    const persistence = gap <= 0 || secrets.standingOrders.some((order) => order.startsWith(march)) ? PERSISTENCE : 1;
    const sent = tasks.get(objective) ?? 0;
    const pull =
      turns > turnsLeft ? 0 : (objective.points * need * safety * persistence) / (1 + turns / 5) / (1 + 2 * sent);
    // At the very end, an objective that would otherwise go to the enemy is worth its points.
    const urgent = turnsLeft - turns < 1.2 && (menaced || !ours);
    // An empty one is worth a good part of them at any time, as it is far easier to keep than to take.
    const open = !ours && garrison.length === 0 && turns <= 0.95;
    const stake = sent > 0 ? 0 : objective.points * (urgent ? 1 : open ? 0.4 : 0);
    return { objective, turns, garrison, pull, stake };
  });
  return maxBy(
    errands.filter(({ pull }) => pull > 0),
    ({ pull, stake }) => pull + stake,
  );
}
