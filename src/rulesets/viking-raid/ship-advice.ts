import { sumBy } from "es-toolkit";
import { distance } from "../../tabletop/geometry.ts";
import { escortedBy, pointsFor } from "./booty.ts";
import { forceOf, hullNear } from "./figures.ts";
import { inches, ROMANS, VIKINGS } from "./measures.ts";
import { speedOf } from "./moving.ts";
import { score } from "./score.ts";
import { canSail, roomOnDeck } from "./ship.ts";
import type { Field, Figure } from "./state.ts";
import { strengthOf } from "./survey.ts";

/** About the chance that the Romans clear the deck, if so many men join any already aboard. */
export function stormChance(field: Field, men: number): number {
  const boarders = Math.min(men, roomOnDeck(field, ROMANS)) + strengthOf(forceOf(field, ROMANS, "deck"));
  const guards = strengthOf(forceOf(field, VIKINGS, "deck")) + 0.7;
  return 1 / (1 + (guards / boarders) ** 4);
}

/** How far ahead the Vikings would end if they sailed from this position, allowing for the last stand. */
function marginOnSailing(field: Field): number {
  const { lastStandTurns, lastStandValue } = field.table.house;
  const romans = forceOf(field, ROMANS, "ashore");
  // The Romans move next, and after that the hunted run too.
  const moves = 1 + (lastStandTurns - 1) / 2;
  const losses = sumBy(forceOf(field, VIKINGS, "ashore"), (viking) => {
    const hunters = romans.filter((roman) => distance(roman.at, viking.at) <= speedOf(roman) * moves + inches(2));
    return Math.min(0.6, hunters.length * 0.08) * (lastStandValue + pointsFor(field, escortedBy(field, viking)));
  });
  const [vikingScore, romanScore] = score(field);
  return vikingScore - romanScore - losses;
}

/** The lead worth sailing on, and how much more for each man who could still come aboard in safety. */
const SAFE_LEAD = 2;
const LEAD_FOR_A_MAN = 1;

/** Sail when it wins clearly, or when waiting can bring nothing more aboard. */
export function shouldSail(field: Field): boolean {
  if (!canSail(field)) return false;
  const nothingMore = field.booty.every(
    (item) =>
      item.place === "aboard" ||
      (item.place === "loose"
        ? field.table.ground.garrison.contains(item.at)
        : field.figures[item.escort ?? -1]?.side === ROMANS),
  );
  const ashore = forceOf(field, VIKINGS, "ashore");
  const within = (moves: number) => (figure: Figure) =>
    distance(figure.at, hullNear(field, figure.at)) <=
    moves * speedOf(figure) + inches(field.table.house.boardingReach);
  const stormers = forceOf(field, ROMANS, "ashore").filter(within(1));
  const coming = stormChance(field, stormers.length) < 0.2 ? ashore.filter(within(3)).length : 0;
  return marginOnSailing(field) > SAFE_LEAD + LEAD_FOR_A_MAN * coming || (nothingMore && ashore.length === 0);
}
