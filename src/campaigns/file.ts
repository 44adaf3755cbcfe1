import { memoize } from "es-toolkit";
import { z } from "zod";
import type { Ruleset } from "../tabletop/ruleset.ts";
import { nameSchema, type Scenario, scenarioHeader } from "../tabletop/scenario.ts";
import { footprintKeys, hasFootprint } from "../tabletop/terrain.ts";

/** The campaign map, in units of its own. */
export const MAP_SIZE = { width: 100, height: 64 };
const MOST_BATTLES = 12;

const idsSchema = z.array(z.string().trim().toLowerCase().max(40)).max(MOST_BATTLES);

const areaSchema = z
  .strictObject({
    kind: z.enum(["water", "sand", "woods", "marsh", "hill", "field"]).describe("What is drawn there."),
    ...footprintKeys,
  })
  .check(hasFootprint);

function campaignFields<C extends Scenario, N>(
  ruleset: z.ZodType<string>,
  scenario: z.ZodType<C>,
  carryOver: z.ZodType<N>,
) {
  const battle = z.strictObject({
    at: z
      .tuple([z.number().min(0).max(MAP_SIZE.width), z.number().min(0).max(MAP_SIZE.height)])
      .describe("Its place on the campaign map, which is 100 by 64."),
    heldBy: nameSchema.optional().describe("The side in whose colours the map shows it at first."),
    next: z
      .strictObject({
        won: idsSchema.optional().describe("After a win for the side that plays first in the first battle."),
        lost: idsSchema.optional().describe("After a win for the other side."),
        drawn: idsSchema.optional().describe("After a draw, or if it is skipped."),
      })
      .default({})
      .describe("The ids of the battles that can follow; by default, all not yet fought. [] ends the campaign."),
    scenario: scenario.describe("A whole scenario. Its id and name are the battle's."),
  });
  return scenarioHeader.pick({ id: true, name: true, summary: true, briefing: true }).extend({
    ruleset: ruleset.describe("The game that every battle is played with."),
    stakes: z
      .array(z.int().min(1).max(99))
      .min(1)
      .max(MOST_BATTLES)
      .describe("One number for each stage: the campaign points that its winner scores."),
    chooser: z
      .enum(["first", "second", "winner", "loser"])
      .default("loser")
      .describe(
        "Who chooses, when several battles can follow. After a draw, `winner` and `loser` mean the first side.",
      ),
    relief: z
      .int()
      .min(0)
      .max(999)
      .default(0)
      .describe("Extra to spend for the loser of a battle, and as much again for a side that is behind on points."),
    carryOver: carryOver.describe("The game's own numbers for losses, replacements and prices."),
    map: z.array(areaSchema).max(60).default([]).describe("The campaign map's scenery, painted in order."),
    battles: z
      .array(battle)
      .min(1)
      .max(MOST_BATTLES)
      .describe("The first is fought first, and its forces are the ones that carry over."),
  });
}

export type CampaignFile = z.infer<ReturnType<typeof campaignFields<Scenario, unknown>>>;
export type Battle = CampaignFile["battles"][number];

export const campaignSchemaFor = memoize(
  ({ id, scenario, campaign }: Ruleset): z.ZodType<CampaignFile> =>
    campaignFields(z.literal(id), scenario, campaign.carryOver.prefault({})),
);
