import { minBy } from "es-toolkit";
import { distance, type Point } from "../../tabletop/geometry.ts";
import type { Side } from "../../tabletop/sides.ts";
import { counted, listed } from "../../tabletop/words.ts";
import type { RaidEvent } from "./events.ts";
import { figureOf, inMelee, troopsOf } from "./figures.ts";
import { inches, ROMANS, VIKINGS } from "./measures.ts";
import type { BootyKind } from "./orders.ts";
import type { Booty, Field, Figure } from "./state.ts";

/** One man can bring along three, of any kinds. */
const ESCORT_LIMIT = 3;

const POINTS = { princess: 5, slave: 2, cattle: 2 };

export function pointsFor(field: Field, booty: readonly { kind: BootyKind }[]): number {
  let points = 0;
  for (const { kind } of booty) points += kind === "prisoner" ? field.table.house.prisonerValue : POINTS[kind];
  return points;
}

/** "the Princess and 2 slaves" */
export function makeBooty(kinds: readonly BootyKind[]): string {
  const count = (kind: BootyKind) => kinds.filter((each) => each === kind).length;
  const words: [BootyKind, string][] = [
    ["princess", count("princess") > 1 ? `${count("princess")} Princesses` : "the Princess"],
    ["slave", counted(count("slave"), "slave")],
    ["cattle", counted(count("cattle"), "cow", "cattle")],
    ["prisoner", counted(count("prisoner"), "prisoner")],
  ];
  return listed(words.filter(([kind]) => count(kind) > 0).map(([, text]) => text)) || "nothing";
}

export function kindsOf(booty: readonly Booty[]): BootyKind[] {
  return booty.map(({ kind }) => kind);
}

export function escortedBy(field: Field, figure: Figure): Booty[] {
  return field.booty.filter(({ escort }) => escort === figure.id);
}

export function isEscort(field: Field, figure: Figure): boolean {
  return field.booty.some(({ escort }) => escort === figure.id);
}

export function roomOf(field: Field, figure: Figure): number {
  return ESCORT_LIMIT - escortedBy(field, figure).length;
}

export function carriersOf(field: Field, side: Side): Figure[] {
  return troopsOf(field, side).filter((figure) => isEscort(field, figure));
}

export function bootyAboard(field: Field): Booty[] {
  return field.booty.filter(({ place }) => place === "aboard");
}

/** What a side could seize: nothing in the last stand, and for Romans, nothing already in the Garrison. */
export function seizable(field: Field, side: Side): Booty[] {
  if (field.ship?.sailed) return [];
  const { garrison } = field.table.ground;
  return field.booty.filter((item) => item.place === "loose" && (side === VIKINGS || !garrison.contains(item.at)));
}

/** Within reach, and not through the Garrison's wall. */
export function withinReach({ table }: Field, at: Point, item: Booty): boolean {
  const { garrison } = table.ground;
  return (
    distance(at, item.at) <= inches(table.house.seizeReach) && garrison.contains(at) === garrison.contains(item.at)
  );
}

function putAt(item: Booty, place: "loose" | "aboard", at: Point): void {
  item.place = place;
  item.at = at;
  item.escort = undefined;
}

function free(field: Field, prisoners: readonly Booty[], events: RaidEvent[]): void {
  if (prisoners.length === 0) return;
  const figures = prisoners.flatMap(({ figure }) => figure ?? []);
  for (const id of figures) sendToRally(field, figureOf(field, id));
  field.booty = field.booty.filter((item) => !prisoners.includes(item));
  events.push({ kind: "freed", figures });
}

/** Crewmen never rally, and nor do Vikings once the ship has gone. */
export function sendToRally(field: Field, figure: Figure): void {
  const forGood = figure.role === "crew" || (figure.side === VIKINGS && field.ship?.sailed);
  figure.place = forGood ? "gone" : "rally";
}

/** An escort's booty stays where he stands, and his prisoners go to their own Rally Zone. Returns what lies there. */
export function release(field: Field, escort: Figure, why: "dropped" | "lost", events: RaidEvent[]): Booty[] {
  const held = escortedBy(field, escort);
  const goods = held.filter(({ kind }) => kind !== "prisoner");
  for (const item of goods) putAt(item, escort.place === "deck" ? "aboard" : "loose", escort.at);
  if (goods.length > 0) events.push({ kind: why, figure: escort.id, booty: kindsOf(goods), at: escort.at });
  const prisoners = held.filter(({ kind }) => kind === "prisoner");
  free(field, prisoners, events);
  return goods;
}

/** Shares out the loose booty within reach of these figures, tying up as few as it can, and archers last of the men. */
export function seize(field: Field, figures: readonly Figure[], barred: readonly Booty[], events: RaidEvent[]): void {
  const [first] = figures;
  if (!first) return;
  const claims = seizable(field, first.side)
    .filter((item) => !barred.includes(item))
    .map((item) => ({
      item,
      takers: figures.filter(
        (figure) => figure.place === "ashore" && withinReach(field, figure.at, item) && !inMelee(field, figure),
      ),
    }))
    .filter(({ takers }) => takers.length > 0)
    .sort((a, b) => pointsFor(field, [b.item]) - pointsFor(field, [a.item]) || a.takers.length - b.takers.length);
  const taken = new Map<Figure, Booty[]>();
  const rescued: Booty[] = [];
  for (const { item, takers } of claims) {
    if (item.figure !== undefined && figureOf(field, item.figure).side === first.side) {
      rescued.push(item);
      continue;
    }
    const reluctance = (figure: Figure) =>
      isEscort(field, figure) ? 0 : ["man", "archer", "leader"].indexOf(figure.role) + 1;
    const escort = minBy(
      takers.filter((figure) => roomOf(field, figure) > 0),
      reluctance,
    );
    if (!escort) continue;
    item.place = "escorted";
    item.escort = escort.id;
    taken.set(escort, [...(taken.get(escort) ?? []), item]);
  }
  for (const [{ id, at }, items] of taken) events.push({ kind: "seized", figure: id, booty: kindsOf(items), at });
  free(field, rescued, events);
}

/** Booty is put down when its escort is aboard (Vikings) or inside the Garrison (Romans). */
export function putDown(field: Field, events: RaidEvent[]): void {
  const escorts = new Set(field.booty.flatMap(({ escort }) => (escort === undefined ? [] : figureOf(field, escort))));
  for (const escort of escorts) {
    const aboard = escort.side === VIKINGS && escort.place === "deck";
    if (!aboard && !(escort.side === ROMANS && field.table.ground.garrison.contains(escort.at))) continue;
    const held = escortedBy(field, escort);
    for (const item of held) putAt(item, aboard ? "aboard" : "loose", escort.at);
    events.push({ kind: "put down", figure: escort.id, booty: kindsOf(held), at: escort.at });
  }
}
