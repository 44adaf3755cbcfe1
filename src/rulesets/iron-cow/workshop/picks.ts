import { sumBy } from "es-toolkit";
import { isArmed } from "../chart.ts";
import type { CowScenario, Force, UnitEntry } from "../scenario.ts";

type Types = CowScenario["types"];

export function costOf(types: Types, { elements }: UnitEntry): number {
  return sumBy(Object.entries(elements), ([type, count]) => (types[type]?.points ?? 0) * count);
}

export function costOfAll(types: Types, units: Iterable<UnitEntry>): number {
  return sumBy([...units], (unit) => costOf(types, unit));
}

export function hasTrucks(types: Types, { elements }: UnitEntry): boolean {
  return Object.keys(elements).some((type) => types[type] && !isArmed(types[type]));
}

/** A convoy cannot be left at home. */
export function isRequired(types: Types, force: Force, unit: UnitEntry): boolean {
  return unit.required || (force.depot !== undefined && hasTrucks(types, unit));
}

/** What a side fields unless its player says otherwise: the required units, then each in turn that still fits. */
export function staffPick(types: Types, force: Force): Set<UnitEntry> {
  const picked = new Set(force.units.filter((unit) => isRequired(types, force, unit)));
  for (const unit of force.units) {
    if (costOfAll(types, picked) + costOf(types, unit) <= (force.budget ?? Infinity)) picked.add(unit);
  }
  return picked;
}
