import { sum } from "es-toolkit";
import { splitOrders } from "../../tabletop/order-words.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Draft } from "../../tabletop/ruleset.ts";
import { activatedBy, bandLeaders, leftOut } from "./activation.ts";
import { carriersOf } from "./booty.ts";
import { idsOf, troopsOf } from "./figures.ts";
import { straysOf } from "./leaders.ts";
import {
  type CardsOrder,
  type FigureOrder,
  isCardsOrder,
  isFigureOrder,
  makeOrder,
  type Order,
  type RallyOrder,
} from "./orders.ts";
import { parseOrders } from "./parse-orders.ts";
import type { OwnView } from "./view.ts";

export function ordersIn(view: OwnView, draft: Draft): Order[] {
  return draft.flatMap((line) => parseOrders(view.table, line));
}

/** A later order replaces only its own kind: a figure has one move, one shot and one action. */
export function amend(view: OwnView, draft: Draft, text: string): { draft: Draft; notes: string[] } {
  const lines = splitOrders(text);
  if (lines.length === 0) throw new Refusal("There is no order in that.");
  const make = (order: Order) => makeOrder(view.table, order);
  const added = ordersIn(view, lines).map((order) => withGroupNamed(view, order));
  const notes: string[] = [];
  let orders = ordersIn(view, draft);
  for (const order of added) {
    orders = orders.flatMap((earlier) => {
      const left = remainder(earlier, order);
      if (left !== earlier && make(earlier) !== make(order)) {
        const verb = order.kind === "cancel" ? "Cancelled" : "Replaced";
        notes.push(left ? `“${make(earlier)}” is now “${make(left)}”.` : `${verb} “${make(earlier)}”.`);
      }
      return left ?? [];
    });
    if (order.kind !== "cancel") orders.push(order);
  }
  const cards = added.findLast(isCardsOrder);
  const kept = added.filter(isFigureOrder).filter((order) => orders.includes(order));
  for (const earlier of cards ? orders.filter(isFigureOrder).filter((order) => !kept.includes(order)) : []) {
    if (cards && covers(view, cards, [...kept, earlier])) kept.push(earlier);
    else {
      orders = orders.filter((order) => order !== earlier);
      notes.push(`Dropped “${make(earlier)}”, which these cards do not cover.`);
    }
  }
  return { draft: orders.map(make), notes };
}

function withGroupNamed(view: OwnView, order: Order): Order {
  if (!isFigureOrder(order) || !order.who.group) return order;
  const { group, figures } = order.who;
  const members = {
    carriers: () => carriersOf(view, view.eye),
    strays: () => straysOf(view, view.eye),
    archers: () => troopsOf(view, view.eye).filter(({ role }) => role === "archer"),
  }[group]();
  if (members.length === 0) throw new Refusal(`You have no ${group} on the table.`);
  return { ...order, who: { figures: [...new Set([...figures, ...idsOf(members)])] } };
}

/** What is left of an earlier order once a later one is given: itself if they do not clash. */
function remainder(earlier: Order, later: Order): Order | undefined {
  if (isCardsOrder(earlier)) return isCardsOrder(later) ? undefined : earlier;
  if (earlier.kind === "ship") return later.kind === "ship" ? undefined : earlier;
  if (earlier.kind === "rally") return later.kind === "rally" ? rallyLeft(earlier, later) : earlier;
  if (!isFigureOrder(later) || (later.kind !== earlier.kind && later.kind !== "cancel")) return earlier;
  const named = [later.who.leader, ...later.who.figures];
  const { leader, figures } = earlier.who;
  if (leader !== undefined && named.includes(leader)) return undefined;
  const left = figures.filter((id) => !named.includes(id));
  if (left.length === figures.length) return earlier;
  return left.length === 0 && leader === undefined ? undefined : { ...earlier, who: { leader, figures: left } };
}

function rallyLeft(earlier: RallyOrder, later: RallyOrder): RallyOrder | undefined {
  const { figures } = later;
  if (figures === "all" || figures.length === 0 || earlier.figures === "all" || earlier.figures.length === 0) {
    return undefined;
  }
  const left = earlier.figures.filter((id) => !figures.includes(id));
  if (left.length === earlier.figures.length) return earlier;
  return left.length > 0 ? { ...earlier, figures: left } : undefined;
}

function covers(view: OwnView, cards: CardsOrder, orders: readonly FigureOrder[]): boolean {
  if (cards.kind === "cards") {
    const spares = cards.leaders.length === 1 ? view.own.leaders : cards.leaders;
    return spares.some((spare) => !leftOut(view, orders, [...cards.leaders, spare]));
  }
  const points = sum(cards.cards === "cheapest" ? view.own.mass : cards.cards);
  return activatedBy(view, orders, bandLeaders(orders)).figures.size <= points;
}
