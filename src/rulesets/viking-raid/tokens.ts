import { Crowd, firstThat, spiral } from "../../tabletop/formations.ts";
import { type Point, point } from "../../tabletop/geometry.ts";
import type { Badge, Colour, Icon, Label, Ring, Token, TokenShape } from "../../tabletop/scene.ts";
import type { BySide } from "../../tabletop/sides.ts";
import { bootyAboard, escortedBy, pointsFor } from "./booty.ts";
import { isAlight } from "./fires.ts";
import { zoneOfControl } from "./leaders.ts";
import { BASE, inches, RADIUS, ROMANS, VIKINGS } from "./measures.ts";
import type { BootyKind } from "./orders.ts";
import { beached } from "./ship.ts";
import type { Field, Figure } from "./state.ts";

export const COLOURS: BySide<Colour> = ["#1c5cb8", "#c02a1d"];
export const SHAPES: BySide<TokenShape> = ["circle", "square"];
export const GOLD = "#f6c445";
export const INK = "#231d16";
const IVORY = "#fbf3de";

const BOOTY_ICONS: Record<BootyKind, Icon> = { princess: "crown", slave: "slave", cattle: "cow", prisoner: "chains" };

export function helmetOf({ table }: Field, { side }: Pick<Figure, "side">): Icon {
  return `${table.forces[side].helmet}-helmet`;
}

function figureToken(field: Field, figure: Figure, at: Point): Token {
  const { side, role, name, mounted, wounds } = figure;
  const booty = escortedBy(field, figure);
  const dearest = booty.find(({ kind }) => kind === "princess") ?? booty[0];
  const badges: Badge[] = [
    ...(wounds > 0 ? [{ text: String(wounds), fill: "#7a0c0c", ink: "#ffffff" }] : []),
    ...(role === "archer" ? [{ icon: "bow", fill: INK, ink: "#ffffff" }] : []),
    ...(dearest ? [{ icon: BOOTY_ICONS[dearest.kind], fill: GOLD, ink: INK }] : []),
    ...(booty.length > 1 ? [{ text: `×${booty.length}`, fill: GOLD, ink: INK }] : []),
    ...(mounted ? [{ icon: "horse", fill: IVORY, ink: INK }] : []),
  ];
  const face = role === "leader" ? { icon: helmetOf(field, figure), rim: GOLD } : { text: name };
  return { at, radius: RADIUS, shape: SHAPES[side], fill: COLOURS[side], badges, ...face };
}

/** Where each figure on the table is drawn. Those on deck stand in a row on the water below the ship. */
function drawnAt(field: Field): Map<Figure, Point> {
  const { grid, ground } = field.table;
  const places = new Map(field.figures.filter(({ place }) => place === "ashore").map((figure) => [figure, figure.at]));
  const aboard = field.figures
    .filter(({ place, role }) => place === "deck" && role !== "crew")
    .sort((a, b) => a.side - b.side);
  const step = Math.min(BASE + 3, grid.width / (aboard.length + 1));
  const length = step * aboard.length;
  const left = Math.min(Math.max((field.ship?.x ?? 0) - length / 2, 0), grid.width - length);
  const y = Math.min(ground.waterline + inches(6), grid.height - RADIUS - 2);
  for (const [index, figure] of aboard.entries()) places.set(figure, point(left + step * (index + 0.5), y));
  return places;
}

/** Everything that stands on the table. */
export function pieces(field: Field): { rings: Ring[]; tokens: Token[]; labels: Label[] } {
  const places = drawnAt(field);
  const leaders = [...places].filter(([{ role }]) => role === "leader");
  const ship = shipPieces(field);
  return {
    rings: leaders
      .filter(([{ place }]) => place === "ashore")
      .map(([leader, at]) => ({
        at,
        radius: zoneOfControl(leader),
        colour: COLOURS[leader.side],
        dashed: leader.side === ROMANS,
        filled: true,
      })),
    tokens: [
      ...fireTokens(field),
      ...ship.tokens,
      ...looseBooty(field, places.values()),
      ...[...places].map(([figure, at]) => figureToken(field, figure, at)),
    ],
    labels: [
      ...leaders.map(([{ name, side }, at]) => ({
        at,
        text: name,
        fill: COLOURS[side],
      })),
      ...ship.labels,
    ],
  };
}

/** Booty has no base, so a piece that would be hidden is drawn beside whatever covers it. */
function looseBooty(field: Field, figures: Iterable<Point>): Token[] {
  const crowd = new Crowd(BASE - 3, figures);
  return field.booty
    .filter(({ place }) => place === "loose")
    .map(({ kind, at: lying }) => {
      const at = firstThat(spiral(lying, RADIUS / 2, 2 * BASE), (spot) => crowd.hasRoom(spot)) ?? lying;
      crowd.add(at);
      const fill = kind === "princess" ? GOLD : IVORY;
      return { at, radius: RADIUS * 0.92, shape: "hexagon", fill, ink: INK, rim: INK, icon: BOOTY_ICONS[kind] };
    });
}

function fireTokens(field: Field): Token[] {
  return field.table.ground.buildings
    .filter(({ index }) => isAlight(field, index))
    .map(({ region }) => ({ at: region.middle, radius: inches(1.9), shape: "none", icon: "fire", fill: "#ff6a13" }));
}

function shipPieces(field: Field): { tokens: Token[]; labels: Label[] } {
  const ship = beached(field);
  if (!ship) return { tokens: [], labels: [] };
  const at = point(ship.x, field.table.ground.waterline + inches(2));
  const radius = inches(field.table.house.shipLength) / 2;
  const crew = field.figures.filter(({ role, place }) => role === "crew" && place === "deck").length;
  const fill = COLOURS[VIKINGS];
  const heading = ship.heading ? ` · heading ${ship.heading}` : "";
  return {
    tokens: [{ at, radius, shape: "none", fill, model: "longship", facing: ship.heading === "west" ? 180 : 0 }],
    labels: [{ at, text: `${pointsFor(field, bootyAboard(field))} VP · ${crew} crew${heading}`, fill }],
  };
}
