import { sum, sumBy } from "es-toolkit";
import { keySettings, linesOf, readCounts, readNumber, ruleForms } from "../../../tabletop/forms.ts";
import { Refusal } from "../../../tabletop/refusal.ts";
import type { Passage } from "../../../tabletop/ruleset.ts";
import { SIDES, type Side } from "../../../tabletop/sides.ts";
import { clipped, counted, fold, listed } from "../../../tabletop/words.ts";
import type { Form, Setting } from "../../../tabletop/workshop.ts";
import { type CowScenario, type Force, rulesSchema, scenarioSchema, sideSchema, type UnitEntry } from "../scenario.ts";
import { costOf, costOfAll } from "./picks.ts";

type Types = CowScenario["types"];

const MOST_UNITS_LISTED = 12;

function elementsOf({ elements }: UnitEntry): string {
  return Object.entries(elements)
    .map(([type, count]) => `${count} ${type.replaceAll("-", " ")}`)
    .join(", ");
}

/** By its whole id, or by words that only it has: "medium tanks". */
function typeNamed(types: Types, typed: string): string {
  const wordsOf = (text: string) =>
    fold(text)
      .replace(/armored/, "armoured")
      .split(/[ -]+/)
      .map((word) => word.replace(/(?<=...)s$/, ""));
  const wanted = wordsOf(typed.replace("grav", "gev"));
  const ids = Object.keys(types);
  const exact = ids.find((id) => id === typed.replaceAll(" ", "-"));
  const fits = ids.filter((id) =>
    wanted.every((word) => wordsOf(`${id} ${types[id]?.name}`).some((each) => each.startsWith(word))),
  );
  const [only, other] = exact ? [exact] : fits;
  if (only && !other) return only;
  const choices = (only ? fits : ids).map((id) => id.replaceAll("-", " "));
  throw new Refusal(
    `“${clipped(typed, 40)}” is ${only ? "more than one" : "no"} type. Choose ${listed(choices, "or")}.`,
  );
}

function unitsSetting({ sides, types }: CowScenario, side: Side): Setting<CowScenario> {
  const example = "Alpha: 2 medium APCs, 4 regular infantry";
  return {
    label: "Units, one to a line",
    hint: `Such as “${example}”. Up to 6 elements in each.`,
    value: sides[side].units.map((unit) => `${unit.name}: ${elementsOf(unit)}`).join("\n"),
    long: true,
    write(copy, typed) {
      const lines = linesOf(typed).map((line) => {
        const [, name, rest] = /^(.+?)\s*:\s*(.+)$/.exec(line) ?? /^(.+?),?\s+(\d.*)$/.exec(line) ?? [];
        if (!name || !rest) throw new Refusal(`Write “${clipped(line, 60)}” like “${example}”.`);
        const elements: UnitEntry["elements"] = {};
        for (const { count, thing } of readCounts(rest)) {
          const type = typeNamed(types, thing);
          if (count > 0) elements[type] = count + (Object.hasOwn(elements, type) ? (elements[type] ?? 0) : 0);
        }
        return { name, elements };
      });
      const before = copy.sides[side].units;
      const same = (a: { name: string }) => (b: { name: string }) => fold(a.name) === fold(b.name);
      // A new name takes over from one that has gone. A unit beyond those starts beside the first.
      const vacated = before.filter((unit) => !lines.some(same(unit)));
      const first = before.find(({ arrives }) => !arrives) ?? before[0];
      copy.sides[side].units = lines.flatMap((line) => {
        const model = before.find(same(line)) ?? vacated.shift() ?? (first && { ...first, required: false });
        return model ? [{ ...model, ...line }] : [];
      });
    },
  };
}

function budgetSetting({ sides, types }: CowScenario, side: Side): Setting<CowScenario> {
  return {
    label: "Points budget",
    hint: `Its player picks units up to this; “none” fields them all, for ${costOfAll(types, sides[side].units)}.`,
    value: String(sides[side].budget ?? "none"),
    write(copy, typed) {
      copy.sides[side].budget = /^(none|no|off|0)$/i.test(typed) ? undefined : readNumber(typed, "Points budget");
    },
  };
}

function objectivesSetting({ objectives }: CowScenario): Setting<CowScenario> {
  return {
    label: "Objectives, one to a line",
    hint: "Rename them, or change their points. Keep their order.",
    value: objectives.map(({ name, points }) => `${name}: ${points}`).join("\n"),
    long: true,
    write(copy, typed) {
      const lines = linesOf(typed);
      if (lines.length !== objectives.length) {
        throw new Refusal(
          `The map has ${counted(objectives.length, "objective")}, so give a line for each. One can be worth 0.`,
        );
      }
      const renamed = new Map<string, string>();
      for (const [index, objective] of copy.objectives.entries()) {
        const [, name = "", points = ""] = /^(.*?)(?:\s*[:,]\s*|\s+(?=\d+\D*$)|$)(.*)$/.exec(lines[index] ?? "") ?? [];
        renamed.set(objective.name, name);
        Object.assign(objective, { name, points: points ? readNumber(points, name) : objective.points });
      }
      for (const force of copy.sides) force.holds = force.holds.map((name) => renamed.get(name) ?? name);
    },
  };
}

export function forms(scenario: CowScenario): Form<CowScenario>[] {
  const { name, grav, missions, sorties, killPercent, headStart, dugIn, winsTies } = sideSchema.shape;
  const { turnLimit } = scenarioSchema.shape;
  return [
    ...SIDES.flatMap((side) => {
      const force = scenario.sides[side];
      const keys = (shape: Parameters<typeof keySettings>[1]) =>
        keySettings(scenario, shape, (copy) => copy.sides[side]);
      return [
        {
          title: `${force.name}: name and units`,
          settings: [
            ...keys({ name }),
            unitsSetting(scenario, side),
            ...(force.deploysIn ? [budgetSetting(scenario, side)] : []),
            ...keys({ grav, dugIn }),
          ],
        },
        {
          title: `${force.name}: support and score`,
          settings: keys({ missions, sorties, killPercent, headStart, winsTies }),
        },
      ];
    }),
    {
      title: "Time and objectives",
      settings: [
        ...keySettings(scenario, { turnLimit }, (copy) => copy).map((setting) => ({
          ...setting,
          write(copy: CowScenario, typed: string) {
            setting.write(copy, typed);
            copy.usualTurns = copy.turnLimit;
          },
        })),
        ...(scenario.objectives.length > 0 ? [objectivesSetting(scenario)] : []),
      ],
    },
    ...ruleForms(scenario, rulesSchema.shape, (copy) => copy.rules, {
      "on or off": ["overwatch", "modifiers", "concealment", "artillery", "aircraft"],
      "fire and sight": ["coverPenalty", "hastePenalty", "leastChance", "sightIntoWoods", "spottingRange"],
      "morale and objectives": ["morale", "moraleHolds", "passengerSurvival", "objectiveRadius"],
      artillery: ["blastRadius", "artilleryHit", "artilleryPenetration"],
      aircraft: ["airHit", "airPenetration", "flakRange", "flakChance"],
    }),
  ];
}

function forceOutline(types: Types, { name, units, budget, missions, sorties, depot }: Force): Passage {
  const elements = sumBy(units, (unit) => sum(Object.values(unit.elements)));
  const whole = `${counted(elements, "element")} in ${counted(units.length, "unit")}, for ${costOfAll(types, units)} points`;
  const support = [missions > 0 && counted(missions, "fire mission"), sorties > 0 && counted(sorties, "sortie")];
  const detail = (unit: UnitEntry) =>
    `${unit.name}: ${elementsOf(unit)}${budget ? ` (${costOf(types, unit)})` : ""}${unit.arrives ? ", in reserve" : ""}`;
  return {
    heading: name,
    lines: [
      `${[budget ? `Pick ${budget} points from these` : whole, ...support].filter(Boolean).join("; ")}.`,
      ...(units.length <= MOST_UNITS_LISTED ? units.map(detail) : []),
      ...(depot ? [`Each truck that reaches ${depot.name} scores ${depot.points}.`] : []),
    ],
  };
}

export function outline({ sides, types, objectives, turnLimit }: CowScenario): Passage[] {
  const prizes = objectives.map(({ name, points }) => `${name} (${points})`);
  return [
    ...sides.map((force) => forceOutline(types, force)),
    { heading: counted(turnLimit, "turn"), lines: prizes.length > 0 ? [`Objectives: ${listed(prizes)}.`] : [] },
  ];
}
