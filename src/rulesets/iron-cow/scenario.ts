import { sum } from "es-toolkit";
import { z } from "zod";
import { MOST_SQUARES } from "../../tabletop/grid.ts";
import { nameSchema, scenarioHeader, spoken } from "../../tabletop/scenario.ts";
import { bySideSchema } from "../../tabletop/sides.ts";
import { footprintKeys, hasFootprint, type Position, positionSchema, regionOf } from "../../tabletop/terrain.ts";
import { didYouMean } from "../../tabletop/words.ts";
import { CHART, elementTypeSchema } from "./chart.ts";
import { rulesSchema } from "./house-rules.ts";
import { isOrderWord } from "./vocabulary.ts";

const MOST_ELEMENTS = 2000;
export const MOST_IN_A_UNIT = 6;

const points = z.int().min(0).max(9999);
const turnNumber = z.int().min(1).max(50);

export type Rules = z.infer<typeof rulesSchema>;

const unitSchema = z.strictObject({
  name: nameSchema.describe("What orders call it."),
  elements: z
    .record(z.string(), z.int().min(1).max(MOST_IN_A_UNIT))
    .describe("How many of each type, up to 6 in all. Infantry start aboard the unit's own APCs."),
  partOf: z.array(nameSchema).max(2).default([]).describe("Its battalion and company, widest first."),
  at: positionSchema.describe("Where it starts, or enters."),
  orAt: z
    .array(positionSchema)
    .max(8)
    .default([])
    .describe("Other posts that a drafted deployment may pick in secret, so the file gives no ambush away."),
  arrives: z
    .tuple([turnNumber, turnNumber])
    .optional()
    .describe("The earliest and latest turn on which it enters, as a reserve."),
  whenBroken: z.enum(["retire", "dig in"]).default("retire").describe("What it does when its morale fails."),
  required: z.boolean().default(false).describe("With a `budget`, it cannot be left out."),
});

const prizeSchema = z.strictObject({
  name: nameSchema.describe("What orders call it."),
  at: positionSchema.describe("Where it is."),
  points: points.describe("What it scores."),
});

export const sideSchema = z.strictObject({
  name: nameSchema.describe("The side, as a plural: Federals."),
  edge: z.enum(["north", "east", "south", "west"]).describe("Its own edge of the table, to which broken units retire."),
  grav: z.boolean().default(false).describe("Its GEVs are grav vehicles, which fly over woods."),
  missions: z.int().min(0).max(50).default(0).describe("How many fire missions its artillery has."),
  sorties: z.int().min(0).max(50).default(0).describe("How many air strikes it has."),
  deploysIn: z
    .strictObject(footprintKeys)
    .check(hasFootprint)
    .optional()
    .describe("Where its player may deploy. Without it, units start at their `at`."),
  concealed: z.boolean().default(false).describe("It deploys concealed. It needs `deploysIn`, and only one side can."),
  dugIn: z.boolean().default(false).describe("It starts dug in."),
  holds: z.array(nameSchema).max(12).default([]).describe("The names of the objectives that it starts with."),
  depot: prizeSchema.optional().describe("Where its trucks are bound, and what each scores there."),
  killPercent: z
    .int()
    .min(0)
    .max(1000)
    .default(100)
    .describe("The share of a destroyed enemy's points that it scores, in percent."),
  headStart: points.default(0).describe("Points that it starts with."),
  winsTies: z.boolean().default(false).describe("It wins if the scores are level."),
  budget: z
    .int()
    .min(1)
    .max(99_999)
    .optional()
    .describe("Its player picks units up to this many points. It needs `deploysIn`."),
  units: z.array(unitSchema).min(1).max(400).describe("Its units, or with a `budget` those that it picks from."),
});

const terrainSchema = z
  .strictObject({
    kind: z
      .enum(["woods", "hill", "building", "field"])
      .describe("Woods slow and hide. Hills block sight, and buildings movement too. A field is for the eye."),
    name: nameSchema.optional().describe("Lets orders name it."),
    ...footprintKeys,
  })
  .check(hasFootprint);

const tableLength = z.int().min(300).max(10_000);

const fields = scenarioHeader.extend({
  ruleset: z.literal("iron-cow").describe("The game that it is for."),
  turnLimit: turnNumber.describe("How many turns each side plays."),
  table: z
    .strictObject({
      size: z.tuple([tableLength, tableLength]).describe("Its width and depth in millimetres, from 300 to 10000."),
      square: z
        .int()
        .min(30)
        .max(1000)
        .default(100)
        .describe("The width of a lettered square. At most 25 fit each way."),
    })
    .describe("The playing area."),
  terrain: z.array(terrainSchema).max(400).default([]).describe("Woods, hills, buildings and fields."),
  roads: z
    .array(
      z.strictObject({
        name: nameSchema.optional().describe("Lets orders name it, and offers it to a convoy."),
        points: z.array(positionSchema).min(2).max(30).describe("The positions that it runs through."),
      }),
    )
    .max(60)
    .default([])
    .describe("Elements move at road speed along them, through woods too."),
  objectives: z
    .array(prizeSchema)
    .max(60)
    .default([])
    .describe("Each scores for the last side that was alone near it."),
  sides: bySideSchema(sideSchema)
    .superRefine((sides, context) => {
      const count = sum(sides.flatMap(({ units }) => units.flatMap(({ elements }) => Object.values(elements))));
      if (count > MOST_ELEMENTS)
        context.addIssue(`A battle has at most ${MOST_ELEMENTS} elements, not ${count}. Use fewer units.`);
    })
    .describe("The two sides. The first starts."),
  rules: rulesSchema.prefault({}).describe("The house rules. With the switches off, what is left is the printed game."),
  types: z
    .record(z.string().regex(/^[a-z][a-z0-9-]{0,39}$/), elementTypeSchema)
    .default({})
    .transform((own) => ({ ...CHART, ...own }))
    .describe("New types of element, each under an id of your own. A printed type's id replaces it."),
});

export type CowScenario = z.infer<typeof fields>;
export type Force = CowScenario["sides"][number];
export type UnitEntry = Force["units"][number];

type Path = (string | number)[];
type Fault = [Path, string];

function* nameFaults({ terrain, roads, objectives, sides }: CowScenario): Generator<Fault> {
  const names: [Path, string | undefined][] = Object.entries({ terrain, roads, objectives }).flatMap(([key, list]) =>
    list.map(({ name }, index): [Path, string | undefined] => [[key, index], name]),
  );
  for (const [side, { name, depot, units }] of sides.entries()) {
    names.push([["sides", side], name], [["sides", side, "depot"], depot?.name]);
    const formations = new Set<string>();
    for (const [index, unit] of units.entries()) {
      const path = ["sides", side, "units", index];
      names.push([path, unit.name]);
      for (const formation of unit.partOf) {
        if (!formations.has(formation)) names.push([[...path, "partOf"], formation]);
        formations.add(formation);
      }
    }
  }
  const taken = new Set<string>();
  for (const [path, name] of names) {
    if (name === undefined) continue;
    if (taken.has(spoken(name)))
      yield [path, `Two things are called ${name}, so orders could not tell them apart. Rename one.`];
    if (isOrderWord(name)) yield [path, `In an order, “${name}” would mean something else. Choose another name.`];
    taken.add(spoken(name));
  }
}

function* forceFaults({ sides, types, objectives, turnLimit }: CowScenario): Generator<Fault> {
  const known = Object.keys(types);
  for (const [side, force] of sides.entries()) {
    for (const name of force.holds.filter((held) => !objectives.some((objective) => objective.name === held))) {
      yield [
        ["sides", side, "holds"],
        `There is no objective called ${name}. Spell it just as the list of objectives does.`,
      ];
    }
    if (force.concealed && !force.deploysIn)
      yield [["sides", side, "concealed"], "A concealed side needs `deploysIn`."];
    for (const [index, { elements, arrives }] of force.units.entries()) {
      const path = ["sides", side, "units", index];
      const size = sum(Object.values(elements));
      if (size < 1 || size > MOST_IN_A_UNIT) yield [[...path, "elements"], `A unit has 1 to 6 elements, not ${size}.`];
      for (const type of Object.keys(elements).filter((each) => !known.includes(each))) {
        yield [[...path, "elements", type], `There is no type called “${type}”. ${didYouMean(type, known)}`];
      }
      if (arrives && (arrives[0] > arrives[1] || arrives[1] > turnLimit)) {
        yield [[...path, "arrives"], `Give the earliest turn and then the latest, at most turn ${turnLimit}.`];
      }
    }
  }
  if (sides.every(({ winsTies }) => winsTies)) yield [["sides", 1, "winsTies"], "Only one side can win ties."];
  if (sides.every(({ concealed }) => concealed)) yield [["sides", 1, "concealed"], "Only one side can be concealed."];
}

function* tableFaults({ table, objectives, roads, sides }: CowScenario): Generator<Fault> {
  const [width, height] = table.size;
  const least = Math.ceil(Math.max(width, height) / MOST_SQUARES);
  if (table.square < least) {
    yield [["table"], `A table has at most ${MOST_SQUARES} squares each way, so \`square\` must be ${least} or more.`];
  }
  const positions: [Path, Position[]][] = [
    ...objectives.map(({ at }, index): [Path, Position[]] => [["objectives", index], [at]]),
    ...roads.map((road, index): [Path, Position[]] => [["roads", index], road.points]),
  ];
  for (const [side, { depot, units, deploysIn }] of sides.entries()) {
    if (depot) positions.push([["sides", side, "depot"], [depot.at]]);
    const zone = deploysIn && regionOf(deploysIn, "oblong", 1);
    for (const [index, { at, orAt, arrives }] of units.entries()) {
      const path = ["sides", side, "units", index];
      positions.push([path, [at, ...orAt]]);
      const outside = zone && !arrives && [at, ...orAt].find(([x, y]) => zone.distanceTo({ x, y }) > 0);
      if (outside) yield [path, `${outside.join(", ")} is outside \`deploysIn\`. Move the unit, or widen the zone.`];
    }
  }
  for (const [path, list] of positions) {
    const off = list.find(([x, y]) => x < 0 || y < 0 || x > width || y > height);
    if (off) yield [path, `${off.join(", ")} is off the table, which is ${width} by ${height} mm. Move it in.`];
  }
}

export const scenarioSchema = fields
  .overwrite((scenario) => ({ ...scenario, usualTurns: Math.min(scenario.usualTurns, scenario.turnLimit) }))
  .superRefine((scenario, context) => {
    for (const [path, message] of [...nameFaults(scenario), ...forceFaults(scenario), ...tableFaults(scenario)]) {
      context.addIssue({ code: "custom", path, message });
    }
  });
