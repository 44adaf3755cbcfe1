import { discard, draw, makeDeck, sorted, without } from "../../tabletop/decks.ts";
import type { Dice } from "../../tabletop/dice.ts";
import type { Point } from "../../tabletop/geometry.ts";
import { bySide, enemyOf } from "../../tabletop/sides.ts";
import { putDown, release, seize } from "./booty.ts";
import { dealLeaders, MASS_MOVEMENT_CARDS, refill } from "./cards.ts";
import { stepBarred } from "./check-orders.ts";
import { garrisonRomans, landVikings, layOutBooty } from "./deployment.ts";
import type { RaidEvent } from "./events.ts";
import { figureOf, figuresOf, forceOf, idsOf, onTable } from "./figures.ts";
import { burnOn, fireTries, tendFires } from "./fires.ts";
import { stepsLeft } from "./goals.ts";
import { commandedBy } from "./leaders.ts";
import { ROMANS, VIKINGS } from "./measures.ts";
import { fightMelees } from "./melee.ts";
import { type March, march, speedOf } from "./moving.ts";
import type { RaidPlan } from "./plan.ts";
import { rally } from "./rally.ts";
import { endingNow } from "./score.ts";
import { beached, shipStep } from "./ship.ts";
import { bestTarget, shoot, shotBarred } from "./shooting.ts";
import { copyField, type Field, type Figure, positionWith, type RaidState, type Secrets } from "./state.ts";
import type { Table } from "./table.ts";

export function setUp(table: Table, dice: Dice): RaidState {
  const field = copyField(table, {
    turn: 0,
    toAct: VIKINGS,
    figures: table.roster,
    booty: layOutBooty(table),
    fires: table.ground.buildings.map(() => "sound"),
    ship: null,
    earned: [0, 0],
    rallyCosts: [0, 0],
    lastStand: 0,
    ending: null,
  });
  garrisonRomans(field);
  const dealt = bySide((side) => dealLeaders(field, side, dice));
  return positionWith(field, {
    leaderDecks: bySide((side) => dealt[side].deck),
    massDeck: makeDeck(MASS_MOVEMENT_CARDS),
    secrets: bySide((side) => ({ leaders: dealt[side].hand, mass: [], goals: [], course: null })),
  });
}

/** Moves, and the booty that changes hands by moving. */
function moveAndSeize(field: Field, plan: RaidPlan, dice: Dice | undefined, events: RaidEvent[]): March {
  if (field.turn === 0 && plan.side === VIKINGS) landVikings(field, plan.deployments);
  const dropped = figuresOf(field, plan.drops).flatMap((escort) => release(field, escort, "dropped", events));
  const result = march(field, plan.side, plan.moves, dice, events);
  // An escort cannot shoot, so an archer with a target leaves the booty to others.
  const free = activated(field, plan).filter(({ id }) => (plan.shots.get(id) ?? "hold") === "hold");
  seize(field, free, dropped, events);
  putDown(field, events);
  return result;
}

/** The table as it would stand before the shooting, if no obstacle stopped anyone. */
export function rehearse(from: Field, plan: RaidPlan): { field: Field; march: March; events: RaidEvent[] } {
  const field = copyField(from.table, from);
  const events: RaidEvent[] = [];
  return { field, march: moveAndSeize(field, plan, undefined, events), events };
}

export function activated(field: Field, { activation }: RaidPlan): Figure[] {
  return field.figures.filter((figure) => activation.figures.has(figure.id) && onTable(figure));
}

/** Whom an activated archer shoots at, or why he cannot. He shoots if he can, unless told to hold. */
export function aimOf(
  field: Field,
  plan: RaidPlan,
  { moved, fled }: March,
  archer: Figure,
): { target?: Figure | undefined; barred?: { reason: string; at?: Point } | undefined } {
  const order = plan.shots.get(archer.id);
  if (order === "hold") return {};
  if (fled.has(archer.id)) return { barred: { reason: "he walked out of a melee" } };
  if ((moved.get(archer.id) ?? 0) > speedOf(archer) / 2) return { barred: { reason: "he moved more than half" } };
  if (order === undefined) return { target: bestTarget(field, archer) };
  const aboard = forceOf(field, enemyOf(archer.side), "deck");
  const target = order === "ship" ? (bestTarget(field, archer, aboard) ?? aboard[0]) : figureOf(field, order);
  return { target, barred: target ? shotBarred(field, archer, target) : { reason: "no enemy is aboard the ship" } };
}

export function fireTriesOf(field: Field, plan: RaidPlan) {
  const free = activated(field, plan).filter(({ id }) => !plan.drops.includes(id));
  return fireTries(field, plan.side, free, plan.fireWishes);
}

/** One side's turn, in the rulebook's order. */
export function resolve(table: Table, state: RaidState, plan: RaidPlan, dice: Dice) {
  const { side, activation } = plan;
  if (side !== state.toAct || state.ending) throw new Error("This plan is not for the turn to be played.");
  const field = copyField(table, state);
  const events: RaidEvent[] = [
    { kind: "turn", turn: state.turn, side, leaders: activation.leaders, mass: activation.mass },
  ];
  const routedBefore = new Set(idsOf(forceOf(field, side, "rally")));

  const marched = moveAndSeize(field, plan, dice, events);
  if (field.turn > 0) {
    for (const archer of activated(field, plan).filter(({ role }) => role === "archer")) {
      const { target, barred } = aimOf(field, plan, marched, archer);
      if (target && !barred) shoot(field, archer, target, dice, events);
      if (barred && plan.shots.has(archer.id)) {
        events.push({ kind: "lapsed", reason: `Archer ${archer.name} cannot shoot: ${barred.reason}.` });
      }
    }
    fightMelees(field, marched.clambered, dice, events);
    putDown(field, events);
    fireStep(field, plan, dice, events);
    rally(field, side, plan.rallies, routedBefore, events);
    const boarders = plan.moves.flatMap(({ figure, boards }) => (boards ? figure : []));
    if (side === ROMANS && field.ship?.sailed) field.lastStand++;
    field.ending = endingNow(field);
    if (side === VIKINGS && !field.ending) shipStep(field, plan.course, boarders, dice, events);
  }

  if (!field.ending) {
    if (field.turn > 0) field.toAct = enemyOf(side);
    if (field.toAct === VIKINGS) field.turn++;
  }
  return { state: positionWith(field, nextCards(field, state, plan, dice)), events };
}

function fireStep(field: Field, plan: RaidPlan, dice: Dice, events: RaidEvent[]): void {
  const tries = fireTriesOf(field, plan);
  tendFires(field, tries, dice, events);
  for (const place of new Set(plan.fireWishes.values())) {
    if (tries.some(({ building }) => building.name === place)) continue;
    const ordered = [...plan.fireWishes].flatMap(([id, wish]) => (wish === place ? id : []));
    // An order given from afar is still on its way, and must not be given away.
    if (figuresOf(field, ordered).some(onTable)) continue;
    events.push({ kind: "lapsed", reason: `Nobody is left to deal with the ${place}.` });
  }
  if (plan.side === ROMANS) burnOn(field, events);
}

/** Refills the Leader hands, keeps the goals that still stand, and draws the next side's Mass Movement card. */
function nextCards(field: Field, state: RaidState, plan: RaidPlan, dice: Dice) {
  let massDeck = discard(state.massDeck, plan.activation.mass);
  const refilled = bySide((side) => {
    const played = side === plan.side ? plan.activation.leaders : [];
    return refill(field, side, { deck: state.leaderDecks[side], hand: state.secrets[side].leaders, played }, dice);
  });
  const secrets = bySide((side): Secrets => {
    const acted = side === plan.side ? plan : undefined;
    const before = state.secrets[side];
    const drawn = draw(massDeck, Number(side === field.toAct && !field.ending), dice, "mass");
    massDeck = drawn.deck;
    const course = acted ? acted.course : before.course;
    const standing = course && ["to", "meet", "stay"].includes(course.verb);
    return {
      leaders: refilled[side].hand,
      mass: sorted([...(without(before.mass, acted?.activation.mass ?? []) ?? []), ...drawn.cards]).reverse(),
      goals: goalsAfter(field, before.goals, acted),
      course: beached(field) && standing && stillThere(field, course) ? course : null,
    };
  });
  return { leaderDecks: bySide((side) => refilled[side].deck), massDeck, secrets };
}

function stillThere(field: Field, course: NonNullable<Secrets["course"]>): boolean {
  if (course.verb !== "to" || typeof course.target === "string" || !("figure" in course.target)) return true;
  return onTable(figureOf(field, course.target.figure));
}

function goalsAfter(field: Field, goals: Secrets["goals"], plan: RaidPlan | undefined): Secrets["goals"] {
  const kept = new Map(goals.map(({ leader, steps }) => [leader, steps]));
  for (const { leader, members, steps } of plan?.parties ?? []) {
    for (const { id } of members) kept.delete(id);
    if (leader) kept.set(leader.id, steps);
  }
  return [...kept].flatMap(([id, steps]) => {
    const leader = figureOf(field, id);
    const left = onTable(leader) ? stepsLeft(field, leader, [leader, ...commandedBy(field, leader)], steps) : [];
    const possible = left
      .map((step) =>
        step.verb === "attack" ? { ...step, figures: idsOf(figuresOf(field, step.figures).filter(onTable)) } : step,
      )
      .filter((step) => !(step.verb === "attack" && step.figures.length === 0) && !stepBarred(field, leader, step));
    return possible.length > 0 ? [{ leader: id, steps: possible }] : [];
  });
}
