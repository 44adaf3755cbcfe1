import { partition, sortBy } from "es-toolkit";
import { distance, type Point, point, range } from "../../tabletop/geometry.ts";
import { SIDES, type Side } from "../../tabletop/sides.ts";
import { listed } from "../../tabletop/words.ts";
import { type Distance, inches, RADIUS, TOUCHING } from "./measures.ts";
import type { Field, Figure } from "./state.ts";

export function figureOf(field: Field, id: number): Figure {
  const figure = field.figures[id];
  if (!figure) throw new Error(`There is no figure ${id}.`);
  return figure;
}

export function figuresOf(field: Field, ids: readonly number[]): Figure[] {
  return ids.map((id) => figureOf(field, id));
}

export function idsOf(figures: readonly Figure[]): number[] {
  return figures.map(({ id }) => id);
}

/** The deck counts. */
export function onTable({ place }: Figure): boolean {
  return place === "ashore" || place === "deck";
}

export function forceOf(field: Field, side: Side, place: Figure["place"]): Figure[] {
  return field.figures.filter((figure) => figure.side === side && figure.place === place);
}

/** Those on the table who take orders, which the crew does not. */
export function troopsOf(field: Field, side: Side): Figure[] {
  return field.figures.filter((figure) => figure.side === side && onTable(figure) && figure.role !== "crew");
}

export function leadersOf(field: Field, side: Side): Figure[] {
  return field.figures.filter((figure) => figure.role === "leader" && figure.side === side && onTable(figure));
}

/** The point of the hull nearest to somewhere. */
export function hullNear({ table, ship }: Field, at: Point): Point {
  const half = inches(table.house.shipLength) / 2;
  const middle = ship?.x ?? at.x;
  const x = Math.min(Math.max(at.x, middle - half, 0), middle + half, table.ground.width);
  return point(x, table.ground.waterline);
}

/** Where a figure is measured from or to. The deck is one place, as long as the hull. */
export function standing(field: Field, figure: Figure, towards: Point): Point {
  return figure.place === "deck" ? hullNear(field, towards) : figure.at;
}

/** From the centre of one figure to the nearest edge of the other's base. */
export function reach(field: Field, from: Figure, to: Figure): Distance {
  return range(standing(field, from, to.at), standing(field, to, from.at), to.place === "deck" ? 0 : RADIUS);
}

/** On deck, everyone touches every enemy. */
export function touching(a: Figure, b: Figure): boolean {
  if (Math.abs(a.at.y - b.at.y) > TOUCHING || a.place !== b.place) return false;
  return a.place === "deck" || (a.place === "ashore" && distance(a.at, b.at) <= TOUCHING);
}

export function inMelee(field: Field, figure: Figure): boolean {
  for (const other of field.figures) if (other.side !== figure.side && touching(figure, other)) return true;
  return false;
}

/** "Eric", "Viking 7", "Eric with Vikings 7 and 9": in a sentence, a bare number would read as a count. */
export function called({ table }: Field, ...figures: readonly Figure[]): string {
  const [men, named] = partition(sortBy(figures, ["id"]), ({ role }) => role === "man" || role === "archer");
  const numbered = SIDES.flatMap((side) => {
    const numbers = men.filter((man) => man.side === side).map(({ name }) => name);
    const { one, name } = table.forces[side];
    return numbers.length > 0 ? `${numbers.length > 1 ? name : one} ${listed(numbers)}` : [];
  });
  const names = named.map(({ name }) => name);
  if (men.length > 1 && names.length > 0) return `${listed(names)} with ${listed(numbered)}`;
  return listed([...names, ...numbered]);
}

/** Why a figure is not on the table: "Eric is in the Rally Zone". */
export function whereabouts({ name, place }: Figure): string {
  const words = {
    waiting: "has not landed yet",
    ashore: "is on the table",
    deck: "is aboard",
    rally: "is in the Rally Zone",
    prisoner: "is a prisoner",
    dead: "is dead",
    gone: "has left the game",
  };
  return `${name} ${words[place]}`;
}
