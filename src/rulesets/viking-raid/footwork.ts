import { Crowd, type Mover, reachNear, spiral } from "../../tabletop/formations.ts";
import { distance, type Point, point, samePoint } from "../../tabletop/geometry.ts";
import type { Ways } from "../../tabletop/routes.ts";
import { enemyOf, type Side } from "../../tabletop/sides.ts";
import { forceOf, hullNear, inMelee } from "./figures.ts";
import { BASE, type Distance, inches, RADIUS, TOUCHING } from "./measures.ts";
import { type Move, speedOf } from "./moving.ts";
import { canBoardFrom, roomOnDeck } from "./ship.ts";
import type { Field, Figure } from "./state.ts";

/** Where a man who is not attacking stops short of the enemy, so that nobody mistakes it for contact. */
const WARY = BASE + inches(0.5);

/** A move found for one figure, not yet booked. */
export type Stride = Pick<Move, "path" | "later">;

/** Finds moves for one side's figures, one after another, each round the enemy and clear of those already placed. */
export class Footwork {
  readonly field: Field;
  readonly side: Side;
  readonly #enemies: Point[];
  readonly #crowd: Crowd;
  readonly #moves = new Map<number, Move>();
  /** Archers ordered to shoot, who may move only half. */
  readonly #shooters: ReadonlySet<number>;
  readonly #ways = new Map<number, Ways>();

  /** The `movers` are lifted off the table until each is booked. */
  constructor(field: Field, side: Side, movers: readonly Figure[], shooters: ReadonlySet<number>) {
    this.field = field;
    this.side = side;
    this.#shooters = shooters;
    this.#enemies = forceOf(field, enemyOf(side), "ashore").map(({ at }) => at);
    const still = field.figures.filter((figure) => figure.place === "ashore" && !movers.includes(figure));
    this.#crowd = new Crowd(
      BASE,
      still.map(({ at }) => at),
    );
  }

  get moves(): Move[] {
    return [...this.#moves.values()].filter(({ path, boards }) => path.length > 1 || boards);
  }

  allowance(figure: Figure): Distance {
    return speedOf(figure) / (this.#shooters.has(figure.id) ? 2 : 1);
  }

  /** Where a booked figure ends. */
  endOf(figure: Figure): Point {
    return this.#moves.get(figure.id)?.path.at(-1) ?? figure.at;
  }

  /** Books a move. With none, the figure keeps his place. */
  book(figure: Figure, leader: Figure | undefined, stride?: Stride, boards = false): void {
    const { path, later } = stride ?? { path: [figure.at], later: [] };
    this.#moves.set(figure.id, { figure: figure.id, leader: leader?.id ?? null, path, boards, later });
    if (this.#takesRoom(figure)) this.#crowd.add(this.endOf(figure));
  }

  unbook(figure: Figure): void {
    if (this.#takesRoom(figure)) this.#crowd.remove(this.endOf(figure));
    this.#moves.delete(figure.id);
  }

  /** Whether a base could end here. Only an attacker may touch the enemy. */
  fits(at: Point, contact = false): boolean {
    return this.#crowd.hasRoom(at) && this.#clear(at, contact ? BASE : WARY);
  }

  /** As far towards a point as the move allows, or as near to that as there is room. */
  approach(figure: Figure, wanted: Point, limit = this.allowance(figure), exact = false): Stride | undefined {
    const { ground } = this.field.table;
    const aim = ground.nearestOpen(this.side, wanted);
    const contact = exact && !inMelee(this.field, figure);
    const mover = this.#mover(figure, aim, limit, (at) => this.fits(at, contact && samePoint(at, aim)));
    const ways = ground.ways[this.side];
    const way = ways.route(mover.from, aim)?.path ?? [mover.from, aim];
    const { now, later } = ways.cut(way, limit);
    const end = now.at(-1) ?? mover.from;
    const rest = later.slice(1);
    const unhindered = now.every(
      (at, index) => index === 0 || mover.ways.going.effort(now[index - 1] ?? at, at) < Infinity,
    );
    const path = unhindered && mover.fits(end) ? now : reachNear(mover, end, spiral(end, RADIUS * 0.7, limit))?.path;
    const last = path?.at(-1);
    if (!path || !last || (samePoint(last, mover.from) && figure.place === "ashore")) return undefined;
    return { path: path.length > 1 ? path : [last, last], later: rest.length > 0 ? [last, ...rest] : [] };
  }

  /** A move to one of these spots, if any can be reached: the nearest to `ideal`. Only a charge has one, and may touch the enemy. */
  reach(figure: Figure, spots: readonly Point[], ideal?: Point): Stride | undefined {
    const [first] = spots;
    if (!first) return undefined;
    const limit = this.allowance(figure);
    const mover = this.#mover(figure, first, limit, (at) => this.fits(at, ideal !== undefined));
    const aim = ideal ?? mover.from;
    const near = spots
      .filter((at) => distance(at, mover.from) <= limit)
      .sort((a, b) => distance(a, aim) - distance(b, aim));
    const route = reachNear(mover, aim, near);
    return route && { path: route.path, later: [] };
  }

  /** A move that ends near enough to board. Friends do not crowd him out, as he does not stay there. */
  board(figure: Figure): Stride | undefined {
    const { field, side } = this;
    const boarding = [...this.#moves.values()].filter(({ boards }) => boards).length;
    const opposed = forceOf(field, enemyOf(side), "deck").length > 0;
    if (boarding >= roomOnDeck(field, side) || (opposed && inMelee(field, figure))) return undefined;
    if (canBoardFrom(field, figure.at)) return { path: [figure.at], later: [] };
    const hull = hullNear(field, figure.at);
    const reach = inches(field.table.house.boardingReach);
    const limit = this.allowance(figure);
    if (distance(hull, figure.at) > limit + reach) return undefined;
    const spots = [
      ...spiral(hull, (reach - 1) / 3, reach),
      ...[-4, -3, -2, -1, 0, 1, 2, 3, 4].map((step) => point(hull.x + step * BASE, hull.y - reach)),
    ]
      .filter((at) => canBoardFrom(field, at))
      .sort((a, b) => distance(a, figure.at) - distance(b, figure.at));
    const mover = this.#mover(figure, hull, limit, (at) => this.#clear(at, TOUCHING + 1));
    const route = reachNear(mover, figure.at, spots);
    return route && { path: route.path, later: [] };
  }

  #takesRoom(figure: Figure): boolean {
    const move = this.#moves.get(figure.id);
    return move !== undefined && !move.boards && (figure.place === "ashore" || move.path.length > 1);
  }

  #clear(at: Point, gap: Distance): boolean {
    return this.#enemies.every((enemy) => distance(enemy, at) >= gap) && this.field.table.ground.open(this.side, at);
  }

  /** Leaving the deck is a move from the waterline. */
  #mover(figure: Figure, aim: Point, limit: Distance, fits: Mover["fits"]): Mover {
    const { ground } = this.field.table;
    const from = figure.place === "deck" ? hullNear(this.field, aim) : figure.at;
    let ways = figure.place === "deck" ? undefined : this.#ways.get(figure.id);
    if (!ways) {
      const open = (at: Point) => ground.open(this.side, at);
      ways = ground.ways[this.side].avoiding(this.#enemies, BASE, { from, limit: speedOf(figure), open });
      this.#ways.set(figure.id, ways);
    }
    return { from, limit, ways, fits };
  }
}
