import { minBy, uniq } from "es-toolkit";
import { BEARINGS } from "../../tabletop/destinations.ts";
import { along, distance, type Point, point } from "../../tabletop/geometry.ts";
import type { Side } from "../../tabletop/sides.ts";
import { isEscort, roomOf, seizable } from "./booty.ts";
import { figureOf, figuresOf, hullNear, onTable } from "./figures.ts";
import { fireWork } from "./fires.ts";
import { commandedBy } from "./leaders.ts";
import { inches, RADIUS, ROMANS, TAPE } from "./measures.ts";
import type { Step, Target } from "./orders.ts";
import type { Booty, Field, Figure } from "./state.ts";
import { placeNamed } from "./table.ts";

/** Booty this near a place, or other booty, is part of the same haul. */
export const HAUL = inches(6);
const ARRIVED = inches(2);
/** A Leader this far from the water has room for his men around him. */
export const SHORE_MARGIN = inches(4);

/** Where a target is, for someone at `from`. Until the ship comes, the way to it is the way to the shore. */
export function locate(field: Field, side: Side, target: Target, from: Point): Point {
  const { ground } = field.table;
  if (target === "ship" && field.ship) return point(hullNear(field, from).x, ground.waterline - RADIUS);
  if (typeof target === "string") return ground.nearestOpen(side, point(from.x, ground.waterline - SHORE_MARGIN));
  if ("figure" in target) return figureOf(field, target.figure).at;
  return "place" in target ? placeNamed(field.table, target.place).at : target.at;
}

function exactly(at: Point): Target {
  return { at, text: `${at.x / TAPE.scale},${at.y / TAPE.scale}`, exact: true };
}

/** The place that a piece of booty lies at, or else its own point. */
export function siteOf({ table }: Field, { at }: Booty): Target {
  const near = table.places.slice(0, -1).filter((place) => distance(place.at, at) <= HAUL);
  const place = table.ground.garrison.contains(at) ? table.places.at(-1) : minBy(near, (each) => distance(each.at, at));
  return place ? { place: place.name } : exactly(at);
}

/** The booty that a `seize` step is after. */
export function haulFor(field: Field, lead: Figure, step: Step & { verb: "seize" }): Booty[] {
  const { target, booty } = step;
  const wanted = seizable(field, lead.side).filter(({ kind }) => kind === (booty ?? kind));
  if (!target) return wanted;
  const { garrison } = field.table.ground;
  const middle = locate(field, lead.side, target, lead.at);
  return wanted.filter(({ at }) => (middle === garrison.middle ? garrison.contains(at) : distance(at, middle) <= HAUL));
}

/** Whom an `attack` step is against: a Leader's name means his band too. */
export function quarryOf(field: Field, step: Step & { verb: "attack" }): Figure[] {
  const named = figuresOf(field, step.figures).filter(onTable);
  return step.alone
    ? named
    : uniq([...named, ...named.flatMap((foe) => (foe.role === "leader" ? commandedBy(field, foe) : []))]);
}

/** Pins down a step that depends on where it is given: "north 6" becomes a point, and "seize cattle" one herd. */
export function pinned(field: Field, lead: Figure, step: Step, fullMove: number): Step {
  if (step.verb === "go") {
    return { verb: "to", target: exactly(along(lead.at, BEARINGS[step.compass], step.length ?? fullMove)) };
  }
  if (step.verb !== "seize" || step.target) return step;
  const nearest = minBy(haulFor(field, lead, step), ({ at }) => distance(at, lead.at));
  return nearest ? { ...step, target: siteOf(field, nearest) } : step;
}

function isDone(field: Field, lead: Figure, members: readonly Figure[], step: Step): boolean {
  switch (step.verb) {
    case "to": {
      const { target } = step;
      const { ground } = field.table;
      if (target === "ship") return field.ship?.sailed === true || members.every(({ place }) => place === "deck");
      if (typeof target === "object" && "figure" in target && !onTable(figureOf(field, target.figure))) return true;
      const there = locate(field, lead.side, target, lead.at);
      if (there === ground.garrison.middle) {
        return (
          ground.garrison.contains(lead.at) && !(lead.side === ROMANS && members.some((man) => isEscort(field, man)))
        );
      }
      const slack = typeof target === "object" && "figure" in target ? 3 * ARRIVED : ARRIVED;
      return distance(lead.at, ground.nearestOpen(lead.side, there)) <= slack;
    }
    case "attack":
      return quarryOf(field, step).length === 0;
    case "seize":
      return haulFor(field, lead, step).length === 0 || members.every((man) => roomOf(field, man) === 0);
    case "burn":
    case "douse":
      return fireWork(field, lead.side, step.place).length === 0;
    case "stay":
      return true;
    case "go":
      return false;
  }
}

/** The steps of an order from the first that is not yet done. */
export function stepsLeft(field: Field, lead: Figure, members: readonly Figure[], steps: readonly Step[]): Step[] {
  const first = steps.findIndex((step) => !isDone(field, lead, members, step));
  return first < 0 ? [] : steps.slice(first);
}
