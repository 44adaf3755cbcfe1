import { sumBy } from "es-toolkit";
import { distance, type Point } from "../../../tabletop/geometry.ts";
import { bySide, enemyOf, SIDES, type Side } from "../../../tabletop/sides.ts";
import { fading, rising, saturating } from "../../../tabletop/traits.ts";
import { isArmed } from "../chart.ts";
import { NEVER, type Outlook } from "./outlook.ts";
import type { Troop } from "./troops.ts";

/** Adds so many points to a trait, in one side's favour. */
export type Add = (side: Side, trait: string, points: number) => void;

/**
 * The worth to trucks of haste and of a screen is assumed, not fitted: a fit plays on with the staff, which soon makes
 * up one turn's lapse. Without haste the search would put off an ambush for ever, by halting or changing roads.
 */
const haste = (moves: number) => 1.2 * 0.9 ** moves;
const SCREEN_WORTH = 0.9;
const USUAL_SCREEN = 0.45;

/** Who of one side is on an objective or could get there. A troop that is near several counts in part for each. */
function presence({ armies, turns }: Outlook, side: Side, index: number, journeys: number[][]) {
  const found = { standing: 0, inAMove: 0, inTime: 0, near: 0 };
  for (const [number, { troop, left, menace }] of armies[side].entries()) {
    const everywhere = journeys[number] ?? [];
    const moves = everywhere[index] ?? NEVER;
    if (moves >= NEVER) continue;
    if (moves === 0 && troop.chief.place === "table") {
      // A garrison draws fire.
      found.standing += left * Math.exp((-0.3 * menace * Math.min(2, turns[enemyOf(side)])) / troop.count);
    }
    if (turns[side] === 0) continue;
    const free = Math.min(1, left) * Math.sqrt(fading(moves, 0.7) / sumBy(everywhere, (each) => fading(each, 0.7)));
    const inTime = rising(10 * (turns[side] - moves));
    found.inAMove += rising(10 * (1 - moves)) * free;
    found.inTime += inTime * free;
    found.near += left * troop.might * inTime * fading(moves, 1.5);
  }
  return found;
}

/** Who holds each objective, and who is placed to take it. Holding matters most at the end. */
export function weighObjectives(outlook: Outlook, add: Add): void {
  const { battle, armies, view, turns } = outlook;
  const journeys = bySide((side) =>
    armies[side].map(({ troop }) => battle.objectives.map(({ at }) => outlook.movesTo(troop, at))),
  );
  const late = fading(turns[0] + turns[1] - 1, 3.5);
  const early = 1 - late;
  for (const [index, { points }] of battle.objectives.entries()) {
    const both = bySide((side) => presence(outlook, side, index, journeys[side]));
    for (const side of SIDES) {
      const [own, theirs] = [both[side], both[enemyOf(side)]];
      add(side, "force near an objective", points * early * Math.log(own.near + 15));
      if (view.holders[index] === side) {
        add(side, "held, early", points * early);
        add(side, "held, late", points * late);
        add(side, "held, out of reach", points * Math.exp(-2 * theirs.inTime));
        add(side, "held and garrisoned", points * late * saturating(own.standing, 1));
        continue;
      }
      const open = points * Math.exp(-1.3 * theirs.standing) * (1 - Math.exp(-1.5 * own.inAMove));
      if (view.toAct === side) add(side, "open now, early", open * early);
      add(side, view.toAct === side ? "open now, late" : "open in reply", open * late);
    }
  }
}

/** How much further the way to a depot is by way of a troop. */
function detourBy({ at }: Troop, from: Point, depot: Point): number {
  return distance(from, at) + distance(at, depot) - distance(from, depot);
}

/** The share of a side's strength that is on the trucks' way and ahead of them, to meet an ambush first. */
function screenOf({ armies, strength }: Outlook, { side, at }: Troop, depot: Point): number {
  const screen = sumBy(armies[side], ({ troop, left }) => {
    const lead = distance(at, depot) - distance(troop.at, depot);
    const placed = (0.4 + 0.6 * rising((lead - 100) / 60)) * fading(Math.max(0, lead - 400), 300);
    return left * troop.might * placed * fading(detourBy(troop, at, depot), 200);
  });
  return screen / (strength[side] + 1);
}

/** The trucks that can reach their depot in time, and the raiders who are placed to stop them. */
export function weighConvoy(outlook: Outlook, side: Side, add: Add): void {
  const depot = outlook.battle.depots[side];
  if (!depot) return;
  for (const { troop: trucks, left: spared } of outlook.armies[side]) {
    const { at, kind, broken, chief, count } = trucks;
    if (isArmed(kind) || broken || chief.immobilised) continue;
    const moves = outlook.movesTo(trucks, depot.at);
    const inTime = rising(3 * (outlook.turns[side] - moves * 1.08 - 0.1 * count)) * haste(moves);
    const points = count * depot.points * inTime;
    const raiders = sumBy(outlook.armies[enemyOf(side)], ({ troop, left }) => {
      const detour = detourBy(troop, at, depot.at);
      const stuck = troop.chief.immobilised || troop.broken;
      return left * (stuck ? 0.3 : 1) * fading(detour / (stuck ? 100 : troop.kind.speed.country), moves + 0.7);
    });
    const exposed = points * saturating(moves, 0.7);
    const survival = Math.log(0.05 + spared / count);
    const screened = SCREEN_WORTH * saturating(raiders, 3) * (screenOf(outlook, trucks, depot.at) - USUAL_SCREEN);
    add(side, "trucks in time", points + exposed * screened);
    add(side, "trucks with raiders ahead", -exposed * Math.sqrt(raiders));
    add(side, "trucks under fire", points * survival);
    add(side, "trucks under fire, far from home", exposed * survival);
  }
}
