import { minBy, sum } from "es-toolkit";
import { type Deck, discard, draw, makeDeck, sorted, without } from "../../tabletop/decks.ts";
import type { Dice } from "../../tabletop/dice.ts";
import type { Side } from "../../tabletop/sides.ts";
import { idsOf } from "./figures.ts";
import type { Figure, Position } from "./state.ts";

const CARDS_PER_LEADER = 3;
const LEADER_HAND = 3;

/** How many figures each Mass Movement card moves. */
export const MASS_MOVEMENT_CARDS = [4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1];

/** The cards of a Leader who is dead, captured or gone leave the game. A routed Leader's stay. */
function inGame(leader: Figure | undefined): boolean {
  return leader !== undefined && !["dead", "prisoner", "gone"].includes(leader.place);
}

export function leaderCards({ figures }: Position, side: Side): number[] {
  const leaders = figures.filter((figure) => figure.side === side && figure.role === "leader" && inGame(figure));
  return idsOf(leaders).flatMap((id) => Array<number>(CARDS_PER_LEADER).fill(id));
}

/** Discards what was played, takes out the cards that have left the game, and draws back up to three. */
export function refill(
  position: Position,
  side: Side,
  cards: { deck: Deck; hand: number[]; played: number[] },
  dice: Dice,
): { deck: Deck; hand: number[] } {
  const keep = (pile: readonly number[]) => pile.filter((card) => inGame(position.figures[card]));
  const { pile, discards } = discard(cards.deck, cards.played);
  const held = keep(without(cards.hand, cards.played) ?? []);
  const drawn = draw(
    { pile: keep(pile), discards: keep(discards) },
    LEADER_HAND - held.length,
    dice,
    `leaders ${side}`,
  );
  return { deck: drawn.deck, hand: sorted([...held, ...drawn.cards]) };
}

export function dealLeaders(position: Position, side: Side, dice: Dice) {
  return refill(position, side, { deck: makeDeck(leaderCards(position, side)), hand: [], played: [] }, dice);
}

/** The different pairs that a hand can play. */
export function pairsIn(hand: readonly number[]): number[][] {
  const pairs = hand.flatMap((first, index) => hand.slice(index + 1).map((second) => [first, second]));
  return [...new Map(pairs.map((pair) => [pair.join(), pair])).values()];
}

/** The cards that cover so many figures with the fewest points lost, and then the fewest cards. */
export function cheapestCards(hand: readonly number[], figures: number): number[] | undefined {
  const ways = new Map<number, number[]>([[0, []]]);
  for (const card of hand) {
    for (const [points, cards] of [...ways]) {
      if (cards.length + 1 < (ways.get(points + card)?.length ?? Infinity)) ways.set(points + card, [card, ...cards]);
    }
  }
  return minBy(
    [...ways].filter(([points]) => points >= figures).map(([, cards]) => cards),
    (cards) => sum(cards),
  );
}
