import { isEqual, sum, sumBy } from "es-toolkit";
import { keySettings, linesOf, nameSetting, readCounts, readNumber, ruleForms } from "../../../tabletop/forms.ts";
import { Refusal } from "../../../tabletop/refusal.ts";
import type { Passage } from "../../../tabletop/ruleset.ts";
import { SIDES, type Side } from "../../../tabletop/sides.ts";
import { clipped, counted, fold, listed, sentence } from "../../../tabletop/words.ts";
import type { Form, Setting } from "../../../tabletop/workshop.ts";
import { rulesSchema } from "../house-rules.ts";
import { type CowScenario, type Force, scenarioSchema, sideSchema, type UnitEntry } from "../scenario.ts";
import { costOf, costOfAll } from "./picks.ts";

type Types = CowScenario["types"];

const MOST_UNITS_LISTED = 12;

/** The words of a type's name, whatever their case, number or spelling. */
function wordsOf(text: string): string[] {
  const words = fold(text)
    .replace("armored", "armoured")
    .replace(/\bgrav\b/, "gev")
    .split(/[ -]+/);
  return words.map((word) => word.replace(/(?<=...)s$/, ""));
}

/** By its whole id or name, or else by words that only it has: "medium tanks". */
function typesFitting(types: Types, typed: string): string[] {
  if (Object.hasOwn(types, typed)) return [typed];
  const wanted = wordsOf(typed);
  const known = Object.entries(types).map(([id, { name }]) => ({ id, names: [wordsOf(id), wordsOf(name)] }));
  const whole = known.filter(({ names }) => names.some((words) => isEqual(words, wanted)));
  const partly = known.filter(({ names }) =>
    wanted.every((word) => names.flat().some((each) => each.startsWith(word))),
  );
  return (whole.length > 0 ? whole : partly).map(({ id }) => id);
}

/** By its name, unless that would not be read back as this type. */
function typeText(types: Types, id: string, count: number): string {
  const name = types[id]?.name ?? id;
  const text = counted(count, name, types[id]?.travels === "foot" ? name : undefined);
  const [read, more] = readCounts(text);
  return read && !more && isEqual(typesFitting(types, read.thing), [id]) ? text : `${count} ${id}`;
}

function elementsOf(types: Types, { elements }: UnitEntry): string {
  return Object.entries(elements)
    .map(([id, count]) => typeText(types, id, count))
    .join(", ");
}

function typeNamed(types: Types, typed: string): string {
  const fits = typesFitting(types, typed);
  const [only, other] = fits;
  if (only && !other) return only;
  const choices = listed(only ? fits : Object.keys(types), "or");
  throw new Refusal(`“${clipped(typed, 40)}” is ${only ? "more than one" : "no"} type. Choose ${choices}.`);
}

function unitsSetting({ sides, types }: CowScenario, side: Side): Setting<CowScenario> {
  const example = "Alpha: 2 medium APCs, 4 regular infantry";
  return {
    label: "Units, one to a line",
    hint: `Such as “${example}”. Up to 6 elements in each.`,
    value: sides[side].units.map((unit) => `${unit.name}: ${elementsOf(types, unit)}`).join("\n"),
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
  const { grav, missions, sorties, killPercent, headStart, dugIn, winsTies } = sideSchema.shape;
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
            nameSetting(scenario, (copy) => copy.sides[side]),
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

function forceOutline(types: Types, { name, units, budget, missions, sorties, depot }: Force, mirror?: Force): Passage {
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
      lines: [`${listed([...prizes, "enemies destroyed"])}, after ${counted(turnLimit, "turn")}.`].map(sentence),
    },
  ];
}
