import { dropRightWhile, minBy, sumBy } from "es-toolkit";
import { BEARINGS } from "../../tabletop/destinations.ts";
import { type Crowd, firstThat, reachNear, spiral } from "../../tabletop/formations.ts";
import { along, distance, distanceToSegment, legsOf, middleOf, type Point, towards } from "../../tabletop/geometry.ts";
import type { Ways } from "../../tabletop/routes.ts";
import type { Party } from "./battle.ts";
import { BASE, BASE_RADIUS } from "./chart.ts";
import { anchorsAround, ELBOW_ROOM, ELEMENT_SPACING, roomNear } from "./deployment.ts";
import type { Field } from "./field.ts";
import { firingLine } from "./firing-line.ts";
import type { MoveOrder } from "./orders.ts";
import { groupedBy, type Squad, squadsOf } from "./squads.ts";
import type { Element } from "./state.ts";
import { vantageOf } from "./vantage.ts";

/** A unit's elements steer for places this many moves along its route, so that none slows down to take its place. */
const HORIZON = 1.3;
const ESCORT_LEAD = 110;

/** One element's move as intended, before anything gets in its way. */
export interface March {
  id: number;
  path: Point[];
  /** The rest of the way, for turns to come. */
  later: Point[];
  /** The moves that the rest of the way will take. */
  movesLeft: number;
  /** It has done as it was told once it is this near this point. */
  end: { at: Point; within: number };
  /** How many of the order's "via" points it has yet to pass. */
  viaLeft: number;
}

export function effortOf(ways: Ways, path: readonly Point[]): number {
  return sumBy(legsOf(path), ([from, to]) => ways.going.effort(from, to));
}

/** How near its destination every element of a unit must be, for the unit to be there. */
function spreadOf(count: number): number {
  return count === 1 ? 0 : ELEMENT_SPACING + 4 * count;
}

/** Finds routes for one side's elements, a unit at a time. */
export class Router {
  readonly marches = new Map<number, March>();
  readonly #field: Field;
  readonly #allowance: (element: Element) => number;
  /** Bases that stay where they are, and the places already given out. */
  readonly #taken: Crowd;

  /** `allowance` is the share of its move that an element has left. */
  constructor(field: Field, movers: ReadonlySet<Element>, allowance: (element: Element) => number) {
    this.#field = field;
    this.#allowance = allowance;
    this.#taken = field.table.crowd((element) => !movers.has(element), ELBOW_ROOM);
  }

  obey(order: MoveOrder, elements: readonly Element[]): void {
    const { battle } = this.#field;
    const { goal } = order;
    const squads = squadsOf(battle, elements);
    const centre = goal.kind === "place" ? goal.place.at : undefined;
    const anchors = centre ? anchorsAround(battle, centre, squads.length) : [];
    for (const [index, squad] of squads.entries()) {
      if (goal.kind === "heading" || goal.kind === "fall back") {
        for (const element of squad.members) this.#send(order, [element], this.#ownAim(order, element));
      } else if (goal.kind === "attack" || goal.kind === "flank") this.#attack(order, squad, goal.party);
      else this.#send(order, squad.members, anchors[index] ?? centre ?? this.#escortPost(order, squad));
    }
  }

  #limit(order: MoveOrder, element: Element): number {
    return Math.min(this.#allowance(element), order.slowly ? 0.5 : 1);
  }

  /** Those that can get a shot this turn take their places, and the rest make for the unit's vantage. */
  #attack(order: MoveOrder, squad: Squad, party: Party): void {
    const { battle } = this.#field;
    const flanking = order.goal.kind === "flank";
    const { at, turns } = vantageOf(this.#field, squad, party, flanking);
    const line = firingLine(battle, turns <= HORIZON ? squad.members : [], {
      vantage: at ?? squad.at,
      targets: this.#field.onTable(party),
      flanking,
      taken: this.#taken,
      limitOf: (element) => this.#limit(order, element),
    });
    for (const [element, place] of line) {
      if (place === element.at) continue;
      const ways = battle.ground.ways(battle.kind(element.id).speed);
      const path = this.#roundTheEnemy([element.at, place], ways, this.#limit(order, element));
      const end = { at: place, within: 0 };
      this.marches.set(element.id, { id: element.id, path, later: [], movesLeft: 0, end, viaLeft: 0 });
    }
    this.#send(
      order,
      squad.members.filter((element) => !line.has(element)),
      at,
    );
  }

  #ownAim({ goal }: MoveOrder, { id, at, side }: Element): Point {
    const { battle } = this.#field;
    if (goal.kind !== "heading") return battle.ground.edgeNear(at, battle.forces[side].edge);
    return battle.ground.within(along(at, BEARINGS[goal.compass], goal.length ?? battle.kind(id).speed.road));
  }

  #escortPost({ goal }: MoveOrder, squad: Squad): Point | undefined {
    const field = this.#field;
    const charges =
      goal.kind === "escort" ? field.onTable(goal.party).filter((each) => !squad.members.includes(each)) : [];
    if (charges.length === 0) return undefined;
    // An escort gets between its charges and the nearest enemy, or else leads the way.
    const marches = charges.map(({ id }) => this.marches.get(id));
    const end = middleOf(charges.map(({ at }, index) => marches[index]?.path.at(-1) ?? at));
    const ahead = field.foes.nearest(end, 1)[0]?.at ?? marches.find((march) => march?.later[1])?.later[1];
    return ahead ? towards(end, ahead, Math.min(ESCORT_LEAD, distance(end, ahead) / 2)) : end;
  }

  #send(order: MoveOrder, members: readonly Element[], wanted: Point | undefined): void {
    const { battle } = this.#field;
    const via = order.goal.kind === "place" ? order.goal.via.map(({ at }) => battle.ground.nearestOpen(at)) : [];
    const aim = wanted && battle.ground.nearestOpen(wanted);
    const spread = spreadOf(members.length);
    const isThere = ({ at }: Element) => !aim || (via.length === 0 && distance(at, aim) <= spread);
    for (const { at } of members.filter(isThere)) this.#taken.add(at);
    if (!aim) return;
    const going = members.filter((element) => !isThere(element));
    for (const [kind, group] of groupedBy(going, ({ id }) => battle.kind(id))) {
      const ways = battle.ground.ways(kind.speed, order.goal.kind === "place" && order.goal.byRoad);
      this.#sendAlike(order, group, ways, [...via, aim], spread);
    }
  }

  /** One long route serves all the elements of a type; each then finds its own short one. */
  #sendAlike(order: MoveOrder, group: Element[], ways: Ways, stops: Point[], spread: number): void {
    const [first, aim] = [stops[0] as Point, stops.at(-1) as Point];
    group.sort((a, b) => distance(a.at, first) - distance(b.at, first));
    const legs = legsOf([(group[0] as Element).at, ...stops]).map(([from, to]) => ways.route(from, to));
    if (legs.includes(undefined)) return;
    const limitOf = (element: Element) => this.#limit(order, element);
    let left = Math.max(...group.map(limitOf));
    let passed = 0;
    for (; passed < stops.length - 1 && (legs[passed]?.effort ?? 0) <= left; passed++)
      left -= legs[passed]?.effort ?? 0;
    const { now, later } = ways.cut(legs[passed]?.path ?? [], left + HORIZON - 1);
    const beyond = [...later.slice(1), ...legs.slice(passed + 1).flatMap((leg) => leg?.path.slice(1) ?? [])];
    const onwards = [...now.slice(-1), ...beyond];
    const movesBeyond = Math.max(0, sumBy(legs.slice(passed), (leg) => leg?.effort ?? 0) - left - HORIZON + 1);
    // Units keep some elbow room, but one element sent to an exact spot may stand base to base with another.
    const neighbour = this.#taken.overlapped(aim);
    const exact = spread === 0 && beyond.length === 0 && (!neighbour || distance(neighbour, aim) >= BASE);
    const places = group.flatMap(() => {
      const place = exact ? aim : roomNear(this.#field.battle, now.at(-1) ?? aim, this.#taken);
      if (place) this.#taken.add(place);
      return place ?? [];
    });
    if (beyond.length > 0) for (const place of places) this.#taken.remove(place);
    // The hindmost choose first, so that nobody has far to go.
    const chosen = group.toReversed().map((element) => {
      const place = minBy(places, (at) => distance(at, element.at)) ?? aim;
      places.splice(places.indexOf(place), 1);
      return { element, place };
    });
    for (const { element, place } of chosen.reverse()) {
      const routes = legsOf([element.at, ...stops.slice(0, passed), place]).map(([from, to]) => ways.route(from, to));
      if (routes.includes(undefined) || distance(element.at, place) + passed === 0) continue;
      const whole = [element.at, ...routes.flatMap((route) => route?.path.slice(1) ?? [])];
      const cut = ways.cut(whole, limitOf(element));
      const short = cut.later.length > 0 || beyond.length > 0;
      const spaced = short ? this.#toRoom(cut.now, ways, limitOf(element)) : cut.now;
      const path = this.#roundTheEnemy(spaced, ways, limitOf(element));
      this.marches.set(element.id, {
        id: element.id,
        path,
        later:
          beyond.length > 0 ? [...(cut.later.length > 0 ? cut.later.slice(0, -1) : [place]), ...onwards] : cut.later,
        movesLeft: Math.max(0, sumBy(routes, (route) => route?.effort ?? 0) - limitOf(element)) + movesBeyond,
        end: beyond.length > 0 ? { at: aim, within: spread } : { at: place, within: spread / 2 },
        viaLeft: stops.length - 1 - passed,
      });
    }
  }

  /** Ends a stage of a longer journey at the nearest free place within reach, so that a column opens out. */
  #toRoom(path: Point[], ways: Ways, limit: number): Point[] {
    const { ground } = this.#field.battle;
    const end = path.at(-1) as Point;
    // A bend just before the end is not worth going round.
    const lead = dropRightWhile(path, (at, index) => index > 0 && distance(at, end) < ELEMENT_SPACING * 2);
    const [bend, left] = [lead.at(-1) as Point, limit - effortOf(ways, lead)];
    const inReach = (at: Point) =>
      distance(bend, at) * ways.going.easiest <= left && ground.isOpen(at) && ways.going.effort(bend, at) <= left;
    const at = firstThat(
      spiral(end, ELEMENT_SPACING / 2, ELEMENT_SPACING * 3),
      (spot) => this.#taken.hasRoom(spot) && (spot === end || inReach(spot)),
    );
    if (at) this.#taken.add(at);
    return !at || at === end ? path : [...lead, at];
  }

  /** Elements pass through friends, but never through an enemy. */
  #roundTheEnemy(path: Point[], ways: Ways, limit: number): Point[] {
    const { foes, battle } = this.#field;
    const barred = legsOf(path).some(([a, b]) =>
      foes.along(a, b, BASE).some(({ at }) => distanceToSegment(at, a, b) < BASE),
    );
    if (!barred) return path;
    const [from, end] = [path[0] as Point, path.at(-1) as Point];
    const bases = foes.around(from, limit / ways.going.easiest + BASE).map(({ at }) => at);
    const open = (at: Point) => battle.ground.isOpen(at);
    const fits = (at: Point) => open(at) && bases.every((base) => distance(base, at) >= BASE);
    const mover = { from, limit, fits, ways: ways.avoiding(bases, BASE, { from, limit, open }) };
    return reachNear(mover, end, spiral(end, BASE_RADIUS * 1.5, BASE * 4))?.path ?? [from];
  }
}
