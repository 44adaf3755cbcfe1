import { memoize, minBy } from "es-toolkit";
import type { Dice } from "../../tabletop/dice.ts";
import { type BySide, bySide, enemyOf, type Side } from "../../tabletop/sides.ts";
import { isEscort, roomOf } from "./booty.ts";
import type { RaidEvent } from "./events.ts";
import { onTable, touching } from "./figures.ts";
import { remove, strike } from "./harm.ts";
import { combatValue } from "./leaders.ts";
import { ROMANS, VIKINGS } from "./measures.ts";
import type { Field, Figure } from "./state.ts";

export const MAN_MULTIPLIER = 5;
const D10 = 10;

export interface Duel {
  fighters: BySide<Figure>;
  supporters: BySide<number>;
}

/** As many duels as the contacts allow, lowest numbers first. Those left over support a duel against an enemy they touch. */
export function pairDuels(field: Field): Duel[] {
  const [vikings, romans] = bySide((side) => field.figures.filter((figure) => figure.side === side && onTable(figure)));
  const foes = new Map(vikings.map((viking) => [viking, romans.filter((roman) => touching(viking, roman))]));
  const opponentOf = new Map<Figure, Figure>();
  const pair = (viking: Figure, tried: Set<Figure>): boolean => {
    const touched = foes.get(viking) ?? [];
    // If all are taken, one of their opponents may have someone else to fight.
    const roman =
      touched.find((foe) => !opponentOf.has(foe)) ??
      touched.find((foe) => !tried.has(foe) && pair(opponentOf.get(foe) ?? viking, tried.add(foe)));
    if (roman) opponentOf.set(roman, viking);
    return roman !== undefined;
  };
  for (const [viking, touched] of foes) if (touched.length > 0) pair(viking, new Set());

  const duels = [...opponentOf]
    .map(([roman, viking]): Duel => ({ fighters: [viking, roman], supporters: [0, 0] }))
    .sort((a, b) => a.fighters[0].id - b.fighters[0].id);
  const fighting = new Set(duels.flatMap(({ fighters }) => fighters));
  for (const figure of duels.length > 0 ? [...vikings, ...romans] : []) {
    if (fighting.has(figure)) continue;
    const near = duels.filter(({ fighters }) => touching(figure, fighters[enemyOf(figure.side)]));
    const duel = minBy(near, ({ supporters }) => supporters[figure.side]);
    if (duel) duel.supporters[figure.side]++;
  }
  return duels;
}

/** A fighter's multiplier and what makes it up. `clambered` crossed a wall or came aboard this turn. */
export function multiplier(field: Field, duel: Duel, side: Side, clambered: ReadonlySet<number> = new Set()) {
  const fighter = duel.fighters[side];
  const base = fighter.role === "leader" ? combatValue(fighter) : MAN_MULTIPLIER;
  const changes = Object.entries({
    supported: Math.min(duel.supporters[side], field.table.house.mostSupporters),
    "foe is clambering": Number(clambered.has(duel.fighters[enemyOf(side)].id)),
    escorting: -Number(isEscort(field, fighter)),
    abandoned: -Number(side === VIKINGS && field.ship?.sailed === true),
  }).filter(([, change]) => change !== 0);
  const total = changes.reduce((sum, [, change]) => sum + change, base);
  return { base, changes, value: Math.max(1, total) };
}

/** In percent, which is also the count among the hundred ways that two d10 can fall. */
export function duelOdds(mine: number, theirs: number): { win: number; tie: number; lose: number } {
  return oddsByPair(mine * 1000 + theirs);
}

const oddsByPair = memoize((pair: number) => {
  const odds = { win: 0, tie: 0, lose: 0 };
  for (let myRoll = 1; myRoll <= D10; myRoll++) {
    for (let theirRoll = 1; theirRoll <= D10; theirRoll++) {
      const lead = Math.floor(pair / 1000) * myRoll - (pair % 1000) * theirRoll;
      odds[lead > 0 ? "win" : lead < 0 ? "lose" : "tie"]++;
    }
  }
  return odds;
});

/** Every duel is fought at once: pairs and multipliers are fixed before the first die. */
export function fightMelees(field: Field, clambered: ReadonlySet<number>, dice: Dice, events: RaidEvent[]): void {
  const duels = pairDuels(field).map((duel) => ({
    ...duel,
    multipliers: bySide((side) => multiplier(field, duel, side, clambered).value),
  }));
  for (const { fighters, supporters, multipliers } of duels) {
    const rolled = bySide((side) => {
      const { id, at } = fighters[side];
      return { figure: id, at, multiplier: multipliers[side], roll: dice.roll(D10, id) };
    });
    const event = { kind: "duel", fighters: rolled, onDeck: fighters[0].place === "deck" } as const;
    const totals = bySide((side) => rolled[side].multiplier * rolled[side].roll);
    if (totals[VIKINGS] === totals[ROMANS]) {
      events.push(event);
      continue;
    }
    const winner = totals[VIKINGS] > totals[ROMANS] ? VIKINGS : ROMANS;
    const loser = enemyOf(winner);
    const killing = totals[winner] >= field.table.house.killingBlowRatio * totals[loser];
    const mayCapture = supporters[winner] > 0 && !(winner === VIKINGS && field.ship?.sailed);
    const captor = mayCapture && roomOf(field, fighters[winner]) > 0 ? fighters[winner] : undefined;
    const harm = strike(fighters[loser], { from: "melee", killing, captor }, dice);
    events.push({ ...event, harm });
    remove(field, fighters[loser], harm, captor, events);
  }
}
