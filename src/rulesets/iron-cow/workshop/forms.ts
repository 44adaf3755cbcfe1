import { keySettings, linesOf, nameSetting, readCounts, readNumber, ruleForms } from "../../../tabletop/forms.ts";
import { Refusal } from "../../../tabletop/refusal.ts";
import { SIDES, type Side } from "../../../tabletop/sides.ts";
import { clipped, counted, fold } from "../../../tabletop/words.ts";
import type { Form, Setting } from "../../../tabletop/workshop.ts";
import { rulesSchema } from "../house-rules.ts";
import { type CowScenario, scenarioSchema, sideSchema, type UnitEntry } from "../scenario.ts";
import { elementsOf, typeNamed } from "../type-words.ts";
import { costOfAll } from "./picks.ts";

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
