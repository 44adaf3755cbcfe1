import { sumBy } from "es-toolkit";
import { distance } from "../../tabletop/geometry.ts";
import { escortedBy, pointsFor } from "./booty.ts";
import { forceOf } from "./figures.ts";
import { inches, ROMANS, VIKINGS } from "./measures.ts";
import { speedOf } from "./moving.ts";
import { score } from "./score.ts";
import { canSail } from "./ship.ts";
import type { Field } from "./state.ts";

/** How far ahead the Vikings would end if they sailed from this position, allowing for the last stand. */
export function marginOnSailing(field: Field): number {
  const { lastStandTurns, lastStandValue } = field.table.house;
  const romans = forceOf(field, ROMANS, "ashore");
  const losses = sumBy(forceOf(field, VIKINGS, "ashore"), (viking) => {
    const hunters = romans.filter(
      (roman) => distance(roman.at, viking.at) <= speedOf(roman) * (lastStandTurns - 1) + inches(2),
    );
    return Math.min(0.6, hunters.length * 0.08) * (lastStandValue + pointsFor(field, escortedBy(field, viking)));
  });
  const [vikingScore, romanScore] = score(field);
  return vikingScore - romanScore - losses;
}

/** Sail when it wins, or when waiting can bring nothing more aboard. */
export function shouldSail(field: Field): boolean {
  if (!canSail(field)) return false;
  const nothingMore = field.booty.every(
    (item) =>
      item.place === "aboard" ||
      (item.place === "loose"
        ? field.table.ground.garrison.contains(item.at)
        : field.figures[item.escort ?? -1]?.side === ROMANS),
  );
  return marginOnSailing(field) > 2 || (nothingMore && forceOf(field, VIKINGS, "ashore").length === 0);
}
