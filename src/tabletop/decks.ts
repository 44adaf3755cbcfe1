import { z } from "zod";
import type { Dice } from "./dice.ts";

/** Both piles are kept sorted. A card is picked only when it is drawn, so no future order is ever stored. */
export const deckSchema = z.object({ pile: z.array(z.int()), discards: z.array(z.int()) });
export type Deck = z.infer<typeof deckSchema>;

export function sorted(cards: readonly number[]): number[] {
  return cards.toSorted((a, b) => a - b);
}

export function makeDeck(cards: readonly number[]): Deck {
  return { pile: sorted(cards), discards: [] };
}

/** An empty pile is refilled from the discards. With none, fewer cards are drawn. */
export function draw(deck: Deck, count: number, dice: Dice, name: string): { deck: Deck; cards: number[] } {
  let pile = [...deck.pile];
  let { discards } = deck;
  const cards: number[] = [];
  while (cards.length < count && pile.length + discards.length > 0) {
    if (pile.length === 0) [pile, discards] = [[...discards], []];
    cards.push(...pile.splice(dice.secret(pile.length, name) - 1, 1));
  }
  return { deck: { pile, discards }, cards };
}

export function discard(deck: Deck, cards: readonly number[]): Deck {
  return { pile: deck.pile, discards: sorted([...deck.discards, ...cards]) };
}

/** What is left of a hand after one copy of each card is played, or undefined if it lacks one. */
export function without(hand: readonly number[], cards: readonly number[]): number[] | undefined {
  const left = [...hand];
  for (const card of cards) {
    const index = left.indexOf(card);
    if (index < 0) return undefined;
    left.splice(index, 1);
  }
  return left;
}
