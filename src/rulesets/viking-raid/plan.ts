import { minBy } from "es-toolkit";
import { distance, middleOf } from "../../tabletop/geometry.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Draft } from "../../tabletop/ruleset.ts";
import type { Side } from "../../tabletop/sides.ts";
import { type Activation, activate } from "./activation.ts";
import { checkOrder } from "./check-orders.ts";
import { landVikings } from "./deployment.ts";
import { ordersIn } from "./draft.ts";
import { figureOf, figuresOf, forceOf, idsOf } from "./figures.ts";
import { Footwork } from "./footwork.ts";
import { pinned, stepsLeft } from "./goals.ts";
import { manoeuvre, type Party } from "./manoeuvres.ts";
import { type Move, speedOf } from "./moving.ts";
import { type Course, type FigureOrder, isFigureOrder, type Order, type Step } from "./orders.ts";
import { neediestLeader, type Rally } from "./rally.ts";
import { shotScene } from "./scenes.ts";
import { copyField, type Figure } from "./state.ts";
import { aimOf, rehearse } from "./turn.ts";
import type { OwnView } from "./view.ts";

/** What a draft would attempt, figure by figure. */
export interface RaidPlan {
  side: Side;
  draft: Draft;
  activation: Activation;
  deployments: (FigureOrder & { kind: "deploy" })[];
  /** Each move order, with what is left of it: a Leader keeps that as his goal. */
  parties: (Party & { steps: Step[]; carriedOn: boolean })[];
  moves: Move[];
  /** Archers with no entry choose their own target. */
  shots: Map<number, number | "ship" | "hold">;
  drops: number[];
  /** The place that a figure is ordered to burn or douse. */
  fireWishes: Map<number, string>;
  rallies: Rally[];
  course: Course | null;
}

/** The menu, the preview and the ruling all ask for the same draft's plan. */
const lastPlans = new WeakMap<OwnView, RaidPlan>();

export function plan(view: OwnView, draft: Draft): RaidPlan {
  const last = lastPlans.get(view);
  if (last?.draft.join(";") === draft.join(";")) return last;
  const made = makePlan(view, draft);
  lastPlans.set(view, made);
  return made;
}

function makePlan(view: OwnView, draft: Draft): RaidPlan {
  const orders = ordersIn(view, draft);
  for (const order of orders) checkOrder(view, order);
  const deployments = orders.filter((order) => order.kind === "deploy");
  if (deployments.length > 0) landVikings(copyField(view.table, view), deployments);
  const activation = activate(view, deployments.length > 0 ? [] : orders);
  const given = orders.filter(isFigureOrder);
  const course = orders.find((order) => order.kind === "ship")?.course ?? view.own.course;

  const shots: RaidPlan["shots"] = new Map();
  for (const [order, figures] of assign(view, activation, given, "shot")) {
    for (const { id, role } of figures) if (role === "archer") shots.set(id, order.target);
  }
  const drops: number[] = [];
  const fireWishes = new Map<number, string>();
  for (const [{ step }, figures] of assign(view, activation, given, "action")) {
    if (step === "drop") drops.push(...idsOf(figures));
    else for (const { id } of figures) fireWishes.set(id, step.place);
  }

  const parties = partiesOf(view, activation, given, course?.verb === "sail");
  const shooters = new Set([...shots].flatMap(([id, target]) => (target === "hold" ? [] : id)));
  const movers = parties.flatMap(({ members }) => members);
  const work = new Footwork(view, view.eye, movers, shooters);
  for (const party of parties) manoeuvre(work, party);

  const { moves } = work;
  const rallies = ralliesOf(view, orders);
  const made = {
    side: view.eye,
    draft,
    activation,
    deployments,
    parties,
    moves,
    shots,
    drops,
    fireWishes,
    rallies,
    course,
  };
  if (shooters.size > 0) checkShots(view, made, shooters);
  return made;
}

/** Whom each order of a kind is for. A figure's own order comes before his band's. */
function assign<K extends FigureOrder["kind"]>(
  view: OwnView,
  { bands }: Activation,
  orders: readonly FigureOrder[],
  kind: K,
) {
  const ofKind = orders.filter((order): order is FigureOrder & { kind: K } => order.kind === kind);
  const singled = new Set(ofKind.flatMap(({ who }) => (who.leader === undefined ? who.figures : [])));
  return ofKind.map((order): [typeof order, Figure[]] => {
    const { leader, figures } = order.who;
    if (leader === undefined) return [order, figuresOf(view, figures)];
    return [order, [figureOf(view, leader), ...(bands.get(leader) ?? [])].filter(({ id }) => !singled.has(id))];
  });
}

function partiesOf(view: OwnView, activation: Activation, orders: readonly FigureOrder[], hurried: boolean) {
  const moves = orders.filter((order) => order.kind === "move");
  const told = (id: number) => moves.some(({ who }) => who.leader === id || who.figures.includes(id));
  // With no move of his own, a figure goes to the fire he is ordered to deal with, and a Leader carries on with his goal.
  for (const order of orders) {
    if (order.kind !== "action" || order.step === "drop") continue;
    const { leader, figures } = order.who;
    const who = leader === undefined ? { figures: figures.filter((id) => !told(id)) } : order.who;
    if (leader === undefined || !told(leader)) moves.push({ kind: "move", who, steps: [order.step] });
  }
  for (const { leader, steps } of activation.option === "leaders" ? view.own.goals : []) {
    if (activation.bands.has(leader) && !told(leader))
      moves.push({ kind: "move", who: { leader, figures: [] }, steps });
  }

  const parties = assign(view, activation, moves, "move").flatMap(([order, members]) => {
    const leader = order.who.leader === undefined ? undefined : figureOf(view, order.who.leader);
    const middle = middleOf(members.map(({ at }) => at));
    const lead = leader ?? minBy(members, ({ at }) => distance(at, middle));
    if (!lead) return [];
    const [next = order.steps.at(-1), ...rest] = stepsLeft(view, lead, members, order.steps);
    if (!next) return [];
    const carriedOn = view.own.goals.some(({ steps }) => steps === order.steps);
    // Men told to go north each go north, rather than to one point.
    const groups = !leader && next.verb === "go" ? members.map((figure) => [figure]) : [members];
    return groups.map((group) => {
      const step = asAttack(
        view,
        pinned(view, group.length === 1 ? (group[0] ?? lead) : lead, next, Math.min(...group.map(speedOf))),
      );
      return { leader, members: group, step, steps: [step, ...rest], hurried, carriedOn };
    });
  });
  // Those who stay put are placed first, then figures with orders of their own, and the bands fit round them.
  const turn = ({ step, leader }: Party) => (step.verb === "stay" ? 0 : leader ? 2 : 1);
  return parties.sort((a, b) => turn(a) - turn(b));
}

/** Going to an enemy is attacking him. */
function asAttack(view: OwnView, step: Step): Step {
  if (step.verb !== "to" || typeof step.target === "string" || !("figure" in step.target)) return step;
  const { figure } = step.target;
  return figureOf(view, figure).side === view.eye ? step : { verb: "attack", figures: [figure], alone: false };
}

function ralliesOf(view: OwnView, orders: readonly Order[]): Rally[] {
  return orders.flatMap((order) => {
    if (order.kind !== "rally" || order.figures.length === 0) return [];
    const leader = order.at ?? neediestLeader(view, view.eye)?.id;
    const figures = order.figures === "all" ? idsOf(forceOf(view, view.eye, "rally")) : order.figures;
    return leader === undefined ? [] : [{ leader, figures, plusRouted: order.plusRouted }];
  });
}

/** An ordered shot must be possible once everyone has moved. */
function checkShots(view: OwnView, made: RaidPlan, shooters: ReadonlySet<number>): void {
  const { field, march } = rehearse(view, made);
  for (const id of shooters) {
    const archer = figureOf(field, id);
    const { target, barred } = aimOf(field, made, march, archer);
    if (!barred) continue;
    const after = march.moved.has(id) ? " after his move" : "";
    const scene = target && shotScene({ ...view, ...field }, archer, target, barred.at);
    throw new Refusal(`${archer.name} cannot shoot${after}: ${barred.reason}.`, scene);
  }
}
