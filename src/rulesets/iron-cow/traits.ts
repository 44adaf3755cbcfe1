import { sumBy } from "es-toolkit";
import { along, distance, type Point, towards } from "../../tabletop/geometry.ts";
import { Nearby } from "../../tabletop/nearby.ts";
import { type BySide, bySide, enemyOf, SIDES, type Side } from "../../tabletop/sides.ts";
import { fading, rising } from "../../tabletop/traits.ts";
import type { Battle } from "./battle.ts";
import { BASE, isArmed } from "./chart.ts";
import { harmOf, inCover, shotAt, worthOfAll } from "./fire.ts";
import { ESCORT_LEAD } from "./routes.ts";
import { statusOf, trucksOf } from "./scoring.ts";
import { type Squad, squadsOf } from "./squads.ts";
import { type CowView, comingTurn, isInPlay } from "./state.ts";
import { shellOn, underBarrage } from "./support.ts";
import { rangeTo, type Table } from "./table.ts";

const FOES_WEIGHED = 3;
/** Bearings from a target's front, and distances, that just bring its side armour into the near range bands. */
const FLANKS = [-55, 55].flatMap((turn) => [60, 160, 310].map((range) => [turn, range] as const));

/** Adds to a trait, in one side's favour. */
type Add = (trait: string, amount: number) => void;

function movesTo(battle: Battle, { chief, at }: Squad, to: Point): number {
  const gap = Math.max(0, distance(at, to) - battle.rules.objectiveRadius);
  return chief.immobilised && gap > 0 ? 20 : gap / battle.kind(chief.id).speed.country;
}

/** The harm that a side's next round of fire threatens: from where it stands, and after closing in. */
function firepower(battle: Battle, squads: readonly Squad[], foes: Nearby<Squad>) {
  const threats = new Map<Squad, { standing: number; closing: number }>();
  for (const { chief, members } of squads) {
    const guns = members.filter(({ id, spent }) => !spent && battle.kind(id) === battle.kind(chief.id)).length;
    const reach = chief.immobilised ? 0 : battle.kind(chief.id).speed.country * 0.9;
    let best: { foe: Squad; standing: number; closing: number } | undefined;
    for (const foe of guns > 0 ? foes.nearest(chief.at, FOES_WEIGHED) : []) {
      const { at } = foe.chief;
      const from = (spot: Point, hasty: boolean) => {
        const harm = harmOf(battle, shotAt(battle, { id: chief.id, at: spot }, foe.chief, hasty));
        return harm > 0 && battle.ground.sees(spot, at) ? guns * harm : 0;
      };
      const standing = from(chief.at, false);
      const nearer = towards(chief.at, at, Math.max(0, Math.min(reach, distance(chief.at, at) - 2 * BASE)));
      const flanks = FLANKS.map(([turn, range]) => along(at, foe.chief.facing + turn, range));
      const spots = [nearer, ...flanks.filter((spot) => distance(chief.at, spot) <= reach)];
      const closing = Math.max(standing, ...spots.map((spot) => from(spot, distance(chief.at, spot) > reach / 2)));
      if (closing > (best?.closing ?? 0)) best = { foe, standing, closing };
    }
    if (!best) continue;
    const { standing, closing } = threats.get(best.foe) ?? { standing: 0, closing: 0 };
    threats.set(best.foe, { standing: standing + best.standing, closing: closing + best.closing });
  }
  // More guns on one unit bring less and less.
  const total = (key: "standing" | "closing") =>
    sumBy([...threats], ([foe, harm]) => {
      const worth = worthOfAll(battle, foe.members);
      return worth * (1 - Math.exp(-harm[key] / worth));
    });
  return { standing: total("standing"), closing: total("closing") };
}

function strength(table: Table, side: Side, future: number, add: Add): void {
  const { battle, position } = table;
  const { ids } = battle.armies[side];
  const known = table.among(ids);
  const pointsOf = (elements: readonly { id: number }[]) =>
    future * sumBy(elements, ({ id }) => battle.kind(id).points);
  const unseen = ids.filter((id) => table.among([id]).length === 0).map((id) => ({ id }));
  const armed = known.filter((each) => isInPlay(each) && isArmed(battle.kind(each.id)));
  const standing = armed.filter(({ place }) => place === "table");
  add("strength", pointsOf([...unseen, ...armed]));
  add("immobilised", -pointsOf(armed.filter(({ immobilised }) => immobilised)));
  add("broken", -pointsOf(armed.filter(({ id }) => table.isBroken(id))));
  add("concealed", pointsOf([...unseen, ...standing.filter(({ concealed }) => concealed)]));
  add("in cover", pointsOf(standing.filter((each) => inCover(battle, each))));
  add("on overwatch", pointsOf(standing.filter(({ onOverwatch }) => onOverwatch)));
  add("missions", 10 * future * position.missions[side]);
  add("sorties", 10 * future * position.sorties[side]);
}

function objectives(table: Table, side: Side, squads: readonly Squad[], turns: number, add: Add): void {
  const { battle, position } = table;
  const next = Number(position.toAct === side);
  for (const [index, { at, points }] of battle.objectives.entries()) {
    const held = position.holders[index] === side;
    const moves = squads.map((squad) => movesTo(battle, squad, at));
    const nearest = Math.min(20, ...moves);
    const weight = sumBy(squads, ({ members }, each) => worthOfAll(battle, members) * fading(moves[each] ?? 0, 1.5));
    const kind = held ? "held" : "to take";
    const inTime = turns > 0 ? rising(3 * (turns - nearest)) : 0;
    if (held) add("held: at the end", points * fading(turns, 1.5));
    add(`${kind}: in time`, points * inTime);
    add(`${kind}: near`, points * fading(nearest, 1) * Number(turns > 0));
    add(`${kind}: near, and next to play`, points * rising(4 * (1 - nearest)) * next);
    add(`${kind}: in force`, (points * weight) / (weight + 50));
    const there = squads
      .flatMap(({ members }) => members)
      .filter((each) => rangeTo(at, each) <= battle.rules.objectiveRadius);
    add(`${kind}: standing on it`, points * (1 - 0.6 ** there.length));
  }
}

function convoy(
  table: Table,
  side: Side,
  squads: BySide<Squad[]>,
  turns: number,
  orders: readonly string[],
  add: Add,
): void {
  const { battle, position } = table;
  const depot = battle.depots[side];
  if (!depot) return;
  const raiders = battle.armies[enemyOf(side)].ids.filter((id) =>
    table.among([id]).every((each) => isInPlay(each) && !each.immobilised),
  );
  const menace = raiders.length / (raiders.length + 4);
  const escorts = squads[side].filter(({ chief }) => isArmed(battle.kind(chief.id)));
  const escort = Math.max(
    1,
    sumBy(escorts, ({ members }) => members.length),
  );
  // A convoy sent by two roads will have to divide its escort, however close together it is now.
  const roads = battle.places.filter(({ text }) => orders.some((order) => order.endsWith(` via ${text}`))).length || 1;
  const gunsNear = (among: Squad[], at: Point) =>
    sumBy(among, (squad) => squad.members.length * fading(movesTo(battle, squad, at), 1.2));
  for (const truck of trucksOf(battle, position, side)) {
    if (!isInPlay(truck) || truck.immobilised || table.isBroken(truck.id)) continue;
    const moves = distance(truck.at, depot.at) / battle.kind(truck.id).speed.road;
    const stake = depot.points * rising(2 * (turns - 1.15 * moves));
    add("trucks: in time", stake);
    add("trucks: on the way", stake * fading(moves, 4));
    add("trucks: nearly home", stake * fading(moves, 1.5));
    // The worth of an escort is assumed, not fitted: the games of a fit seldom leave a truck alone for long.
    add(
      "trucks: at risk",
      -stake * menace * (1 - (0.4 * gunsNear(escorts, towards(truck.at, depot.at, ESCORT_LEAD))) / escort / roads),
    );
    add("trucks: hunted", -stake * Math.tanh(gunsNear(squads[enemyOf(side)], truck.at) / 6));
  }
}

/** What decides a battle: the score, the strength left, who is placed to hurt whom, and the objectives and trucks. */
export function traits(table: Table, { eye, own }: CowView): Record<string, number> {
  const { battle, position } = table;
  const turnsOf = (side: Side) => Math.max(0, battle.scenario.turnLimit + 1 - comingTurn(position, side));
  const squads = bySide((side) => squadsOf(battle, table.standing(side)));
  const { score } = statusOf(battle, position);
  // A point of lead counts for less in a large battle, and for more as the turns in which to lose it run out.
  const sharpness = 6 / Math.sqrt(battle.size) / (20 + 5 * (turnsOf(0) + turnsOf(1)));
  const found: Record<string, number> = {};
  for (const side of SIDES) {
    const add: Add = (trait, amount) => {
      found[trait] = (found[trait] ?? 0) + amount * sharpness * (side === 0 ? 1 : -1);
    };
    const turns = turnsOf(side);
    const foes = Nearby.of(squads[enemyOf(side)]);
    const bounty = battle.forces[side].killPercent / 100;
    const held = sumBy(battle.objectives, ({ points }, index) => (position.holders[index] === side ? points : 0));
    add("banked", score[side] - held);
    add("held", held);
    strength(table, side, Math.sqrt(turns) / 2, add);
    objectives(
      table,
      side,
      squads[side].filter(({ chief }) => !table.isBroken(chief.id)),
      turns,
      add,
    );
    convoy(table, side, squads, turns, (side === eye && own?.standingOrders) || [], add);
    const harm = turns > 0 ? firepower(battle, squads[side], foes) : { standing: 0, closing: 0 };
    const when = position.toAct === side ? "now" : "in reply";
    for (const [how, points] of Object.entries(harm)) {
      add(`fire ${when}, ${how}`, points * bounty);
      add(`fire ${when}, ${how}: for the turns to come`, (points * Math.sqrt(turns)) / 2);
    }
    const under = side === eye && own?.plotted ? underBarrage(battle, own.plotted, position.elements) : [];
    add(
      "plotted",
      sumBy(under, (each) => harmOf(battle, shellOn(battle, each)) * (each.side === side ? -1 : 1)),
    );
  }
  return found;
}
