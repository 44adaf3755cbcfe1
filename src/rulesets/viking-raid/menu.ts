import { sum, uniq } from "es-toolkit";
import type { Choice, Prompt } from "../../tabletop/menu.ts";
import type { Draft } from "../../tabletop/ruleset.ts";
import { clipped, counted } from "../../tabletop/words.ts";
import { type Activation, activate, activatedBy } from "./activation.ts";
import { bandChoices, stepsInWords } from "./band-menu.ts";
import { pairsIn } from "./cards.ts";
import { ordersIn } from "./draft.ts";
import { figureOf, figuresOf, onTable } from "./figures.ts";
import { adviceFor, goalOf, orderedSteps, titleOf, whoIs } from "./intentions.ts";
import { massChoice, massPrompts } from "./mass-menu.ts";
import { VIKINGS } from "./measures.ts";
import { type FigureOrder, isCardsOrder, isFigureOrder, makeOrder } from "./orders.ts";
import { deploymentPrompts, rallyPrompts, shipPrompts } from "./side-menu.ts";
import { bandOf } from "./survey.ts";
import type { OwnView } from "./view.ts";

export function menu(view: OwnView, draft: Draft): Prompt[] {
  const orders = ordersIn(view, draft);
  if (view.turn === 0 && view.eye === VIKINGS) return deploymentPrompts(view, orders);
  const given = orders.filter(isFigureOrder);
  const activation = given.length > 0 || orders.some(isCardsOrder) ? activate(view, orders) : undefined;
  const named = orders.find(isCardsOrder);
  const passing = named?.kind === "mass" && named.cards.length === 0;
  return [
    { id: "cards", title: "Cards to play", needed: !activation, choices: () => cardChoices(view, activation, passing) },
    ...(activation?.option === "leaders" ? leaderPrompts(view, given, activation) : []),
    ...(activation?.option === "mass" && !passing ? massPrompts(view, orders) : []),
    ...rallyPrompts(view, orders),
    ...shipPrompts(view, draft, orders),
  ];
}

function leaderPrompts(view: OwnView, given: readonly FigureOrder[], { bands }: Activation): Prompt[] {
  return [...bands].map(([id, men]) => {
    const leader = figureOf(view, id);
    const band = bandOf(view, leader, [leader, ...men]);
    const current = orderedSteps(given, whoIs(band, true)) ?? goalOf(view, id);
    return {
      id: `leader ${id}`,
      title: titleOf(
        view,
        band,
        men.length > 0 ? `${leader.name} and ${counted(men.length, "man", "men")}` : leader.name,
      ),
      needed: !current && !given.some(({ who }) => who.leader === id || who.figures.includes(id)),
      choices: () => bandChoices(view, band, leader.name, adviceFor(view, given, band), current),
      elsewhere: `${leader.name} to`,
    };
  });
}

function cardChoices(view: OwnView, activation: Activation | undefined, passing: boolean): Choice[] {
  const { table, own } = view;
  const options: { choice: Choice; worth: number }[] = pairsIn(own.leaders).map((pair) => {
    const leaders = uniq(pair).filter((id) => onTable(figureOf(view, id)));
    const { bands, figures } = activatedBy(view, [], leaders);
    const worths = [...bands].map(([id, men]) => {
      const leader = figureOf(view, id);
      return adviceFor(view, [], bandOf(view, leader, [leader, ...men]))[0]?.worth ?? 0;
    });
    const names = figuresOf(view, pair).map(({ name }) => name);
    const men = counted(figures.size - leaders.length, "man", "men");
    const plans = figuresOf(view, uniq(pair)).flatMap((leader) => {
      const goal = goalOf(view, leader.id)?.slice(0, 1);
      return !onTable(leader) ? `${leader.name} is routed` : goal ? `${leader.name}: ${stepsInWords(view, goal)}` : [];
    });
    const choice = {
      order: makeOrder(table, { kind: "cards", leaders: pair }),
      label: `${pair[0] === pair[1] ? `${names[0]}, with both his cards` : names.join(" + ")} (${men})`,
      ...(plans.length > 0 && { detail: clipped(plans.join(" · "), 100) }),
      chosen: activation?.option === "leaders" && activation.leaders.join() === pair.join(),
    };
    // Playing Leader cards also brings new ones.
    return { choice, worth: sum(worths) + 0.2 };
  });

  options.push(...massChoice(view, activation?.option === "mass" && !passing));
  const pass = { order: "pass", label: "Pass", detail: "Nobody moves, and you keep your cards", chosen: passing };
  return [...options.sort((a, b) => b.worth - a.worth).map(({ choice }) => choice), pass];
}
