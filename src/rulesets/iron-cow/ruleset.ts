import { remembered } from "../../tabletop/remembered.ts";
import type { Referee, Ruleset, Seen } from "../../tabletop/ruleset.ts";
import { bySide } from "../../tabletop/sides.ts";
import { Battle } from "./battle.ts";
import { cowCampaign } from "./campaign/quartermaster.ts";
import { describe } from "./describe.ts";
import { amend, opening, planOf } from "./draft.ts";
import { Field } from "./field.ts";
import { focus, measure, odds, subjects } from "./looking.ts";
import { complete, menu } from "./menu.ts";
import { oddsTable } from "./odds-table.ts";
import { traits } from "./outlook/traits.ts";
import type { CowPlan } from "./plan.ts";
import { preview, secretsOf } from "./preview.ts";
import { narrate } from "./report.ts";
import { rulebook } from "./rulebook.ts";
import { type CowScenario, scenarioSchema } from "./scenario.ts";
import { closeUps, overview } from "./scenes.ts";
import { lossesOf, statusOf } from "./scoring.ts";
import { type CowEvent, type CowState, type CowView, stateSchema } from "./state.ts";
import { Table } from "./table.ts";
import { resolve, setUp } from "./turn.ts";
import { imagine, viewOf, witness } from "./views.ts";
import { WEIGHTS } from "./weights.ts";
import { withBudget } from "./workshop/budget.ts";
import { workshop } from "./workshop/workshop.ts";

function referee(scenario: CowScenario): Referee<CowState, CowView, CowPlan, CowEvent> {
  const battle = new Battle(scenario);
  const field = remembered((view: CowView) => new Field(battle, view));
  const table = remembered((view: CowView) => new Table(battle, view));
  const eventsIn = (seen: readonly Seen<CowEvent>[]) => seen.flatMap(({ events }) => events);
  return withBudget(battle, {
    sides: bySide((side) => battle.forces[side].name),
    grid: battle.grid,
    setUp: (dice) => setUp(battle, dice),
    view: viewOf,
    witness,
    status: (view) => statusOf(battle, view),
    opening: (view) => (view.ending ? [] : opening(field(view))),
    amend: (view, draft, orders) => amend(field(view), draft, orders),
    plan: (view, draft) => planOf(field(view), draft),
    resolve: (state, plan, dice) => resolve(battle, state, plan, dice),
    menu: (view, draft) => menu(field(view), draft),
    complete: (view, draft, typed) => complete(field(view), draft, typed),
    secrets: (view) => (view.own ? secretsOf(field(view)) : []),
    preview: (view, plan) => preview(field(view), plan),
    overview: (view, seen) => overview(table(view), eventsIn(seen)),
    closeUps: (view, { events }) => closeUps(table(view), events),
    focus: (view, seen, subject) => focus(table(view), eventsIn(seen), subject),
    narrate: (view, { events }) => narrate(battle, view, events),
    describe: (view) => describe(table(view)),
    subjects: (view) => subjects(table(view)),
    measure: (view, from, to) => measure(table(view), from, to),
    odds: (view, attacker, defender) => odds(table(view), attacker, defender),
    rulebook: () => rulebook(battle),
    imagine: (view, random) => imagine(battle, view, random),
    traits: (view) => traits(battle, view),
    weights: WEIGHTS,
    measures(state) {
      const { score } = statusOf(battle, state);
      return {
        firstSideScore: score[0],
        secondSideScore: score[1],
        firstSideLosses: lossesOf(battle, state, 0),
        secondSideLosses: lossesOf(battle, state, 1),
        unitsBroken: state.broken.length,
        ...(battle.depots.some(Boolean) && {
          trucksDelivered: state.elements.filter(({ place }) => place === "delivered").length,
        }),
      };
    },
  });
}

export const ironCow: Ruleset<CowScenario> = {
  id: "iron-cow",
  name: "Iron Cow",
  credit: "Iron Cow is by Steve Blease, whose article grew into the rules published by Wessex Games.",
  version: 1,
  scenario: scenarioSchema,
  state: stateSchema,
  odds: oddsTable,
  campaign: cowCampaign,
  workshop,
  referee,
};
