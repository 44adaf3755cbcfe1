import { once, uniqBy } from "es-toolkit";
import { distance, point } from "../../tabletop/geometry.ts";
import { columnNames, makeSquare } from "../../tabletop/grid.ts";
import type { Choice, Prompt } from "../../tabletop/menu.ts";
import type { Draft } from "../../tabletop/ruleset.ts";
import { clipped, counted, sentence } from "../../tabletop/words.ts";
import { targetName } from "./band-menu.ts";
import { bootyAboard, kindsOf, makeBooty, pointsFor } from "./booty.ts";
import { stations } from "./deployment.ts";
import { called, figureOf, forceOf, idsOf, leadersOf } from "./figures.ts";
import { HAUL, SHORE_MARGIN } from "./goals.ts";
import { makeInches, ROMANS, VIKINGS } from "./measures.ts";
import { type Course, makeOrder, type Order } from "./orders.ts";
import { plan } from "./plan.ts";
import { neediestLeader, rallyCost } from "./rally.ts";
import { score } from "./score.ts";
import { beached, manoeuvre } from "./ship.ts";
import { shouldSail } from "./ship-advice.ts";
import type { Figure } from "./state.ts";
import { rehearse } from "./turn.ts";
import type { OwnView } from "./view.ts";

/** Marks the choice that the draft already makes, adding it if the menu would not have offered it. */
function withChosen(choices: Choice[], current: string | undefined): Choice[] {
  const typed = current && current.length <= 100 ? [{ order: current, label: sentence(current) }] : [];
  return uniqBy([...uniqBy(choices, ({ order }) => order).slice(0, 23), ...typed], ({ order }) => order).map((choice) =>
    Object.assign(choice, { chosen: choice.order === current }),
  );
}

function deployAt(view: OwnView, leader: number, x: number): { order: string; square: string } {
  const { grid, ground } = view.table;
  const square = makeSquare(grid, point(x, ground.waterline - SHORE_MARGIN));
  return { order: `deploy ${figureOf(view, leader).name} at ${square}`, square };
}

export function draftedDeployment(view: OwnView): Draft {
  return stations(view.table, VIKINGS).map(({ leader, at }) => deployAt(view, leader, at.x).order);
}

export function deploymentPrompts(view: OwnView, orders: readonly Order[]): Prompt[] {
  const { table } = view;
  return stations(table, VIKINGS).map(({ leader, at }) => {
    const current = orders.find((order) => order.kind === "deploy" && order.who.leader === leader);
    const landing = (x: number): Choice => {
      const { order, square } = deployAt(view, leader, x);
      const shore = point(x, table.ground.waterline - SHORE_MARGIN);
      const [place] = table.places.slice(0, -1).sort((a, b) => distance(a.at, shore) - distance(b.at, shore));
      const booty = view.booty.filter((item) => place && distance(item.at, place.at) <= HAUL);
      const label = place
        ? `${square}, ${makeInches(Math.round(distance(place.at, shore) / 10) * 10)} from the ${place.name}`
        : square;
      return { order, label, detail: clipped(`${sentence(makeBooty(kindsOf(booty)))} there`, 100) };
    };
    const columns = columnNames(table.grid).map((_, index) => (index + 0.5) * table.grid.square);
    return {
      id: `deploy ${leader}`,
      title: `${figureOf(view, leader).name} and ${counted(table.bands.get(leader)?.length ?? 0, "man", "men")} land at`,
      needed: false,
      choices: () => withChosen([at.x, ...columns.slice(1, -1)].map(landing), current && makeOrder(table, current)),
    };
  });
}

export function rallyPrompts(view: OwnView, orders: readonly Order[]): Prompt[] {
  const { table, eye, turn, ship } = view;
  const routed = forceOf(view, eye, "rally");
  const neediest = routed.length > 0 ? neediestLeader(view, eye) : undefined;
  if (!neediest) return [];
  const { menRalliedPerPoint, tideTurn } = table.house;
  const leaders = routed.filter(({ role }) => role === "leader");
  const men = routed.filter(({ role }) => role !== "leader");
  // Men are paid for by the handful, so a part of one is poor value.
  const bargain = [...leaders, ...men.slice(0, men.length - (men.length % menRalliedPerPoint))];
  const outnumbered =
    forceOf(view, eye, "ashore").length < forceOf(view, eye === VIKINGS ? ROMANS : VIKINGS, "ashore").length + 3;
  const timely = !ship?.sailed && turn < tideTurn - (eye === VIKINGS ? 4 : 2) && neediest.place === "ashore";
  const advised = timely && bargain.length > 0 && (outnumbered || leaders.length > 0);

  const at = (figures: Figure[], leader: Figure): Choice => ({
    order: makeOrder(table, {
      kind: "rally",
      figures: figures.length === routed.length ? "all" : idsOf(figures),
      plusRouted: false,
      at: leader.id,
    }),
    label: clipped(
      `Rally ${figures.length > 4 ? `${figures.length} figures` : called(view, ...figures)} at ${leader.name}`,
      100,
    ),
    detail: `Costs ${rallyCost(view, figures)} VP`,
  });
  const none: Choice = { order: "rally none", label: "Rally nobody", detail: "Costs nothing" };
  const hosts = [neediest, ...leadersOf(view, eye).filter((leader) => leader !== neediest)];
  const current = orders.filter((order) => order.kind === "rally").map((order) => makeOrder(table, order));
  return [
    {
      id: "rally",
      title: `Rally Zone (${counted(routed.length, "figure")})`,
      needed: advised && current.length === 0,
      choices() {
        const offers = [bargain, routed, leaders]
          .filter((figures) => figures.length > 0)
          .flatMap((figures) => hosts.map((host) => at(figures, host)))
          // Each takes the place of any earlier choice.
          .map((choice) =>
            choice.order.startsWith("rally all") ? choice : { ...choice, order: `rally none; ${choice.order}` },
          )
          .filter(({ order }) => order.length <= 100);
        const [best, ...others] = offers;
        const chosen = current.length === 0 ? (advised ? undefined : none.order) : current.join("; ");
        const spelt = offers.find(({ order }) => order === `rally none; ${chosen}`)?.order ?? chosen;
        return withChosen(advised && best ? [best, none, ...others] : [none, ...offers], spelt);
      },
    },
  ];
}

export function shipPrompts(view: OwnView, draft: Draft, orders: readonly Order[]): Prompt[] {
  const { table } = view;
  const ship = beached(view);
  if (!ship || view.eye !== VIKINGS) return [];
  const ordered = orders.find((order) => order.kind === "ship")?.course;
  const current = ordered ?? view.own.course;
  const after = once(() => rehearse(view, plan(view, draft)).field);
  const choice = (course: Course, label: string): Choice => ({
    order: makeOrder(table, { kind: "ship", course }),
    label,
    get detail() {
      if (course.verb === "sail") {
        const [vikings, romans] = score(after());
        const left = forceOf(after(), VIKINGS, "ashore").length;
        return `You ${vikings}, them ${romans} before any last stand · ${left === 0 ? "nobody" : counted(left, "man", "men")} left behind`;
      }
      const move = manoeuvre(after(), ship, course);
      if (!move) return "It stays where it is this turn";
      if (move === "reverse") return "It spends this turn turning about";
      return `It rows ${makeInches(Math.abs(move.to - ship.x))} ${move.to > ship.x ? "east" : "west"} this turn`;
    },
  });
  return [
    {
      id: "ship",
      get title() {
        const cargo = `The ship, with ${pointsFor(after(), bootyAboard(after()))} VP after these moves`;
        return shouldSail(after()) ? `${cargo}: time to sail?` : cargo;
      },
      get needed() {
        return !current || (!ordered && shouldSail(after()));
      },
      choices() {
        const sail = choice({ verb: "sail", regardless: false }, "Sail away");
        const others = [
          choice({ verb: "meet" }, "Row to meet the booty"),
          choice({ verb: "stay" }, "Stay here"),
          ...leadersOf(view, VIKINGS)
            .filter(({ place }) => place === "ashore")
            .map(({ id }) => ({ figure: id }))
            .map((target) => choice({ verb: "to", target }, `Row towards ${targetName(view, target)}`)),
          choice({ verb: "east" }, "Row east"),
          choice({ verb: "west" }, "Row west"),
        ];
        const choices = shouldSail(after()) ? [sail, ...others] : [...others, sail];
        return withChosen(choices, current ? makeOrder(table, { kind: "ship", course: current }) : undefined);
      },
      elsewhere: "ship to",
    },
  ];
}
