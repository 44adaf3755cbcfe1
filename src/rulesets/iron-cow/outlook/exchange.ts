import { clamp, compact, sumBy } from "es-toolkit";
import { along, bearing, distance, type Point, towards } from "../../../tabletop/geometry.ts";
import { remembered } from "../../../tabletop/remembered.ts";
import { bySide, type Side } from "../../../tabletop/sides.ts";
import type { Battle, Kind } from "../battle.ts";
import { ARCS, BASE_RADIUS, effectOf } from "../chart.ts";
import { IMMOBILISING_WORTH } from "../fire.ts";
import type { Troop } from "./troops.ts";

/** How far round from a target's front a firer must be, to be safely in each arc. */
const DEGREES_ROUND = { front: 0, side: 50, rear: 140 };
/** A troop's elements are spread out, so some get there when its middle would need this many moves. */
const FURTHEST = 1.25;
/** What is left of a shot when sight of the target is blocked from the side that the firer comes from. */
const SCREENED = 0.5;
/** The share of its own worth that a troop must expect to destroy, to move for a shot, and to break cover. */
const WORTH_MOVING = 0.1;
const WORTH_SPRINGING = 0.7;

/** A range band and an arc from which one type harms another. */
interface Weakness {
  range: number;
  degrees: number;
  hit: number;
  destroys: boolean;
}

/** Longest range first. */
const weaknessesTo = remembered((firer: Kind) =>
  remembered((target: Kind): Weakness[] =>
    firer.bands.toReversed().flatMap(({ range, hit, penetration }) =>
      ["immobilised", "destroyed"].flatMap((effect) => {
        const arc = ARCS.find((each) => effectOf(penetration, target.armour[each], false) === effect);
        const destroys = effect === "destroyed";
        return arc ? { range: range + BASE_RADIUS, degrees: DEGREES_ROUND[arc], hit, destroys } : [];
      }),
    ),
  ),
);

/** A troop in an exchange of fire. Its numbers are fractions, as every shot does its average harm. */
export interface Fighter {
  troop: Troop;
  at: Point;
  facing: number;
  moved: boolean;
  exposed: boolean;
  left: number;
  /** The share of its guns that is still on overwatch. */
  watching: number;
  /** The elements that it would lose if every enemy in reach chose it, and if none moved to do so. */
  menace: number;
  underFire: number;
}

interface Attack {
  target: Fighter;
  /** For each gun, at best and without moving. */
  kills: number;
  standing: number;
  effort: number;
  weakness: Weakness;
}

/** How much the ground slows a troop on its way to another, and what it hides. */
function lieOfTheLand({ ground }: Battle, firer: Fighter, target: Fighter) {
  if (firer.moved || target.moved) return { slowing: 1, inSight: true, open: 1 };
  const { chief, kind } = firer.troop;
  const mark = target.troop.chief.at;
  const inSight = ground.sees(chief.at, mark);
  const end = towards(chief.at, mark, Math.min(kind.speed.country, distance(chief.at, mark)) * 0.8);
  const straight = (ground.ways(kind.speed).going.effort(chief.at, end) * kind.speed.country) / distance(chief.at, end);
  const slowing = Math.min(straight || 1, ground.inWoods(chief.at) ? 3 : 1.35);
  return { slowing, inSight, open: inSight ? 1 : ground.sees(towards(mark, chief.at, 130), mark) ? 0.9 : SCREENED };
}

/** Degrees from a target's front to where a firer is, clockwise, from −180 to 180. */
function aspectOf(target: Fighter, from: Point): number {
  return ((bearing(target.at, from) - target.facing + 540) % 360) - 180;
}

/** The shortest way from `gap` away to within `range`, going `degrees` further round. */
function wayRound(gap: number, range: number, degrees: number): number {
  if (degrees <= 0) return Math.max(0, gap - range);
  const cosine = Math.cos((degrees * Math.PI) / 180);
  const end = clamp(gap * cosine, 3 * BASE_RADIUS, range);
  return Math.sqrt(gap * gap + end * end - 2 * gap * end * cosine);
}

function attackBy(battle: Battle, firer: Fighter, target: Fighter, mayMove: boolean): Attack | undefined {
  const { kind, chief, broken, wait } = firer.troop;
  const weaknesses = weaknessesTo(kind)(target.troop.kind);
  const speed = mayMove && !chief.immobilised && !broken ? kind.speed.country : 1;
  const gap = distance(firer.at, target.at);
  if (gap > (weaknesses[0]?.range ?? -Infinity) + speed * (FURTHEST - wait)) return undefined;
  const { modifiers, coverPenalty, hastePenalty, leastChance } = battle.rules;
  const { slowing, inSight, open } = lieOfTheLand(battle, firer, target);
  const cover = modifiers && !target.moved ? coverPenalty * target.troop.inCover : 0;
  const aspect = Math.abs(aspectOf(target, firer.at));
  let best: Attack | undefined;
  let standing = 0;
  for (const weakness of weaknesses) {
    const way = wayRound(gap, weakness.range, weakness.degrees - aspect) + (inSight ? 0 : 3 * BASE_RADIUS);
    const effort = (way * slowing) / speed + wait;
    if (effort >= FURTHEST) continue;
    const haste = modifiers ? hastePenalty * (mayMove ? clamp((effort - 0.35) / 0.3, 0, 1) : 1) : 0;
    const harm = weakness.destroys || target.troop.chief.immobilised ? 1 : IMMOBILISING_WORTH;
    const arriving = Math.min(1, (FURTHEST - effort) / 0.35);
    const kills = (Math.max(leastChance, weakness.hit - cover - haste) / 100) * harm * arriving * open;
    if (effort === 0) standing = Math.max(standing, kills);
    if (kills > (best?.kills ?? 0)) best = { target, kills, standing: 0, effort, weakness };
  }
  if (best) best.standing = standing;
  return best;
}

/** More guns on one troop bring less and less. */
function casualties({ left }: Fighter, kills: number): number {
  return left > 0 ? left * Math.tanh(kills / left) : 0;
}

function gunsOf({ left, troop }: Fighter): number {
  return left * (1 - troop.spent);
}

function close(battle: Battle, firer: Fighter, { target, weakness }: Attack, foes: readonly Fighter[]): void {
  const aspect = aspectOf(target, firer.at);
  const round = Math.max(Math.abs(aspect), weakness.degrees) * (aspect < 0 ? -1 : 1);
  firer.at = along(target.at, target.facing + round, Math.min(weakness.range - 5, distance(firer.at, target.at)));
  firer.facing = bearing(firer.at, target.at);
  firer.moved = true;
  for (const watcher of foes) {
    const shot = watcher.watching > 0 && attackBy(battle, watcher, firer, false);
    if (!shot) continue;
    firer.left -= casualties(firer, shot.kills * watcher.left * watcher.watching);
    watcher.watching = 0;
    watcher.exposed = true;
  }
}

/** Its fire is shared among its better targets, as an all-or-nothing guess would be one for the search to fool. */
function strike(battle: Battle, firer: Fighter, attacks: readonly Attack[], foes: readonly Fighter[]): void {
  const gains = attacks.map(({ target, kills }) =>
    target.exposed ? casualties(target, kills * gunsOf(firer)) * target.troop.worth : 0,
  );
  const most = Math.max(0, ...gains);
  const best = most > 0 && attacks[gains.indexOf(most)];
  if (!best) return;
  const covered = !firer.exposed || (firer.troop.chief.dugIn && best.effort > 0);
  const least = covered ? WORTH_SPRINGING : best.effort > 0 ? WORTH_MOVING : 0;
  const will = most ** 2 / (most ** 2 + (least * firer.left * firer.troop.kind.points) ** 2);
  if (best.effort > 0 && will > 0.5) close(battle, firer, best, foes);
  const total = sumBy(gains, (gain) => gain ** 3);
  for (const [index, { target, kills }] of attacks.entries()) {
    const share = (will * (gains[index] as number) ** 3) / total;
    target.left -= casualties(target, kills * gunsOf(firer) * share);
  }
}

/** A side's coming turn in rough, with no dice: each troop closes on the target that pays it best, and meets overwatch. */
export function exchange(battle: Battle, troops: readonly Troop[], toAct: Side): Fighter[] {
  const fighters = troops.map(
    (troop): Fighter => ({
      troop,
      at: troop.at,
      facing: troop.chief.facing,
      moved: false,
      exposed: troop.chief.place === "table" && !troop.chief.concealed,
      left: troop.count,
      watching: troop.onOverwatch,
      menace: 0,
      underFire: 0,
    }),
  );
  const afield = fighters.filter(({ troop }) => troop.chief.place !== "aboard");
  const foes = bySide((side) => afield.filter(({ troop }) => troop.side !== side));
  const attacksBy = (firer: Fighter) =>
    compact(foes[firer.troop.side].map((target) => attackBy(battle, firer, target, true)));
  for (const [firer, attacks] of afield.map((each) => [each, attacksBy(each)] as const)) {
    for (const { target, kills, standing } of attacks) {
      target.menace += kills * firer.troop.count;
      target.underFire += standing * firer.troop.count;
    }
    if (firer.troop.side === toAct) strike(battle, firer, attacks, foes[toAct]);
  }
  return fighters;
}
