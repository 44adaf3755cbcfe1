import { z } from "zod";

/** The table's unit is the millimetre. */
export const BASE = 30;
export const BASE_RADIUS = BASE / 2;

export const ARCS = ["front", "side", "rear"] as const;
export type Arc = (typeof ARCS)[number];

const MODELS = [
  "fortress-tank",
  "heavy-tank",
  "medium-tank",
  "light-tank",
  "medium-apc",
  "light-apc",
  "truck",
  "power-armour",
  "infantry",
] as const;

export const percentSchema = z.int().min(0).max(100);
export const factorSchema = z.int().min(0).max(99);
const speed = z.int().min(10).max(1000);

const bandSchema = z.strictObject({
  range: z.int().min(1).max(2000).describe("The band's longest range, in millimetres."),
  hit: percentSchema.describe("The chance to hit, in percent."),
  penetration: factorSchema.describe("Compared with the target's armour."),
});
export type Band = z.infer<typeof bandSchema>;

export const elementTypeSchema = z.strictObject({
  name: z.string().trim().min(1).max(30).describe("What reports call it."),
  model: z.enum(MODELS).describe("How it is drawn."),
  travels: z
    .enum(["gev", "ground", "foot"])
    .describe("Grav vehicles replace a side's GEVs. Only those on foot ride in an APC."),
  speed: z
    .strictObject({
      road: speed.describe("On a road."),
      country: speed.describe("Across country."),
      woods: speed.describe("In woods."),
    })
    .describe("Millimetres a turn, from 10 to 1000."),
  bands: z
    .array(bandSchema)
    .max(10)
    .refine(
      (bands) => bands.every((band, index) => band.range > (bands[index - 1]?.range ?? 0)),
      "List the bands from the shortest range to the longest.",
    )
    .describe("Its fire, from the shortest range to the longest. With none, it is a truck to be delivered."),
  armour: z
    .strictObject({
      front: factorSchema.describe("To the front."),
      side: factorSchema.describe("To each side."),
      rear: factorSchema.describe("To the rear."),
    })
    .describe("Greater penetration destroys it, and equal immobilises it."),
  points: z.int().min(1).max(999).describe("What it costs in a budget, and scores when destroyed."),
  seats: z.int().min(0).max(5).default(0).describe("How many elements on foot it carries."),
});
export type ElementType = z.infer<typeof elementTypeSchema>;

const RANGES = [50, 150, 300, 450, 600, 750];

/** A row as the article prints it: speeds, then %/penetration at each range, then armour. */
function row(speeds: string, fire: string, armours: string) {
  const [road = 0, country = 0, woods = 0] = speeds.split(" ").map(Number);
  const [front = 0, side = 0, rear = 0] = armours.split(" ").map(Number);
  const bands = [...fire.matchAll(/(\d+)\/(\d+)/g)].map(([, hit, penetration], index) => ({
    range: RANGES[index] ?? 0,
    hit: Number(hit),
    penetration: Number(penetration),
  }));
  return { speed: { road, country, woods }, bands, armour: { front, side, rear } };
}

/** Points and seats are house rules. */
function listing(
  name: string,
  model: ElementType["model"],
  travels: ElementType["travels"],
  points: number,
  seats = 0,
) {
  return { name, model, travels, points, seats };
}

export const PRINTED_TYPES: Record<string, ElementType> = {
  "fortress-tank": {
    ...listing("fortress tank", "fortress-tank", "ground", 50),
    ...row("120 100 80", "80/18 70/16 65/12 55/12 40/10 20/8", "18 16 12"),
  },
  "heavy-gev-tank": {
    ...listing("heavy GEV tank", "heavy-tank", "gev", 25),
    ...row("200 175 45", "80/16 65/12 55/12 40/10 30/8 10/6", "12 10 8"),
  },
  "medium-gev-tank": {
    ...listing("medium GEV tank", "medium-tank", "gev", 15),
    ...row("250 225 45", "80/12 65/10 50/8 30/6 15/4", "10 8 6"),
  },
  "light-gev-tank": {
    ...listing("light GEV tank", "light-tank", "gev", 9),
    ...row("300 275 45", "80/8 60/6 40/4 10/4", "8 6 4"),
  },
  "medium-gev-apc": {
    ...listing("medium GEV APC", "medium-apc", "gev", 9, 2),
    ...row("275 250 50", "80/8 60/4 40/4 10/2", "8 6 4"),
  },
  "light-gev-apc": {
    ...listing("light GEV APC", "light-apc", "gev", 6, 1),
    ...row("325 300 50", "80/6 60/4 40/2 10/2", "6 4 2"),
  },
  "power-armoured-infantry": {
    ...listing("power armoured infantry", "power-armour", "foot", 2),
    ...row("120 100 80", "80/4 60/2 35/1", "2 2 2"),
  },
  "regular-infantry": {
    ...listing("regular infantry", "infantry", "foot", 1),
    ...row("100 80 60", "80/4 55/2 25/1", "1 1 1"),
  },
};

export const CHART: Record<string, ElementType> = {
  ...PRINTED_TYPES,
  "supply-truck": { ...listing("supply truck", "truck", "ground", 5), ...row("200 100 30", "", "1 1 1") },
};

/** The first band that is at least the range. */
export function bandAt(type: ElementType, range: number): Band | undefined {
  return type.bands.find((band) => band.range >= range);
}

export function longestRange(type: ElementType): number {
  return type.bands.at(-1)?.range ?? 0;
}

export function isArmed(type: ElementType): boolean {
  return type.bands.length > 0;
}

export type Effect = "destroyed" | "immobilised" | "none";

export function effectOf(penetration: number, armour: number, alreadyImmobilised: boolean): Effect {
  if (penetration < armour) return "none";
  return penetration > armour || alreadyImmobilised ? "destroyed" : "immobilised";
}
