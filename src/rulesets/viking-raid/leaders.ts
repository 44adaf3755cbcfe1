import { minBy } from "es-toolkit";
import type { Side } from "../../tabletop/sides.ts";
import { leadersOf, onTable, reach, troopsOf } from "./figures.ts";
import { type Distance, inches } from "./measures.ts";
import type { Field, Figure } from "./state.ts";

const ZONE_INCHES = 5;
export const FULL_COMBAT_VALUE = 6;
const MORALE_PER_COMBAT_VALUE = 6;

/** A Leader's reach shrinks an inch with each wound. */
export function zoneOfControl(leader: Figure): Distance {
  return inches(Math.max(0, ZONE_INCHES - leader.wounds));
}

export function combatValue(leader: Figure): number {
  return FULL_COMBAT_VALUE - leader.wounds;
}

export function moraleValue(leader: Figure): number {
  return MORALE_PER_COMBAT_VALUE * combatValue(leader);
}

/** A Leader commands the men of his side in his zone, but never another Leader. */
export function commands(field: Field, leader: Figure, man: Figure): boolean {
  return (
    man.side === leader.side &&
    (man.role === "man" || man.role === "archer") &&
    onTable(man) &&
    onTable(leader) &&
    reach(field, leader, man) <= zoneOfControl(leader)
  );
}

export function commandedBy(field: Field, leader: Figure): Figure[] {
  return field.figures.filter((man) => commands(field, leader, man));
}

/** Of these Leaders, the nearest who commands him. */
export function commanderOf(field: Field, man: Figure, leaders: readonly Figure[]): Figure | undefined {
  const able = leaders.filter((leader) => commands(field, leader, man));
  return able.length < 2 ? able[0] : minBy(able, (leader) => reach(field, leader, man));
}

/** Men in no Leader's zone, whom only Mass Movement can move. */
export function straysOf(field: Field, side: Side): Figure[] {
  const leaders = leadersOf(field, side);
  return troopsOf(field, side).filter((man) => man.role !== "leader" && !commanderOf(field, man, leaders));
}
