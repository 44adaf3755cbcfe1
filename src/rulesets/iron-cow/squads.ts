import { maxBy } from "es-toolkit";
import { middleOf, type Point } from "../../tabletop/geometry.ts";
import type { Battle, Unit } from "./battle.ts";
import type { Element } from "./state.ts";

/** Those of a unit's elements that are in question, taken together. */
export interface Squad {
  unit: Unit;
  members: Element[];
  at: Point;
  /** The strongest, which stands for the rest in estimates. */
  chief: Element;
}

export function groupedBy<T, K>(items: readonly T[], keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function squadsOf(battle: Battle, elements: readonly Element[]): Squad[] {
  return [...groupedBy(elements, ({ id }) => battle.unit(id))].map(([unit, members]) => ({
    unit,
    members,
    at: middleOf(members.map(({ at }) => at)),
    chief: maxBy(members, ({ id }) => battle.kind(id).points) as Element,
  }));
}
