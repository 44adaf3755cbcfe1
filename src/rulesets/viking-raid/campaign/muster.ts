import type { BySide } from "../../../tabletop/sides.ts";
import { ROMANS, VIKINGS } from "../measures.ts";
import type { RaidScenario } from "../scenario.ts";
import type { CarryOver, Roster } from "./roster.ts";

const MOST_FIRE_TURNS = 10;

function isFortified({ forts }: Roster, battle: RaidScenario): boolean {
  return forts.some(({ id }) => id === battle.id);
}

/** The local archers who join each band on a fortified coast. They are its last men, and stay behind afterwards. */
export function militiaOf(numbers: CarryOver, roster: Roster, battle: RaidScenario): number {
  return isFortified(roster, battle) ? numbers.militia : 0;
}

/** The roster's bands take the places of the battle's first Leaders. Any further ones are local, and do not carry over. */
export function muster(numbers: CarryOver, battle: RaidScenario, rosters: BySide<Roster>): RaidScenario {
  const fielded = (force: RaidScenario["raiders"], roster: Roster) => {
    const militia = militiaOf(numbers, roster, battle);
    const bands = roster.bands.map(({ name, men, archers, mounted, horses, wounds }, index) => {
      const at = force.leaders[index]?.at;
      return {
        name,
        men: men + militia,
        archers: archers + militia,
        mounted: mounted || horses,
        wounds,
        ...(at && { at }),
      };
    });
    return { ...force, leaders: [...bands, ...force.leaders.slice(bands.length)] };
  };
  const fireTurns = Math.min(MOST_FIRE_TURNS, battle.house.fireTurns + Number(isFortified(rosters[ROMANS], battle)));
  return {
    ...battle,
    raiders: fielded(battle.raiders, rosters[VIKINGS]),
    defenders: fielded(battle.defenders, rosters[ROMANS]),
    house: { ...battle.house, fireTurns },
  };
}
