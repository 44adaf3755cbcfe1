import { minBy, sumBy } from "es-toolkit";
import { along, bearing, distance, type Point, towards } from "../../tabletop/geometry.ts";
import { enemyOf } from "../../tabletop/sides.ts";
import type { Battle, Kind, Party } from "./battle.ts";
import { BASE } from "./chart.ts";
import type { Field } from "./field.ts";
import { arcFacing, bestShot, harmOf, shotAt, worthOfAll } from "./fire.ts";
import type { Squad } from "./squads.ts";
import type { Element } from "./state.ts";

/** A unit spreads about its middle, so it aims this far inside a range band. */
const MARGIN = 25;
const BEARINGS_TRIED = 12;
const MOST_SURVEYED = 14;
const THREATS_WEIGHED = 4;
/** How much the enemy's reply counts against the harm done. */
const CAUTION = 0.3;

/** A vantage this many moves from a unit's middle is one that its foremost elements reach this turn. */
export const IN_REACH = 1.2;

/** A place to fire from. */
export interface Vantage {
  /** Absent if the best place is where it stands. */
  at?: Point;
  /** The moves that it takes to get there. */
  turns: number;
  /** The points that one round of fire from there can be expected to destroy. */
  harm: number;
  /** The harm, less the enemy's reply, discounted for the wait. */
  merit: number;
}

/** Whether any of these weapons can hurt any of these targets, from some side at some range. */
export function canHarm(battle: Battle, firers: readonly Element[], targets: readonly Element[]): boolean {
  return firers.some((firer) => targets.some(({ id }) => battle.kind(firer.id).hardest >= battle.kind(id).thinnest));
}

/** What the enemies nearest to a point could be expected to destroy of a squad there, firing from where they are. */
export function dangerAt(field: Field, squad: Squad, at: Point | undefined, threats: readonly Squad[]): number {
  const { battle } = field;
  const spot = at ?? squad.at;
  const nearest = minBy(threats, (threat) => distance(threat.at, spot));
  if (!nearest) return 0;
  const target = { ...squad.chief, at: spot, facing: bearing(spot, nearest.at), dugIn: squad.chief.dugIn && !at };
  const harm = sumBy(threats, ({ chief, members, at: from }) => {
    return members.length * harmOf(battle, shotAt(battle, { id: chief.id, at: from }, target, false));
  });
  return Math.min(harm, worthOfAll(battle, squad.members));
}

export function threatsNear(field: Field, at: Point): Squad[] {
  return field.enemySquads.nearest(at, THREATS_WEIGHED);
}

/** The best place from which a squad can fire on some enemies; when `flanking`, on their side or rear. */
export function vantageOf(field: Field, squad: Squad, party: Party, flanking: boolean): Vantage {
  const key = `vantage ${squad.members.map(({ id }) => id)} ${party.text} ${flanking}`;
  return field.once(key, () => survey(field, squad, field.onTable(party), flanking));
}

/** Places all round a target, at each range band's edge and `beyond` it, centre to centre. */
export function spotsAround(mark: Element, { bands }: Kind, beyond: number): Point[] {
  const spots: Point[] = [];
  for (const { range } of bands) {
    for (let turn = 0; turn < 360; turn += 360 / BEARINGS_TRIED) {
      spots.push(along(mark.at, mark.facing + turn, Math.max(range + beyond, BASE + MARGIN)));
    }
  }
  return spots;
}

function survey(field: Field, squad: Squad, targets: readonly Element[], flanking: boolean): Vantage {
  const { battle, side } = field;
  const { ground, forces } = battle;
  const mark = minBy(targets, ({ at }) => distance(at, squad.at));
  if (!mark) return { turns: 0, harm: 0, merit: 0 };
  const kind = battle.kind(squad.chief.id);
  const guns = squad.members.filter(({ id, spent }) => battle.kind(id) === kind && !spent).length;
  const threats = threatsNear(field, mark.at);
  const prize = worthOfAll(battle, targets);
  const caution = (CAUTION * (forces[enemyOf(side)].killPercent + 10)) / (forces[side].killPercent + 10);
  const weigh = (at: Point | undefined, turns: number, expected: number): Vantage => {
    const harm = Math.min(prize, expected);
    const merit = harm - caution * dangerAt(field, squad, at, threats) * (1 - (0.6 * harm) / prize);
    return { at, turns, harm, merit: (turns <= IN_REACH ? merit : Math.min(merit, merit / (2 * turns))) - turns / 10 };
  };
  const from = (at: Point, turns: number) => {
    const shot = shotAt(battle, { id: squad.chief.id, at }, mark, turns > 0.5);
    return weigh(at, turns, Math.max(guns, 0.2) * harmOf(battle, shot));
  };
  const onFlank = (at: Point) => !flanking || arcFacing(battle, mark, at) !== "front";

  const standing = sumBy(squad.members, (each) =>
    each.spent ? 0 : harmOf(battle, bestShot(battle, each, targets, false)),
  );
  let best = standing > 0 && onFlank(squad.at) ? weigh(undefined, 0, standing) : undefined;
  // Hopes ignore terrain, which is costly to ask about, so only the most hopeful places are surveyed.
  const hopes = spotsAround(mark, kind, -MARGIN)
    .filter((at) => onFlank(at) && shotAt(battle, { id: squad.chief.id, at }, mark, false)?.effect !== "none")
    .map((at) => ({ at, merit: from(at, (distance(squad.at, at) + MARGIN) / kind.speed.country).merit }))
    .sort((a, b) => b.merit - a.merit);
  const { going } = ground.ways(kind.speed);
  let surveyed = 0;
  for (const { at, merit } of hopes) {
    if (best && (best.merit >= merit || surveyed >= MOST_SURVEYED)) break;
    if (!ground.isOpen(at) || !ground.sees(at, mark.at)) continue;
    surveyed++;
    const detour = (distance(squad.at, at) * 1.5) / kind.speed.country + (ground.inWoods(at) ? 1 : 0);
    const found = from(at, Math.min(going.effort(squad.at, at), detour) + MARGIN / kind.speed.country);
    if (!best || found.merit > best.merit) best = found;
  }
  if (best) return best;
  // Nowhere gives a shot yet, as with a target deep in woods, so it closes in.
  const at = towards(mark.at, squad.at, BASE + MARGIN);
  return weigh(at, distance(squad.at, at) / kind.speed.country + 1, 0);
}
