import { z } from "zod";
import { factorSchema, percentSchema } from "./chart.ts";

const millimetres = z.int().min(0).max(2000);

export const rulesSchema = z.strictObject({
  overwatch: z.boolean().default(true).describe("Elements that rest fire at enemies that move."),
  modifiers: z.boolean().default(true).describe("Cover and haste lower the chance to hit."),
  concealment: z.boolean().default(true).describe("A side may deploy concealed."),
  artillery: z.boolean().default(true).describe("Sides have their fire missions."),
  aircraft: z.boolean().default(true).describe("Sides have their sorties."),
  morale: z
    .enum(["dice", "automatic", "off"])
    .default("dice")
    .describe("Whether a unit down to a third breaks on a roll, at once, or never."),
  coverPenalty: percentSchema.default(15).describe("Taken from the chance to hit a target in woods or dug in."),
  hastePenalty: percentSchema
    .default(15)
    .describe("Taken from the chance to hit after over half a move, or on overwatch."),
  leastChance: percentSchema.default(5).describe("Penalties never take the chance to hit below this."),
  sightIntoWoods: millimetres.default(50).describe("How many millimetres of woods can be seen through."),
  spottingRange: millimetres
    .min(30)
    .default(100)
    .describe("A concealed element is found within this many millimetres."),
  ambushChance: percentSchema.default(30).describe("An ambush waits for a shot with at least this chance to hit."),
  passengerSurvival: percentSchema.default(50).describe("A passenger survives his APC on this or less, on d100."),
  moraleHolds: percentSchema.default(50).describe("A unit carries on with this or less, on d100."),
  blastRadius: millimetres.default(75).describe("A fire mission strikes all within this many millimetres."),
  artilleryHit: percentSchema.default(40).describe("A fire mission's chance to hit, in percent."),
  artilleryPenetration: factorSchema.default(6).describe("A fire mission's penetration, against rear armour."),
  airHit: percentSchema.default(60).describe("An air strike's chance to hit, in percent."),
  airPenetration: factorSchema.default(12).describe("An air strike's penetration, against rear armour."),
  flakRange: millimetres.default(300).describe("Units within this many millimetres of its target fire at an aircraft."),
  flakChance: percentSchema.default(10).describe("Each such unit's chance to drive it off, in percent."),
  objectiveRadius: millimetres
    .min(30)
    .default(75)
    .describe("An objective or a depot is reached within this many millimetres."),
});
