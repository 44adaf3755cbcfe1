import { minBy, sumBy } from "es-toolkit";
import { distance } from "../../tabletop/geometry.ts";
import { enemyOf } from "../../tabletop/sides.ts";
import type { Place, Prize, Unit } from "./battle.ts";
import { onAWhim, placeAt, postsOf, startingUnits } from "./deployment.ts";
import type { Field } from "./field.ts";
import { worthOfAll } from "./fire.ts";
import { isRetiring } from "./morale.ts";
import { assignDuties, goTo, type MoveOrder, type Order, type UnitOrder } from "./orders.ts";
import { type Squad, squadsOf } from "./squads.ts";
import { bestErrand, bestFight, isConvoy, type Tasks } from "./staff-tasks.ts";
import type { Element } from "./state.ts";
import { isInfantry } from "./transport.ts";
import { canHarm } from "./vantage.ts";

/** The least share of a unit's own worth that it must expect to gain, to leave its errand or its ambush for a fight. */
const WORTH_A_FIGHT = 0.1;
/** The same, to be the first to break cover against a convoy, and to follow one that has. */
const WORTH_SPRINGING = 1.5;
const WORTH_JOINING = 0.5;
/** The same, to leave prepared positions when the enemy is this many times as strong. */
const WORTH_A_SALLY = 0.5;
const OUTNUMBERED = 2;
/** How much longer than the quickest way a road may be, and still be worth offering to trucks. */
const FAIR_DETOUR = 1.25;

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

/** Whether the enemy's trucks would get home unless a unit left its ambush now. */
function mustGiveChase(field: Field, squad: Squad, prey: Squad): boolean {
  const depot = field.battle.depots[enemyOf(field.side)];
  return (
    depot !== undefined &&
    distance(prey.at, depot.at) < distance(squad.at, depot.at) + field.battle.kind(prey.chief.id).speed.road
  );
}

/** An ambush on trucks gets one good volley before the escort answers, so it waits for its moment. */
function staysHidden(field: Field, squad: Squad, gain: number, prey: Squad | undefined): boolean {
  if (!squad.members.every(({ concealed }) => concealed)) return false;
  const worth = worthOfAll(field.battle, squad.members);
  if (!prey) return gain < worth * WORTH_A_FIGHT;
  const sprung = field.own.some(({ concealed }) => !concealed);
  return gain < worth * (sprung ? WORTH_JOINING : WORTH_SPRINGING) && !mustGiveChase(field, squad, prey);
}

/** A unit dug in against far greater numbers is lost once it moves, so it lets them come. */
function holdsItsGround(field: Field, { members }: Squad, fight: ReturnType<typeof bestFight>): boolean {
  const { battle, table, side, own } = field;
  if (field.turn >= battle.scenario.turnLimit || !members.every(({ dugIn }) => dugIn)) return false;
  const outnumbered = worthOfAll(battle, table.foesOf(side)) > worthOfAll(battle, own) * OUTNUMBERED;
  const sallies = fight && fight.gain > worthOfAll(battle, members) * (fight.at ? WORTH_A_SALLY : 0);
  return outnumbered && !sallies;
}

function adviseSquad(field: Field, squad: Squad, tasks: Tasks): UnitOrder {
  const { battle, side, secrets } = field;
  const { unit: who, members } = squad;
  const order = (goal: MoveOrder["goal"]): MoveOrder => ({ slot: "move", who, goal });
  if (isConvoy(battle, squad)) return onAWhim(convoyRoutes(field, squad), secrets.whim, battle.armies[side]);

  const fight = bestFight(field, squad, tasks);
  const foes = field.enemySquads.nearest(squad.at, Infinity).filter((foe) => canHarm(battle, members, foe.members));
  const prey = foes.find((foe) => isConvoy(battle, foe));
  const errand = bestErrand(field, squad, tasks);
  if (!errand?.stake && staysHidden(field, squad, fight?.gain ?? -Infinity, prey)) return order({ kind: "ambush" });

  if (holdsItsGround(field, squad, fight)) {
    return order({ kind: members.some(({ concealed }) => concealed) ? "ambush" : "halt" });
  }

  const there = errand?.turns === 0;
  const garrisons = there && members.some((each) => isInfantry(battle, each));
  const forgone = ((errand?.stake ?? 0) * 100) / (battle.forces[side].killPercent || 1);
  if (fight && fight.gain > Math.max(worthOfAll(battle, members) * WORTH_A_FIGHT, forgone) && !garrisons) {
    tasks.set(fight.party, (tasks.get(fight.party) ?? 0) + fight.harm);
    return order({ kind: "attack", party: fight.party });
  }
  if (prey) return order({ kind: "attack", party: prey.unit });
  const convoy = minBy(
    mobileSquads(field).filter((each) => isConvoy(battle, each)),
    ({ at }) => distance(at, squad.at),
  );
  if (convoy) return order({ kind: "escort", party: convoy.unit });
  if (!errand) return foes[0] ? order({ kind: "attack", party: foes[0].unit }) : order({ kind: "halt" });

  const { objective, turns, garrison } = errand;
  tasks.set(objective, (tasks.get(objective) ?? 0) + 1);
  if (there && isLaden(field, squad)) return { slot: "transport", who, verb: "dismount" };
  const [holdout] = garrison.filter((foe) => canHarm(battle, members, [foe]));
  if (holdout && !garrisons && turns < 1.5) return order({ kind: "attack", party: battle.unit(holdout.id) });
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
    const tasks: Tasks = new Map();
    const squads = mobileSquads(field).toSorted((a, b) => gap(a) - gap(b));
    const advice = new Map(squads.map((squad) => [squad.unit, adviseSquad(field, squad, tasks)]));
    // Infantry are no use inside an APC that is going nowhere.
    for (const squad of field.squads) {
      const stuck = !advice.has(squad.unit) && !isRetiring(field.table, squad.chief) && isLaden(field, squad);
      if (stuck) advice.set(squad.unit, { slot: "transport", who: squad.unit, verb: "dismount" });
    }
    return advice;
  });
}
