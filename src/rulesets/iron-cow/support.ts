import { maxBy } from "es-toolkit";
import type { Dice } from "../../tabletop/dice.ts";
import type { Point } from "../../tabletop/geometry.ts";
import { enemyOf, type Side } from "../../tabletop/sides.ts";
import type { Battle, Unit } from "./battle.ts";
import { isArmed } from "./chart.ts";
import { isSeen } from "./concealment.ts";
import { attackOn, harmOf, hits, suffer } from "./fire.ts";
import { type Attack, type Element, isOnTable } from "./state.ts";
import { rangeTo, type Table } from "./table.ts";

export function shellOn(battle: Battle, target: Element): Attack {
  return attackOn(battle, target, "rear", battle.rules.artilleryHit, battle.rules.artilleryPenetration);
}

export function bombOn(battle: Battle, target: Element): Attack {
  return attackOn(battle, target, "rear", battle.rules.airHit, battle.rules.airPenetration);
}

/** Friend or foe. */
export function underBarrage(battle: Battle, at: Point, elements: readonly Element[]): Element[] {
  return elements.filter((element) => isOnTable(element) && rangeTo(at, element) <= battle.rules.blastRadius);
}

export function landMission(table: Table, side: Side, at: Point, dice: Dice): void {
  const { battle, position } = table;
  position.missions[side]--;
  table.record({ kind: "barrage", at });
  for (const target of underBarrage(battle, at, position.elements)) {
    const attack = shellOn(battle, target);
    // A die from the open stream would shift every later roll, and so tell that something is there.
    const roll = target.concealed ? dice.secret(100, `shell ${target.id}`) : dice.roll(100, target.id);
    if (hits(attack, roll) && attack.effect === "destroyed") {
      for (const each of [target, ...table.passengers(target)]) each.concealed = false;
    }
    table.record({ kind: "shelled", attack, roll }, target);
    suffer(table, attack, roll, dice);
  }
}

/** The units that may drive off a strike on this target. Concealed elements keep quiet. */
function flakOver(table: Table, target: Element): Unit[] {
  const { battle } = table;
  const guns = table
    .foesOf(enemyOf(target.side))
    .filter(({ id, at }) => isArmed(battle.kind(id)) && rangeTo(at, target) <= battle.rules.flakRange);
  return [...new Set(guns.map(({ id }) => battle.unit(id)))];
}

/** The chance, from 0 to 1, that a strike is not driven off. */
export function getsThrough(table: Table, target: Element): number {
  return (1 - table.battle.rules.flakChance / 100) ** flakOver(table, target).length;
}

export function spottedBy(battle: Battle, targets: readonly Element[], spotters: readonly Element[]): Element[] {
  return targets.filter((target) => isOnTable(target) && !target.concealed && isSeen(battle, target.at, spotters));
}

/** Which of the elements named an air strike goes for. With none left in view, no sortie is flown or spent. */
export function strikeTarget(table: Table, ids: readonly number[], spotters: readonly Element[]): Element | undefined {
  const { battle } = table;
  const targets = spottedBy(battle, table.among(ids), spotters);
  return maxBy(targets, (target) => harmOf(battle, bombOn(battle, target)) * getsThrough(table, target));
}

export function flySortie(table: Table, side: Side, target: Element, dice: Dice): void {
  const { battle, position } = table;
  position.sorties[side]--;
  const flak = flakOver(table, target).map(({ text }) => ({ unit: text, roll: dice.roll(100) }));
  const drivenOff = flak.some(({ roll }) => roll <= battle.rules.flakChance);
  table.record({ kind: "sortie", target: target.id, at: target.at, flak, drivenOff });
  if (drivenOff) return;
  const attack = bombOn(battle, target);
  const roll = dice.roll(100);
  table.record({ kind: "bombed", attack, roll });
  suffer(table, attack, roll, dice);
}
