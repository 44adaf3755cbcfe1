import type { Dice } from "../../tabletop/dice.ts";
import type { Duty } from "./orders.ts";
import { type Element, isInPlay, type Position } from "./state.ts";
import type { Table } from "./table.ts";

/** Tests each unit that has lost an element since `before`, and is down to a third of its original strength. */
export function testMorale(table: Table, before: Position, dice: Dice): void {
  const { battle, position } = table;
  const { morale, moraleHolds } = battle.rules;
  if (morale === "off") return;
  const losses = before.elements.filter(
    ({ id, place }) => place !== "destroyed" && table.element(id).place === "destroyed",
  );
  for (const unit of new Set(losses.map(({ id }) => battle.unit(id)))) {
    const members = table.among(unit.ids);
    const survivors = members.filter(({ place }) => place !== "destroyed").length;
    if (!members.some(isInPlay) || survivors * 3 > unit.ids.length || position.broken.includes(unit.text)) continue;
    const roll = morale === "dice" ? dice.roll(100, unit.ids[0]) : null;
    const broken = roll === null || roll > moraleHolds;
    if (broken) position.broken.push(unit.text);
    table.record({ kind: "morale", unit: unit.text, survivors, roll, broken });
  }
}

export function isRetiring(table: Table, { id, immobilised }: Element): boolean {
  return table.isBroken(id) && !immobilised && table.battle.unit(id).entry.whenBroken === "retire";
}

/** What an element of a broken unit does, whatever it was told. It may still be told what to fire at, once dug in. */
export function brokenDuty(table: Table, element: Element, duty: Duty): Duty {
  const retiring = isRetiring(table, element);
  const who = table.battle.unit(element.id);
  return {
    ...duty,
    move: { slot: "move", who, goal: { kind: retiring ? "fall back" : "dig in" } },
    fire: retiring || element.dugIn ? duty.fire : undefined,
  };
}
