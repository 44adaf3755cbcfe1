import { meanBy, uniq, uniqBy } from "es-toolkit";
import { distance, type Point } from "../../tabletop/geometry.ts";
import { makeSquare } from "../../tabletop/grid.ts";
import type { Choice } from "../../tabletop/menu.ts";
import { enemyOf } from "../../tabletop/sides.ts";
import { clipped, counted, percent, sentence } from "../../tabletop/words.ts";
import type { Advice } from "./advice.ts";
import { kindsOf, makeBooty, pointsFor } from "./booty.ts";
import { called, figureOf, figuresOf, inMelee } from "./figures.ts";
import { fireWork } from "./fires.ts";
import { Footwork } from "./footwork.ts";
import { locate } from "./goals.ts";
import { manoeuvre } from "./manoeuvres.ts";
import { inches, VIKINGS } from "./measures.ts";
import { duelOdds, multiplier, pairDuels } from "./melee.ts";
import { march, speedOf } from "./moving.ts";
import { makeSteps, makeTarget, type Step, type Target } from "./orders.ts";
import { beached } from "./ship.ts";
import { bestTarget } from "./shooting.ts";
import { copyField, type Field } from "./state.ts";
import { type Band, survey } from "./survey.ts";
import type { OwnView } from "./view.ts";

const MOST_CHOICES = 22;

export function bandName(field: Field, { lead, members }: Band): string {
  if (lead.role === "leader") return members.length > 1 ? `${lead.name}'s band` : lead.name;
  return members.length > 1 ? `${called(field, lead)} and ${members.length - 1} more` : called(field, lead);
}

/** "the Villa", "Eric", "H7" */
export function targetName(field: Field, target: Target): string {
  if (typeof target === "object" && "text" in target) return makeSquare(field.table.grid, target.at);
  const name = makeTarget(field.table, target);
  return typeof target === "string" || "place" in target ? `the ${name}` : name;
}

/** "seize the booty at the Villa, then to the ship" */
export function stepsInWords(field: Field, steps: readonly Step[]): string {
  const inWords = (step: Step) => {
    if (step.verb === "to") return `to ${targetName(field, step.target)}`;
    if (step.verb === "attack") return `attack ${called(field, ...figuresOf(field, step.figures))}`;
    if (step.verb === "burn") return `burn the ${step.place}`;
    if (step.verb === "douse") return `put out the fire at the ${step.place}`;
    if (step.verb !== "seize") return makeSteps(field.table, [step]);
    const what = {
      princess: "the Princess",
      slave: "slaves",
      cattle: "cattle",
      prisoner: "prisoners",
      booty: "the booty",
    };
    return `seize ${what[step.booty ?? "booty"]}${step.target ? ` at ${targetName(field, step.target)}` : ""}`;
  };
  return steps.map(inWords).join(", then ");
}

/** What a band can be told, best first. `who` is how an order names it, and `current` what it is doing. */
export function bandChoices(
  view: OwnView,
  band: Band,
  who: string,
  advice: Advice[],
  current?: readonly Step[],
): Choice[] {
  const { table } = view;
  const goal = (target: Target): Advice => ({ steps: [{ verb: "to", target }], worth: 0 });
  const friends = survey(view).friends.filter(({ lead }) => lead.role === "leader" && !band.members.includes(lead));
  const doing = current && makeSteps(table, current);
  const [first, ...rest] = current ?? [];
  const all = uniqBy(
    [
      ...advice.filter(({ worth, foe }, index) => !foe || worth > 0 || index < 12),
      ...friends.map(({ lead }) => goal({ figure: lead.id })),
      ...table.places.map(({ name }) => goal({ place: name })),
      ...(first ? [{ steps: [first, ...rest], worth: 0 } satisfies Advice] : []),
    ].map((each) => ({ advice: each, steps: makeSteps(table, each.steps) })),
    ({ steps }) => steps,
  );
  return all
    .filter(({ steps }, index) => (index < MOST_CHOICES || steps === doing) && who.length + steps.length < 100)
    .map(({ advice: each, steps }) => ({
      order: `${who} ${steps}`,
      chosen: steps === doing,
      get label() {
        return clipped(labelOf(view, band, each), 100);
      },
      get detail() {
        return clipped(detailOf(view, band, each), 100);
      },
    }));
}

function labelOf(view: OwnView, band: Band, { steps, site, foe, purpose }: Advice): string {
  const [step] = steps;
  if (purpose) return `${purpose} ${stepsInWords(view, steps)}`;
  if (site) return `Seize ${makeBooty(kindsOf(site.booty))} at ${targetName(view, site.target)}`;
  if (foe) return `Attack ${bandName(view, foe)}`;
  if (step.verb === "stay") return band.members.some((figure) => inMelee(view, figure)) ? "Fight on" : "Stand fast";
  if (step.verb === "to" && steps.length === 1) {
    const { target } = step;
    if (target === "ship" && view.eye !== VIKINGS) return "Storm the ship";
    if (target === "ship" && !view.ship) return "To the shore, to wait for the ship";
    if (typeof target === "object" && "figure" in target) return `Join ${figureOf(view, target.figure).name}`;
  }
  return sentence(stepsInWords(view, steps));
}

function detailOf(view: OwnView, band: Band, { steps, site, foe }: Advice): string {
  const [step, next] = steps;
  const movesTo = (at: Point, short: number) => {
    const { ground } = view.table;
    const aim = ground.nearestOpen(view.eye, at);
    const from = band.members.reduce(
      (a, b) => (short > 0 && distance(b.at, aim) < distance(a.at, aim) ? b : a),
      band.lead,
    );
    const way = ground.ways[view.eye].route(from.at, aim)?.effort ?? distance(from.at, aim);
    return Math.max(1, Math.ceil((way - short) / Math.min(...band.members.map(speedOf))));
  };
  const when = (moves: number) => (moves === 1 ? "this turn" : `in ${moves} moves`);
  const { house } = view.table;
  if (site) {
    const moves = Math.min(...site.booty.map(({ at }) => movesTo(at, inches(house.seizeReach))));
    return `${pointsFor(view, site.booty)} VP · reached ${when(moves)}${next ? ` · then ${stepsInWords(view, [next])}` : ""}`;
  }
  if (foe) {
    const moves = Math.min(...foe.members.map(({ at }) => movesTo(at, inches(2))));
    const size = `${band.members.length} against ${foe.members.length}${foe.carried > 0 ? ` · they hold ${foe.carried} VP` : ""}`;
    return `${(moves === 1 && clash(view, band, step)) || `Contact ${when(Math.max(2, moves))}`} · ${size}`;
  }
  if (step.verb === "burn" || step.verb === "douse") {
    const buildings = fireWork(view, view.eye, step.place);
    const moves = Math.min(...buildings.map(({ region }) => movesTo(region.nearestOnEdge(band.lead.at), inches(1))));
    return `${buildings.length * house.fireValue} VP · reached ${when(moves)} · ${house.fireChance}% a try`;
  }
  if (step.verb === "to") {
    const boarding = step.target === "ship" && beached(view);
    const moves = movesTo(
      locate(view, view.eye, step.target, band.lead.at),
      boarding ? inches(house.boardingReach - 1) : 0,
    );
    const storm = boarding && moves === 1 && clash(view, band, step);
    return `${storm || `Reached ${when(moves)}`}${band.carried > 0 ? ` · bringing ${band.carried} VP` : ""}`;
  }
  if (step.verb !== "stay") return "As ordered";
  const targets = band.members.flatMap((figure) => (figure.role === "archer" && bestTarget(view, figure)) || []);
  return targets.length > 0 ? `Shooting at ${called(view, ...uniq(targets))}` : "Nobody moves";
}

/** "4 duels, about 58%", found by making the moves. */
function clash(view: OwnView, { lead, members }: Band, step: Step): string | undefined {
  const work = new Footwork(view, view.eye, members, new Set());
  manoeuvre(work, { leader: lead.role === "leader" ? lead : undefined, members, step, hurried: false });
  const field = copyField(view.table, view);
  const { clambered } = march(field, view.eye, work.moves, undefined, []);
  const duels = pairDuels(field).filter(({ fighters }) => members.some(({ id }) => id === fighters[view.eye].id));
  if (duels.length === 0) return undefined;
  const chance = meanBy(duels, (duel) => {
    const mine = multiplier(field, duel, view.eye, clambered).value;
    return duelOdds(mine, multiplier(field, duel, enemyOf(view.eye), clambered).value).win;
  });
  return `${counted(duels.length, "duel")}, about ${percent(chance / 100)}${duels.length > 1 ? " each" : ""}`;
}
