import { sumBy } from "es-toolkit";
import type { Dice } from "../../tabletop/dice.ts";
import { distance, type Point } from "../../tabletop/geometry.ts";
import { Nearby } from "../../tabletop/nearby.ts";
import { enemyOf, type Side } from "../../tabletop/sides.ts";
import type { Battle } from "./battle.ts";
import { type Arc, BASE_RADIUS, bandAt, effectOf, isArmed, longestRange } from "./chart.ts";
import { reveal } from "./concealment.ts";
import type { Duties, Duty } from "./orders.ts";
import { type Attack, type Element, isOnTable, type Shot } from "./state.ts";
import { rangeTo, type Table } from "./table.ts";
import { bailOut } from "./transport.ts";

/** How much of a kill an immobilising hit is reckoned to be. */
export const IMMOBILISING_WORTH = 0.4;

/** Front and rear are 90° arcs. A firer on the line meets the thicker armour. */
export function arcFacing(battle: Battle, target: Element, from: Point): Arc {
  const { armour } = battle.kind(target.id);
  const radians = (target.facing * Math.PI) / 180;
  const ahead = (from.x - target.at.x) * Math.cos(radians) + (from.y - target.at.y) * Math.sin(radians);
  const end = ahead >= 0 ? "front" : "rear";
  const insideArc = Math.abs(ahead) - distance(from, target.at) * Math.SQRT1_2;
  if (Math.abs(insideArc) < 1e-6) return armour[end] >= armour.side ? end : "side";
  return insideArc > 0 ? end : "side";
}

export function inCover(battle: Battle, { id, at, dugIn }: Element): boolean {
  return dugIn || (!battle.kind(id).flies && battle.ground.inWoods(at));
}

export function attackOn(battle: Battle, target: Element, arc: Arc, chance: number, penetration: number): Attack {
  const armour = battle.kind(target.id).armour[arc];
  const effect = effectOf(penetration, armour, target.immobilised);
  return { target: target.id, to: target.at, chance, penetration, arc, armour, effect };
}

export interface Firer {
  id: number;
  at: Point;
}

/** The shot, if the target is in range. Sight is a separate question. `hasty` is after over half a move, or on overwatch. */
export function shotAt(battle: Battle, firer: Firer, target: Element, hasty: boolean): Shot | undefined {
  const range = rangeTo(firer.at, target);
  const band = bandAt(battle.kind(firer.id), range);
  if (!band) return undefined;
  const { modifiers, coverPenalty, hastePenalty, leastChance } = battle.rules;
  const cover = modifiers && inCover(battle, target) ? coverPenalty : 0;
  const haste = modifiers && hasty ? hastePenalty : 0;
  const chance = Math.max(band.hit - cover - haste, Math.min(leastChance, band.hit));
  const arc = arcFacing(battle, target, firer.at);
  const { to, penetration, armour, effect } = attackOn(battle, target, arc, chance, band.penetration);
  const [from, printed] = [firer.at, band.hit];
  return {
    firer: firer.id,
    from,
    target: target.id,
    to,
    range,
    band: band.range,
    printed,
    cover,
    haste,
    chance,
    penetration,
    arc,
    armour,
    effect,
  };
}

/** What destroying an element is worth: its points, and for a truck its delivery too. */
export function worthOf(battle: Battle, id: number): number {
  const kind = battle.kind(id);
  return kind.points + (isArmed(kind) ? 0 : (battle.depots[battle.unit(id).side]?.points ?? 0));
}

export function worthOfAll(battle: Battle, elements: readonly Element[]): number {
  return sumBy(elements, ({ id }) => worthOf(battle, id));
}

/** The points that an attack can be expected to cost the enemy. */
export function harmOf(battle: Battle, attack: Attack | undefined): number {
  if (!attack || attack.effect === "none") return 0;
  return (
    (attack.chance / 100) * worthOf(battle, attack.target) * (attack.effect === "destroyed" ? 1 : IMMOBILISING_WORTH)
  );
}

/** The shot most likely to do most harm. One that can do none is taken only if `regardless`. */
export function bestShot(
  battle: Battle,
  firer: Firer,
  targets: readonly Element[],
  hasty: boolean,
  regardless = false,
): Shot | undefined {
  const shots: { shot: Shot; harm: number }[] = [];
  for (const target of targets) {
    const shot = isOnTable(target) && !target.concealed ? shotAt(battle, firer, target, hasty) : undefined;
    const harm = harmOf(battle, shot);
    if (shot && (harm > 0 || regardless)) shots.push({ shot, harm });
  }
  return shots
    .sort((a, b) => b.harm - a.harm || a.shot.range - b.shot.range || a.shot.target - b.shot.target)
    .find(({ shot }) => battle.ground.sees(shot.from, shot.to))?.shot;
}

export function withinRange(battle: Battle, firer: Firer, foes: Nearby<Element>): Element[] {
  return foes.around(firer.at, longestRange(battle.kind(firer.id)) + BASE_RADIUS);
}

export function canFire(battle: Battle, element: Element): boolean {
  return isOnTable(element) && isArmed(battle.kind(element.id)) && !element.spent;
}

/** The share of its move that each element has used this turn. Those that stayed still are absent. */
export type Efforts = ReadonlyMap<number, number>;

export function isHasty(efforts: Efforts, id: number): boolean {
  return (efforts.get(id) ?? 0) > 0.5 + 1e-9;
}

/** The shot that an element takes in its own turn. */
export function chosenShot(table: Table, firer: Element, duty: Duty, foes: Nearby<Element>, hasty: boolean) {
  const { battle } = table;
  if (!canFire(battle, firer)) return undefined;
  const goal = duty.move?.goal;
  const order = duty.fire?.at ?? (goal?.kind === "attack" || goal?.kind === "flank" ? goal.party : undefined);
  if (order === "hold") return undefined;
  const waiting = firer.concealed || duty.lieLow || (goal?.kind === "dig in" && !firer.dugIn);
  if (order === undefined && waiting) return undefined;
  if (typeof order === "object") {
    const ordered = bestShot(battle, firer, table.among(order.ids), hasty, duty.fire !== undefined);
    if (ordered || firer.concealed) return ordered;
  }
  return bestShot(battle, firer, withinRange(battle, firer, foes), hasty);
}

export function hits(attack: Attack, roll: number): boolean {
  return roll <= attack.chance;
}

export function suffer(table: Table, attack: Attack, roll: number, dice: Dice): void {
  if (!hits(attack, roll)) return;
  const target = table.element(attack.target);
  if (attack.effect === "immobilised") target.immobilised = true;
  if (attack.effect !== "destroyed") return;
  Object.assign(target, { place: "destroyed", dugIn: false, onOverwatch: false, spent: false });
  bailOut(table, target, dice);
}

function shoot(table: Table, kind: "fired" | "overwatch", shot: Shot, dice: Dice): void {
  const roll = dice.roll(100, shot.firer);
  reveal(table, table.element(shot.firer), "fired");
  table.record({ kind, shot, roll });
  suffer(table, shot, roll, dice);
}

/** Each enemy on overwatch fires at its best target among those that moved. */
export function fireOnOverwatch(table: Table, moving: Side, efforts: Efforts, dice: Dice): void {
  const { battle } = table;
  const movers = Nearby.of(table.among([...efforts.keys()]));
  for (const watcher of table.standing(enemyOf(moving)).filter(({ onOverwatch }) => onOverwatch)) {
    const tempting = (mover: Element) =>
      !watcher.concealed || (shotAt(battle, watcher, mover, true)?.chance ?? 0) >= battle.rules.ambushChance;
    const shot = bestShot(battle, watcher, withinRange(battle, watcher, movers).filter(tempting), true);
    if (!shot) continue;
    Object.assign(watcher, { onOverwatch: false, spent: true });
    shoot(table, "overwatch", shot, dice);
  }
}

/** Each element fires in number order, so none wastes its shot on a target already destroyed. Returns who fired. */
export function openFire(table: Table, side: Side, duties: Duties, efforts: Efforts, dice: Dice): Set<number> {
  const fired = new Set<number>();
  let foes = Nearby.of(table.foesOf(side));
  for (const firer of table.standing(side)) {
    const duty = duties.get(firer.id) ?? {};
    const shot = chosenShot(table, firer, duty, foes, isHasty(efforts, firer.id));
    if (!shot) continue;
    const laden = table.passengers(table.element(shot.target));
    shoot(table, "fired", shot, dice);
    fired.add(firer.id);
    if (laden.some(isOnTable)) foes = Nearby.of(table.foesOf(side));
  }
  return fired;
}
