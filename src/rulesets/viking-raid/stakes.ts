import { distance, type Point } from "../../tabletop/geometry.ts";
import { type BySide, bySide, type Side } from "../../tabletop/sides.ts";
import { fading, rising, saturating } from "../../tabletop/traits.ts";
import { pointsFor } from "./booty.ts";
import { figureOf, hullNear, leadersOf, standing, troopsOf } from "./figures.ts";
import { commanderOf } from "./leaders.ts";
import { BASE, inches, ROMANS, VIKINGS } from "./measures.ts";
import { speedOf } from "./moving.ts";
import type { Figure } from "./state.ts";
import type { RaidView } from "./view.ts";

/** Something still to be won or lost: a piece of booty that may reach the ship, or a man who may escape the last stand. */
export interface Stake {
  /** The booty's index, or the man's id. */
  id: number;
  kind: "carried" | "loose" | "held" | "ashore" | "abandoned";
  points: number;
  /** What bears on it, each above zero where it helps the Vikings. */
  traits: Record<string, number>;
}

const MOVE = inches(8);
/** In moves. A figure further off than this has no bearing on a stake. */
const FAR = 6;
const USUAL_MASS_CARD = 2.5;

/** From 1 to 0 as `moves` passes `limit`. */
const within = (moves: number, limit: number) => rising(12 * (limit - moves));

export function massPoints({ eye, own, massCardsHeld }: RaidView, side: Side): number {
  return own && eye === side ? own.mass.reduce((sum, card) => sum + card, 0) : massCardsHeld[side] * USUAL_MASS_CARD;
}

/** The Vikings' turns before the tide, or once the ship has gone, the Romans' turns of the last stand. */
export function turnsLeft({ table: { house }, ship, turn, toAct, lastStand }: RaidView): number {
  if (ship?.sailed) return house.lastStandTurns - lastStand;
  return Math.max(ship ? 1 : 2, house.tideTurn - turn + Number(toAct === VIKINGS));
}

interface Mover {
  figure: Figure;
  speed: number;
  led: boolean;
  /** About the chance that he can be activated in his side's next turn. */
  ready: number;
}

function moversOf(view: RaidView, side: Side): Mover[] {
  const leaders = leadersOf(view, side);
  const hand = view.eye === side ? view.own?.leaders : undefined;
  const byMass = 0.6 * saturating(massPoints(view, side), 6);
  return troopsOf(view, side).map((figure) => {
    const leader = figure.role === "leader" ? figure : commanderOf(view, figure, leaders);
    const byCard = !leader ? 0 : hand ? Number(hand.includes(leader.id)) : Math.min(1, 2.6 / leaders.length);
    return { figure, speed: speedOf(figure), led: leader !== undefined, ready: byCard + (1 - byCard) * byMass };
  });
}

/** How all the stakes of one position stand. */
export class Outlook {
  readonly #view: RaidView;
  readonly #movers: BySide<Mover[]>;
  readonly #turns: number;

  constructor(view: RaidView) {
    this.#view = view;
    this.#movers = bySide((side) => moversOf(view, side));
    this.#turns = turnsLeft(view);
  }

  /** The moves that a side's nearest figure needs to reach a point, and the men who could in one move, two or a few. */
  pressure(side: Side, at: Point) {
    const found = { moves: FAR, now: 0, soon: 0, later: 0 };
    for (const { figure, speed, led, ready } of this.#movers[side]) {
      const moves = Math.max(0, distance(standing(this.#view, figure, at), at) - BASE) / speed;
      if (moves >= FAR) continue;
      const weight = led ? 1 : 0.4;
      found.moves = Math.min(found.moves, moves);
      found.now += ready * within(moves, 1) ** 2;
      found.soon += (weight + ready) * 0.5 * fading(moves * moves, 4) ** 2;
      found.later += weight * fading(moves, 3) ** 2;
    }
    return found;
  }

  stakes(): Stake[] {
    const view = this.#view;
    const sailed = view.ship?.sailed === true;
    const men = this.#movers[VIKINGS]
      .filter(({ figure }) => figure.place === "ashore")
      .map((mover): Stake => {
        const { id, at } = mover.figure;
        const held = sailed ? view.booty.filter(({ escort }) => escort === id) : [];
        const points = view.table.house.lastStandValue + pointsFor(view, held);
        return { id, kind: sailed ? "abandoned" : "ashore", points, traits: this.#traits(at, mover) };
      });
    if (sailed) return men;
    // Booty lies in heaps, and one piece stands for the rest of its heap.
    const heaps: { at: Point; traits: Stake["traits"] }[] = [];
    const traitsAt = (at: Point) => {
      const heap = heaps.find((each) => distance(each.at, at) <= BASE) ?? { at, traits: this.#traits(at) };
      if (!heaps.includes(heap)) heaps.push(heap);
      return heap.traits;
    };
    const booty = view.booty.flatMap((item, id): Stake[] => {
      if (item.place === "aboard") return [];
      const escort = item.escort === undefined ? undefined : figureOf(view, item.escort);
      const carrier = men.find((man) => man.id === item.escort);
      const at = escort?.at ?? item.at;
      const kind = carrier ? "carried" : escort || view.table.ground.garrison.contains(at) ? "held" : "loose";
      return [{ id, kind, points: pointsFor(view, [item]), traits: carrier?.traits ?? traitsAt(at) }];
    });
    return [...booty, ...men];
  }

  /** The way from a point to the ship, in moves. Before it comes, it is expected half-way to the middle of the shore. */
  #wayHome(at: Point, speed: number) {
    const { ship, table } = this.#view;
    const length = inches(table.house.shipLength);
    const reach = inches(table.house.boardingReach);
    const inland = table.ground.waterline - at.y;
    const along = ship ? Math.abs(hullNear(this.#view, at).x - at.x) : Math.abs(at.x - table.ground.width / 2) / 2;
    const astern = along > 0 && ship?.heading === (at.x < (ship?.x ?? 0) ? "east" : "west");
    const moves = (across: number) => Math.max(0, Math.sqrt(inland ** 2 + across ** 2) - reach) / speed;
    return {
      shore: moves(0),
      ship: ship ? moves(along) : 4,
      rowing: along / length,
      astern,
      // The ship rows to meet him.
      meeting: moves(along / 2.2) + Number(astern) / 2 + Number(!ship),
    };
  }

  #traits(at: Point, mover?: Mover): Record<string, number> {
    const view = this.#view;
    const turns = this.#turns;
    const romans = this.pressure(ROMANS, at);
    const vikings = this.pressure(VIKINGS, at);
    const romansNext = Number(view.toAct === ROMANS);
    const home = this.#wayHome(at, mover?.speed ?? MOVE);
    const fetching = mover ? 0 : vikings.moves + 1;
    const needed = fetching + home.meeting + 0.5;
    const ready = mover?.ready ?? Math.min(1, vikings.now);
    const strike = saturating(romans.now, 1.5);
    const hunt = saturating(romans.soon, 4);
    const exposure = saturating(needed, 2);
    const afloat = Number(!view.ship?.sailed);
    return {
      for: 1,
      against: -1,
      "time left": Math.log(turns),
      "time for the Romans": -Math.log(turns),
      "too late": -afloat * rising(3 * (needed - turns)),
      "short of time": -afloat * Math.min(2, needed / turns),
      "long overdue": -afloat * Math.min(3, Math.max(0, needed - turns)),
      "no ship yet": -Number(!view.ship),
      "far from the shore": -afloat * home.shore,
      "far from the ship": -afloat * Math.sqrt(home.ship),
      "far to row": -afloat * home.rowing,
      "astern of the ship": -afloat * Number(home.astern),
      "a move from the ship": afloat * within(home.ship, 1),
      "a move from the ship, and ready": afloat * within(home.ship, 1) * ready,
      "a move from the ship, and next": afloat * within(home.ship, 1) * (1 - romansNext),
      "a move from the shore": afloat * within(home.shore, 1),
      "Vikings far off": -fetching,
      "Vikings at hand": saturating(vikings.now, 1),
      "Vikings near": saturating(vikings.soon, 4),
      "Vikings about": saturating(vikings.later, 6),
      "guarded from the Romans near": hunt * saturating(vikings.soon, 4),
      ready,
      led: Number(mover?.led === true),
      "a Leader": Number(mover?.figure.role === "leader"),
      "Viking Mass Movement": saturating(massPoints(view, VIKINGS), 6),
      "Roman Mass Movement": -saturating(massPoints(view, ROMANS), 6) * saturating(romans.later, 3),
      "in melee": -within(romans.moves, 0.1),
      "Romans far off": Math.min(4, romans.moves),
      "Romans in time": -rising(2 * (turns * (afloat ? 0.6 : 1) - romans.moves)),
      "Romans at hand": -strike,
      "Romans at hand, and next": -strike * romansNext,
      "Romans near": -hunt,
      "Romans near, with far to go": -hunt * exposure,
      "Romans about, with far to go": -saturating(romans.later, 6) * exposure,
      "Romans next": -romansNext,
      "Vikings next": romansNext - 1,
    };
  }
}
