import { Refusal } from "../../tabletop/refusal.ts";
import type { OddsTable, Referee, Ruleset, Seen } from "../../tabletop/ruleset.ts";
import { bySide } from "../../tabletop/sides.ts";
import { raidCampaign } from "./campaign/quartermaster.ts";
import { complete } from "./completions.ts";
import { describe } from "./describe.ts";
import { amend } from "./draft.ts";
import type { RaidEvent } from "./events.ts";
import { imagine } from "./imagine.ts";
import { focus, measure, odds, subjects } from "./looking.ts";
import { ROMANS, VIKINGS } from "./measures.ts";
import { duelOdds } from "./melee.ts";
import { menu } from "./menu.ts";
import { plan, type RaidPlan } from "./plan.ts";
import { preview, secrets } from "./preview.ts";
import { narrate } from "./report.ts";
import { rulebook } from "./rulebook.ts";
import { type RaidScenario, scenarioSchema } from "./scenario.ts";
import { closeUps, overview } from "./scenes.ts";
import { score, status } from "./score.ts";
import { draftedDeployment } from "./side-menu.ts";
import { type RaidState, stateSchema } from "./state.ts";
import { layTable } from "./table.ts";
import { traits } from "./traits.ts";
import { resolve, setUp } from "./turn.ts";
import { commanding, type RaidView, viewOf } from "./view.ts";
import { WEIGHTS } from "./weights.ts";
import { workshop } from "./workshop/workshop.ts";

function referee(scenario: RaidScenario): Referee<RaidState, RaidView, RaidPlan, RaidEvent> {
  const table = layTable(scenario);
  const eventsIn = (seen: readonly Seen<RaidEvent>[]) => seen.flatMap(({ events }) => events);
  return {
    sides: bySide((side) => table.forces[side].name),
    grid: table.grid,
    setUp: (dice) => setUp(table, dice),
    view: (state, eye) => viewOf(table, state, eye),
    witness: (events, eye) => ({ eye, events: [...events] }),
    status,
    opening: (view) => (view.turn === 0 && view.eye === VIKINGS ? draftedDeployment(commanding(view)) : []),
    amend: (view, draft, orders) => amend(commanding(view), draft, orders),
    plan: (view, draft) => plan(commanding(view), draft),
    resolve: (state, made, dice) => resolve(table, state, made, dice),
    menu: (view, draft) => menu(commanding(view), draft),
    complete: (view, draft, typed) => complete(commanding(view), draft, typed),
    secrets: (view) => secrets(commanding(view)),
    preview: (view, made) => preview(commanding(view), made),
    overview: (view, seen) => overview(view, eventsIn(seen)),
    closeUps: (view, { events }) => closeUps(view, events),
    focus: (view, seen, subject) => focus(view, eventsIn(seen), subject),
    narrate: (view, { events }) => narrate(view, events),
    describe,
    subjects,
    measure,
    odds,
    rulebook: () => rulebook(table),
    imagine,
    traits,
    weights: WEIGHTS,
    measures(state) {
      const final = score({ ...state, table });
      return {
        ...(state.ship && { shipArrivalTurn: state.ship.arrivedOn }),
        raidersScore: final[VIKINGS],
        defendersScore: final[ROMANS],
        killed: state.figures.filter(({ place }) => place === "dead").length,
      };
    },
  };
}

const duelTable: OddsTable = {
  options: ["attacker", "defender"].map((name) => ({
    name,
    value: "multiplier",
    description: `what the ${name} multiplies his d10 by: 5 for a man, 6 for an unhurt Leader`,
    required: true,
  })),
  rows(options) {
    const multiplier = (name: string) => {
      const value = Number(options[name]);
      if (Number.isInteger(value) && value >= 1 && value <= 99) return value;
      throw new Refusal(`The ${name}'s multiplier must be a whole number from 1 to 99, not “${options[name]}”.`);
    };
    return { ...duelOdds(multiplier("attacker"), multiplier("defender")) };
  },
};

export const vikingRaid: Ruleset<RaidScenario> = {
  id: "viking-raid",
  name: "The Viking Raid",
  credit: "The Viking Raid is by Wally Simon (PW Review, July 1987).",
  version: 1,
  scenario: scenarioSchema,
  state: stateSchema,
  odds: duelTable,
  workshop,
  campaign: raidCampaign,
  referee,
};
