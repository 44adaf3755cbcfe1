import { maxBy, minBy, sumBy } from "es-toolkit";
import { distance } from "../../tabletop/geometry.ts";
import { enemyOf } from "../../tabletop/sides.ts";
import type { Party, Place, Prize, Unit } from "./battle.ts";
import { isArmed, longestRange } from "./chart.ts";
import { onAWhim, placeAt, postsOf, startingUnits } from "./deployment.ts";
import type { Field } from "./field.ts";
import { worthOfAll } from "./fire.ts";
import { isRetiring } from "./morale.ts";
import { assignDuties, goTo, type MoveOrder, type Order, type UnitOrder } from "./orders.ts";
import { type Squad, squadsOf } from "./squads.ts";
import { supportAdvice } from "./staff-support.ts";
import type { Element } from "./state.ts";
import { rangeTo } from "./table.ts";
import { isInfantry } from "./transport.ts";
import { canHarm, dangerAt, threatsNear, vantageOf } from "./vantage.ts";

/** The least share of a unit's own worth that it must expect to gain, to leave its errand or its ambush for a fight. */
const WORTH_A_FIGHT = 0.04;
const WORTH_SPRINGING = 0.3;
/** How much longer than the quickest way a road may be, and still be worth offering to trucks. */
const FAIR_DETOUR = 1.25;

export function isConvoy({ battle, side }: Field, { members }: Squad): boolean {
  return battle.depots[side] !== undefined && members.every(({ id }) => !isArmed(battle.kind(id)));
}

/** The squads that can be told to move, each without its immobilised elements. */
export function mobileSquads(field: Field): Squad[] {
  const { battle, table, own } = field;
  return field.once("mobile", () =>
    squadsOf(
      battle,
      own.filter(({ id, immobilised }) => !immobilised && !table.isBroken(id)),
    ),
  );
}

export function lacksOrders(field: Field, orders: readonly Order[]): Squad[] {
  const duties = assignDuties(orders);
  const busy = ({ id }: Element) => duties.get(id)?.move ?? duties.get(id)?.transport ?? duties.get(id)?.fire;
  return mobileSquads(field).filter(({ members }) => !members.some(busy));
}

export function isLaden({ table }: Field, { members }: Squad): boolean {
  return members.some((each) => table.passengers(each).length > 0);
}

export function takeObjective(field: Field, squad: Squad, place: Place): MoveOrder {
  return goTo(squad.unit, place, isLaden(field, squad) ? { onArrival: "dismount" } : {});
}

/** The ways to the depot: by each named road that lies ahead, or else by the quickest. */
export function convoyRoutes(field: Field, squad: Squad): [MoveOrder, ...MoveOrder[]] {
  const { battle, side } = field;
  const place = battle.depots[side] as Prize;
  const ways = battle.ground.ways(battle.kind(squad.chief.id).speed);
  const time = (...stops: Place["at"][]) =>
    sumBy(stops.slice(1), (to, index) => ways.route(stops[index] ?? to, to)?.effort ?? Infinity);
  const byRoad = (via: Place[]): MoveOrder => ({
    slot: "move",
    who: squad.unit,
    goal: { kind: "place", place, via, byRoad: true },
  });
  const quickest = time(squad.chief.at, place.at);
  const [first, ...others] = battle.places
    .filter(({ isRoad, at }) => isRoad && distance(at, place.at) < distance(squad.at, place.at) - battle.grid.square)
    .filter(({ at }) => time(squad.chief.at, at, place.at) <= quickest * FAIR_DETOUR)
    .map((road) => byRoad([road]));
  return first ? [first, ...others] : [byRoad([])];
}

function bestFight(field: Field, squad: Squad, within: number) {
  const { battle } = field;
  const fights = field.enemySquads
    .nearest(squad.at, 3, within)
    .filter(({ members }) => canHarm(battle, squad.members, members))
    .map(({ unit, members }) => {
      const vantage = vantageOf(field, squad, unit, false);
      // Destroying a garrison opens its objective.
      const guarded = battle.objectives.filter(({ at }) =>
        members.some((foe) => rangeTo(at, foe) <= battle.rules.objectiveRadius),
      );
      const opening = (sumBy(guarded, ({ points }) => points) * vantage.harm) / worthOfAll(battle, members) / 2;
      return { ...vantage, party: unit, merit: vantage.merit + (vantage.turns <= 1 ? opening : 0) };
    });
  return maxBy(fights, ({ merit }) => merit);
}

/** The objective most worth this squad's while, given how many units are already making for each. */
function bestErrand(field: Field, squad: Squad, sent: Map<Prize, number>) {
  const { battle, side, view } = field;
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
    const need = view.holders[index] !== side ? (garrison.length > 0 ? 0.6 : 1) : menaced ? 0.9 : 0.15;
    const safety = 1 / (1 + (2 * dangerAt(field, squad, objective.at, threats)) / worth);
    const pull =
      turns > turnsLeft
        ? 0
        : (objective.points * need * safety) / (1 + turns / 2) / (1 + 2 * (sent.get(objective) ?? 0));
    // At the very end, an objective that would otherwise go to the enemy is worth its points.
    const urgent = turnsLeft - turns < 1.2 && turns <= turnsLeft && need > 0.8 && !sent.has(objective);
    // An empty one is worth a good part of them at any time, as it is far easier to keep than to take.
    const open = view.holders[index] !== side && garrison.length === 0 && turns <= 0.95 && !sent.has(objective);
    return { objective, there: gap <= 0, garrison, pull, stake: objective.points * (urgent ? 1 : open ? 0.4 : 0) };
  });
  return maxBy(
    errands.filter(({ pull }) => pull > 0),
    ({ pull, stake }) => pull + stake,
  );
}

/** Whether the enemy's trucks would get home unless a unit left its ambush now. */
function mustGiveChase(field: Field, squad: Squad, prey: Squad): boolean {
  const depot = field.battle.depots[enemyOf(field.side)];
  return (
    depot !== undefined &&
    distance(prey.at, depot.at) < distance(squad.at, depot.at) + field.battle.kind(prey.chief.id).speed.road
  );
}

function adviseSquad(field: Field, squad: Squad, sent: Map<Prize, number>): UnitOrder {
  const { battle, side, secrets } = field;
  const { unit: who, members } = squad;
  const order = (goal: MoveOrder["goal"]): MoveOrder => ({ slot: "move", who, goal });
  if (isConvoy(field, squad)) return onAWhim(convoyRoutes(field, squad), secrets.whim, battle.armies[side]);

  const kind = battle.kind(squad.chief.id);
  const worth = worthOfAll(battle, members);
  const fight = bestFight(field, squad, kind.speed.country + longestRange(kind));
  const gain = fight && fight.turns <= 1 && fight.harm > 0 ? fight.merit : -Infinity;
  const foes = field.enemySquads.nearest(squad.at, Infinity).filter((foe) => canHarm(battle, members, foe.members));
  const prey = foes.find((foe) => battle.depots[foe.unit.side] && !isArmed(battle.kind(foe.chief.id)));
  const errand = bestErrand(field, squad, sent);
  const hidden = members.every(({ concealed }) => concealed);
  if (hidden && gain < worth * WORTH_SPRINGING && !(prey && mustGiveChase(field, squad, prey)) && !errand?.stake) {
    return order({ kind: "ambush" });
  }
  const garrisons = errand?.there && members.some((each) => isInfantry(battle, each));
  const needed = Math.max(worth * WORTH_A_FIGHT, ((errand?.stake ?? 0) * 100) / (battle.forces[side].killPercent || 1));
  if (fight && gain > needed && !garrisons) return order({ kind: "attack", party: fight.party });
  if (prey) return order({ kind: "attack", party: prey.unit });
  const convoy = minBy(
    mobileSquads(field).filter((each) => isConvoy(field, each)),
    ({ at }) => distance(at, squad.at),
  );
  if (convoy) return order({ kind: "escort", party: convoy.unit });
  if (!errand) return foes[0] ? order({ kind: "attack", party: foes[0].unit }) : order({ kind: "halt" });

  const { objective, there, garrison } = errand;
  sent.set(objective, (sent.get(objective) ?? 0) + 1);
  if (there && isLaden(field, squad)) return { slot: "transport", who, verb: "dismount" };
  const [holdout] = garrison.filter((foe) => canHarm(battle, members, [foe]));
  if (holdout && !garrisons) return order({ kind: "attack", party: battle.unit(holdout.id) });
  if (!there) return takeObjective(field, squad, objective);
  const quiet = !fight || fight.at !== undefined;
  return order({ kind: quiet && members.some(({ dugIn }) => !dugIn) ? "dig in" : "halt" });
}

/** One order for each unit that can take one. */
export function unitAdvice(field: Field): Map<Unit, UnitOrder> {
  return field.once("advice", () => {
    const { battle, side, secrets } = field;
    if (field.deploying) {
      const post = (unit: Unit) => placeAt(battle, onAWhim(postsOf(unit), secrets.whim, unit));
      return new Map(startingUnits(battle, side).map((who) => [who, { slot: "deploy", who, place: post(who) }]));
    }
    // Whoever is nearest an objective has first claim to it.
    const gap = ({ at }: Squad) => Math.min(...battle.objectives.map((objective) => distance(objective.at, at)), 1e9);
    const sent = new Map<Prize, number>();
    const squads = mobileSquads(field).toSorted((a, b) => gap(a) - gap(b));
    const advice = new Map(squads.map((squad) => [squad.unit, adviseSquad(field, squad, sent)]));
    // Infantry are no use inside an APC that is going nowhere.
    for (const squad of field.squads) {
      const stuck = !advice.has(squad.unit) && !isRetiring(field.table, squad.chief) && isLaden(field, squad);
      if (stuck) advice.set(squad.unit, { slot: "transport", who: squad.unit, verb: "dismount" });
    }
    return advice;
  });
}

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
