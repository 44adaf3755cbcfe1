import { minBy } from "es-toolkit";
import { between, distance, distanceToSegment, legsOf, type Point } from "../../tabletop/geometry.ts";
import { Nearby } from "../../tabletop/nearby.ts";
import { SIDES } from "../../tabletop/sides.ts";
import type { Battle } from "./battle.ts";
import { BASE_RADIUS } from "./chart.ts";
import type { Element, EventOf } from "./state.ts";
import { rangeTo, type Table } from "./table.ts";

/** How often along a concealed element's route the enemy gets a look. */
const GLIMPSE = 15;

export function reveal(table: Table, element: Element, why: EventOf<"revealed">["why"]): void {
  if (!element.concealed) return;
  for (const each of [element, ...table.passengers(element)]) each.concealed = false;
  table.record({ kind: "revealed", id: element.id, at: element.at, why });
}

export function isSeen(battle: Battle, at: Point, by: readonly Element[]): boolean {
  const sees = (watcher: Element) => battle.ground.sees(watcher.at, at);
  // The nearest is the likeliest to see it, and the cheapest to ask.
  const nearest = minBy(by, (watcher) => distance(watcher.at, at));
  return nearest !== undefined && (sees(nearest) || by.some(sees));
}

/** A concealed element's path from where an enemy first sees it or has it too near, if one does. */
export function sightedPart(battle: Battle, path: readonly Point[], foes: readonly Element[]): Point[] | undefined {
  const noticed = (at: Point) =>
    foes.some((foe) => rangeTo(foe.at, { at }) <= battle.rules.spottingRange) || isSeen(battle, at, foes);
  for (const [index, [from, to]] of legsOf(path).entries()) {
    const looks = Math.ceil(distance(from, to) / GLIMPSE);
    for (let look = 1; look <= looks; look++) {
      const at = between(from, to, look / looks);
      if (noticed(at)) return [at, ...path.slice(index + 1)];
    }
  }
  return undefined;
}

/** Where a move is halted by coming too near a concealed enemy, if it is. */
export function stumble(battle: Battle, path: readonly Point[], lurkers: Nearby<Element>) {
  const { spottingRange } = battle.rules;
  const reach = spottingRange + BASE_RADIUS + 1;
  for (const [index, [from, to]] of legsOf(path).entries()) {
    const near = lurkers.along(from, to, reach).filter(({ at }) => distanceToSegment(at, from, to) <= reach);
    const length = near.length > 0 ? Math.ceil(distance(from, to)) : 0;
    for (let step = 1; step <= length; step++) {
      const at = between(from, to, step / length);
      const found = near.filter((lurker) => rangeTo(at, lurker) <= spottingRange);
      if (found.length > 0) return { path: [...path.slice(0, index + 1), at], found };
    }
  }
  return undefined;
}

/** Reveals every concealed element that has an enemy too near, however it got there. */
export function revealTheNear(table: Table): void {
  const { spottingRange } = table.battle.rules;
  for (const side of SIDES) {
    const lurkers = table.standing(side).filter(({ concealed }) => concealed);
    if (lurkers.length === 0) continue;
    const foes = Nearby.of(table.foesOf(side));
    for (const lurker of lurkers) {
      const [nearest] = foes.nearest(lurker.at, 1);
      if (nearest && rangeTo(nearest.at, lurker) <= spottingRange) reveal(table, lurker, "found");
    }
  }
}
