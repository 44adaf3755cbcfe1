import { sum, sumBy } from "es-toolkit";
import { z } from "zod";
import { carriedNumber } from "../../../tabletop/campaign-rules.ts";
import { counted, listed } from "../../../tabletop/words.ts";
import type { ElementType } from "../chart.ts";

export const carryOverSchema = z.strictObject({
  income: carriedNumber(0, 999, 16, "Each side's supply after a battle. An element costs its points."),
  perTruck: carriedNumber(0, 999, 5, "The supply that each delivered truck brings."),
  leastPercent: carriedNumber(0, 100, 60, "A side is made up to this share of its starting points for nothing."),
  salvagePercent: carriedNumber(
    0,
    100,
    50,
    "The share of its points that a captured vehicle fetches if no unit needs it.",
  ),
  experiencePerRank: carriedNumber(1, 20, 2, "The battles that make a unit veteran, and as many again elite."),
  rankBonus: carriedNumber(0, 20, 5, "What each rank adds to the chance to hit."),
  missionCost: carriedNumber(1, 999, 6, "The price of an artillery mission, for one battle."),
  sortieCost: carriedNumber(1, 999, 9, "The price of an air strike, for one battle."),
});
export type CarryOver = z.infer<typeof carryOverSchema>;

const elementsSchema = z.record(z.string(), z.int());
export type Elements = z.infer<typeof elementsSchema>;

const unitSchema = z.object({
  name: z.string(),
  /** What it started the campaign with. */
  establishment: elementsSchema,
  elements: elementsSchema,
  experience: z.int(),
});
export type Unit = z.infer<typeof unitSchema>;

/** Missions and sorties are bought for one battle. */
export const rosterSchema = z.object({ units: z.array(unitSchema), missions: z.int(), sorties: z.int() });
export type Roster = z.infer<typeof rosterSchema>;

const RANKS = ["", "veteran", "elite"];

/** A campaign's numbers, and the types that its rosters are made of. */
export class Depot {
  readonly numbers: CarryOver;
  readonly types: Record<string, ElementType>;

  constructor(numbers: CarryOver, types: Record<string, ElementType>) {
    this.numbers = numbers;
    this.types = types;
  }

  type(id: string): ElementType {
    const type = this.types[id];
    if (!type) throw new RangeError(`This campaign has no type ${id}.`);
    return type;
  }

  points(elements: Elements): number {
    return sumBy(Object.entries(elements), ([id, many]) => this.type(id).points * many);
  }

  rankOf({ experience }: Unit): { title: string; bonus: number } {
    const rank = Math.min(RANKS.length - 1, Math.floor(experience / this.numbers.experiencePerRank));
    return { title: RANKS[rank] ?? "", bonus: rank * this.numbers.rankBonus };
  }

  /** "2 medium GEV tanks and 1 regular infantry" */
  words(ids: readonly string[]): string {
    const each = [...new Set(ids)].map((id) => {
      const { name, travels } = this.type(id);
      return counted(ids.filter((other) => other === id).length, name, travels === "foot" ? name : undefined);
    });
    return listed(each);
  }

  describe({ units, missions, sorties }: Roster): string[] {
    const lines = units.map((unit) => {
      const { title, bonus } = this.rankOf(unit);
      const skill = title ? `${title}, +${bonus} to hit` : unit.experience > 0 && `experience ${unit.experience}`;
      const gap = sizeOf(unit.establishment) - sizeOf(unit.elements);
      const marks = [gap > 0 && `${gap} short`, gap < 0 && `${-gap} extra`, skill].filter(Boolean).join(", ");
      return `${unit.name}${marks && ` (${marks})`}: ${this.words(typesIn(unit.elements))}`;
    });
    const support = [missions > 0 && counted(missions, "fire mission"), sorties > 0 && counted(sorties, "sortie")];
    return missions + sorties > 0 ? [...lines, `Extra support: ${support.filter(Boolean).join(", ")}`] : lines;
  }
}

export function sizeOf(elements: Elements): number {
  return sum(Object.values(elements));
}

/** A type's id for each element. */
function typesIn(elements: Elements): string[] {
  return Object.entries(elements).flatMap(([id, many]) => Array<string>(many).fill(id));
}

export function shortOf({ establishment, elements }: Unit, type: string): number {
  return (establishment[type] ?? 0) - (elements[type] ?? 0);
}

export function withElement(roster: Roster, { name }: Unit, type: string, more: number): Roster {
  const changed = (unit: Unit) => ({ ...unit.elements, [type]: (unit.elements[type] ?? 0) + more });
  const units = roster.units.map((unit) => (unit.name === name ? { ...unit, elements: changed(unit) } : unit));
  return { ...roster, units };
}
