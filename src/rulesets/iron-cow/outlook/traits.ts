import { sumBy } from "es-toolkit";
import { distance } from "../../../tabletop/geometry.ts";
import { remembered } from "../../../tabletop/remembered.ts";
import { enemyOf, SIDES, type Side } from "../../../tabletop/sides.ts";
import { fading, saturating } from "../../../tabletop/traits.ts";
import type { Battle } from "../battle.ts";
import { isArmed } from "../chart.ts";
import { harmOf } from "../fire.ts";
import { scoreParts } from "../scoring.ts";
import type { CowView } from "../state.ts";
import { shellOn, underBarrage } from "../support.ts";
import type { Fighter } from "./exchange.ts";
import { Outlook } from "./outlook.ts";
import { type Add, weighConvoy, weighObjectives } from "./stakes.ts";

/** About how far the fighting of a whole battle swings its score. A large one's luck partly evens out. */
const swingOf = remembered((battle: Battle) => {
  const forces = SIDES.map((side) =>
    sumBy(battle.armies[side].ids, (id) => (isArmed(battle.kind(id)) ? battle.kind(id).points : 0)),
  );
  const bounties = sumBy(battle.forces, ({ killPercent }) => killPercent / 100);
  const prizes = sumBy(battle.objectives, ({ points }) => points);
  return 20 + (bounties * Math.min(...forces) + prizes) / Math.max(1, Math.sqrt(battle.size / 35)) / 5;
});

/** The fighting strength round a troop that will be left after the exchange, nearer troops counting for more. */
function strengthNear({ troop: { at } }: Fighter, army: readonly Fighter[], span: number): number {
  return sumBy(army, ({ troop, left }) => left * troop.might * fading(distance(at, troop.at) + 250 * troop.wait, span));
}

/** What one side's troops are worth to it, and what they stand to lose. */
function weighTroops(outlook: Outlook, side: Side, add: (trait: string, points: number) => void): void {
  const { battle, view, armies, turns, strength } = outlook;
  const enemy = enemyOf(side);
  const bounty = battle.forces[enemy].killPercent / 100;
  // Strength is worth most while there is time to use it, and an enemy to use it on.
  const future = (Math.sqrt(turns[side]) / 2) * Math.min(1, (3 * strength[enemy]) / (strength[side] + 1));
  const beyond = Math.max(0, 1 - 1.5 / Math.max(1, turns[side]));
  const outnumbered = Math.max(0, 1 - strength[side] / (strength[enemy] + 1));
  const held = battle.objectives.filter((_, index) => view.holders[index] === side);
  for (const fighter of armies[side]) {
    const { troop, left, underFire } = fighter;
    const { count, might, kind, chief } = troop;
    const [prize, power] = [count * kind.points * bounty, count * might * future];
    // An escort is judged by where it stands to its trucks, not by how it huddles.
    const friends = battle.depots[side] ? strength[side] * 0.7 : strengthNear(fighter, armies[side], 350);
    const foes = strengthNear(fighter, armies[enemy], 550);
    const engaged = saturating(foes, 60);
    add("strength", (power * left) / count);
    add("supported", (left * might * beyond * friends) / (friends + strength[enemy] / 2 + 10));
    if (!battle.depots[side]) add("in cover", troop.inCover * power * engaged);
    add("about to be lost", (left / count - 1) * prize);
    if (chief.dugIn) {
      const guarding = Math.max(0, ...held.map(({ at }) => fading(distance(at, troop.at), 400)));
      add("dug in", power * guarding * engaged);
      add("dug in, outnumbered", power * guarding * outnumbered);
    }
    if (chief.concealed) add("concealed", power);
    else if (view.toAct === side && turns[enemy] > 0 && chief.place === "table")
      add("under fire in reply", (-(prize + power / 2) * underFire) / (underFire + count));
    for (const each of view.own?.plotted ? underBarrage(battle, view.own.plotted, troop.members) : []) {
      const stays = chief.immobilised || chief.dugIn || kind.travels === "foot" || side === view.eye ? 1 : 0.3;
      add("shelled", -harmOf(battle, shellOn(battle, each)) * stays * troop.likelihood * bounty);
    }
  }
}

/** What makes up the lead that side 0 can expect at the end, set against how much could yet change it. */
export function traits(battle: Battle, view: CowView): Record<string, number> {
  const outlook = new Outlook(battle, view);
  const { turns } = outlook;
  const doubt = swingOf(battle) * Math.sqrt(Math.min(1, (turns[0] + turns[1]) / 12));
  const found: Record<string, number> = {};
  const add: Add = (side, trait, points) => {
    found[trait] = (found[trait] ?? 0) + (side === 0 ? points : -points) / doubt;
  };
  for (const side of SIDES) {
    const { kills, deliveries, "head start": headStart } = scoreParts(battle, view, side);
    add(side, "banked", kills + deliveries + headStart);
    add(side, "missions", 10 * Math.min(view.missions[side], Math.max(0, turns[side] - 1)));
    add(side, "sorties", 10 * Math.min(view.sorties[side], turns[side]));
    weighTroops(outlook, side, (trait, points) => add(side, trait, points));
    weighConvoy(outlook, side, add);
  }
  weighObjectives(outlook, add);
  return found;
}
