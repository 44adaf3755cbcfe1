import { z } from "zod";
import { nameSchema } from "../../../tabletop/scenario.ts";
import { bySideSchema, type Side, sideSchema } from "../../../tabletop/sides.ts";
import { counted } from "../../../tabletop/words.ts";
import type { RaidScenario } from "../scenario.ts";
import type { Figure } from "../state.ts";
import { layTable } from "../table.ts";

const count = (least: number, most: number, usual: number) => z.int().min(least).max(most).default(usual);

/** Costs and taxes are in silver, which the raiders get for each Victory Point of booty that they carry off. */
export const carryOverSchema = z.strictObject({
  /** A band is made up to this for nothing. */
  leastMen: count(0, 8, 4),
  mostMen: count(1, 9, 8),
  mostWounds: count(0, 5, 3),
  renownPerVolunteer: count(1, 20, 2),
  taxes: count(0, 99, 6),
  manCost: count(1, 99, 2),
  archerCost: count(1, 99, 3),
  healingCost: count(1, 99, 2),
  fortCost: count(1, 99, 3),
  militia: count(0, 3, 1),
  /** The names of those who succeed fallen Leaders: the raiders', then the defenders'. */
  heirs: bySideSchema(z.array(nameSchema).max(40)).default([[], []]),
});
export type CarryOver = z.infer<typeof carryOverSchema>;

const bandSchema = z.object({
  name: z.string(),
  men: z.int(),
  /** How many of the men. */
  archers: z.int(),
  mounted: z.boolean(),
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
    return { name, men: men.length, archers, mounted, wounds, renown: 0 };
  };
  return { side, bands: leaders.map(bandOf), fallen: [], forts: [] };
}

export function withBand(roster: Roster, band: Band, changes: Partial<Band>): Roster {
  return { ...roster, bands: roster.bands.map((each) => (each === band ? { ...band, ...changes } : each)) };
}

export function describe({ bands, forts }: Roster): string[] {
  const lines = bands.map(({ name, men, archers, wounds, renown }) => {
    const bows = archers > 0 ? ` (${counted(archers, "archer")})` : "";
    const marks = [wounds > 0 && counted(wounds, "wound"), renown > 0 && `renown ${renown}`].filter(Boolean);
    return `${name}: ${[counted(men, "man", "men") + bows, ...marks].join(", ")}`;
  });
  return forts.length > 0 ? [...lines, `Fortified: ${forts.map(({ name }) => name).join(", ")}`] : lines;
}
