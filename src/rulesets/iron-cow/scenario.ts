import { sum } from "es-toolkit";
import { z } from "zod";
import { MOST_SQUARES } from "../../tabletop/grid.ts";
import { nameSchema, scenarioHeader } from "../../tabletop/scenario.ts";
import { bySideSchema } from "../../tabletop/sides.ts";
import { footprintKeys, hasFootprint, type Position, positionSchema, regionOf } from "../../tabletop/terrain.ts";
import { fold, likeliest, listed } from "../../tabletop/words.ts";
import { CHART, elementTypeSchema, factorSchema, percentSchema } from "./chart.ts";
import { isOrderWord } from "./vocabulary.ts";

const MOST_ELEMENTS = 2000;
const MOST_IN_A_UNIT = 6;

const millimetres = z.int().min(0).max(2000);
const points = z.int().min(0).max(9999);
const turnNumber = z.int().min(1).max(50);

/** With the switches off, what is left is the printed game. */
const rulesSchema = z.strictObject({
  overwatch: z.boolean().default(true),
  modifiers: z.boolean().default(true),
  concealment: z.boolean().default(true),
  artillery: z.boolean().default(true),
  aircraft: z.boolean().default(true),
  morale: z.enum(["dice", "automatic", "off"]).default("dice"),
  coverPenalty: percentSchema.default(15),
  hastePenalty: percentSchema.default(15),
  leastChance: percentSchema.default(5),
  sightIntoWoods: millimetres.default(50),
  spottingRange: millimetres.min(30).default(100),
  passengerSurvival: percentSchema.default(50),
  moraleHolds: percentSchema.default(50),
  blastRadius: millimetres.default(75),
  artilleryHit: percentSchema.default(40),
  artilleryPenetration: factorSchema.default(6),
  airHit: percentSchema.default(60),
  airPenetration: factorSchema.default(12),
  flakRange: millimetres.default(300),
  flakChance: percentSchema.default(10),
  objectiveRadius: millimetres.min(30).default(75),
});
export type Rules = z.infer<typeof rulesSchema>;

const unitSchema = z.strictObject({
  name: nameSchema,
  /** How many of each type. Infantry start aboard the unit's own APCs, as far as there are seats. */
  elements: z.record(z.string(), z.int().min(1).max(MOST_IN_A_UNIT)),
  /** Its battalion and company, widest first. */
  partOf: z.array(nameSchema).max(2).default([]),
  /** Where it starts, or enters. */
  at: positionSchema,
  /** Other posts that a drafted deployment may pick in secret, so that reading the file gives no ambush away. */
  orAt: z.array(positionSchema).max(8).default([]),
  /** The earliest and latest turn on which a reserve enters. */
  arrives: z.tuple([turnNumber, turnNumber]).optional(),
  whenBroken: z.enum(["retire", "dig in"]).default("retire"),
});

const prizeSchema = z.strictObject({ name: nameSchema, at: positionSchema, points });

const sideSchema = z.strictObject({
  name: nameSchema,
  edge: z.enum(["north", "east", "south", "west"]),
  grav: z.boolean().default(false),
  missions: z.int().min(0).max(50).default(0),
  sorties: z.int().min(0).max(50).default(0),
  /** Without it, the side starts where the scenario puts it. */
  deploysIn: z.strictObject(footprintKeys).check(hasFootprint).optional(),
  concealed: z.boolean().default(false),
  dugIn: z.boolean().default(false),
  /** The objectives that it starts with. */
  holds: z.array(nameSchema).max(12).default([]),
  /** Where its trucks are bound, and what each scores there. */
  depot: prizeSchema.optional(),
  /** The share of a destroyed enemy's points that it scores. */
  killPercent: z.int().min(0).max(1000).default(100),
  headStart: points.default(0),
  winsTies: z.boolean().default(false),
  units: z.array(unitSchema).min(1).max(400),
});

const terrainSchema = z
  .strictObject({ kind: z.enum(["woods", "hill", "building", "field"]), name: nameSchema.optional(), ...footprintKeys })
  .check(hasFootprint);

const tableLength = z.int().min(300).max(10_000);

const fields = scenarioHeader.extend({
  ruleset: z.literal("iron-cow"),
  turnLimit: turnNumber,
  table: z.strictObject({ size: z.tuple([tableLength, tableLength]), square: z.int().min(30).max(1000).default(100) }),
  terrain: z.array(terrainSchema).max(400).default([]),
  roads: z
    .array(z.strictObject({ name: nameSchema.optional(), points: z.array(positionSchema).min(2).max(30) }))
    .max(60)
    .default([]),
  objectives: z.array(prizeSchema).max(60).default([]),
  /** The first side starts. */
  sides: bySideSchema(sideSchema),
  rules: rulesSchema.prefault({}),
  types: z
    .record(z.string().regex(/^[a-z][a-z0-9-]{0,39}$/), elementTypeSchema)
    .default({})
    .transform((own) => ({ ...CHART, ...own })),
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
    if (taken.has(fold(name))) yield [path, `Two things are called ${name}, so orders could not tell them apart.`];
    if (isOrderWord(name)) yield [path, `In an order, “${name}” would mean something else. Choose another name.`];
    taken.add(fold(name));
  }
}

function* forceFaults({ sides, types, objectives, turnLimit }: CowScenario): Generator<Fault> {
  const known = Object.keys(types);
  let count = 0;
  for (const [side, force] of sides.entries()) {
    for (const name of force.holds.filter((held) => !objectives.some((objective) => objective.name === held))) {
      yield [["sides", side, "holds"], `There is no objective called ${name}.`];
    }
    if (force.concealed && !force.deploysIn)
      yield [["sides", side, "concealed"], "A concealed side needs `deploysIn`."];
    for (const [index, { elements, arrives }] of force.units.entries()) {
      const path = ["sides", side, "units", index];
      const size = sum(Object.values(elements));
      count += size;
      if (size < 1 || size > MOST_IN_A_UNIT) yield [[...path, "elements"], `A unit has 1 to 6 elements, not ${size}.`];
      for (const type of Object.keys(elements).filter((each) => !known.includes(each))) {
        const meant = likeliest(type.slice(0, 40), known);
        const hint = meant ? `Did you mean ${meant}?` : `Choose ${listed(known, "or")}.`;
        yield [[...path, "elements", type], `There is no such type. ${hint}`];
      }
      if (arrives && (arrives[0] > arrives[1] || arrives[1] > turnLimit)) {
        yield [[...path, "arrives"], `Give the earliest turn and then the latest, at most turn ${turnLimit}.`];
      }
    }
  }
  if (count > MOST_ELEMENTS) yield [["sides"], `A battle has at most ${MOST_ELEMENTS} elements, not ${count}.`];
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
      if (outside) yield [path, `${outside.join(", ")} is outside \`deploysIn\`.`];
    }
  }
  for (const [path, list] of positions) {
    const off = list.find(([x, y]) => x < 0 || y < 0 || x > width || y > height);
    if (off) yield [path, `${off.join(", ")} is off the table, which is ${width} by ${height} mm.`];
  }
}

export const scenarioSchema = fields.superRefine((scenario, context) => {
  for (const [path, message] of [...nameFaults(scenario), ...forceFaults(scenario), ...tableFaults(scenario)]) {
    context.addIssue({ code: "custom", path, message });
  }
});
