import type { Draft } from "../../tabletop/ruleset.ts";
import { suggestOrders } from "../../tabletop/suggestions.ts";
import { advise } from "./advice.ts";
import { isEscort } from "./booty.ts";
import { leadersOf, troopsOf } from "./figures.ts";
import { menu } from "./menu.ts";
import { makeSteps } from "./orders.ts";
import { shotBarred } from "./shooting.ts";
import type { Figure } from "./state.ts";
import { bandOf, survey } from "./survey.ts";
import type { OwnView } from "./view.ts";

export function complete(view: OwnView, draft: Draft, typed: string): string[] {
  return suggestOrders(typed, candidates(view, draft));
}

/** The likeliest orders first: the best for each Leader in hand, the menu, and then each figure on his own. */
function* candidates(view: OwnView, draft: Draft): Generator<string> {
  const inHand = (leader: Figure) => view.own.leaders.includes(leader.id);
  const bands = survey(view).friends.filter(({ lead }) => lead.role === "leader");
  const ordersFor = (who: string, lead: Figure, members: Figure[]) =>
    [
      ...advise(view, bandOf(view, lead, members), []).map(({ steps }) => makeSteps(view.table, steps)),
      ...view.table.places.map(({ name }) => `to ${name}`),
      ...leadersOf(view, view.eye).flatMap((leader) => (leader === lead ? [] : `to ${leader.name}`)),
      ...["north", "south", "east", "west"],
      ...(members.some((figure) => isEscort(view, figure)) ? ["drop booty"] : []),
      ...(members.some(({ role }) => role === "archer") ? ["hold fire"] : []),
    ].map((order) => `${who} ${order}`);

  const held = bands.filter(({ lead }) => inHand(lead)).map(({ lead, members }) => ordersFor(lead.name, lead, members));
  for (const orders of held) yield* orders.slice(0, 5);
  for (const prompt of menu(view, draft)) yield* prompt.choices().map(({ order }) => order);
  for (const orders of held) yield* orders;
  for (const { lead, members } of bands) yield* ordersFor(lead.name, lead, members);
  for (const figure of troopsOf(view, view.eye)) {
    const targets =
      figure.role === "archer" ? view.figures.filter(({ side, role }) => side !== view.eye && role !== "crew") : [];
    for (const target of targets) if (!shotBarred(view, figure, target)) yield `${figure.name} shoot ${target.name}`;
    yield* ordersFor(figure.role === "leader" ? `${figure.name} alone` : figure.name, figure, [figure]);
  }
}
