import { Refusal } from "../../tabletop/refusal.ts";
import { listed } from "../../tabletop/words.ts";
import { escortedBy, kindsOf, makeBooty, seizable } from "./booty.ts";
import { figureOf, figuresOf, leadersOf, onTable, whereabouts } from "./figures.ts";
import { fireWork } from "./fires.ts";
import { haulFor, siteOf } from "./goals.ts";
import { commandedBy } from "./leaders.ts";
import { VIKINGS } from "./measures.ts";
import { type Course, type FigureOrder, makeTarget, type Order, type RallyOrder, type Step } from "./orders.ts";
import { arrivalChance } from "./ship.ts";
import type { Field, Figure } from "./state.ts";
import type { OwnView } from "./view.ts";

/** Refuses an order that could not be carried out whatever the cards and the routes. */
export function checkOrder(view: OwnView, order: Order): void {
  const deploying = view.turn === 0 && view.eye === VIKINGS;
  if (deploying !== (order.kind === "deploy")) {
    const [{ name } = { name: "" }] = view.table.forces[VIKINGS].leaders;
    throw new Refusal(
      deploying
        ? `First deploy, as in “deploy ${name} at ${view.table.places[0]?.name}”, or just commit. Other orders start next turn.`
        : `Only the ${view.table.forces[VIKINGS].name} deploy, before the first turn.`,
    );
  }
  if (order.kind === "rally") checkRally(view, order);
  else if (order.kind === "ship") checkCourse(view, order.course);
  else if ("who" in order) checkFigureOrder(view, order);
}

function own(view: OwnView, figure: Figure): Figure {
  if (figure.side === view.eye) return figure;
  const { forces } = view.table;
  throw new Refusal(
    `${figure.name} is one of the ${forces[figure.side].name}, and you command the ${forces[view.eye].name}.`,
  );
}

function present(figure: Figure): Figure {
  if (!onTable(figure)) throw new Refusal(`${whereabouts(figure)}.`);
  return figure;
}

function checkFigureOrder(view: OwnView, order: FigureOrder): void {
  const { leader, figures } = order.who;
  const named = figuresOf(view, [leader ?? [], figures].flat()).map((figure) => own(view, figure));
  const [lead] = named;
  if (order.kind === "deploy" || !lead) return;
  for (const figure of named) present(figure);
  const members = leader === undefined ? named : [...named, ...commandedBy(view, lead)];
  const nobody = (what: string) =>
    new Refusal(
      members.length === 1
        ? `${lead.name} is not ${what}.`
        : `Nobody ${leader === undefined ? "of those" : `in ${lead.name}'s band`} is ${what}.`,
    );
  if (order.kind === "move") for (const step of order.steps) checkStep(view, lead, step);
  if (order.kind === "shot") {
    if (!members.some(({ role }) => role === "archer")) {
      const { message } = nobody("an archer");
      throw new Refusal(order.target === "hold" ? `${message} “${lead.name} stay” holds a position.` : message);
    }
    if (typeof order.target === "number")
      checkStep(view, lead, { verb: "attack", figures: [order.target], alone: true });
  }
  if (order.kind === "action") {
    if (order.step !== "drop") checkStep(view, lead, order.step);
    else if (members.every((figure) => escortedBy(view, figure).length === 0)) throw nobody("escorting booty");
  }
}

function checkStep(view: OwnView, lead: Figure, step: Step): void {
  const reason = stepBarred(view, lead, step);
  if (reason) throw new Refusal(reason);
}

/** Why a step makes no sense as things stand. */
export function stepBarred(field: Field, lead: Figure, step: Step): string | undefined {
  const sailed = field.ship?.sailed;
  const absent = (figures: readonly Figure[]) =>
    figures.filter((figure) => !onTable(figure)).map((figure) => `${whereabouts(figure)}.`)[0];
  switch (step.verb) {
    case "attack": {
      const quarry = figuresOf(field, step.figures);
      const friend = quarry.find(({ side }) => side === lead.side);
      return friend ? `${friend.name} is on your own side.` : absent(quarry);
    }
    case "to": {
      const { target } = step;
      if (target === "ship" && sailed) return "The ship has sailed.";
      return typeof target === "object" && "figure" in target ? absent([figureOf(field, target.figure)]) : undefined;
    }
    case "seize":
      if (sailed) return "Nothing more is seized once the ship has sailed.";
      return haulFor(field, lead, step).length > 0 ? undefined : noSuchBooty(field, lead, step);
    case "burn":
    case "douse": {
      const raiding = lead.side === VIKINGS;
      const { name } = field.table.forces[lead.side];
      if (raiding !== (step.verb === "burn"))
        return `The ${name} ${raiding ? "only start fires" : "only put fires out"}.`;
      if (sailed) return "No fire scores once the ship has sailed.";
      if (fireWork(field, lead.side, step.place).length > 0) return undefined;
      return `Nothing at the ${step.place} is ${raiding ? "left to set alight" : "alight"}.`;
    }
    default:
      return undefined;
  }
}

function noSuchBooty(field: Field, lead: Figure, { booty, target }: Step & { verb: "seize" }): string {
  const escort = field.booty.find(({ kind }) => kind === booty && kind === "princess")?.escort;
  if (escort !== undefined) return `${figureOf(field, escort).name} is escorting the Princess.`;
  const loose = seizable(field, lead.side);
  if (loose.length === 0) return "There is no loose booty left to seize.";
  const sites = new Set(loose.map((item) => makeTarget(field.table, siteOf(field, item))));
  const where = target ? ` at ${makeTarget(field.table, target)}` : "";
  return `There is no such booty to seize${where}. You could seize ${makeBooty(kindsOf(loose))}, at ${listed([...sites])}.`;
}

function checkRally(view: OwnView, { figures, at, plusRouted }: RallyOrder): void {
  if (figures.length === 0) return;
  for (const figure of figures === "all" ? [] : figuresOf(view, figures)) {
    if (own(view, figure).place !== "rally") {
      const hint =
        figure.role === "leader" && onTable(figure)
          ? ` To rally men beside him, say “rally all at ${figure.name}”.`
          : "";
      throw new Refusal(`${whereabouts(figure)}, not in the Rally Zone.${hint}`);
    }
  }
  if (!plusRouted && !view.figures.some(({ side, place }) => side === view.eye && place === "rally")) {
    throw new Refusal("Your Rally Zone is empty. “rally all plus routed” brings back any who are routed this turn.");
  }
  if (view.eye === VIKINGS && view.ship?.sailed) throw new Refusal("The abandoned cannot rally.");
  if (at !== undefined) present(own(view, figureOf(view, at)));
  if (leadersOf(view, view.eye).length === 0) throw new Refusal("You have no Leader on the table to rally them.");
}

function checkCourse(view: OwnView, course: Course): void {
  const { ship, table, turn } = view;
  if (view.eye !== VIKINGS)
    throw new Refusal(`Only the ${table.forces[VIKINGS].name} steer the ship. You can board it.`);
  if (!ship)
    throw new Refusal(`The ship has not arrived. It has a ${arrivalChance(turn)}% chance at the end of this turn.`);
  if (ship.sailed) throw new Refusal("The ship has sailed.");
  if (course.verb === "reverse" && !ship.heading) {
    throw new Refusal("The ship has no heading yet, so it can go east or west at once.");
  }
  if (course.verb === "to" && typeof course.target === "object" && "figure" in course.target) {
    present(figureOf(view, course.target.figure));
  }
}
