import { isEqual, sum, sumBy } from "es-toolkit";
import type { Passage } from "../../../tabletop/ruleset.ts";
import { counted, listed, sentence } from "../../../tabletop/words.ts";
import type { CowScenario, Force, UnitEntry } from "../scenario.ts";
import { elementsOf } from "../type-words.ts";
import { costOf, costOfAll } from "./picks.ts";

const MOST_UNITS_LISTED = 12;

function forceOutline(
  types: CowScenario["types"],
  { name, units, budget, missions, sorties, depot }: Force,
  mirror?: Force,
): Passage {
  const elements = sumBy(units, (unit) => sum(Object.values(unit.elements)));
  const whole = `${counted(elements, "element")} in ${counted(units.length, "unit")}, for ${costOfAll(types, units)} points`;
  const support = [missions > 0 && counted(missions, "fire mission"), sorties > 0 && counted(sorties, "sortie")];
  const detail = (unit: UnitEntry) =>
    `${unit.name}: ${elementsOf(types, unit)}${budget ? ` (${costOf(types, unit)})` : ""}${unit.arrives ? ", in reserve" : ""}`;
  const makeUp = (list: UnitEntry[]) => list.map(({ elements, arrives }) => [elements, arrives]);
  const same = mirror && isEqual(makeUp(mirror.units), makeUp(units));
  return {
    heading: name,
    lines: [
      `${[budget ? `Pick ${budget} points` : whole, ...support].filter(Boolean).join("; ")}.`,
      ...(same ? [`The same units as ${mirror.name}.`] : units.length <= MOST_UNITS_LISTED ? units.map(detail) : []),
      ...(depot ? [`Each truck that reaches ${depot.name} scores ${depot.points}.`] : []),
    ],
  };
}

export function outline({ sides, types, objectives, turnLimit }: CowScenario): Passage[] {
  const prizes = objectives.map(({ name, points }) => `${name} (${points})`);
  return [
    ...sides.map((force, side) => forceOutline(types, force, sides[side - 1])),
    {
      heading: "Scoring",
      lines: [
        `${listed([...prizes, ...(sides.some(({ depot }) => depot) ? ["trucks delivered"] : []), "enemies destroyed"])}, after ${counted(turnLimit, "turn")}.`,
      ].map(sentence),
    },
  ];
}
