import { z } from "zod";
import type { Point } from "../../tabletop/geometry.ts";
import { pointSchema } from "../../tabletop/point-schema.ts";
import { bySideSchema, type Eye, type Side, sideSchema } from "../../tabletop/sides.ts";
import type { Arc, Effect } from "./chart.ts";

/** Its type and unit are in the battle's roster, under its number. */
const elementSchema = z.object({
  id: z.int(),
  side: sideSchema,
  /** `reserve` is also where a side waits to deploy. One that has `retired` left by its own edge. */
  place: z.enum(["reserve", "table", "aboard", "destroyed", "retired", "delivered", "unpicked"]),
  at: pointSchema,
  facing: z.int(),
  /** The APC that it rides in. */
  carrier: z.int().nullable(),
  immobilised: z.boolean(),
  dugIn: z.boolean(),
  concealed: z.boolean(),
  onOverwatch: z.boolean(),
  /** Fire on overwatch has used up its next turn's shot. */
  spent: z.boolean(),
});
export type Element = z.infer<typeof elementSchema>;

const secretsSchema = z.object({
  /** Where a fire mission lands at the start of the side's next turn. */
  plotted: pointSchema.nullable(),
  due: z.array(z.object({ unit: z.string(), turn: z.int() })),
  standingOrders: z.array(z.string()),
  /** Settles the staff's choice between equally good posts and roads, so that the enemy cannot foresee it. */
  whim: z.int(),
});
export type Secrets = z.infer<typeof secretsSchema>;

const positionSchema = z.object({
  turn: z.int(),
  toAct: sideSchema,
  /** The sides that have yet to deploy, in order. */
  deploying: z.array(sideSchema),
  elements: z.array(elementSchema),
  /** The names of the units whose morale has failed. */
  broken: z.array(z.string()),
  /** Who has each objective, in the scenario's order. */
  holders: z.array(sideSchema.nullable()),
  missions: bySideSchema(z.int()),
  sorties: bySideSchema(z.int()),
  ending: z.enum(["turn limit", "field cleared", "convoy over"]).nullable(),
});

/** What a state and a view have in common. In a view, the enemy's concealed elements are absent. */
export type Position = z.infer<typeof positionSchema>;

export const stateSchema = positionSchema.extend({ secrets: bySideSchema(secretsSchema) });
export type CowState = z.infer<typeof stateSchema>;

export interface CowView extends Position {
  eye: Eye;
  /** Null for the public. */
  own: Secrets | null;
}

export function isOnTable(element: Element): boolean {
  return element.place === "table";
}

/** Not yet destroyed, retired or delivered. */
export function isInPlay({ place }: Element): boolean {
  return place === "table" || place === "aboard" || place === "reserve";
}

/** The number of the next turn that a side will play. */
export function comingTurn({ turn, toAct }: Position, side: Side): number {
  return Math.max(1, side < toAct ? turn + 1 : turn);
}

/** The chance to hit, and what a hit would do. */
export interface Attack {
  target: number;
  to: Point;
  chance: number;
  penetration: number;
  arc: Arc;
  armour: number;
  effect: Effect;
}

export interface Shot extends Attack {
  firer: number;
  from: Point;
  range: number;
  band: number;
  /** The chart's percentage, and what cover and haste take from it. */
  printed: number;
  cover: number;
  haste: number;
}

type Happening =
  | { kind: "turn"; side: Side; turn: number }
  | { kind: "deployed"; id: number; at: Point }
  | { kind: "barrage"; at: Point }
  | { kind: "shelled" | "bombed"; attack: Attack; roll: number }
  | { kind: "entered"; unit: string; at: Point }
  /** Of a move out of concealment, all but its own side know only the part that was `sighted`. */
  | { kind: "moved"; id: number; path: Point[]; halted: boolean; sighted?: { side: Side; path: Point[] } }
  | { kind: "mounted" | "dismounted"; id: number; carrier: number }
  | { kind: "revealed"; id: number; at: Point; why: "fired" | "moved" | "found" }
  | { kind: "overwatch" | "fired"; shot: Shot; roll: number }
  | { kind: "sortie"; target: number; at: Point; flak: { unit: string; roll: number }[]; drivenOff: boolean }
  | { kind: "bailed out"; id: number; carrier: number; roll: number; survived: boolean }
  | { kind: "stranded" | "dug in" | "retired" | "delivered"; id: number }
  | { kind: "plotted" | "unspotted"; at: Point }
  | { kind: "morale"; unit: string; survivors: number; roll: number | null; broken: boolean }
  | { kind: "captured"; objective: number; side: Side };

/** `only` names the one side that may know of it. */
export type CowEvent = Happening & { only?: Side };

export type EventOf<K extends CowEvent["kind"]> = CowEvent & { kind: K };

export function eventsOf<K extends CowEvent["kind"]>(events: readonly CowEvent[], ...kinds: K[]): EventOf<K>[] {
  return events.filter((event): event is EventOf<K> => (kinds as string[]).includes(event.kind));
}
