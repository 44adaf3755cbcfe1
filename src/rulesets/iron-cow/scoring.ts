import { sumBy, uniq } from "es-toolkit";
import type { Outcome, Status } from "../../tabletop/ruleset.ts";
import { type BySide, bySide, enemyOf, leaderOf, SIDES, type Side } from "../../tabletop/sides.ts";
import type { Battle } from "./battle.ts";
import { isArmed } from "./chart.ts";
import { type Element, isInPlay, isOnTable, type Position } from "./state.ts";
import { rangeTo, type Table } from "./table.ts";

export function trucksOf(battle: Battle, { elements }: Position, side: Side): Element[] {
  return battle.depots[side] ? elements.filter((each) => each.side === side && !isArmed(battle.kind(each.id))) : [];
}

function deliver(table: Table, truck: Element): void {
  Object.assign(truck, { place: "delivered", concealed: false });
  table.record({ kind: "delivered", id: truck.id });
}

export function deliverTrucks(table: Table, side: Side): void {
  const { battle, position } = table;
  const depot = battle.depots[side];
  for (const truck of trucksOf(battle, position, side)) {
    if (depot && isOnTable(truck) && rangeTo(depot.at, truck) <= battle.rules.objectiveRadius) deliver(table, truck);
  }
}

function capture(table: Table, objective: number, side: Side): void {
  if (table.position.holders[objective] === side) return;
  table.position.holders[objective] = side;
  table.record({ kind: "captured", objective, side });
}

/** An objective belongs to the last side that was alone near it. A concealed element would betray itself, so does not count. */
export function claimObjectives(table: Table): void {
  const { battle, position } = table;
  const present = position.elements.filter((element) => isOnTable(element) && !element.concealed);
  for (const [index, { at }] of battle.objectives.entries()) {
    const near = present.filter((element) => rangeTo(at, element) <= battle.rules.objectiveRadius);
    const [side, rival] = uniq(near.map((element) => element.side));
    if (side !== undefined && rival === undefined) capture(table, index, side);
  }
}

/** Ends the game if it is over once this side has played. A side left alone takes every objective and delivers its trucks. */
export function checkForEnd(table: Table, played: Side): void {
  const { battle, position } = table;
  const [survivor, rival] = SIDES.filter((side) =>
    position.elements.some((each) => each.side === side && isInPlay(each)),
  );
  const trucks = SIDES.flatMap((side) => trucksOf(battle, position, side));
  const rolling = (truck: Element) => isInPlay(truck) && !truck.immobilised && !table.isBroken(truck.id);
  if (rival === undefined) {
    position.ending = "field cleared";
    if (survivor === undefined) return;
    for (const index of battle.objectives.keys()) capture(table, index, survivor);
    for (const truck of trucks.filter(rolling)) deliver(table, truck);
  } else if (trucks.length > 0 && !trucks.some(rolling)) position.ending = "convoy over";
  else if (played === 1 && position.turn >= battle.scenario.turnLimit) position.ending = "turn limit";
}

export function lossesOf(battle: Battle, { elements }: Position, side: Side): number {
  return sumBy(elements, ({ id, side: owner, place }) =>
    owner === side && place === "destroyed" ? battle.kind(id).points : 0,
  );
}

export function scoreParts(battle: Battle, position: Position, side: Side) {
  const { killPercent, headStart } = battle.forces[side];
  const delivered = trucksOf(battle, position, side).filter(({ place }) => place === "delivered");
  return {
    objectives: sumBy(battle.objectives, ({ points }, index) => (position.holders[index] === side ? points : 0)),
    kills: Math.round((lossesOf(battle, position, enemyOf(side)) * killPercent) / 100),
    deliveries: delivered.length * (battle.depots[side]?.points ?? 0),
    "head start": headStart,
  };
}

const ENDINGS = {
  "turn limit": "Time is up",
  "field cleared": "One side has nothing left on the field",
  "convoy over": "No truck is still on its way",
};

function outcomeOf(battle: Battle, ending: keyof typeof ENDINGS, score: BySide<number>): Outcome {
  const leader = leaderOf(score);
  const winner = leader ?? SIDES.find((side) => battle.forces[side].winsTies);
  if (winner === undefined)
    return { winner: null, ending, reason: `${ENDINGS[ending]}, with ${score[0]} points each.` };
  const margin =
    leader === null ? `the tie at ${score[0]} points each` : `by ${score[winner]} points to ${score[enemyOf(winner)]}`;
  return { winner, ending, reason: `${ENDINGS[ending]}. ${battle.forces[winner].name} win ${margin}.` };
}

export function statusOf(battle: Battle, position: Position): Status {
  const { turn, toAct, ending } = position;
  const score = bySide((side) => sumBy(Object.values(scoreParts(battle, position, side)), (points) => points));
  return {
    turn,
    stage: turn === 0 ? "Deployment" : `Turn ${turn} of ${battle.scenario.turnLimit}`,
    toAct,
    score,
    scoreNote: ending ? "at the end" : "if it ended now",
    epilogue: false,
    ...(ending && { outcome: outcomeOf(battle, ending, score) }),
  };
}
