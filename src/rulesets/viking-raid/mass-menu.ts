import { sum, sumBy } from "es-toolkit";
import type { Choice, Prompt } from "../../tabletop/menu.ts";
import { remembered } from "../../tabletop/remembered.ts";
import { clipped, counted, listed } from "../../tabletop/words.ts";
import { activatedBy, bandLeaders } from "./activation.ts";
import type { Advice } from "./advice.ts";
import { bandChoices, bandName } from "./band-menu.ts";
import { carriersOf } from "./booty.ts";
import { idsOf, leadersOf } from "./figures.ts";
import { adviceFor, orderedSteps, titleOf, whoIs } from "./intentions.ts";
import { commandedBy } from "./leaders.ts";
import { type FigureOrder, isFigureOrder, makeOrder, makeWho, type Order, type Who } from "./orders.ts";
import { turnsLeft } from "./stakes.ts";
import { type Band, bandOf, knotsOf, survey } from "./survey.ts";
import type { OwnView } from "./view.ts";

/** A group that Mass Movement could move: a band, the booty carriers of one, or strays. */
interface Group {
  band: Band;
  who: Who;
  name: string;
  best: Advice;
  /** What the move is worth, less the points that it spends. */
  gain: number;
}

/** What a Mass Movement point would be worth if kept for a better moment, while one can still come. */
const POINT_WORTH = 0.08;
/** Carriers who leave their band lose its protection, so they are worth moving alone only for a large gain. */
const WITHOUT_A_LEADER = 0.7;

/** Best value for each point first. */
const groupsOf = remembered((view: OwnView): Group[] => {
  const points = sum(view.own.mass);
  const pointWorth = turnsLeft(view) > 1 ? POINT_WORTH : 0;
  const group = (band: Band, whole: boolean, name: string): Group[] => {
    const [best] = band.members.length <= points ? adviceFor(view, [], band) : [];
    if (!best) return [];
    const gain = best.worth * (whole ? 1 : WITHOUT_A_LEADER) - pointWorth * band.members.length;
    return [{ band, who: whoIs(band, whole), name, best, gain }];
  };
  const numbered = (band: Band, what: string) => `${what} ${makeWho(view.table, whoIs(band, false))}`;
  const { friends } = survey(view);
  return [
    ...leadersOf(view, view.eye).flatMap((leader) => {
      const band = bandOf(view, leader, [leader, ...commandedBy(view, leader)]);
      return group(band, true, bandName(view, band));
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
  ].sort((a, b) => b.gain / b.band.members.length - a.gain / a.band.members.length);
});

const MOST_GROUPS = 3;

/** The groups that the points stretch to, after those that already have orders. */
function affordable(view: OwnView, points: number, given: readonly FigureOrder[]): Group[] {
  const moving = new Set(activatedBy(view, given, bandLeaders(given)).figures);
  const ordered = groupsOf(view).filter(({ who }) => orderedSteps(given, who));
  const fresh = groupsOf(view).filter((group) => {
    const ids = idsOf(group.band.members);
    const fits = moving.size + ids.length <= points && !ids.some((id) => moving.has(id));
    if (fits) for (const id of ids) moving.add(id);
    return fits;
  });
  return [...ordered, ...fresh];
}

export function massPrompts(view: OwnView, orders: readonly Order[]): Prompt[] {
  const given = orders.filter(isFigureOrder);
  const named = orders.find((order) => order.kind === "mass")?.cards;
  const points = sum(typeof named === "object" ? named : view.own.mass);
  const moving = activatedBy(view, given, bandLeaders(given)).figures;
  const offered = groupsOf(view).filter(
    ({ band, who }) => orderedSteps(given, who) || new Set([...moving, ...idsOf(band.members)]).size <= points,
  );
  const advised = affordable(view, points, given);
  return offered.map((group) => {
    const { band, who, name } = group;
    const words = makeWho(view.table, who);
    const current = orderedSteps(given, who);
    const worthIt = advised.includes(group) && group.gain > 0;
    const rest: Choice = {
      order: `cancel ${words}`,
      label: "Not this turn",
      detail: "Leaves the cards to others",
      chosen: !current,
    };
    return {
      id: `group ${who.leader ?? `of ${band.lead.id}${band.carried > 0 ? "+" : ""}`}`,
      title: titleOf(view, band, `${name} (${counted(band.members.length, "figure")})`),
      needed: false,
      choices() {
        const choices = bandChoices(view, band, words, adviceFor(view, given, band), current);
        return worthIt ? [...choices, rest] : [rest, ...choices];
      },
      elsewhere: `${words} to`,
    };
  });
}

/** Mass Movement as a choice of cards, with its best moves already ordered. `playing` if the draft has chosen it. */
export function massChoice(view: OwnView, playing: boolean): { choice: Choice; worth: number }[] {
  const points = sum(view.own.mass);
  const groups = affordable(view, points, []);
  if (groups.length === 0) return [];
  const advised = groups.filter((group) => group.gain > 0);
  let order = "mass";
  const moved = (playing ? [] : advised.slice(0, MOST_GROUPS)).filter(({ who, best }) => {
    const longer = `${order}; ${makeOrder(view.table, { kind: "move", who, steps: best.steps })}`;
    if (longer.length <= 100) order = longer;
    return order === longer;
  });
  const detail = moved.length > 0 ? `Starting with ${listed(moved.map(({ name }) => name))}` : "Choose who moves below";
  const label = `Mass Movement (up to ${counted(points, "figure")}, anywhere)`;
  return [
    {
      choice: { order, label, detail: clipped(detail, 100), chosen: playing },
      worth: sumBy(advised, ({ gain }) => gain),
    },
  ];
}
