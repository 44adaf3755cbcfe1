import { sumBy } from "es-toolkit";
import { distance, middleOf, type Point } from "../../tabletop/geometry.ts";
import { remembered } from "../../tabletop/remembered.ts";
import { enemyOf, type Side } from "../../tabletop/sides.ts";
import { escortedBy, pointsFor, seizable } from "./booty.ts";
import { leadersOf, troopsOf } from "./figures.ts";
import { HAUL, siteOf } from "./goals.ts";
import { combatValue, commanderOf } from "./leaders.ts";
import { inches } from "./measures.ts";
import { MAN_MULTIPLIER } from "./melee.ts";
import type { Target } from "./orders.ts";
import type { Booty, Field, Figure } from "./state.ts";
import type { OwnView } from "./view.ts";

/** A Leader and his men, or a knot of men with no Leader. */
export interface Band {
  lead: Figure;
  members: Figure[];
  /** In men. */
  strength: number;
  /** The Victory Points that it escorts. */
  carried: number;
}

export function bandOf(field: Field, lead: Figure, members: Figure[]): Band {
  return {
    lead,
    members,
    strength: strengthOf(members),
    carried: sumBy(members, (figure) => pointsFor(field, escortedBy(field, figure))),
  };
}

export function strengthOf(figures: readonly Figure[]): number {
  return sumBy(figures, (figure) => (figure.role === "leader" ? combatValue(figure) / MAN_MULTIPLIER : 1));
}

/** Few enough that an order can list their numbers in a menu. */
const MOST_IN_A_KNOT = 8;

export function knotsOf(field: Field, figures: readonly Figure[]): Band[] {
  const knots: [Figure, ...Figure[]][] = [];
  for (const figure of figures) {
    const knot = knots.find((each) => each.length < MOST_IN_A_KNOT && distance(each[0].at, figure.at) <= inches(10));
    if (knot) knot.push(figure);
    else knots.push([figure]);
  }
  return knots.map((knot) => bandOf(field, knot[0], knot));
}

/** Every figure of a side once: with the nearest Leader who commands him, or in a knot. */
export function bandsOf(field: Field, side: Side): Band[] {
  const leaders = leadersOf(field, side);
  const men = troopsOf(field, side).filter(({ role }) => role !== "leader");
  const commanders = men.map((man) => commanderOf(field, man, leaders));
  const under = (leader: Figure | undefined) => men.filter((_, index) => commanders[index] === leader);
  return [
    ...leaders.map((leader) => bandOf(field, leader, [leader, ...under(leader)])),
    ...knotsOf(field, under(undefined)),
  ];
}

export interface Site {
  target: Target;
  at: Point;
  /** Dearest first. */
  booty: Booty[];
}

export function sitesOf(field: Field, loose: readonly Booty[]): Site[] {
  const sites: Site[] = [];
  for (const item of loose) {
    const target = siteOf(field, item);
    const place = typeof target === "object" && "place" in target ? target.place : undefined;
    const site = sites.find((each) =>
      typeof each.target === "object" && "place" in each.target
        ? each.target.place === place
        : !place && distance(each.at, item.at) <= HAUL,
    );
    if (site) site.booty.push(item);
    else sites.push({ target, at: item.at, booty: [item] });
  }
  return sites.map(({ target, booty }) => ({
    target,
    at: middleOf(booty.map(({ at }) => at)),
    booty: booty.sort((a, b) => pointsFor(field, [b]) - pointsFor(field, [a])),
  }));
}

/** The table as a commander sizes it up, once a turn. */
export const survey = remembered((view: OwnView) => ({
  friends: bandsOf(view, view.eye),
  foes: bandsOf(view, enemyOf(view.eye)),
  sites: sitesOf(view, seizable(view, view.eye)),
}));
