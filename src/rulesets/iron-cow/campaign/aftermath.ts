import { compact, countBy, sumBy } from "es-toolkit";
import type { Aftermath, Fought } from "../../../tabletop/campaign-rules.ts";
import { bySide, enemyOf, type Side } from "../../../tabletop/sides.ts";
import { listed } from "../../../tabletop/words.ts";
import { Battle } from "../battle.ts";
import type { CowScenario } from "../scenario.ts";
import { trucksOf } from "../scoring.ts";
import { type CowEvent, type Element, type Position, stateSchema } from "../state.ts";
import { dispatch } from "./dispatch.ts";
import { fieldedType } from "./muster.ts";
import { type Depot, type Roster, shortOf, sizeOf, type Unit, withElement } from "./roster.ts";
import { elementOffers } from "./spending.ts";

type Battlefield = Fought<CowScenario, Roster> & { battle: Battle; position: Position; depot: Depot };

function typeOf(depot: Depot, battle: Battle, unit: Unit, element: number): string {
  const { scenario } = battle;
  // An element's kind is a copy of its type, and shares its row of the chart.
  const isIt = (type: string) =>
    scenario.types[fieldedType(depot, scenario, unit, type)]?.bands === battle.kind(element).bands;
  const type = Object.keys(unit.elements).find(isIt);
  if (!type) throw new Error(`Element ${element} is not on ${unit.name}'s roster.`);
  return type;
}

/** What became of a side's own units. The winner holds the field; after a draw, each side tows its own away. */
function rollCall({ depot, battle, position, rosters, winner }: Battlefield, side: Side) {
  const fates = { destroyed: [] as string[], recovered: [] as string[], left: [] as string[] };
  const units = rosters[side].units.map((unit): Unit => {
    const ids = battle.unitsOf(side).find(({ text }) => text === unit.name)?.ids;
    const stayedOut = ({ id, place }: Element) => ids?.includes(id) && (place === "unpicked" || place === "reserve");
    if (!ids || position.elements.filter(stayedOut).length === ids.length) return unit;
    const survivors = position.elements.flatMap(({ id, place, immobilised }) => {
      if (!ids.includes(id)) return [];
      const type = typeOf(depot, battle, unit, id);
      const stuck = immobilised && depot.type(type).travels !== "foot";
      const fate = place === "destroyed" ? "destroyed" : stuck && (winner === enemyOf(side) ? "left" : "recovered");
      if (fate) fates[fate].push(type);
      return fate === "destroyed" || fate === "left" ? [] : type;
    });
    const sawAction = position.turn > 1 && survivors.length * 2 >= ids.length;
    const experience = survivors.length === 0 ? 0 : unit.experience + Number(sawAction);
    return { ...unit, elements: countBy(survivors, (type) => type), experience };
  });
  return { units, ...fates };
}

/** No unit stays wiped out, and no side starts a battle hopelessly weak. */
function madeUp(depot: Depot, before: Roster): Roster {
  const strength = ({ units }: Roster, of: "elements" | "establishment") => sumBy(units, (it) => depot.points(it[of]));
  const least = (strength(before, "establishment") * depot.numbers.leastPercent) / 100;
  for (let roster = before; ; ) {
    const [next] = elementOffers(depot, roster);
    const wanting = strength(roster, "elements") < least || roster.units.some((unit) => sizeOf(unit.elements) === 0);
    if (!next || !wanting) return roster;
    roster = next.roster;
  }
}

function afterBattle(field: Battlefield, side: Side) {
  const { depot, battle, position } = field;
  const { income: pay, perTruck, salvagePercent } = depot.numbers;
  const { units, destroyed, recovered, left } = rollCall(field, side);
  const captured = rollCall(field, enemyOf(side)).left;
  let kept: Roster = { units, missions: 0, sorties: 0 };
  let salvage = 0;
  for (const type of captured) {
    const taker = kept.units.find((it) => shortOf(it, type) > 0 && sizeOf(it.elements) < sizeOf(it.establishment));
    if (taker) kept = withElement(kept, taker, type, 1);
    else salvage += Math.round((depot.type(type).points * salvagePercent) / 100);
  }
  const roster = madeUp(depot, kept);
  const size = (of: Roster) => sumBy(of.units, (unit) => sizeOf(unit.elements));
  const free = size(roster) - size(kept);
  const trucks = trucksOf(battle, position, side).filter(({ place }) => place === "delivered").length;
  const promoted = units.flatMap((unit, index) => {
    const { title } = depot.rankOf(unit);
    const was = depot.rankOf(field.rosters[side].units[index] ?? unit).title;
    return title && title !== was ? `${unit.name} (${title})` : [];
  });
  const income = pay + trucks * perTruck + salvage;
  const sources = [trucks > 0 && `${trucks * perTruck} by convoy`, salvage > 0 && `${salvage} from salvage`];
  const shares = listed(compact(sources));
  const lines = [
    destroyed.length > 0 && `Lost: ${depot.words(destroyed)}.`,
    left.length > 0 && `Immobilised and left to the enemy: ${depot.words(left)}.`,
    recovered.length > 0 && `Immobilised and recovered: ${depot.words(recovered)}.`,
    captured.length > 0 && `Captured: ${depot.words(captured)}.`,
    promoted.length > 0 && `Promoted: ${listed(promoted)}.`,
  ];
  const outlook = [
    free > 0 && `Free replacements: ${free}.`,
    income > 0 && `Fresh supply: ${income}${shares && `, with ${shares}`}.`,
  ];
  return { roster, income, lines: compact(lines), outlook: compact(outlook) };
}

export function aftermath(depot: Depot, fought: Fought<CowScenario, Roster>): Aftermath<Roster> {
  const field = { ...fought, depot, battle: new Battle(fought.scenario), position: stateSchema.parse(fought.state) };
  return {
    story: [...dispatch(field.battle, field.position, fought.events as CowEvent[])],
    sides: bySide((side) => afterBattle(field, side)),
  };
}
