import { makeSquare } from "../../tabletop/grid.ts";
import type { Passage } from "../../tabletop/ruleset.ts";
import { SIDES } from "../../tabletop/sides.ts";
import { counted, listed, sentence } from "../../tabletop/words.ts";
import { targetName } from "./band-menu.ts";
import { bootyAboard, escortedBy, kindsOf, makeBooty, pointsFor } from "./booty.ts";
import { forceOf, inMelee } from "./figures.ts";
import { isAlight } from "./fires.ts";
import { ROMANS, VIKINGS } from "./measures.ts";
import { status } from "./score.ts";
import { arrivalChance, midships } from "./ship.ts";
import type { Field, Figure } from "./state.ts";
import { type Band, bandsOf, sitesOf } from "./survey.ts";
import type { RaidView } from "./view.ts";

export function standsAt(field: Field, { place, at }: Figure): string {
  return place === "deck" ? "aboard" : `at ${makeSquare(field.table.grid, at)}`;
}

function bandLine(field: Field, { lead, members }: Band): string {
  const men = members
    .filter(({ role }) => role !== "leader")
    .map(({ name, role }) => (role === "archer" ? `${name} (archer)` : name));
  const wounds = lead.wounds > 0 ? ` (${counted(lead.wounds, "wound")})` : "";
  const booty = members.flatMap((figure) => escortedBy(field, figure));
  return `${[
    lead.role === "leader"
      ? `${lead.name}${wounds} ${standsAt(field, lead)}`
      : `With no Leader, ${standsAt(field, lead)}: ${listed(men)}`,
    lead.role === "leader" && men.length > 0 && `with ${listed(men)}`,
    booty.length > 0 && `escorting ${makeBooty(kindsOf(booty))}`,
    members.some((figure) => inMelee(field, figure)) && "in melee",
  ]
    .filter(Boolean)
    .join(", ")}.`;
}

export function shipInWords(field: Field): string {
  const { ship, table, turn, toAct } = field;
  const next = Math.max(1, turn + (toAct === VIKINGS ? 0 : 1));
  if (!ship) return `The ship has a ${arrivalChance(next)}% chance of coming on turn ${next}.`;
  const cargo = `${pointsFor(field, bootyAboard(field))} VP aboard`;
  if (ship.sailed) return `The ship has sailed with ${cargo}.`;
  const boarders = forceOf(field, ROMANS, "deck").length;
  const boarded =
    boarders > 0 ? `, and ${counted(boarders, table.forces[ROMANS].one, table.forces[ROMANS].name)} on deck` : "";
  const heading = ship.heading ? `, heading ${ship.heading},` : "";
  return `The ship is at ${makeSquare(table.grid, midships(field, ship))}${heading} with ${cargo}${boarded}. The tide takes it out on turn ${table.house.tideTurn}.`;
}

export function describe(view: RaidView): Passage[] {
  const { forces, ground } = view.table;
  const loose = view.booty.filter(({ place }) => place === "loose");
  return [
    ...SIDES.map((side) => ({
      heading: forces[side].name,
      lines: [
        ...(view.turn === 0 && side === VIKINGS ? ["They have yet to land."] : []),
        ...bandsOf(view, side).map((band) => bandLine(view, band)),
        ...Object.entries({ rally: "In the Rally Zone", prisoner: "Prisoners", dead: "Dead" } as const).flatMap(
          ([place, words]) => {
            const names = forceOf(view, side, place as Figure["place"]).map(({ name }) => name);
            return names.length > 0 ? `${words}: ${listed(names)}.` : [];
          },
        ),
        view.massCardsHeld[side] > 0
          ? `${counted(view.massCardsHeld[side], "Mass Movement card")} in hand.`
          : "No Mass Movement cards in hand.",
      ],
    })),
    {
      heading: "Loose booty",
      lines: sitesOf(view, loose).map(
        ({ target, booty }) => `${sentence(makeBooty(kindsOf(booty)))} at ${targetName(view, target)}.`,
      ),
    },
    {
      heading: "Fires",
      lines: ground.buildings.flatMap(({ name }, index) =>
        view.fires[index] === "sound"
          ? []
          : `A building at the ${name} ${isAlight(view, index) ? "is alight" : "has burnt down"}.`,
      ),
    },
    { heading: "The ship", lines: [shipInWords(view)] },
  ].filter(({ lines }) => lines.length > 0);
}

/** Short enough for a picture's alt text. */
export function positionInBrief(field: Field): string {
  const { stage, score, scoreNote } = status(field);
  const sides = SIDES.map((side) => {
    const bands = bandsOf(field, side).map(
      ({ lead, members }) => `${lead.name} ${standsAt(field, lead)} (${members.length})`,
    );
    return `${field.table.forces[side].name}: ${listed(bands) || "none on the table"}.`;
  });
  const scores = SIDES.map((side) => `${field.table.forces[side].name} ${score[side]}`).join(", ");
  return [`The board. ${stage}. ${scores}, ${scoreNote}.`, shipInWords(field), ...sides].join(" ");
}
