import { sortBy, sumBy } from "es-toolkit";
import type { Amendment, Offer } from "../../../tabletop/campaign-rules.ts";
import { sentence } from "../../../tabletop/words.ts";
import type { ElementType } from "../chart.ts";
import { type CowScenario, MOST_IN_A_UNIT } from "../scenario.ts";
import { type Depot, type Roster, shortOf, sizeOf, type Unit, withElement } from "./roster.ts";

/** Of each kind, for one battle. */
const MOST_BOUGHT = 3;

type Ranked = Offer<Roster> & { rank: number };

/** Infantry with no seat to ride in, or an APC with nobody to carry. */
function isSpare(depot: Depot, { elements }: Unit, id: string): boolean {
  const room = ({ travels, seats }: ElementType) => (travels === "foot" ? -1 : seats);
  const empty = sumBy(Object.entries(elements), ([each, many]) => room(depot.type(each)) * many);
  return room(depot.type(id)) < 0 ? empty <= 0 : room(depot.type(id)) > 0 && empty > 0;
}

/** Losses are replaced first, the weakest unit's before the rest. A unit can then take one element more. */
export function elementOffers(depot: Depot, roster: Roster): Ranked[] {
  const all = roster.units.flatMap((unit) => {
    const [size, full] = [sizeOf(unit.elements), sizeOf(unit.establishment)];
    const types = size < Math.min(full + 1, MOST_IN_A_UNIT) ? Object.keys(unit.establishment) : [];
    return types.flatMap((type) => {
      const short = shortOf(unit, type) > 0;
      if (!short && size < full) return [];
      return {
        id: `add ${unit.name} ${type}`,
        label: `${sentence(depot.type(type).name)} for ${unit.name}`,
        detail: `${short ? "A replacement" : "One extra"}. ${unit.name} has ${size} of its ${full} elements.`,
        cost: depot.type(type).points,
        roster: withElement(roster, unit, type, 1),
        rank: short ? (size + Number(isSpare(depot, unit, type)) / 2) / full : 2 + 1 / depot.type(type).points,
      };
    });
  });
  return sortBy(all, ["rank"]);
}

export function offers(depot: Depot, roster: Roster, ahead: readonly CowScenario[]): Offer<Roster>[] {
  const { missionCost, sortieCost } = depot.numbers;
  const kinds = [
    { id: "sorties", rule: "aircraft", label: "An air strike", cost: sortieCost },
    { id: "missions", rule: "artillery", label: "An artillery mission", cost: missionCost },
  ] as const;
  const support = kinds
    .filter(({ id, rule }) => roster[id] < MOST_BOUGHT && ahead.some(({ rules }) => rules[rule]))
    .map(({ id, label, cost }) => ({
      id,
      label,
      cost,
      detail: "For the next battle only.",
      roster: { ...roster, [id]: roster[id] + 1 },
      rank: 1.5 + roster[id],
    }));
  return sortBy([...elementOffers(depot, roster), ...support], ["rank"]);
}

/** A unit's last element cannot be taken, so that every battle has someone to fight it. */
export function setbacks(depot: Depot, roster: Roster): Amendment<Roster>[] {
  return roster.units.flatMap((unit) =>
    Object.entries(unit.elements)
      .filter(([, many]) => many > 0 && sizeOf(unit.elements) > 1)
      .map(([type]) => ({
        id: `take ${unit.name} ${type}`,
        label: `${unit.name} loses ${depot.words([type])}`,
        roster: withElement(roster, unit, type, -1),
      })),
  );
}
