import { z } from "zod";
import { MOST_SQUARES } from "../../tabletop/grid.ts";
import { nameSchema, scenarioHeader } from "../../tabletop/scenario.ts";
import { footprintKeys, hasFootprint, positionSchema, sizeSchema } from "../../tabletop/terrain.ts";
import { fold } from "../../tabletop/words.ts";
import { isOrderWord } from "./vocabulary.ts";

const chance = z.int().min(0).max(100);
const count = (least: number, most: number) => z.int().min(least).max(most);
const length = (least: number, most: number) => z.number().min(least).max(most);

/** The house rules' numbers. Lengths are inches, chances are out of 100, and values are Victory Points. */
const houseSchema = z.strictObject({
  beachDepth: length(6, 20).default(8),
  bowRange: length(1, 60).default(16),
  sightIntoWoods: length(0, 20).default(2),
  shotKills: chance.default(10),
  shotHits: chance.default(30),
  shotKillsInCover: chance.default(5),
  shotHitsInCover: chance.default(15),
  mostSupporters: count(0, 5).default(2),
  killingBlowRatio: count(2, 10).default(3),
  seizeReach: length(2, 6).default(2),
  prisonerValue: count(0, 10).default(2),
  fireReach: length(1.5, 6).default(2),
  fireChance: chance.default(50),
  fireTurns: count(1, 10).default(2),
  fireValue: count(0, 10).default(1),
  menRalliedPerPoint: count(1, 25).default(3),
  leaderRallyCost: count(1, 10).default(1),
  shipLength: length(6, 30).default(10),
  crew: count(0, 20).default(6),
  boardingReach: length(2, 6).default(3),
  deckRoom: count(1, 20).default(6),
  tideTurn: count(2, 60).default(18),
  lastStandTurns: count(1, 10).default(3),
  lastStandValue: count(0, 10).default(2),
});
export type House = z.infer<typeof houseSchema>;

const leaderSchema = z.strictObject({
  name: nameSchema,
  men: count(0, 12).default(5),
  /** How many of the men. One in five by default. */
  archers: count(0, 12).optional(),
  mounted: z.boolean().default(false),
  wounds: count(0, 5).default(0),
  /** Where he starts, or for a raider where the drafted deployment puts him. */
  at: positionSchema.optional(),
});

const forceSchema = z.strictObject({
  name: nameSchema,
  /** One of them: "Viking". */
  one: nameSchema,
  helmet: z.enum(["viking", "roman", "greek", "spartan"]),
  leaders: z.array(leaderSchema).min(1).max(8),
});

const oblongSchema = z.strictObject({ at: positionSchema, size: sizeSchema });

const placeSchema = z.strictObject({
  name: nameSchema,
  /** Where its booty stands. */
  at: positionSchema,
  princess: z.boolean().default(false),
  slaves: count(0, 12).default(0),
  cattle: count(0, 12).default(0),
  buildings: z.array(oblongSchema).max(6).default([]),
});

const terrainSchema = z
  .strictObject({ kind: z.enum(["woods", "marsh", "field", "pasture"]), ...footprintKeys })
  .check(hasFootprint);

export const SQUARE_INCHES = 4;
const side = length(24, SQUARE_INCHES * MOST_SQUARES);

export const scenarioSchema = scenarioHeader
  .extend({
    ruleset: z.literal("viking-raid"),
    table: z.strictObject({
      size: z.tuple([side, side]),
      /** The sea lies south of this line. */
      waterline: length(20, SQUARE_INCHES * MOST_SQUARES),
      ground: z
        .string()
        .regex(/^#[0-9a-f]{6}$/i)
        .optional(),
    }),
    garrison: oblongSchema.extend({
      name: nameSchema.default("Garrison"),
      gate: z.enum(["north", "east", "south", "west"]).default("south"),
    }),
    places: z.array(placeSchema).min(1).max(12),
    terrain: z.array(terrainSchema).max(24).default([]),
    /** For the eye only. */
    roads: z.array(z.array(positionSchema).min(2).max(20)).max(12).default([]),
    raiders: forceSchema,
    defenders: forceSchema,
    house: houseSchema.prefault({}),
  })
  .superRefine((scenario, context) => {
    const fault = (path: PropertyKey[], message: string) => context.addIssue({ code: "custom", path, message });
    if (scenario.table.waterline > scenario.table.size[1] - 6) {
      fault(["table", "waterline"], "Leave at least 6 inches of sea for the ship.");
    }
    const named: [string, PropertyKey[]][] = [
      [scenario.garrison.name, ["garrison"]],
      ...scenario.places.map(({ name }, index): [string, PropertyKey[]] => [name, ["places", index]]),
      ...(["raiders", "defenders"] as const).flatMap((force) =>
        scenario[force].leaders.map(({ name }, index): [string, PropertyKey[]] => [name, [force, "leaders", index]]),
      ),
    ];
    const taken = new Set<string>();
    for (const [name, path] of named) {
      if (taken.has(fold(name))) fault([...path, "name"], `“${name}” is used twice, so orders could not tell which.`);
      if (isOrderWord(name)) fault([...path, "name"], `“${name}” already means something in orders. Choose another.`);
      taken.add(fold(name));
    }
  });

export type RaidScenario = z.infer<typeof scenarioSchema>;
