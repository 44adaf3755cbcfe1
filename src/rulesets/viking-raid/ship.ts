import { meanBy } from "es-toolkit";
import type { Dice } from "../../tabletop/dice.ts";
import { distance, type Point, point } from "../../tabletop/geometry.ts";
import type { Side } from "../../tabletop/sides.ts";
import { carriersOf, escortedBy, pointsFor, release } from "./booty.ts";
import type { EventOf, RaidEvent } from "./events.ts";
import { called, figuresOf, forceOf, hullNear, idsOf, troopsOf } from "./figures.ts";
import { locate } from "./goals.ts";
import { inches, ROMANS, VIKINGS } from "./measures.ts";
import type { Course } from "./orders.ts";
import type { Field, Ship } from "./state.ts";

const ARRIVAL_PERCENT_A_TURN = 5;
/** To sail with Romans aboard, Vikings must outnumber them by this much. */
const OVERPOWERING = 2;

export function arrivalChance(turn: number): number {
  return Math.min(100, ARRIVAL_PERCENT_A_TURN * turn);
}

/** The ship, while it lies at the shore. */
export function beached({ ship }: Field): Ship | undefined {
  return ship && !ship.sailed ? ship : undefined;
}

export function canBoardFrom(field: Field, at: Point): boolean {
  return beached(field) !== undefined && distance(at, hullNear(field, at)) <= inches(field.table.house.boardingReach);
}

export function roomOnDeck(field: Field, side: Side): number {
  return side === VIKINGS ? Infinity : field.table.house.deckRoom - forceOf(field, ROMANS, "deck").length;
}

export function canSail(field: Field): boolean {
  return forceOf(field, VIKINGS, "deck").length >= OVERPOWERING * forceOf(field, ROMANS, "deck").length;
}

export function midships({ table }: Field, ship: Ship): Point {
  return point(ship.x, table.ground.waterline);
}

/** What a course would have the ship do this turn. Turning about takes the whole of it. */
export function manoeuvre(field: Field, ship: Ship, course: Course): { to: number } | "reverse" | undefined {
  if (course.verb === "reverse") return "reverse";
  const length = inches(field.table.house.shipLength);
  const wanted = Math.min(Math.max(destination(field, ship, course), 0), field.table.ground.width);
  const gap = wanted - ship.x;
  // The hull is long, so a goal already alongside is not worth a turn's rowing.
  const alongside = course.verb === "meet" || course.verb === "to" ? length / 5 : 0;
  if (Math.abs(gap) <= alongside) return undefined;
  if (ship.heading && ship.heading !== (gap > 0 ? "east" : "west")) return "reverse";
  return { to: ship.x + Math.min(Math.max(gap, -length), length) };
}

function destination(field: Field, ship: Ship, course: Course): number {
  const length = inches(field.table.house.shipLength);
  if (course.verb === "to") return locate(field, VIKINGS, course.target, midships(field, ship)).x;
  if (course.verb === "east") return ship.x + (course.length ?? length);
  if (course.verb === "west") return ship.x - (course.length ?? length);
  return course.verb === "meet" ? meetingPoint(field, ship) : ship.x;
}

/** Abreast of the booty that is richest and soonest to reach the shore; with none, abreast of the men. */
function meetingPoint(field: Field, ship: Ship): number {
  const carriers = carriersOf(field, VIKINGS);
  const ashore = carriers.length > 0 ? carriers : forceOf(field, VIKINGS, "ashore");
  if (ashore.length === 0) return ship.x;
  const pulls = ashore.map((figure) => ({
    x: figure.at.x,
    weight:
      (1 + pointsFor(field, escortedBy(field, figure))) / (inches(8) + distance(figure.at, midships(field, ship))) ** 2,
  }));
  return Math.round(meanBy(pulls, ({ x, weight }) => x * weight) / meanBy(pulls, ({ weight }) => weight));
}

/** The last step of a Viking turn. `expected` are those whom the preview showed boarding. */
export function shipStep(
  field: Field,
  course: Course | null,
  expected: readonly number[],
  dice: Dice,
  events: RaidEvent[],
) {
  const { ship } = field;
  if (!ship) return keepLookout(field, dice, events);
  if (ship.sailed) return;
  const boarded = forceOf(field, ROMANS, "deck").length > 0;
  if (boarded && forceOf(field, VIKINGS, "deck").length === 0) {
    field.ending = "ship captured";
    return;
  }
  if (field.turn >= field.table.house.tideTurn) return sail(field, ship, "tide", events);
  if (troopsOf(field, VIKINGS).length === 0 && canSail(field)) return sail(field, ship, "no one left", events);
  const lapse = (reason: string) => void events.push({ kind: "lapsed", reason });
  const romans = field.table.forces[ROMANS].name;
  if (course?.verb === "sail") {
    const aboard = new Set(events.flatMap((event) => (event.kind === "move" && event.boarded ? event.figure : [])));
    const late = figuresOf(field, expected).filter(({ id }) => !aboard.has(id));
    if (!canSail(field)) return lapse(`The ship cannot sail: the ${romans} aboard are not outnumbered two to one.`);
    if (late.length > 0 && !course.regardless) return lapse(`The ship waits for ${called(field, ...late)}.`);
    return sail(field, ship, "order", events);
  }
  const move = course && manoeuvre(field, ship, course);
  if (!move) return;
  if (boarded) return lapse(`The ship cannot move with ${romans} aboard.`);
  if (move === "reverse") {
    ship.heading = ship.heading === "east" ? "west" : "east";
    events.push({ kind: "reversed", heading: ship.heading });
    return;
  }
  events.push({ kind: "rowed", from: ship.x, to: move.to });
  ship.heading = move.to > ship.x ? "east" : "west";
  ship.x = move.to;
  for (const figure of forceOf(field, VIKINGS, "deck")) figure.at = midships(field, ship);
}

function keepLookout(field: Field, dice: Dice, events: RaidEvent[]): void {
  const event = { kind: "lookout", roll: dice.roll(100), needed: arrivalChance(field.turn) } as const;
  if (event.roll > event.needed) {
    events.push(event);
    return;
  }
  // On the printed 100-inch shore, hundredths of it are inches.
  const roll = dice.roll(100);
  const x = Math.round((roll * field.table.ground.width) / 100);
  field.ship = { x, heading: null, arrivedOn: field.turn, sailed: false };
  for (const crewman of forceOf(field, VIKINGS, "waiting")) {
    Object.assign(crewman, { place: "deck", at: midships(field, field.ship) });
  }
  events.push({ ...event, landing: { roll, x } });
}

/** Romans aboard are carried off if overpowered. Otherwise, which only the tide brings about, they swim for it. */
function sail(field: Field, ship: Ship, why: EventOf<"sailed">["why"], events: RaidEvent[]): void {
  const boarders = forceOf(field, ROMANS, "deck");
  const overpowered = canSail(field);
  for (const roman of boarders) {
    release(field, roman, "lost", events);
    roman.place = overpowered ? "prisoner" : "rally";
    if (overpowered) field.booty.push({ kind: "prisoner", figure: roman.id, place: "aboard", at: roman.at });
  }
  ship.sailed = true;
  for (const viking of [...forceOf(field, VIKINGS, "deck"), ...forceOf(field, VIKINGS, "rally")]) viking.place = "gone";
  const abandoned = idsOf(forceOf(field, VIKINGS, "ashore"));
  const [prisoners, swam] = overpowered ? [idsOf(boarders), []] : [[], idsOf(boarders)];
  events.push({ kind: "sailed", why, abandoned, prisoners, swam });
  if (abandoned.length === 0) field.ending = why === "tide" ? "tide" : "sailed";
}
