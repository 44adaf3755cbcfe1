import { isEqual } from "es-toolkit";
import { makeSquare } from "../../tabletop/grid.ts";
import { clipped } from "../../tabletop/words.ts";
import { type Advice, advise } from "./advice.ts";
import { bandName } from "./band-menu.ts";
import { idsOf, leadersOf } from "./figures.ts";
import { type FigureOrder, makeTarget, type Step, type Who } from "./orders.ts";
import type { Band } from "./survey.ts";
import type { OwnView } from "./view.ts";

export function goalOf(view: OwnView, leader: number): Step[] | undefined {
  return view.own.goals.find((goal) => goal.leader === leader)?.steps;
}

export function orderedSteps(given: readonly FigureOrder[], who: Who): Step[] | undefined {
  const same = ({ leader, figures }: Who) =>
    leader === who.leader && (leader !== undefined || isEqual(figures, who.figures));
  for (const order of given) if (order.kind === "move" && same(order.who)) return order.steps;
  return undefined;
}

/** Advice for a band, which leaves other bands the booty that they are already after. */
export function adviceFor(view: OwnView, given: readonly FigureOrder[], band: Band): Advice[] {
  const others = leadersOf(view, view.eye).filter((leader) => !band.members.includes(leader));
  const claimed = others.flatMap(({ id }) => {
    const [step] = orderedSteps(given, { leader: id, figures: [] }) ?? goalOf(view, id) ?? [];
    return step?.verb === "seize" && step.target ? makeTarget(view.table, step.target) : [];
  });
  return advise(view, band, claimed);
}

export function whoIs({ lead, members }: Band, whole: boolean): Who {
  return whole ? { leader: lead.id, figures: [] } : { figures: idsOf(members).sort((a, b) => a - b) };
}

export function titleOf(view: OwnView, band: Band, name = bandName(view, band)): string {
  const where = band.lead.place === "deck" ? "aboard" : `at ${makeSquare(view.table.grid, band.lead.at)}`;
  return clipped(`${name} ${where}${band.carried > 0 ? `, with ${band.carried} VP` : ""}`, 100);
}
