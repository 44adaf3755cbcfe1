import { shuffled } from "../rulesets/playing.ts";

/** The same table, with other cards in one side's hands and decks, and other goals. */
export function changeSecrets(state, side, random) {
  const changed = structuredClone(state);
  const own = changed.secrets[side];
  const deck = changed.leaderDecks[side];
  const sorted = (cards) => cards.sort((a, b) => a - b);

  const leaders = shuffled([...own.leaders, ...deck.pile, ...deck.discards], random);
  own.leaders = sorted(leaders.splice(0, own.leaders.length));
  deck.discards = sorted(leaders.splice(0, random(leaders.length + 1)));
  deck.pile = sorted(leaders);

  const mass = shuffled([...own.mass, ...changed.massDeck.pile], random);
  own.mass = sorted(mass.splice(0, own.mass.length)).reverse();
  changed.massDeck.pile = sorted(mass);

  own.goals = own.leaders.slice(0, 1).map((leader) => ({ leader, steps: [{ verb: "to", target: "shore" }] }));
  own.course = own.course ? null : { verb: "meet" };
  return changed;
}
