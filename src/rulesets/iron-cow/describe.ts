import { nearestCompass } from "../../tabletop/destinations.ts";
import type { Passage } from "../../tabletop/ruleset.ts";
import { SIDES, type Side } from "../../tabletop/sides.ts";
import { counted, listed } from "../../tabletop/words.ts";
import type { Unit } from "./battle.ts";
import { scoreParts, statusOf } from "./scoring.ts";
import { groupedBy, squadsOf } from "./squads.ts";
import { type Element, isOnTable } from "./state.ts";
import type { Table } from "./table.ts";
import { conditionOf, numbers, strengthOf } from "./wording.ts";

/** "at F4, facing east, dug in" */
export function whereabouts({ battle }: Table, element: Element): string {
  if (element.place === "reserve") return "not yet on the table";
  if (!isOnTable(element)) return element.place === "aboard" ? `aboard ${element.carrier}` : element.place;
  return [`at ${battle.square(element.at)}`, `facing ${nearestCompass(element.facing)}`, ...conditionOf(element)].join(
    ", ",
  );
}

function unitInWords(table: Table, unit: Unit): string {
  const { battle } = table;
  const known = table.among(unit.ids);
  const state = (element: Element) =>
    isOnTable(element)
      ? [`at ${battle.square(element.at)}`, ...conditionOf(element)].join(", ")
      : whereabouts(table, element);
  const parts = [...groupedBy(known, state)].map(([words, members]) => `${numbers(members)} ${words}`);
  if (known.length < unit.ids.length) parts.push(`${unit.ids.length - known.length} unseen`);
  const strength = strengthOf(
    battle,
    unit.ids.map((id) => ({ id })),
  );
  return `${unit.text} (${strength}${table.position.broken.includes(unit.text) ? "; broken" : ""}): ${parts.join("; ")}.`;
}

function scoreInWords({ battle, position }: Table, side: Side): string {
  const parts = Object.entries(scoreParts(battle, position, side)).filter(([, points]) => points > 0);
  const detail = parts.length > 0 ? ` (${parts.map(([name, points]) => `${name} ${points}`).join(", ")})` : "";
  return `${battle.forces[side].name} ${statusOf(battle, position).score[side]}${detail}`;
}

function objectivesInWords({ battle, position }: Table): string[] {
  return battle.objectives.map(({ text, at, points }, index) => {
    const holder = position.holders[index] ?? null;
    return `${text} (${battle.square(at)}, ${points} points): ${holder === null ? "unclaimed" : `held by ${battle.forces[holder].name}`}.`;
  });
}

export function describe(table: Table): Passage[] {
  const { battle, position } = table;
  const { stage, scoreNote } = statusOf(battle, position);
  const score = `${listed(SIDES.map((side) => scoreInWords(table, side)))}, ${scoreNote}.`;
  return [
    { heading: stage, lines: [score, ...objectivesInWords(table)] },
    ...SIDES.map((side) => {
      const depot = battle.depots[side];
      const support = [
        position.missions[side] > 0 && counted(position.missions[side], "fire mission"),
        position.sorties[side] > 0 && counted(position.sorties[side], "sortie"),
      ].filter((words) => words !== false);
      return {
        heading: battle.forces[side].name,
        lines: [
          ...battle.unitsOf(side).map((unit) => unitInWords(table, unit)),
          ...(depot
            ? [`Each truck that reaches ${depot.text} (${battle.square(depot.at)}) scores ${depot.points}.`]
            : []),
          ...(support.length > 0 ? [`${listed(support)} left.`] : []),
        ],
      };
    }),
  ];
}

export function positionInBrief(table: Table): string {
  const { battle, position } = table;
  const { stage, score } = statusOf(battle, position);
  const sides = SIDES.map((side) => {
    const squads = squadsOf(battle, table.standing(side)).map(({ unit, at }) => `${unit.text} ${battle.square(at)}`);
    return `${battle.forces[side].name}, ${counted(score[side], "point")}: ${squads.join(", ") || "none in view"}.`;
  });
  return [`${battle.scenario.name}. ${stage}.`, ...sides, ...objectivesInWords(table)].join(" ");
}
