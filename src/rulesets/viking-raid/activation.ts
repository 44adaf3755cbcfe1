import { maxBy, sum, uniq } from "es-toolkit";
import { without } from "../../tabletop/decks.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { counted, listed } from "../../tabletop/words.ts";
import { cheapestCards, pairsIn } from "./cards.ts";
import { figureOf, figuresOf, leadersOf, onTable, reach, troopsOf } from "./figures.ts";
import { commanderOf, commands, zoneOfControl } from "./leaders.ts";
import { makeInches } from "./measures.ts";
import { type FigureOrder, isCardsOrder, isFigureOrder, type Order } from "./orders.ts";
import type { Figure } from "./state.ts";
import type { OwnView } from "./view.ts";

/** The cards that a turn plays, and who acts because of them. */
export interface Activation {
  option: "leaders" | "mass";
  leaders: number[];
  mass: number[];
  /** Each Leader who acts with a band, and its men. */
  bands: Map<number, Figure[]>;
  figures: Set<number>;
}

/** Plays the cards that the orders name, or else works out which they need: Leader cards if they can, being free. */
export function activate(view: OwnView, orders: readonly Order[]): Activation {
  const named = orders.find(isCardsOrder);
  const given = orders.filter(isFigureOrder);
  if (named?.kind === "mass") return byMassMovement(view, given, named.cards);
  if (!named && given.length === 0) return byMassMovement(view, given, []);

  const { leaders: hand, mass, goals } = view.own;
  if (named && !without(hand, named.leaders)) {
    throw new Refusal(`You cannot play ${namesOf(view, named.leaders)}: ${holding(view)}.`);
  }
  // A spare card goes to a Leader with a goal to carry on, or else is the one that the hand will miss least.
  const spare = (card: number) =>
    goals.some(({ leader }) => leader === card) ? 3 : onTable(figureOf(view, card)) ? 0 : 2;
  const pairs = pairsIn(hand).filter((pair) => without(pair, named?.leaders ?? []));
  const able = pairs.filter((pair) => !leftOut(view, given, pair));
  const pair = maxBy(able, (cards) => (cards[0] === cards[1] ? 1 : 0) + sum(uniq(cards).map(spare)));
  if (pair) return byLeaders(view, given, pair);

  const needed = activatedBy(view, given, bandLeaders(given)).figures.size;
  const strayed = given.some(({ who }) => who.leader !== undefined && beyondZone(view, who.leader, who.figures));
  if (!named && !strayed && needed <= sum(mass)) return byMassMovement(view, given, "cheapest");
  const nearest = maxBy(pairs, (cards) => given.filter((order) => !leftOut(view, [order], cards)).length) ?? [];
  const reason = whyNot(view, given, nearest, named !== undefined);
  if (named || strayed) throw new Refusal(reason);
  const enough = mass.length > 0 ? `your cards are enough for ${sum(mass)}` : "you have no such card";
  throw new Refusal(`${reason} Mass Movement would have to cover ${counted(needed, "figure")}, and ${enough}.`);
}

function byLeaders(view: OwnView, orders: readonly FigureOrder[], pair: number[]): Activation {
  const leaders = uniq(pair).filter((id) => onTable(figureOf(view, id)));
  return { option: "leaders", leaders: pair, mass: [], ...activatedBy(view, orders, leaders) };
}

function byMassMovement(view: OwnView, orders: readonly FigureOrder[], cards: number[] | "cheapest"): Activation {
  const hand = view.own.mass;
  const held = hand.length > 0 ? `you hold ${listed(hand.map(String))}` : "you hold none";
  if (cards !== "cheapest" && !without(hand, cards)) {
    throw new Refusal(`You cannot play Mass Movement ${listed(cards.map(String))}: ${held}.`);
  }
  const acting = activatedBy(view, orders, bandLeaders(orders));
  const needed = acting.figures.size;
  const mass = cards === "cheapest" ? cheapestCards(hand, needed) : cards;
  if (mass && sum(mass) >= needed) return { option: "mass", leaders: [], mass, ...acting };
  if (mass?.length === 0) throw new Refusal("You are passing, so nobody acts. Choose your cards first.");
  const [leader] = bandLeaders(orders);
  const hint =
    leader === undefined ? "" : ` A Leader's name moves his men too; “${figureOf(view, leader).name} alone” does not.`;
  const cover = mass ? `those cards move ${sum(mass)}` : `your Mass Movement cards move ${sum(hand)}`;
  throw new Refusal(`These orders are for ${counted(needed, "figure")}, and ${cover}.${hint}`);
}

export function bandLeaders(orders: readonly FigureOrder[]): number[] {
  return uniq(orders.flatMap(({ who }) => who.leader ?? []));
}

/** A man in two zones acts once: for the Leader whose order names him, or else the nearer. */
export function activatedBy(view: OwnView, orders: readonly FigureOrder[], leaderIds: readonly number[]) {
  const leaders = figuresOf(view, leaderIds);
  const bands = new Map(leaderIds.map((id): [number, Figure[]] => [id, []]));
  const figures = new Set([...leaderIds, ...orders.flatMap(({ who }) => who.figures)]);
  for (const man of leaders.length > 0 ? troopsOf(view, view.eye) : []) {
    const namer = orders.findLast(({ who }) => who.leader !== undefined && who.figures.includes(man.id))?.who.leader;
    const band = bands.get(namer ?? commanderOf(view, man, leaders)?.id ?? -1);
    band?.push(man);
    if (band) figures.add(man.id);
  }
  return { bands, figures };
}

function beyondZone(view: OwnView, leader: number, men: readonly number[]): Figure | undefined {
  return figuresOf(view, men).find((man) => !commands(view, figureOf(view, leader), man));
}

/** The first figure with an order whom a pair of cards would not activate, and the Leaders who fail to reach him. */
export function leftOut(view: OwnView, orders: readonly FigureOrder[], pair: readonly number[]) {
  const played = figuresOf(view, pair).filter(onTable);
  for (const { who } of orders) {
    const leaders = who.leader === undefined ? played : [figureOf(view, who.leader)];
    const figure = figuresOf(view, [who.leader ?? [], who.figures].flat()).find((each) =>
      each.role === "leader" ? !pair.includes(each.id) : !commanderOf(view, each, leaders),
    );
    if (figure) return { figure, leaders };
  }
  return undefined;
}

function whyNot(view: OwnView, orders: readonly FigureOrder[], pair: readonly number[], named: boolean): string {
  const missed = leftOut(view, orders, pair);
  if (!missed || pair.length === 0) return "You have no Leader cards left.";
  const { figure, leaders } = missed;
  if (figure.role === "leader") {
    if (!view.own.leaders.includes(figure.id)) return `You have no card for ${figure.name}: ${holding(view)}.`;
    if (!named) return `Two Leader cards cannot activate ${namesOf(view, [...pair, figure.id])} at once.`;
    const swap = `cards ${figure.name} ${figureOf(view, pair[0] ?? figure.id).name}`;
    return `You are playing ${namesOf(view, pair)}, so ${figure.name} cannot act. “${swap}” would change that.`;
  }
  const nearest = maxBy(leaders, (leader) => -reach(view, leader, figure));
  const wounds = nearest?.wounds ? ` (${counted(nearest.wounds, "wound")})` : "";
  const gap = nearest
    ? `${figure.name} is ${makeInches(reach(view, nearest, figure))} from ${nearest.name}, whose zone is ${makeInches(zoneOfControl(nearest))}${wounds}.`
    : `None of those Leaders is on the table to command ${figure.name}.`;
  const other = commanderOf(view, figure, leadersOf(view, view.eye));
  if (!other) return `${gap} He is in no Leader's zone, so only Mass Movement can move him.`;
  return `${gap} ${other.name} can command him${view.own.leaders.includes(other.id) ? "" : ", but you lack his card"}.`;
}

function namesOf(view: OwnView, ids: readonly number[]): string {
  return listed(figuresOf(view, ids).map(({ name }) => name));
}

function holding(view: OwnView): string {
  return `you hold ${namesOf(view, view.own.leaders) || "no Leader cards"}`;
}
