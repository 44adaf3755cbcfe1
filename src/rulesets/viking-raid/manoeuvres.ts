import { minBy } from "es-toolkit";
import { spiral } from "../../tabletop/formations.ts";
import { along, bearing, distance, middleOf, type Point } from "../../tabletop/geometry.ts";
import { pointsFor, roomOf, seizable, withinReach } from "./booty.ts";
import { figureOf, inMelee, standing } from "./figures.ts";
import { besideBuilding, fireWork } from "./fires.ts";
import type { Footwork, Stride } from "./footwork.ts";
import { advance } from "./formation.ts";
import { HAUL, haulFor, locate, quarryOf } from "./goals.ts";
import { GRAVE_WOUNDS } from "./harm.ts";
import { BASE, inches, RADIUS, TOUCHING } from "./measures.ts";
import type { Step } from "./orders.ts";
import { beached } from "./ship.ts";
import type { Figure } from "./state.ts";

/** Figures under one move order. */
export interface Party {
  /** A Leader with his band, who keeps them in his zone. */
  leader: Figure | undefined;
  /** The Leader too. */
  members: Figure[];
  step: Step;
  /** The ship is sailing, so a Leader boards without waiting for his men. */
  hurried: boolean;
}

/** Turns an intention into a move for each member. Those with no special part to play keep formation. */
export function manoeuvre(work: Footwork, party: Party): void {
  const { field, side } = work;
  const { step, leader, members } = party;
  const lead = leader ?? members[0];
  if (!lead) return;
  const waiting = new Set(members);
  const send = (figure: Figure, stride?: Stride, boards = false) => {
    work.book(figure, leader, stride, boards);
    waiting.delete(figure);
  };
  const muster: Muster = { work, party, lead, waiting, send };

  let aim: Point | undefined;
  if (step.verb === "to") {
    const { target } = step;
    const aboard = typeof target === "object" && "figure" in target && figureOf(field, target.figure).place === "deck";
    aim = (target === "ship" || aboard) && beached(field) ? embark(muster) : locate(field, side, target, lead.at);
  } else if (step.verb === "attack") aim = charge(muster, quarryOf(field, step));
  else if (step.verb === "seize") aim = gather(muster, step);
  else if (step.verb === "burn" || step.verb === "douse") aim = closeOnBuildings(muster, step.place);
  if (aim) advance(work, party, nearestFirst(waiting, aim), aim);
  else for (const figure of waiting) send(figure);
}

interface Muster {
  work: Footwork;
  party: Party;
  lead: Figure;
  /** Those not yet given a move. */
  waiting: Set<Figure>;
  send(figure: Figure, stride?: Stride, boards?: boolean): void;
}

function nearestFirst(figures: Iterable<Figure>, at: Point): Figure[] {
  return [...figures].sort((a, b) => distance(a.at, at) - distance(b.at, at));
}

/** Plain men first: archers have a bow to use, and a Leader has too much to lose. */
function volunteers(figures: Iterable<Figure>, at: Point): Figure[] {
  const rank = ({ role }: Figure) => ["man", "archer", "leader"].indexOf(role);
  return nearestFirst(figures, at).sort((a, b) => rank(a) - rank(b));
}

function embark({ work, party, lead, waiting, send }: Muster): Point {
  const ship = locate(work.field, work.side, "ship", lead.at);
  for (const figure of volunteers(waiting, ship)) {
    if (figure.place === "deck") send(figure);
    // A Leader who boarded ahead of his men would leave them with nobody to command them.
    else if (figure !== party.leader || waiting.size === 1 || party.hurried) {
      const stride = work.board(figure);
      if (stride) send(figure, stride, true);
    }
  }
  return ship;
}

const CONTACT = (BASE + TOUCHING) / 2;
const AROUND = Array.from({ length: 12 }, (_, index) => index * 30);

/** Spreads the attackers over their quarry, so that each has a duel before any has a supporter. */
function charge(muster: Muster, quarry: readonly Figure[]): Point | undefined {
  const { work, party, lead, waiting, send } = muster;
  const { field } = work;
  for (const figure of waiting) if (inMelee(field, figure)) send(figure);
  const foes = quarry.filter(({ place }) => place === "ashore");
  const nearest = minBy(foes, ({ at }) => distance(at, lead.at));
  if (!nearest) return quarry.length > 0 ? embark(muster) : undefined;
  const friends = field.figures.filter(({ side, place }) => side === work.side && place === "ashore");
  const pressed = (foe: Figure) =>
    friends.filter((friend) => !waiting.has(friend) && distance(work.endOf(friend), foe.at) <= TOUCHING).length;
  // Men who all close from one direction form a line, and do not block each other's way to the next foe.
  const front = bearing(middleOf(foes.map(({ at }) => at)), lead.at);
  const engage = (figure: Figure) => {
    const from = (foe: Figure) => standing(field, figure, foe.at);
    const inReach = foes
      .filter((foe) => distance(from(foe), foe.at) <= work.allowance(figure) + TOUCHING)
      .map((foe) => ({ foe, order: pressed(foe) * inches(100) + distance(from(foe), foe.at) }))
      .sort((a, b) => a.order - b.order);
    for (const { foe } of inReach) {
      const facing = bearing(foe.at, from(foe));
      const spots = AROUND.map((turn) => along(foe.at, facing + turn, CONTACT));
      const stride = work.reach(figure, spots, along(foe.at, front, CONTACT));
      if (stride) return send(figure, stride);
    }
  };
  for (const figure of volunteers(waiting, nearest.at)) {
    const hangsBack = figure === party.leader && figure.wounds >= GRAVE_WOUNDS && party.members.length > 1;
    if (!hangsBack) engage(figure);
  }
  return nearest.at;
}

/** Sends as few men as can carry the haul, the dearest pieces first, and then whatever else lies beside it. */
function gather({ work, lead, waiting, send }: Muster, step: Step & { verb: "seize" }): Point | undefined {
  const { field, side } = work;
  const haul = haulFor(field, lead, step);
  const first = minBy(haul, ({ at }) => distance(at, lead.at));
  if (!first) return undefined;
  const beside = seizable(field, side).filter((item) => !haul.includes(item) && distance(item.at, first.at) <= HAUL);
  const dearest = (items: typeof haul) => items.toSorted((a, b) => pointsFor(field, [b]) - pointsFor(field, [a]));
  let left = [...dearest(haul), ...dearest(beside)];
  const reach = inches(field.table.house.seizeReach);
  for (const item of [...left]) {
    if (!left.includes(item)) continue;
    const able = volunteers(waiting, item.at).filter(
      (figure) =>
        roomOf(field, figure) > 0 &&
        distance(standing(field, figure, item.at), item.at) <= work.allowance(figure) + reach,
    );
    if (able.length === 0) continue;
    const spots = [...spiral(item.at, (reach - 1) / 2, reach)].map((at) => ({
      at,
      covered: left.filter((each) => withinReach(field, at, each)),
    }));
    const useful = spots.filter(({ covered }) => covered.includes(item));
    search: for (const figure of able) {
      const room = roomOf(field, figure);
      for (let load = Math.min(room, left.length); load > 0; load--) {
        const enough = useful.filter(({ covered }) => Math.min(room, covered.length) === load).map(({ at }) => at);
        const stride = work.reach(figure, enough);
        if (!stride) continue;
        send(figure, stride);
        const others = left.filter((each) => each !== item && withinReach(field, work.endOf(figure), each));
        const taken = [item, ...others].slice(0, room);
        left = left.filter((each) => !taken.includes(each));
        break search;
      }
    }
  }
  return middleOf(haul.filter(({ at }) => distance(at, first.at) <= HAUL).map(({ at }) => at));
}

function closeOnBuildings({ work, lead, waiting, send }: Muster, place: string): Point | undefined {
  const { field, side } = work;
  const buildings = fireWork(field, side, place);
  for (const building of buildings) {
    for (const figure of volunteers(waiting, building.region.middle)) {
      const wall = building.region.nearestOnEdge(figure.at);
      const spots = [...spiral(wall, RADIUS * 0.6, 3 * RADIUS)].filter((at) => besideBuilding(field, at, building));
      const stride = work.reach(figure, spots);
      if (!stride) continue;
      send(figure, stride);
      break;
    }
  }
  const walls = buildings.map(({ region }) => region.nearestOnEdge(lead.at));
  return minBy(walls, (at) => distance(at, lead.at));
}
