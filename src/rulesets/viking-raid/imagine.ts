import { draw, makeDeck, without } from "../../tabletop/decks.ts";
import { imaginaryDice, type Random } from "../../tabletop/dice.ts";
import { bySide } from "../../tabletop/sides.ts";
import { dealLeaders, leaderCards, MASS_MOVEMENT_CARDS } from "./cards.ts";
import { positionWith, type RaidState } from "./state.ts";
import type { RaidView } from "./view.ts";

/** Deals the unseen hands afresh from the cards that they could hold. */
export function imagine(view: RaidView, random: Random): RaidState {
  const dice = imaginaryDice(random);
  const { own, eye, massDiscards } = view;
  let massDeck = makeDeck(without(MASS_MOVEMENT_CARDS, [...massDiscards, ...(own?.mass ?? [])]) ?? []);
  const dealt = bySide((side) => {
    if (own && side === eye)
      return { secrets: own, deck: makeDeck(without(leaderCards(view, side), own.leaders) ?? []) };
    const { deck, hand } = dealLeaders(view, side, dice);
    const drawn = draw(massDeck, view.massCardsHeld[side], dice, "mass");
    massDeck = drawn.deck;
    return { secrets: { leaders: hand, mass: drawn.cards.sort((a, b) => b - a), goals: [], course: null }, deck };
  });
  return positionWith(view, {
    leaderDecks: bySide((side) => dealt[side].deck),
    massDeck: { pile: massDeck.pile, discards: massDiscards },
    secrets: bySide((side) => dealt[side].secrets),
  });
}
