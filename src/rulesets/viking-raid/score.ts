import type { Outcome, Status } from "../../tabletop/ruleset.ts";
import { type BySide, bySide, leaderOf, type Side } from "../../tabletop/sides.ts";
import { pointsFor } from "./booty.ts";
import { figureOf, troopsOf } from "./figures.ts";
import { ROMANS, VIKINGS } from "./measures.ts";
import type { Booty, Field, Position } from "./state.ts";

/** Who would score a piece of booty if the ship sailed now. What abandoned Vikings hold is lost to both sides. */
function claimant(field: Field, item: Booty): Side | undefined {
  const prisonerOf = item.figure === undefined ? undefined : figureOf(field, item.figure).side;
  if (field.ending === "defenders beaten") return prisonerOf === VIKINGS ? undefined : VIKINGS;
  if (field.ending === "ship captured") return prisonerOf === ROMANS ? undefined : ROMANS;
  if (item.place === "aboard") return VIKINGS;
  return item.escort !== undefined && figureOf(field, item.escort).side === VIKINGS ? undefined : ROMANS;
}

/** With no side, what neither would score. */
function bootyScore(field: Field, side: Side | undefined): number {
  return pointsFor(
    field,
    field.booty.filter((item) => claimant(field, item) === side),
  );
}

export function score(field: Field): BySide<number> {
  return bySide((side) => bootyScore(field, side) + field.earned[side] - field.rallyCosts[side]);
}

/** The endings that can come at the close of any turn. */
export function endingNow(field: Field): Position["ending"] {
  if (troopsOf(field, ROMANS).length === 0) return "defenders beaten";
  const noVikings = troopsOf(field, VIKINGS).length === 0;
  if (!field.ship) return noVikings ? "raiders beaten" : null;
  return field.ship.sailed && (noVikings || field.lastStand >= field.table.house.lastStandTurns) ? "last stand" : null;
}

function outcome(field: Field, ending: NonNullable<Position["ending"]>): Outcome {
  const [vikings, romans] = field.table.forces;
  const reason = {
    sailed: "The ship has sailed, leaving nobody behind.",
    tide: "The tide has taken the ship out.",
    "last stand": "The ship has gone, and the last stand is over.",
    "ship captured": `The ${romans.name} have captured the ship.`,
    "raiders beaten": `No ${vikings.one} is left to meet the ship.`,
    "defenders beaten": `No ${romans.one} is left, so the ${vikings.name} take all the booty.`,
  }[ending];
  if (ending === "ship captured") return { winner: ROMANS, ending, reason };
  return { winner: leaderOf(score(field)), ending, reason };
}

function scoreNote(field: Field): string {
  if (field.ending) return "at the end";
  if (field.ship?.sailed) return "if it ended now";
  const carried = bootyScore(field, undefined);
  return `if the ship sailed now${carried > 0 ? `, with ${carried} more being carried` : ""}`;
}

export function status(field: Field): Status {
  const { turn, toAct, ship, ending, lastStand, table } = field;
  const standing = `Last stand, turn ${lastStand + 1} of ${table.house.lastStandTurns}`;
  return {
    turn,
    stage: turn === 0 ? "Deployment" : ship?.sailed && !ending ? standing : `Turn ${turn}`,
    toAct,
    score: score(field),
    scoreNote: scoreNote(field),
    epilogue: ship?.sailed === true,
    ...(ending && { outcome: outcome(field, ending) }),
  };
}
