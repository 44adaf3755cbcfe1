import { partition } from "es-toolkit";
import { splitOrders } from "../../../tabletop/order-words.ts";
import type { Draft, Referee } from "../../../tabletop/ruleset.ts";
import { SIDES, type Side } from "../../../tabletop/sides.ts";
import { suggestOrders } from "../../../tabletop/suggestions.ts";
import { listed } from "../../../tabletop/words.ts";
import type { Battle, Unit } from "../battle.ts";
import type { CowPlan } from "../plan.ts";
import { type CowEvent, type CowState, type CowView, eventsOf, type Position } from "../state.ts";
import { isPick, Muster } from "./muster.ts";
import { costOfAll } from "./picks.ts";

type Plan = CowPlan & { muster?: Muster };
type CowReferee = Referee<CowState, CowView, Plan, CowEvent>;

/** At deployment this gives no order, but it clears the draft of orders that no longer hold. */
const SWEEP = "rest as advised";

function without<P extends Position>(position: P, units: readonly Unit[]): P {
  const ids = new Set(units.flatMap((unit) => unit.ids));
  const elements = position.elements.map((each) =>
    ids.has(each.id) ? { ...each, place: "unpicked", carrier: null } : each,
  );
  return { ...position, elements };
}

/** Lets a side with a points budget pick its units as it deploys. The rules see a force without the rest. */
export function withBudget(battle: Battle, rules: CowReferee): CowReferee {
  const budgeted = SIDES.filter((side) => battle.forces[side].budget !== undefined);
  if (budgeted.length === 0) return rules;

  /** Undefined once this side has nothing to pick. */
  const mustering = (view: CowView, draft: Draft) => {
    const side = budgeted.find((each) => each === view.eye && view.deploying.includes(each));
    if (side === undefined) return undefined;
    const muster = new Muster(battle, side, draft);
    return { muster, view: without(view, muster.unpicked), draft: draft.filter((line) => !isPick(line)) };
  };

  const fielded = (view: CowView, side: Side) => {
    const out = new Set(view.elements.filter(({ place }) => place === "unpicked").map(({ id }) => battle.unit(id)));
    const units = battle.unitsOf(side).filter((unit) => !out.has(unit));
    const cost = costOfAll(
      battle.scenario.types,
      units.map(({ entry }) => entry),
    );
    return {
      heading: "Force",
      lines: [`${listed(units.map(({ text }) => text))}: ${cost} of ${battle.forces[side].budget} points.`],
    };
  };

  const referee: CowReferee = {
    ...rules,
    opening: (view) => rules.opening(mustering(view, [])?.view ?? view),

    amend(view, draft, text) {
      const before = mustering(view, draft);
      const lines = splitOrders(text);
      const [picks, orders] = partition(lines, isPick);
      const after = mustering(view, [...draft, ...picks]);
      if (!before || !after || lines.length === 0) return rules.amend(view, draft, text);
      const newcomers = [...after.muster.picked].filter((unit) => !before.muster.picked.has(unit));
      const posted = rules.amend(
        after.view,
        after.draft,
        [SWEEP, ...newcomers.map(({ text }) => `${text} as advised`)].join("\n"),
      );
      const ordered =
        orders.length > 0 ? rules.amend(after.view, posted.draft, orders.join("\n")) : { ...posted, notes: [] };
      // The staff advises on every unit in the scenario, picked or not.
      const kept = /advised|auto/i.test(text) ? rules.amend(after.view, ordered.draft, SWEEP) : ordered;
      return { draft: [...after.muster.lines, ...kept.draft], notes: ordered.notes };
    },

    plan(view, draft) {
      const now = mustering(view, draft);
      if (!now) return rules.plan(view, draft);
      now.muster.requireLegal();
      return { ...rules.plan(now.view, now.draft), muster: now.muster };
    },

    resolve: (state, plan, dice) =>
      rules.resolve(plan.muster ? without(state, plan.muster.unpicked) : state, plan, dice),

    menu(view, draft) {
      const now = mustering(view, draft);
      if (!now) return rules.menu(view, draft);
      const absent = new Set(now.muster.unpicked.map(({ text }) => `unit ${text}`));
      return [...now.muster.prompts(), ...rules.menu(now.view, now.draft).filter(({ id }) => !absent.has(id))];
    },

    complete(view, draft, typed) {
      if (!mustering(view, draft)) return rules.complete(view, draft, typed);
      return suggestOrders(
        typed,
        referee.menu(view, draft).flatMap((prompt) => prompt.choices().map(({ order }) => order)),
      );
    },

    preview(view, plan) {
      const { muster } = plan;
      if (!muster) return rules.preview(view, plan);
      const shown = rules.preview(without(view, muster.unpicked), plan);
      const left = muster.unpicked.map(({ text }) => text);
      const tally = `Your force costs ${muster.tally}${left.length > 0 ? `, and leaves out ${listed(left)}` : ""}.`;
      return { ...shown, lines: [tally, ...shown.lines] };
    },

    narrate(view, seen) {
      const report = rules.narrate(view, seen);
      const deployed = eventsOf(seen.events, "turn").filter(({ turn, side }) => turn === 0 && budgeted.includes(side));
      const forces = deployed.map(({ side }) => fielded(view, side));
      return { ...report, full: [...forces, ...report.full], brief: [...forces, ...report.brief] };
    },

    rulebook() {
      const texts = [
        ...budgeted.map(
          (side) => `${battle.forces[side].name} may field up to ${battle.forces[side].budget} points of their units.`,
        ),
        "Pick as you deploy: the staff's force is already drafted. Change it from the menu, or write “pick Echo”, “drop Alpha” or “pick Echo for Alpha”.",
        "A committed force is public, so the side that deploys second sees what it faces. Unspent points score nothing.",
      ];
      return [...rules.rulebook(), { title: "Picking a force", rules: texts.map((text) => ({ text, house: true })) }];
    },
  };
  return referee;
}
