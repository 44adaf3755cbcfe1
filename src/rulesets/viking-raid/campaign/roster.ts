import { z } from "zod";
import { carriedNumber } from "../../../tabletop/campaign-rules.ts";
import { nameSchema } from "../../../tabletop/scenario.ts";
import { bySideSchema, type Side, sideSchema } from "../../../tabletop/sides.ts";
import { counted } from "../../../tabletop/words.ts";
import type { RaidScenario } from "../scenario.ts";
import type { Figure } from "../state.ts";
import { layTable } from "../table.ts";

export const carryOverSchema = z.strictObject({
  leastMen: carriedNumber(0, 8, 4, "A band is made up to this many men for nothing."),
  mostMen: carriedNumber(1, 9, 8, "A band grows to at most this many men."),
  mostWounds: carriedNumber(0, 5, 3, "The most wounds that a Leader takes into the next raid."),
  renownPerVolunteer: carriedNumber(1, 20, 2, "The renown that draws one free man after each raid."),
  taxes: carriedNumber(0, 99, 10, "The defenders' silver after each raid. The raiders get their booty's points."),
  manCost: carriedNumber(1, 99, 2, "The price of a man, in silver."),
  archerCost: carriedNumber(1, 99, 3, "The price of an archer."),
  healingCost: carriedNumber(1, 99, 2, "The price of healing one wound."),
  horseCost: carriedNumber(1, 99, 8, "The price of mounting a band for one raid."),
  fortCost: carriedNumber(1, 99, 3, "The price of fortifying one coast."),
  militia: carriedNumber(0, 3, 1, "The archers who join each defending band on a fortified coast."),
  heirs: bySideSchema(z.array(nameSchema).max(40))
    .default([[], []])
    .describe("The names of those who succeed lost Leaders: a list for the raiders, then one for the defenders."),
});
export type CarryOver = z.infer<typeof carryOverSchema>;

const bandSchema = z.object({
  name: z.string(),
  men: z.int(),
  /** How many of the men. */
  archers: z.int(),
  mounted: z.boolean(),
  /** Hired for the next raid only. */
  horses: z.boolean(),
  wounds: z.int(),
  renown: z.int(),
});
export type Band = z.infer<typeof bandSchema>;

export const rosterSchema = z.object({
  side: sideSchema,
  bands: z.array(bandSchema),
  fallen: z.array(z.string()),
  /** The battles whose coasts are fortified. */
  forts: z.array(z.object({ id: z.string(), name: z.string() })),
});
export type Roster = z.infer<typeof rosterSchema>;

export function raise(first: RaidScenario, side: Side): Roster {
  const { roster, bands } = layTable(first);
  const leaders = roster.filter((figure) => figure.side === side && figure.role === "leader");
  const bandOf = ({ id, name, mounted, wounds }: Figure): Band => {
    const men = bands.get(id) ?? [];
    const archers = men.filter((man) => roster[man]?.role === "archer").length;
    return { name, men: men.length, archers, mounted, horses: false, wounds, renown: 0 };
  };
  return { side, bands: leaders.map(bandOf), fallen: [], forts: [] };
}

export function withBand(roster: Roster, band: Band, changes: Partial<Band>): Roster {
  return { ...roster, bands: roster.bands.map((each) => (each === band ? { ...band, ...changes } : each)) };
}

export function describe({ bands, forts }: Roster): string[] {
  const lines = bands.map(({ name, men, archers, mounted, horses, wounds, renown }) => {
    const bows = archers > 0 ? ` (${counted(archers, "archer")})` : "";
    const marks = [
      (mounted || horses) && "mounted",
      wounds > 0 && counted(wounds, "wound"),
      renown > 0 && `renown ${renown}`,
    ].filter(Boolean);
    return `${name}: ${[counted(men, "man", "men") + bows, ...marks].join(", ")}`;
  });
  return forts.length > 0 ? [...lines, `Fortified: ${forts.map(({ name }) => name).join(", ")}`] : lines;
}
