import { sumBy } from "es-toolkit";
import { distance, type Point } from "../../tabletop/geometry.ts";
import { remembered } from "../../tabletop/remembered.ts";
import { enemyOf } from "../../tabletop/sides.ts";
import { bootyAboard, pointsFor, roomOf } from "./booty.ts";
import { forceOf, idsOf, inMelee } from "./figures.ts";
import { fireWork } from "./fires.ts";
import { locate } from "./goals.ts";
import { BASE, inches, ROMANS, VIKINGS } from "./measures.ts";
import { speedOf } from "./moving.ts";
import { makeTarget, type Step } from "./orders.ts";
import { beached, roomOnDeck } from "./ship.ts";
import { bestTarget } from "./shooting.ts";
import { type Band, type Site, strengthOf, survey } from "./survey.ts";
import type { OwnView } from "./view.ts";

/** Something that a band could set out to do. `worth` is a rough guess at the Victory Points gained for each move spent. */
export interface Advice {
  steps: [Step, ...Step[]];
  worth: number;
  site?: Site;
  foe?: Band;
}

/** Cards let a band move about every other turn. */
const TURNS_A_MOVE = 1.7;

interface Adviser {
  view: OwnView;
  band: Band;
  /** Moves to get within `short` of a point. */
  moves(to: Point, short: number, from?: Point): number;
  /** Where booty is safe. */
  home(from: Point): Point;
  /** Before the tide. */
  movesLeft: number;
}

const adviceByBand = remembered((_view: OwnView) => new Map<string, Advice[]>());

/** Best first. `claimed` are the places and points where the side's other bands are already after the booty. */
export function advise(view: OwnView, band: Band, claimed: readonly string[]): Advice[] {
  const key = idsOf(band.members).join();
  const advice = adviceByBand(view).get(key) ?? weighUp(view, band);
  adviceByBand(view).set(key, advice);
  const taken = ({ site }: Advice) => site && claimed.includes(makeTarget(view.table, site.target));
  return advice
    .map((each) => (taken(each) ? { ...each, worth: each.worth * 0.35 } : each))
    .sort((a, b) => b.worth - a.worth);
}

function weighUp(view: OwnView, band: Band): Advice[] {
  const { ground, house } = view.table;
  const speed = Math.min(...band.members.map(speedOf));
  const adviser: Adviser = {
    view,
    band,
    moves(to, short, from = band.lead.at) {
      const byGate = view.eye === ROMANS && ground.garrison.contains(from) !== ground.garrison.contains(to);
      const way = byGate ? distance(from, ground.gate) + distance(ground.gate, to) : distance(from, to);
      return Math.max(1, Math.ceil((way - short) / speed));
    },
    home: (from) => (view.eye === ROMANS ? ground.gate : rendezvous(view, from)),
    movesLeft: (Math.max(house.tideTurn, view.turn + (view.ship ? 0 : 1)) - view.turn + 1) / TURNS_A_MOVE,
  };
  return [
    ...seizing(adviser),
    ...attacking(adviser),
    ...(view.eye === VIKINGS ? embarking(adviser) : [...sheltering(adviser), ...boarding(adviser)]),
    ...firing(adviser),
    standing(adviser),
  ];
}

/** The ship will row part of the way to meet them. */
function rendezvous(view: OwnView, from: Point): Point {
  const ship = locate(view, VIKINGS, "ship", from);
  return { x: (ship.x + from.x) / 2, y: ship.y };
}

function homeward({ eye, table }: OwnView): Step {
  return { verb: "to", target: eye === VIKINGS ? "ship" : { place: table.scenario.garrison.name } };
}

function seizing({ view, band, moves, home, movesLeft }: Adviser): Advice[] {
  const room = sumBy(band.members, (figure) => roomOf(view, figure));
  const { sites, foes } = survey(view);
  return (room > 0 ? sites : []).map((site) => {
    const there = moves(site.at, inches(4));
    const back = moves(home(site.at), inches(2), site.at);
    const rivals = Math.min(...foes.map(({ lead }) => moves(site.at, inches(4), lead.at)));
    let worth = pointsFor(view, site.booty.slice(0, room));
    if (view.eye === VIKINGS) {
      worth *= (there + back <= movesLeft ? 1 : 0.1) / (there + 0.5 * back);
      worth *= view.table.ground.garrison.contains(site.at) ? 0.3 : rivals < there ? 0.6 : 1;
    } else {
      // Booty that no raider can reach and bring off is the Romans' anyway.
      const threat = rivals + moves(locate(view, VIKINGS, "shore", site.at), 0, site.at) <= movesLeft ? 1 : 0.1;
      worth *= (threat * (rivals < there ? 0.3 : 0.6)) / (there + 0.3 * back);
    }

    return {
      steps: [{ verb: "seize", target: site.target }, homeward(view)],
      worth: worth / (1 + band.carried / 12),
      site,
    };
  });
}

function attacking({ view, band, moves }: Adviser): Advice[] {
  const lastStand = view.ship?.sailed === true;
  const ashore = survey(view).foes.filter(({ lead }) => lead.place === "ashore");
  return ashore.map((foe): Advice => {
    const there = moves(foe.lead.at, 2.5 * BASE);
    const edge = band.strength / (band.strength + foe.strength);
    const duels = Math.min(band.members.length, foe.members.length);
    const prize =
      lastStand && view.eye === ROMANS
        ? 2 * duels + foe.carried
        : foe.carried * Math.min(1, 3 * edge ** 2) * (view.eye === ROMANS ? 0.9 : 0.6);
    const eagerness = view.eye === ROMANS ? 1.5 : lastStand ? -2 : 0.3;
    const gain = prize + eagerness + duels * (edge - 0.45) * 3 - band.carried * 0.5;
    const figures = foe.lead.role === "leader" ? [foe.lead.id] : idsOf(foe.members);
    const worth = gain > 0 ? gain / there ** (view.eye === ROMANS ? 1 : 2) : gain * there;
    return { steps: [{ verb: "attack", figures, alone: false }], worth, foe };
  });
}

function embarking({ view, band, moves, home, movesLeft }: Adviser): Advice[] {
  if (view.ship?.sailed || band.members.every(({ place }) => place === "deck")) return [];
  const ship = locate(view, VIKINGS, "ship", band.lead.at);
  const back = moves(home(band.lead.at), inches(2));
  const waiting = !view.ship && distance(band.lead.at, ship) <= inches(4);
  const late = back + 1.5 >= movesLeft;
  const boarders = forceOf(view, ROMANS, "deck").length;
  const stake = band.carried * (view.ship ? 0.9 : 0.6) + band.members.length * (late ? 0.9 : view.ship ? 0.25 : 0.02);
  const rescue = boarders > 0 ? 12 / moves(ship, inches(2)) ** 2 : 0;
  return [{ steps: [homeward(view)], worth: waiting ? 0.03 : stake / (0.5 + 0.7 * back) + rescue }];
}

function sheltering({ view, band, moves, home }: Adviser): Advice[] {
  if (band.carried === 0 && view.table.ground.garrison.contains(band.lead.at)) return [];
  const worth = view.ship?.sailed ? 0 : (band.carried * 0.25) / moves(home(band.lead.at), 0);
  return [{ steps: [homeward(view)], worth }];
}

function boarding({ view, band, moves }: Adviser): Advice[] {
  if (!beached(view) || band.members.every(({ place }) => place === "deck")) return [];
  const boarders = Math.min(band.strength, roomOnDeck(view, ROMANS)) + strengthOf(forceOf(view, ROMANS, "deck"));
  const edge = boarders / (boarders + strengthOf(forceOf(view, enemyOf(view.eye), "deck")));
  const prize = 10 + pointsFor(view, bootyAboard(view));
  const there = moves(locate(view, ROMANS, "ship", band.lead.at), inches(2));
  return [{ steps: [{ verb: "to", target: "ship" }], worth: (prize * (edge - 0.38) * 2 - band.carried * 0.5) / there }];
}

function firing({ view, band, moves }: Adviser): Advice[] {
  const buildings = fireWork(view, view.eye);
  return [...new Set(buildings.map(({ name }) => name))].map((place) => {
    const own = buildings.filter(({ name }) => name === place);
    const there = Math.min(...own.map(({ region }) => moves(region.middle, inches(6))));
    const worth = (own.length * view.table.house.fireValue * 0.45) / there ** 2 / (1 + band.carried / 4);
    return { steps: [{ verb: view.eye === VIKINGS ? "burn" : "douse", place }], worth };
  });
}

function standing({ view, band }: Adviser): Advice {
  const shots = band.members.filter((figure) => figure.role === "archer" && bestTarget(view, figure)).length;
  // A melee goes on without a card, so one is not worth spending on it.
  const fighting = band.members.some((figure) => inMelee(view, figure));
  return { steps: [{ verb: "stay" }], worth: 0.05 + shots * 0.3 + (fighting ? 0.1 : 0) };
}
