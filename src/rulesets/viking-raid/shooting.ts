import type { Dice } from "../../tabletop/dice.ts";
import type { Point } from "../../tabletop/geometry.ts";
import { obstruction } from "../../tabletop/sight.ts";
import { escortedBy, isEscort, pointsFor } from "./booty.ts";
import type { RaidEvent } from "./events.ts";
import { inMelee, onTable, reach, standing, whereabouts } from "./figures.ts";
import { remove, strike } from "./harm.ts";
import { inches, makeInches } from "./measures.ts";
import type { Field, Figure } from "./state.ts";

/** The d100 rolls at or under which a shot kills, and hits. */
export function shotChances({ table: { house, ground } }: Field, target: Figure) {
  const cover = target.place === "deck" || ground.inCover(target.at);
  return cover
    ? { cover, kills: house.shotKillsInCover, hits: house.shotHitsInCover }
    : { cover, kills: house.shotKills, hits: house.shotHits };
}

export function lineOfShot(field: Field, archer: Figure, target: Figure): [Point, Point] {
  return [standing(field, archer, target.at), standing(field, target, archer.at)];
}

/** Why an archer cannot shoot at a target from where both now stand, with the point at which his line is blocked. */
export function shotBarred(field: Field, archer: Figure, target: Figure): { reason: string; at?: Point } | undefined {
  const { house, ground } = field.table;
  if (!onTable(target)) return { reason: whereabouts(target) };
  const range = reach(field, archer, target);
  const over = range - inches(house.bowRange);
  if (over > 0) {
    return {
      reason: `${target.name} is ${makeInches(range)} away, ${makeInches(over)} beyond a bow's ${house.bowRange}″`,
    };
  }
  if (isEscort(field, archer)) return { reason: `${archer.name} is escorting booty` };
  const fighting = [archer, target].find((figure) => inMelee(field, figure));
  if (fighting) return { reason: `${fighting.name} is in a melee` };
  const block = obstruction(...lineOfShot(field, archer, target), ground.screens, inches(house.sightIntoWoods));
  if (!block) return undefined;
  const { solid, name } = block.screen;
  return {
    reason: solid ? `${name} is in the way` : `more than ${house.sightIntoWoods}″ of woods is in the way`,
    at: block.at,
  };
}

/** The shot that would cost the enemy most: at a Leader or an escort in the open, if there is one. */
export function bestTarget(field: Field, archer: Figure, among: readonly Figure[] = field.figures): Figure | undefined {
  if (isEscort(field, archer) || inMelee(field, archer)) return undefined;
  const bowRange = inches(field.table.house.bowRange);
  const worth = (target: Figure) =>
    shotChances(field, target).hits *
      ((target.role === "leader" ? 4 : 1) + pointsFor(field, escortedBy(field, target))) -
    reach(field, archer, target) / 100;
  const inRange = among.filter(
    (target) => target.side !== archer.side && onTable(target) && reach(field, archer, target) <= bowRange,
  );
  const ranked = inRange.map((target) => ({ target, worth: worth(target) })).sort((a, b) => b.worth - a.worth);
  return ranked.find(({ target }) => !shotBarred(field, archer, target))?.target;
}

export function shoot(field: Field, archer: Figure, target: Figure, dice: Dice, events: RaidEvent[]): void {
  const { kills, hits } = shotChances(field, target);
  const [from, to] = lineOfShot(field, archer, target);
  const roll = dice.roll(100, archer.id);
  const harm = roll <= hits ? strike(target, { from: "shot", killing: roll <= kills }, dice) : undefined;
  events.push({ kind: "shot", archer: archer.id, target: target.id, from, to, hits, roll, ...(harm && { harm }) });
  if (harm) remove(field, target, harm, undefined, events);
}
