import { z } from "zod";
import { MOST_SQUARES } from "../../tabletop/grid.ts";
import { nameSchema, scenarioHeader, spoken } from "../../tabletop/scenario.ts";
import { footprintKeys, hasFootprint, positionSchema, sizeSchema } from "../../tabletop/terrain.ts";
import { isOrderWord } from "./vocabulary.ts";

const chance = z.int().min(0).max(100);
const count = (least: number, most: number) => z.int().min(least).max(most);
const length = (least: number, most: number) => z.number().min(least).max(most);

export const houseSchema = z.strictObject({
  beachDepth: length(6, 20).default(8).describe("How far from the water raiders may deploy, in inches."),
  bowRange: length(1, 60).default(16).describe("How far an archer shoots, in inches."),
  sightIntoWoods: length(0, 20).default(2).describe("How many inches of woods an archer can see through."),
  shotKills: chance.default(10).describe("A shot kills on this or less, on d100."),
  shotHits: chance.default(30).describe("A shot hits on this or less, on d100."),
  shotKillsInCover: chance.default(5).describe("A shot at a man in cover kills on this or less."),
  shotHitsInCover: chance.default(15).describe("A shot at a man in cover hits on this or less."),
  mostSupporters: count(0, 5).default(2).describe("How many supporters count in a duel."),
  killingBlowRatio: count(2, 10).default(3).describe("A duel won by this many times the loser's total kills."),
  seizeReach: length(2, 6).default(2).describe("How near booty must be to seize it, in inches."),
  prisonerValue: count(0, 10).default(2).describe("Victory Points for a prisoner."),
  fireReach: length(1.5, 6).default(2).describe("How near a building must be to light or douse it, in inches."),
  fireChance: chance.default(50).describe("Lighting or dousing a fire works on this or less, on d100."),
  fireTurns: count(1, 10).default(2).describe("How many of the defenders' turns a fire takes to burn a building down."),
  fireValue: count(0, 10).default(1).describe("Victory Points for a building burnt down."),
  menRalliedPerPoint: count(1, 25).default(3).describe("How many men one Victory Point rallies."),
  leaderRallyCost: count(1, 10).default(1).describe("Victory Points to rally a Leader."),
  shipLength: length(6, 30).default(10).describe("The ship's length, and so its move, in inches."),
  crew: count(0, 20).default(6).describe("How many crewmen defend the ship."),
  boardingReach: length(2, 6).default(3).describe("How near the hull a figure must be to board, in inches."),
  deckRoom: count(1, 20).default(6).describe("How many defenders fit on the deck."),
  tideTurn: count(2, 60).default(18).describe("The turn from which the tide takes the ship out."),
  lastStandTurns: count(1, 10).default(3).describe("How many turns the defenders get against abandoned raiders."),
  lastStandValue: count(0, 10).default(2).describe("Victory Points for each raider beaten in the last stand."),
});
export type House = z.infer<typeof houseSchema>;

const leaderSchema = z.strictObject({
  name: nameSchema.describe("What orders call him."),
  men: count(0, 12).default(5).describe("How many men start with him, archers included."),
  archers: count(0, 12).optional().describe("How many of his men are archers. One in five, if left out."),
  mounted: z.boolean().default(false).describe("He and his men are cavalry, and move 12 inches."),
  wounds: count(0, 5).default(0).describe("The wounds that he starts with."),
  at: positionSchema
    .optional()
    .describe("Where a defender starts, or a raider is first offered to land. Spread evenly, if left out."),
});

export const forceSchema = z.strictObject({
  name: nameSchema.describe("The side: Vikings."),
  one: nameSchema.describe("One of them: Viking."),
  helmet: z.enum(["viking", "roman", "greek", "spartan"]).describe("How its Leaders are drawn."),
  leaders: z.array(leaderSchema).min(1).max(8).describe("Its Leaders, each with his band."),
});

const oblongSchema = z.strictObject({
  at: positionSchema.describe("Its middle."),
  size: sizeSchema.describe("Its width and depth."),
});

const placeSchema = z.strictObject({
  name: nameSchema.describe("What orders call it."),
  at: positionSchema.describe("Where its booty stands."),
  princess: z.boolean().default(false).describe("The Princess is here, worth 5 Victory Points."),
  slaves: count(0, 12).default(0).describe("How many slaves, worth 2 Victory Points each."),
  cattle: count(0, 12).default(0).describe("How many cattle, worth 2 Victory Points each."),
  buildings: z.array(oblongSchema).max(6).default([]).describe("They block movement and sight, and can be burnt."),
});

const terrainSchema = z
  .strictObject({
    kind: z
      .enum(["woods", "marsh", "field", "pasture"])
      .describe("Woods and marsh are rough, and woods give cover. The others are for the eye."),
    ...footprintKeys,
  })
  .check(hasFootprint);

export const SQUARE_INCHES = 4;
const side = length(24, SQUARE_INCHES * MOST_SQUARES);

export const scenarioSchema = scenarioHeader
  .extend({
    ruleset: z.literal("viking-raid").describe("The game that it is for."),
    table: z
      .strictObject({
        size: z.tuple([side, side]).describe("Its width and depth in inches, from 24 to 100."),
        waterline: length(20, SQUARE_INCHES * MOST_SQUARES).describe(
          "The sea lies south of this line. Leave at least 6 inches of it.",
        ),
        ground: z
          .string()
          .regex(/^#[0-9a-fA-F]{6}$/, 'Give a colour in quotes, such as "#a8b06a".')
          .optional()
          .describe('The colour of open ground, in quotes: "#a8b06a".'),
      })
      .describe("The land, and the sea along its south edge."),
    garrison: oblongSchema
      .extend({
        name: nameSchema.default("Garrison").describe("What orders call it."),
        gate: z.enum(["north", "east", "south", "west"]).default("south").describe("The wall that has the gate."),
      })
      .describe("The walled fort in which the defenders start."),
    places: z.array(placeSchema).min(1).max(12).describe("Where the booty is."),
    terrain: z.array(terrainSchema).max(24).default([]).describe("Woods, marsh and farmland."),
    roads: z
      .array(z.array(positionSchema).min(2).max(20))
      .max(12)
      .default([])
      .describe("For the eye only. Each is a list of positions."),
    raiders: forceSchema.describe("The side that lands, and plays first."),
    defenders: forceSchema.describe("The side in the Garrison."),
    house: houseSchema.prefault({}).describe("The house rules' numbers. Printed rules cannot be changed."),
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
      if (taken.has(spoken(name))) fault([...path, "name"], `“${name}” is used twice, so orders could not tell which.`);
      if (isOrderWord(name)) fault([...path, "name"], `“${name}” already means something in orders. Choose another.`);
      taken.add(spoken(name));
    }
  });

export type RaidScenario = z.infer<typeof scenarioSchema>;
