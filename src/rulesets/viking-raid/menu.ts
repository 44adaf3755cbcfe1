import { sum, sumBy, uniq } from "es-toolkit";
import { makeSquare } from "../../tabletop/grid.ts";
import type { Choice, Prompt } from "../../tabletop/menu.ts";
import type { Draft } from "../../tabletop/ruleset.ts";
import { clipped, counted, listed } from "../../tabletop/words.ts";
import { type Activation, activate, activatedBy, bandLeaders } from "./activation.ts";
import { type Advice, advise } from "./advice.ts";
import { bandChoices, bandName, stepsInWords } from "./band-menu.ts";
import { carriersOf } from "./booty.ts";
import { pairsIn } from "./cards.ts";
import { ordersIn } from "./draft.ts";
import { figureOf, figuresOf, idsOf, leadersOf, onTable } from "./figures.ts";
import { commandedBy } from "./leaders.ts";
import { VIKINGS } from "./measures.ts";
import {
  type FigureOrder,
  isCardsOrder,
  isFigureOrder,
  makeOrder,
  makeWho,
  type Order,
  type Step,
  type Who,
} from "./orders.ts";
import { deploymentPrompts, rallyPrompts, shipPrompts } from "./side-menu.ts";
import { type Band, bandOf, knotsOf, survey } from "./survey.ts";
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

function goalOf(view: OwnView, leader: number): Step[] | undefined {
  return view.own.goals.find((goal) => goal.leader === leader)?.steps;
}

function orderedSteps(view: OwnView, given: readonly FigureOrder[], who: Who): Step[] | undefined {
  const same = (other: Who) =>
    who.leader === undefined ? makeWho(view.table, other) === makeWho(view.table, who) : other.leader === who.leader;
  return given.flatMap((order) => (order.kind === "move" && same(order.who) ? [order.steps] : []))[0];
}

/** Advice for a band, which leaves other bands the booty that they are already after. */
function adviceFor(view: OwnView, given: readonly FigureOrder[], band: Band): Advice[] {
  const others = leadersOf(view, view.eye).filter((leader) => !band.members.includes(leader));
  const spoken = others.flatMap(
    ({ id }) => (orderedSteps(view, given, { leader: id, figures: [] }) ?? goalOf(view, id))?.[0] ?? [],
  );
  return advise(view, band, spoken);
}

function whoIs({ lead, members }: Band, whole: boolean): Who {
  return whole ? { leader: lead.id, figures: [] } : { figures: idsOf(members).sort((a, b) => a - b) };
}

function titleOf(view: OwnView, band: Band, name = bandName(band)): string {
  const where = band.lead.place === "deck" ? "aboard" : `at ${makeSquare(view.table.grid, band.lead.at)}`;
  return clipped(`${name} ${where}${band.carried > 0 ? `, with ${band.carried} VP` : ""}`, 100);
}

function leaderPrompts(view: OwnView, given: readonly FigureOrder[], { bands }: Activation): Prompt[] {
  return [...bands].map(([id, men]) => {
    const leader = figureOf(view, id);
    const band = bandOf(view, leader, [leader, ...men]);
    const current = orderedSteps(view, given, whoIs(band, true)) ?? goalOf(view, id);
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

/** A group that Mass Movement could move: a band, the booty carriers of one, or strays. */
interface Group {
  band: Band;
  who: Who;
  name: string;
  best: Advice;
}

const groupsByView = new WeakMap<OwnView, Group[]>();

/** Best value for each point first. */
function groupsOf(view: OwnView): Group[] {
  const known = groupsByView.get(view);
  if (known) return known;
  const points = sum(view.own.mass);
  const group = (band: Band, whole: boolean, name: string): Group[] => {
    const [best] = band.members.length <= points ? adviceFor(view, [], band) : [];
    return best ? [{ band, who: whoIs(band, whole), name, best }] : [];
  };
  const numbered = (band: Band, what: string) => `${what} ${makeWho(view.table, whoIs(band, false))}`;
  const { friends } = survey(view);
  const groups = [
    ...leadersOf(view, view.eye).flatMap((leader) => {
      const band = bandOf(view, leader, [leader, ...commandedBy(view, leader)]);
      return group(band, true, bandName(band));
    }),
    ...knotsOf(
      view,
      carriersOf(view, view.eye).filter(({ role }) => role !== "leader"),
    ).flatMap((band) =>
      group(band, false, numbered(band, band.members.length > 1 ? "Booty carriers" : "Booty carrier")),
    ),
    ...friends
      .filter(({ lead, carried }) => lead.role !== "leader" && carried === 0)
      .flatMap((band) => group(band, false, numbered(band, band.members.length > 1 ? "Strays" : "Stray"))),
  ].sort((a, b) => gainOf(b) / b.band.members.length - gainOf(a) / a.band.members.length);
  groupsByView.set(view, groups);
  return groups;
}

/** What a Mass Movement point would be worth if kept for a better moment. */
const POINT_WORTH = 0.08;

/** Carriers who leave their band lose its protection, so they are worth moving alone only for a large gain. */
function gainOf({ best, band, who }: Group): number {
  return best.worth * (who.leader === undefined ? 0.7 : 1) - POINT_WORTH * band.members.length;
}

const MOST_GROUPS = 3;

/** The groups that the points stretch to, after those that already have orders. */
function affordable(view: OwnView, points: number, given: readonly FigureOrder[]): Group[] {
  const moving = new Set(activatedBy(view, given, bandLeaders(given)).figures);
  const ordered = groupsOf(view).filter(({ who }) => orderedSteps(view, given, who));
  const fresh = groupsOf(view).filter((group) => {
    const ids = idsOf(group.band.members);
    const fits = moving.size + ids.length <= points && !ids.some((id) => moving.has(id));
    if (fits) for (const id of ids) moving.add(id);
    return fits;
  });
  return [...ordered, ...fresh];
}

function massPrompts(view: OwnView, orders: readonly Order[]): Prompt[] {
  const given = orders.filter(isFigureOrder);
  const named = orders.find((order) => order.kind === "mass")?.cards;
  const points = sum(typeof named === "object" ? named : view.own.mass);
  const moving = activatedBy(view, given, bandLeaders(given)).figures;
  const offered = groupsOf(view).filter(
    ({ band, who }) => orderedSteps(view, given, who) || new Set([...moving, ...idsOf(band.members)]).size <= points,
  );
  const advised = affordable(view, points, given);
  return offered.map((group) => {
    const { band, who, name } = group;
    const words = makeWho(view.table, who);
    const current = orderedSteps(view, given, who);
    const worthIt = advised.includes(group) && gainOf(group) > 0;
    const rest: Choice = {
      order: `cancel ${words}`,
      label: "Not this turn",
      detail: "Keeps the points",
      chosen: !current,
    };
    return {
      id: `group ${who.leader ?? `of ${band.lead.id}${band.carried > 0 ? "+" : ""}`}`,
      title: titleOf(view, band, `${name} (${counted(band.members.length, "point")})`),
      needed: false,
      choices() {
        const choices = bandChoices(view, band, words, adviceFor(view, given, band), current);
        return worthIt ? [...choices, rest] : [rest, ...choices];
      },
      elsewhere: `${words} to`,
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
    const plans = figuresOf(view, uniq(pair)).map((leader) => {
      const goal = goalOf(view, leader.id)?.slice(0, 1);
      return `${leader.name}: ${!onTable(leader) ? "routed" : goal ? stepsInWords(view, goal) : "awaits orders"}`;
    });
    const choice = {
      order: makeOrder(table, { kind: "cards", leaders: pair }),
      label: `${pair[0] === pair[1] ? `${names[0]}, with both his cards` : names.join(" + ")} (${men})`,
      detail: clipped(plans.join(" · "), 100),
      chosen: activation?.option === "leaders" && activation.leaders.join() === pair.join(),
    };
    // Playing Leader cards also brings new ones.
    return { choice, worth: sum(worths) + 0.2 };
  });

  const points = sum(own.mass);
  const groups = affordable(view, points, []);
  if (groups.length > 0) {
    const advised = groups.filter((group) => gainOf(group) > 0);
    let order = "mass";
    const moved = advised.slice(0, MOST_GROUPS).filter(({ who, best }) => {
      const longer = `${order}; ${makeOrder(table, { kind: "move", who, steps: best.steps })}`;
      if (longer.length <= 100) order = longer;
      return order === longer;
    });
    const playing = activation?.option === "mass" && !passing;
    const choice = {
      order: playing ? "mass" : order,
      label: `Mass Movement (up to ${counted(points, "figure")}, anywhere)`,
      detail: clipped(
        moved.length > 0 && !playing
          ? `Starting with ${listed(moved.map(({ name }) => name))}`
          : "Choose who moves below",
        100,
      ),
      chosen: playing,
    };
    options.push({ choice, worth: sumBy(advised, gainOf) });
  }
  const pass = { order: "pass", label: "Pass", detail: "Nobody moves, and you keep your cards", chosen: passing };
  return [...options.sort((a, b) => b.worth - a.worth).map(({ choice }) => choice), pass];
}
