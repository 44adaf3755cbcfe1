import { Crowd, firstThat, spiral } from "../../tabletop/formations.ts";
import { type Point, point } from "../../tabletop/geometry.ts";
import { makeSquare } from "../../tabletop/grid.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Side } from "../../tabletop/sides.ts";
import { pointAt } from "../../tabletop/terrain.ts";
import { figureOf } from "./figures.ts";
import { FILE } from "./formation.ts";
import { locate, SHORE_MARGIN } from "./goals.ts";
import { BASE, inches, makeInches, RADIUS, ROMANS, TAPE, VIKINGS } from "./measures.ts";
import type { FigureOrder, Target } from "./orders.ts";
import type { Booty, Field } from "./state.ts";
import type { Table } from "./table.ts";

/** Each Leader of a side and where the scenario puts him, or else an even spread: along the shore, or in the Garrison. */
export function stations({ roster, forces, ground }: Table, side: Side): { leader: number; at: Point }[] {
  const { left, top, right, bottom } = ground.garrison.box;
  return roster
    .filter((figure) => figure.side === side && figure.role === "leader")
    .map(({ id }, index, { length }) => {
      const given = forces[side].leaders[index]?.at;
      const share = (index + 1) / (length + 1);
      const spread =
        side === VIKINGS
          ? point(ground.width * share, ground.waterline - SHORE_MARGIN)
          : point(left + (right - left) * share, top + (bottom - top) * (index % 2 === 0 ? 0.73 : 0.27));
      return { leader: id, at: given ? pointAt(given, TAPE.scale) : spread };
    });
}

/** Stands each figure as near his point as there is room, in the part of the table that his side starts in. */
function setDown(field: Field, side: Side, wishes: readonly { figure: number; at: Point; inBand: boolean }[]): void {
  const { ground, house, forces } = field.table;
  const crowd = new Crowd(BASE);
  const allowed = (at: Point) =>
    side === ROMANS
      ? ground.garrison.contains(at)
      : at.y >= ground.waterline - inches(house.beachDepth) && !ground.garrison.contains(at);
  const suits = (at: Point) => crowd.hasRoom(at) && ground.open(side, at) && allowed(at);
  for (const { figure, at: wanted, inBand } of wishes) {
    const at =
      (inBand ? firstThat(spiral(wanted, FILE - 1, FILE, -90), suits) : undefined) ??
      firstThat(spiral(wanted, RADIUS / 2, ground.width, -90), suits);
    if (!at) throw new Refusal(`There is too little room for all the ${forces[side].name} to deploy.`);
    crowd.add(at);
    Object.assign(figureOf(field, figure), { place: "ashore", at });
  }
}

function setDownBands(field: Field, side: Side, posts: Map<number, Point>, alone = new Map<number, Point>()): void {
  const wish = (figure: number, at: Point, inBand: boolean) => ({ figure, at: alone.get(figure) ?? at, inBand });
  const leaders = [...posts].map(([leader, at]) => wish(leader, at, false));
  const men = [...posts].flatMap(([leader, at]) =>
    (field.table.bands.get(leader) ?? []).map((man) => wish(man, at, true)),
  );
  const exactFirst = [...leaders, ...men].sort((a, b) => Number(alone.has(b.figure)) - Number(alone.has(a.figure)));
  setDown(field, side, exactFirst);
}

export function garrisonRomans(field: Field): void {
  setDownBands(field, ROMANS, new Map(stations(field.table, ROMANS).map(({ leader, at }) => [leader, at])));
}

/** Vikings start anywhere on the shoreline. A band with no order goes where the scenario suggests. */
export function landVikings(field: Field, orders: readonly (FigureOrder & { kind: "deploy" })[]): void {
  const posts = new Map(stations(field.table, VIKINGS).map(({ leader, at }) => [leader, at]));
  const alone = new Map<number, Point>();
  for (const { who, target } of orders) {
    const at = landing(field, target, posts);
    const { waterline } = field.table.ground;
    const exact = typeof target === "object" && "exact" in target && target.exact;
    if (who.leader !== undefined)
      posts.set(who.leader, exact ? at : point(at.x, Math.min(at.y, waterline - SHORE_MARGIN)));
    for (const figure of who.figures) alone.set(figure, at);
  }
  setDownBands(field, VIKINGS, posts, alone);
}

/** A place means the shore below it. A square or a point must be on the beach, or out to sea. */
function landing(field: Field, target: Target, posts: ReadonlyMap<number, Point>): Point {
  const { ground, house, grid } = field.table;
  if (typeof target === "string") throw new Refusal("Say where on the shore: a square, or the place to land below.");
  const at = ("figure" in target && posts.get(target.figure)) || locate(field, VIKINGS, target, ground.gate);
  const shore = point(at.x, ground.waterline - SHORE_MARGIN);
  if (!("text" in target)) return shore;
  const inland = ground.waterline - at.y;
  if (inland <= inches(house.beachDepth)) return point(at.x, Math.min(at.y, ground.waterline - RADIUS));
  throw new Refusal(
    `${target.text} is ${makeInches(inland)} from the water, and raiders land within ${house.beachDepth}″ of it. Try ${makeSquare(grid, shore)}.`,
  );
}

/** A place's booty stands close enough together for one man to reach it all. */
export function layOutBooty({ scenario, ground }: Table): Booty[] {
  return scenario.places.flatMap(({ at, princess, slaves, cattle }) => {
    const spots = [...spiral(pointAt(at, TAPE.scale), BASE - 1, 3 * BASE, 90)].filter((spot) =>
      ground.open(VIKINGS, spot),
    );
    const kinds = [
      ...Array<Booty["kind"]>(Number(princess)).fill("princess"),
      ...Array<Booty["kind"]>(slaves).fill("slave"),
      ...Array<Booty["kind"]>(cattle).fill("cattle"),
    ];
    return kinds.map((kind, index): Booty => ({ kind, place: "loose", at: spots[index] ?? pointAt(at, TAPE.scale) }));
  });
}
