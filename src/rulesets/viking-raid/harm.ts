import type { Dice } from "../../tabletop/dice.ts";
import { release, sendToRally } from "./booty.ts";
import type { Harm, RaidEvent } from "./events.ts";
import { FULL_COMBAT_VALUE, moraleValue } from "./leaders.ts";
import { ROMANS, VIKINGS } from "./measures.ts";
import type { Field, Figure } from "./state.ts";

/** A killing blow kills a Leader who already has this many wounds. */
export const GRAVE_WOUNDS = 2;

export interface Blow {
  from: "melee" | "shot";
  killing: boolean;
  /** A supported winner with room to escort a prisoner. */
  captor?: Figure | undefined;
}

/** What a blow does to its victim, who takes any wound now but stays where he is until `remove`. */
export function strike(victim: Figure, { from, killing, captor }: Blow, dice: Dice): Harm {
  if (victim.role !== "leader") {
    return { fate: killing ? "killed" : captor && victim.role !== "crew" ? "captured" : "routed" };
  }
  if (killing && victim.wounds >= GRAVE_WOUNDS) return { fate: "killed" };
  if (from === "shot" && !killing) return { fate: "routed" };
  const wounds = ++victim.wounds;
  if (wounds >= FULL_COMBAT_VALUE) return { fate: "killed", wounds };
  if (from === "shot") return { fate: "routed", wounds };
  if (!killing) return { fate: "wounded", wounds };
  const morale = { roll: dice.roll(100, victim.id), value: moraleValue(victim) };
  return { fate: morale.roll <= morale.value ? "wounded" : "routed", wounds, morale };
}

/** Takes a figure off the table as his fate says. */
export function remove(field: Field, victim: Figure, { fate }: Harm, captor: Figure | undefined, events: RaidEvent[]) {
  if (fate === "wounded") return;
  release(field, victim, "lost", events);
  const lastStand = victim.side === VIKINGS && field.ship?.sailed;
  if (lastStand) field.earned[ROMANS] += field.table.house.lastStandValue;
  if (fate === "killed") victim.place = "dead";
  else if (fate === "routed" || !captor) sendToRally(field, victim);
  else {
    victim.place = "prisoner";
    // A prisoner of the last stand has just been scored, and must not count again as booty.
    if (!lastStand)
      field.booty.push({ kind: "prisoner", figure: victim.id, place: "escorted", at: victim.at, escort: captor.id });
  }
}
