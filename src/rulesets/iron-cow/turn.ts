import type { Dice } from "../../tabletop/dice.ts";
import { distance } from "../../tabletop/geometry.ts";
import { type BySide, bySide, enemyOf, SIDES, type Side } from "../../tabletop/sides.ts";
import type { Battle, Unit } from "./battle.ts";
import { BASE_RADIUS, isArmed } from "./chart.ts";
import { isSeen, revealTheNear } from "./concealment.ts";
import { bringOn, deploy, postsOf, startingUnits } from "./deployment.ts";
import { type Efforts, fireOnOverwatch, openFire } from "./fire.ts";
import { isRetiring, testMorale } from "./morale.ts";
import { manoeuvre, turnToFace } from "./movement.ts";
import type { Duties } from "./orders.ts";
import type { CowPlan } from "./plan.ts";
import { checkForEnd, claimObjectives, deliverTrucks } from "./scoring.ts";
import { standingOrders } from "./standing-orders.ts";
import { type CowEvent, type CowState, type Element, eventsOf, type Secrets } from "./state.ts";
import { flySortie, landMission, strikeTarget } from "./support.ts";
import { Table } from "./table.ts";

const WHIMS = 1_000_000;

/** A unit off the table, with its infantry in its APCs as far as there are seats. */
export function mustered(battle: Battle, unit: Unit): Element[] {
  const foot = (id: number) => battle.kind(id).travels === "foot";
  const seats = unit.ids.flatMap((id) => Array<number>(foot(id) ? 0 : battle.kind(id).seats).fill(id));
  return unit.ids.map((id) => ({
    id,
    side: unit.side,
    place: "reserve",
    at: postsOf(unit)[0],
    facing: battle.forwards(unit.side),
    carrier: foot(id) ? (seats.shift() ?? null) : null,
    immobilised: false,
    dugIn: false,
    concealed: false,
    onOverwatch: false,
    spent: false,
  }));
}

function secretsOf(battle: Battle, side: Side, dice: Dice): Secrets {
  const due = battle.unitsOf(side).flatMap(({ text, entry: { arrives } }) => {
    if (!arrives) return [];
    const [first, last] = arrives;
    return { unit: text, turn: first - 1 + dice.secret(last - first + 1, `reserves ${side}`) };
  });
  return { plotted: null, due, standingOrders: [], whim: dice.secret(WHIMS, `whim ${side}`) };
}

export function setUp(battle: Battle, dice: Dice): CowState {
  const { forces, rules } = battle;
  const deploying = SIDES.filter((side) => forces[side].deploysIn);
  const table = new Table(battle, {
    turn: deploying.length > 0 ? 0 : 1,
    toAct: deploying[0] ?? 0,
    deploying,
    elements: battle.units.flatMap((unit) => mustered(battle, unit)),
    broken: [],
    holders: battle.objectives.map(({ text }) => SIDES.find((side) => forces[side].holds.includes(text)) ?? null),
    missions: bySide((side) => (rules.artillery ? forces[side].missions : 0)),
    sorties: bySide((side) => (rules.aircraft ? forces[side].sorties : 0)),
    ending: null,
  });
  for (const side of SIDES.filter((each) => !deploying.includes(each))) {
    for (const { id } of bringOn(table, startingUnits(battle, side))) table.element(id).dugIn = forces[side].dugIn;
  }
  return { ...table.position, secrets: bySide((side) => secretsOf(battle, side, dice)) };
}

/** Those that have neither moved nor fired dig in if told to, and go on overwatch. */
function rest(table: Table, side: Side, duties: Duties, busy: (id: number) => boolean): void {
  const { battle, position } = table;
  for (const element of position.elements)
    if (element.side === side) Object.assign(element, { spent: false, onOverwatch: false });
  for (const element of table.standing(side).filter(({ id }) => !busy(id))) {
    const duty = duties.get(element.id);
    const goal = duty?.move?.goal.kind;
    const watchful = !element.concealed || (goal === "ambush" && duty?.fire?.at !== "hold");
    element.onOverwatch = battle.rules.overwatch && isArmed(battle.kind(element.id)) && watchful;
    if (goal !== "dig in" || element.dugIn || position.turn === 0) continue;
    element.dugIn = true;
    table.record({ kind: "dug in", id: element.id }, element);
  }
}

function leaveTheTable(table: Table, side: Side): void {
  const { ground, forces } = table.battle;
  for (const element of table.standing(side).filter((each) => isRetiring(table, each))) {
    if (distance(element.at, ground.edgeNear(element.at, forces[side].edge)) > BASE_RADIUS) continue;
    for (const each of [element, ...table.passengers(element)]) {
      Object.assign(each, { place: "retired", carrier: null, concealed: false });
      table.record({ kind: "retired", id: each.id });
    }
  }
}

function playDeployment(table: Table, { side, duties }: CowPlan, secrets: Secrets): void {
  const { position } = table;
  deploy(table, side, duties, secrets.whim);
  revealTheNear(table);
  turnToFace(table, side, duties);
  rest(table, side, duties, () => false);
  position.deploying.shift();
  position.toAct = position.deploying[0] ?? 0;
  position.turn = position.deploying.length > 0 ? 0 : 1;
}

function playTurn(table: Table, state: CowState, plan: CowPlan, dice: Dice): Efforts {
  const { position } = table;
  const { side, duties } = plan;
  const { plotted } = state.secrets[side];
  if (plotted) landMission(table, side, plotted, dice);
  const lookouts = plan.strike.length > 0 || plan.mission ? table.standing(side).map((each) => ({ ...each })) : [];
  const efforts = manoeuvre(table, side, plan.manoeuvres);
  turnToFace(table, side, duties);
  const spotters = [...lookouts, ...table.standing(side)];
  fireOnOverwatch(table, side, efforts, dice);
  deliverTrucks(table, side);
  leaveTheTable(table, side);
  const target = strikeTarget(table, plan.strike, spotters);
  if (target) flySortie(table, side, target, dice);
  const fired = openFire(table, side, duties, efforts, dice);
  rest(table, side, duties, (id) => efforts.has(id) || fired.has(id));
  revealTheNear(table);
  testMorale(table, state, dice);
  claimObjectives(table);
  if (plan.mission) {
    const kind = isSeen(table.battle, plan.mission, spotters) ? "plotted" : "unspotted";
    table.record({ kind, at: plan.mission, only: side });
  }
  checkForEnd(table, side);
  position.toAct = enemyOf(side);
  if (side === 1 && !position.ending) position.turn++;
  return efforts;
}

export function resolve(
  battle: Battle,
  state: CowState,
  plan: CowPlan,
  dice: Dice,
): { state: CowState; events: CowEvent[] } {
  const { side } = plan;
  if (side !== state.toAct || state.ending) throw new Error("That plan is not for the side to act.");
  const table = new Table(battle, state);
  const own = state.secrets[side];
  table.record({ kind: "turn", side, turn: state.turn });
  let efforts: Efforts = new Map();
  if (state.turn === 0) playDeployment(table, plan, own);
  else efforts = playTurn(table, state, plan, dice);
  const waiting = new Set(
    table.position.elements.flatMap(({ id, place }) => (place === "reserve" ? battle.unit(id).text : [])),
  );
  const next: Secrets = {
    plotted: eventsOf(table.events, "plotted")[0]?.at ?? null,
    due: own.due.filter(({ unit }) => waiting.has(unit)),
    standingOrders: standingOrders(table, plan, efforts),
    whim: own.whim,
  };
  const secrets: BySide<Secrets> = bySide((each) => (each === side ? next : state.secrets[each]));
  return { state: { ...table.position, secrets }, events: table.events };
}
