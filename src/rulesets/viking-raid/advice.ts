import { maxBy, minBy, sumBy } from "es-toolkit";
import { BEARINGS } from "../../tabletop/destinations.ts";
import { along, between, distance, type Point } from "../../tabletop/geometry.ts";
import { makeSquare, parseSquare } from "../../tabletop/grid.ts";
import { remembered } from "../../tabletop/remembered.ts";
import { bootyAboard, pointsFor, roomOf } from "./booty.ts";
import { forceOf, idsOf, inMelee } from "./figures.ts";
import { fireWork } from "./fires.ts";
import { locate } from "./goals.ts";
import { BASE, inches, ROMANS, VIKINGS } from "./measures.ts";
import { speedOf } from "./moving.ts";
import { makeTarget, type Step } from "./orders.ts";
import { beached } from "./ship.ts";
import { stormChance } from "./ship-advice.ts";
import { bestTarget } from "./shooting.ts";
import { turnsLeft } from "./stakes.ts";
import { type Band, type Site, survey } from "./survey.ts";
import type { OwnView } from "./view.ts";

/** Something that a band could set out to do. `worth` is a rough guess at the Victory Points gained for each move spent. */
export interface Advice {
  steps: [Step, ...Step[]];
  worth: number;
  site?: Site;
  foe?: Band;
  /** What a plain move is for: "Fall back". */
  purpose?: string;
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

const bestFirst = (a: Advice, b: Advice) => b.worth - a.worth;

const adviceByBand = remembered((_view: OwnView) => new Map<string, Advice[]>());

/** Best first. `claimed` are the places and points where the side's other bands are already after the booty. */
export function advise(view: OwnView, band: Band, claimed: readonly string[]): Advice[] {
  const key = idsOf(band.members).join();
  const advice = adviceByBand(view).get(key) ?? weighUp(view, band);
  adviceByBand(view).set(key, advice);
  if (claimed.length === 0) return advice;
  return advice
    .map((each) => {
      const { steps, worth, site } = each;
      return site && claimed.includes(makeTarget(view.table, site.target))
        ? { steps, worth: worth * 0.35, site }
        : each;
    })
    .sort(bestFirst);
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
    ...(view.eye === VIKINGS ? [embarking, fallingBack] : [sheltering, boarding, cuttingOff]).flatMap((kind) =>
      kind(adviser),
    ),
    ...firing(adviser),
    standing(adviser),
  ].sort(bestFirst);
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
  const lastCall = view.ship && turnsLeft(view) === 1;
  const back = lastCall ? moves(ship, inches(4)) : moves(home(band.lead.at), inches(2));
  const waiting = !view.ship && distance(band.lead.at, ship) <= inches(4);
  const late = back + 3 >= movesLeft;
  const boarders = forceOf(view, ROMANS, "deck").length;
  const stake = band.carried * (view.ship ? 0.9 : 0.6) + band.members.length * (late ? 0.9 : view.ship ? 0.4 : 0.02);
  const stormers = beached(view) ? survey(view).foes.filter(({ lead }) => moves(ship, inches(6), lead.at) === 1) : [];
  const peril = boarders > 0 ? 1 : Math.max(0, ...stormers.map(({ strength }) => stormChance(view, strength) / 2));
  // Men who cannot reach the ship before the tide should leave the cards to those who can.
  const inTime = view.ship && back > turnsLeft(view) ? 0.2 : 1;
  const rescue = (12 * peril) / moves(ship, inches(2)) ** 2;
  return [{ steps: [homeward(view)], worth: waiting ? 0.03 : (inTime * stake) / (0.5 + 0.7 * back) + rescue }];
}

function sheltering({ view, band, moves, home }: Adviser): Advice[] {
  if (band.carried === 0 && view.table.ground.garrison.contains(band.lead.at)) return [];
  const worth = view.ship?.sailed ? 0 : (band.carried * 0.25) / moves(home(band.lead.at), 0);
  return [{ steps: [homeward(view)], worth }];
}

function boarding({ view, band, moves }: Adviser): Advice[] {
  if (!beached(view) || band.members.every(({ place }) => place === "deck")) return [];
  const prize = 30 + pointsFor(view, bootyAboard(view));
  const there = moves(locate(view, ROMANS, "ship", band.lead.at), inches(2));
  const gain = prize * (stormChance(view, band.strength) - 0.2) - band.carried * 0.5;
  // A ship that sees them coming rows away.
  return [{ steps: [{ verb: "to", target: "ship" }], worth: gain > 0 ? gain / there ** 2 : gain }];
}

function toSquare({ table: { grid } }: OwnView, near: Point): Step {
  const text = makeSquare(grid, near);
  return { verb: "to", target: { at: parseSquare(grid, text) ?? near, text, exact: false } };
}

/** Away from Romans who are about to catch them, with booty that cannot yet go aboard or in the last stand. */
function fallingBack({ view, band, moves }: Adviser): Advice[] {
  const { at, place } = band.lead;
  const hunters = survey(view).foes.filter(({ lead }) => moves(at, inches(4), lead.at) <= 2);
  if (place !== "ashore" || hunters.length === 0) return [];
  const gapAt = (spot: Point) => Math.min(...hunters.map(({ lead }) => distance(lead.at, spot)));
  const spots = Object.values(BEARINGS).map((bearing) => along(at, bearing, speedOf(band.lead)));
  const refuge = maxBy(
    spots.filter((spot) => view.table.ground.open(VIKINGS, spot)),
    (spot) => gapAt(spot) + (view.ship?.sailed ? 0 : spot.y / 2),
  );
  if (!refuge || gapAt(refuge) < gapAt(at) + inches(2)) return [];
  const stake = view.ship?.sailed ? band.members.length + band.carried : view.ship ? 0 : band.carried;
  return [
    { steps: [toSquare(view, refuge)], worth: stake * 0.25 * (inches(8) / gapAt(at)) ** 0.5, purpose: "Fall back" },
  ];
}

/** Between the nearest booty on its way and the ship. */
function cuttingOff({ view, band, moves }: Adviser): Advice[] {
  const laden = survey(view).foes.filter(({ carried }) => carried > 0);
  const prey = minBy(laden, ({ lead, carried }) => distance(lead.at, band.lead.at) / carried);
  if (!prey || view.ship?.sailed) return [];
  const post = between(prey.lead.at, locate(view, VIKINGS, "ship", prey.lead.at), 0.6);
  const step = toSquare(view, view.table.ground.nearestOpen(ROMANS, post));
  return [{ steps: [step], worth: (prey.carried * 0.3) / moves(post, 0), purpose: "Head off the booty: march" }];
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
