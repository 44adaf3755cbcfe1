import type { Crowd } from "../../tabletop/formations.ts";
import { distance, type Point } from "../../tabletop/geometry.ts";
import type { Battle } from "./battle.ts";
import { BASE_RADIUS } from "./chart.ts";
import { arcFacing, bestShot, harmOf, shotAt } from "./fire.ts";
import { groupedBy } from "./squads.ts";
import type { Element } from "./state.ts";
import { spotsAround } from "./vantage.ts";

/** How far an element strays from its unit's vantage for a better shot. */
const SPREAD = 200;
/** What a target is worth to each further gun that takes its place against it. */
const SHARED = 0.7;
const TARGETS_WEIGHED = 3;
const MOST_SURVEYED = 6;

interface Assault {
  vantage: Point;
  targets: readonly Element[];
  flanking: boolean;
  taken: Crowd;
  /** The share of its move that an element may use. */
  limitOf(element: Element): number;
}

/**
 * Gives each attacker that can get a telling shot this turn its own place: just inside a range band, facing the
 * thinnest armour within reach, or where it stands if that is as good. The places are added to `taken`.
 */
export function firingLine(battle: Battle, members: readonly Element[], assault: Assault): Map<Element, Point> {
  const { vantage, targets, flanking, taken, limitOf } = assault;
  const { ground } = battle;
  const line = new Map<Element, Point>();
  const marks = targets.toSorted((a, b) => distance(a.at, vantage) - distance(b.at, vantage)).slice(0, TARGETS_WEIGHED);
  const guns = new Map<number, number>();
  const share = (target: number) => SHARED ** (guns.get(target) ?? 0);
  const able = members.filter(({ spent }) => !spent);
  for (const [kind, alike] of groupedBy(able, ({ id }) => battle.kind(id))) {
    const { id } = alike[0] as Element;
    const { going } = ground.ways(kind.speed);
    const spots = marks.flatMap((mark) =>
      spotsAround(mark, kind, BASE_RADIUS - 2)
        .filter((at) => distance(at, vantage) <= SPREAD && !(flanking && arcFacing(battle, mark, at) === "front"))
        .map((at) => {
          const harm = (hasty: boolean) => harmOf(battle, shotAt(battle, { id, at }, mark, hasty));
          return { at, mark, steady: harm(false), hasty: harm(true) };
        }),
    );
    for (const element of alike) {
      const here = bestShot(battle, element, targets, false);
      const stays = here && !(flanking && here.arc === "front") && taken.hasRoom(element.at);
      let best = stays
        ? { at: element.at, target: here.target, harm: harmOf(battle, here) * share(here.target) }
        : undefined;
      const harmAfter = (spot: (typeof spots)[number], effort: number) =>
        effort > limitOf(element)
          ? 0
          : (effort > 0.5 ? spot.hasty : spot.steady) * (1 - effort / 100) * share(spot.mark.id);
      const hopes = spots
        .map((spot) => ({ spot, hope: harmAfter(spot, distance(element.at, spot.at) / kind.speed.country) }))
        .sort((a, b) => b.hope - a.hope);
      let surveyed = 0;
      for (const { spot, hope } of hopes) {
        if (hope <= (best?.harm ?? 0) || surveyed === MOST_SURVEYED) break;
        if (!taken.hasRoom(spot.at) || !ground.isOpen(spot.at)) continue;
        surveyed++;
        const harm = ground.sees(spot.at, spot.mark.at) ? harmAfter(spot, going.effort(element.at, spot.at)) : 0;
        if (harm > (best?.harm ?? 0)) best = { at: spot.at, target: spot.mark.id, harm };
      }
      if (!best) continue;
      taken.add(best.at);
      guns.set(best.target, (guns.get(best.target) ?? 0) + 1);
      line.set(element, best.at);
    }
  }
  return line;
}
