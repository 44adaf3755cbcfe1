import { mapKeys, pickBy } from "es-toolkit";
import { type BySide, bySide } from "../../../tabletop/sides.ts";
import { clipped, fold } from "../../../tabletop/words.ts";
import type { ElementType } from "../chart.ts";
import type { CowScenario, UnitEntry } from "../scenario.ts";
import { type Depot, type Elements, type Roster, sizeOf, type Unit } from "./roster.ts";

const MOST_SUPPORT = 50;

/** Experience is a modifier to hit, so it is a house rule, and goes when a battle switches those off. */
function hasRank(depot: Depot, battle: CowScenario, unit: Unit): boolean {
  return battle.rules.modifiers && depot.rankOf(unit).bonus > 0;
}

/** What a battle calls one of a unit's types. Experienced crews have types of their own, and the chart stays as printed. */
export function fieldedType(depot: Depot, battle: CowScenario, unit: Unit, type: string): string {
  const id = `${depot.rankOf(unit).title}-${type}`;
  if (!hasRank(depot, battle, unit)) return type;
  return id.length <= 40 ? id : `${id.slice(0, 34)}-${Object.keys(depot.types).indexOf(type)}`;
}

function seasoned(depot: Depot, unit: Unit, type: ElementType): ElementType {
  const { title, bonus } = depot.rankOf(unit);
  const bands = type.bands.map((band) => ({ ...band, hit: Math.min(100, band.hit + bonus) }));
  return { ...type, name: clipped(`${title} ${type.name}`, 30), bands };
}

/** A battle fields the roster's units that it names, as they now stand. Its other units are local, and do not carry over. */
export function muster(depot: Depot, battle: CowScenario, rosters: BySide<Roster>): CowScenario {
  const types = { ...depot.types, ...battle.types };
  const fielded = (unit: Unit): Elements =>
    mapKeys(pickBy(unit.elements, (many) => many > 0) as Elements, (_, type) => {
      const id = fieldedType(depot, battle, unit, type);
      if (id !== type) types[id] = seasoned(depot, unit, types[type] ?? depot.type(type));
      return id;
    });
  const sides = bySide((side) => {
    const force = battle.sides[side];
    const { units, missions, sorties } = rosters[side];
    const present = force.units.flatMap((entry): UnitEntry | [] => {
      const unit = units.find(({ name }) => fold(name) === fold(entry.name));
      if (!unit) return entry;
      return sizeOf(unit.elements) > 0 ? { ...entry, name: unit.name, elements: fielded(unit) } : [];
    });
    return {
      ...force,
      units: present,
      missions: Math.min(MOST_SUPPORT, force.missions + missions),
      sorties: Math.min(MOST_SUPPORT, force.sorties + sorties),
    };
  });
  return { ...battle, sides, types };
}
