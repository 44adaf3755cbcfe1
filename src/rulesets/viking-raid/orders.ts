import { z } from "zod";
import { BEARINGS, type Compass } from "../../tabletop/destinations.ts";
import { pointSchema } from "../../tabletop/point-schema.ts";
import { runsOf } from "../../tabletop/words.ts";
import { TAPE } from "./measures.ts";
import type { Table } from "./table.ts";

export const bootyKindSchema = z.enum(["princess", "slave", "cattle", "prisoner"]);
export type BootyKind = z.infer<typeof bootyKindSchema>;

const targetSchema = z.union([
  z.object({ figure: z.int() }),
  z.object({ place: z.string() }),
  z.object({ at: pointSchema, text: z.string(), exact: z.boolean() }),
  z.enum(["ship", "shore"]),
]);
export type Target = z.infer<typeof targetSchema>;

/** One leg of a move order. A Leader's goal is the legs still to come, so these are stored. */
export const stepSchema = z.discriminatedUnion("verb", [
  z.object({ verb: z.literal("to"), target: targetSchema }),
  z.object({ verb: z.literal("go"), compass: z.enum(Object.keys(BEARINGS) as Compass[]), length: z.int().optional() }),
  z.object({ verb: z.literal("attack"), figures: z.array(z.int()), alone: z.boolean() }),
  z.object({ verb: z.literal("seize"), booty: bootyKindSchema.optional(), target: targetSchema.optional() }),
  z.object({ verb: z.enum(["burn", "douse"]), place: z.string() }),
  z.object({ verb: z.literal("stay") }),
]);
export type Step = z.infer<typeof stepSchema>;

export const courseSchema = z.discriminatedUnion("verb", [
  z.object({ verb: z.literal("to"), target: targetSchema }),
  z.object({ verb: z.enum(["east", "west"]), length: z.int().optional() }),
  z.object({ verb: z.enum(["meet", "stay", "reverse"]) }),
  z.object({ verb: z.literal("sail"), regardless: z.boolean() }),
]);
export type Course = z.infer<typeof courseSchema>;

type Group = "carriers" | "strays" | "archers";

/** Whom an order is for. */
export interface Who {
  /** With the men he commands. */
  leader?: number;
  /** Named one by one; a Leader here is alone. */
  figures: number[];
  /** Turned into `figures` as the order enters the draft. */
  group?: Group;
}

export type FigureOrder = { who: Who } & (
  | { kind: "move"; steps: Step[] }
  | { kind: "shot"; target: number | "ship" | "hold" }
  | { kind: "action"; step: Extract<Step, { place: string }> | "drop" }
  | { kind: "deploy"; target: Target }
  | { kind: "cancel" }
);

export type CardsOrder = { kind: "cards"; leaders: number[] } | { kind: "mass"; cards: number[] | "cheapest" };

export interface RallyOrder {
  kind: "rally";
  figures: number[] | "all";
  /** Also those who are routed in this very turn. */
  plusRouted: boolean;
  at?: number;
}

export type Order = FigureOrder | CardsOrder | RallyOrder | { kind: "ship"; course: Course };

export function isFigureOrder(order: Order): order is FigureOrder {
  return "who" in order;
}

export function isCardsOrder(order: Order): order is CardsOrder {
  return order.kind === "cards" || order.kind === "mass";
}

function nameOf(table: Table, id: number): string {
  return table.roster[id]?.name ?? "";
}

function makeFigures(table: Table, ids: readonly number[], afterLeader = ""): string[] {
  const leaders = ids.filter((id) => table.bands.has(id));
  const men = ids.filter((id) => !table.bands.has(id));
  return [...leaders.map((id) => nameOf(table, id) + afterLeader), ...runsOf(men.map((id) => id + 1))];
}

export function makeWho(table: Table, { leader, figures }: Who): string {
  const named = makeFigures(table, figures, " alone").join(" ").replaceAll(" alone ", " alone and ");
  if (leader === undefined) return named;
  return named ? `${nameOf(table, leader)} with ${named}` : nameOf(table, leader);
}

export function makeTarget(table: Table, target: Target): string {
  if (typeof target === "string") return target;
  if ("figure" in target) return nameOf(table, target.figure);
  return "place" in target ? target.place : target.text;
}

function makeLength(length: number | undefined): string {
  return length === undefined ? "" : ` ${length / TAPE.scale}`;
}

function makeStep(table: Table, step: Step): string {
  switch (step.verb) {
    case "to":
      return `to ${makeTarget(table, step.target)}`;
    case "go":
      return step.compass + makeLength(step.length);
    case "attack":
      return `attack ${makeFigures(table, step.figures).join(" ")}${step.alone ? " alone" : ""}`;
    case "seize": {
      const booty = step.booty === "slave" ? "slaves" : (step.booty ?? "booty");
      return `seize ${booty}${step.target ? ` at ${makeTarget(table, step.target)}` : ""}`;
    }
    case "burn":
    case "douse":
      return `to ${step.verb} ${step.place}`;
    case "stay":
      return "stay";
  }
}

export function makeSteps(table: Table, steps: readonly Step[]): string {
  return steps.map((step) => makeStep(table, step)).join(" then ");
}

function makeCourse(table: Table, course: Course): string {
  if (course.verb === "to") return `to ${makeTarget(table, course.target)}`;
  if (course.verb === "sail") return course.regardless ? "sail regardless" : "sail";
  return course.verb + ("length" in course ? makeLength(course.length) : "");
}

/** An order in its plainest words, which `parseOrders` reads back as the same order. */
export function makeOrder(table: Table, order: Order): string {
  switch (order.kind) {
    case "move":
      return `${makeWho(table, order.who)} ${makeSteps(table, order.steps)}`;
    case "shot": {
      const { target } = order;
      const what = target === "hold" ? "hold fire" : `shoot ${target === "ship" ? target : nameOf(table, target)}`;
      return `${makeWho(table, order.who)} ${what}`;
    }
    case "action": {
      const { step } = order;
      return `${makeWho(table, order.who)} ${step === "drop" ? "drop booty" : `${step.verb} ${step.place}`}`;
    }
    case "deploy":
      return `deploy ${makeWho(table, order.who)} at ${makeTarget(table, order.target)}`;
    case "cancel":
      return `cancel ${makeWho(table, order.who)}`;
    case "cards":
      return `cards ${order.leaders.map((id) => nameOf(table, id)).join(" ")}`;
    case "mass":
      if (order.cards === "cheapest") return "mass";
      return order.cards.length === 0 ? "pass" : `mass ${order.cards.join(" ")}`;
    case "rally": {
      const whom = order.figures === "all" ? "all" : makeFigures(table, order.figures).join(" ") || "none";
      const at = order.at === undefined ? "" : ` at ${nameOf(table, order.at)}`;
      return `rally ${whom}${order.plusRouted ? " plus routed" : ""}${at}`;
    }
    case "ship":
      return `ship ${makeCourse(table, order.course)}`;
  }
}
