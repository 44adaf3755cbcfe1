import { countBy, uniq } from "es-toolkit";
import { counted, listed, runsOf } from "../../tabletop/words.ts";
import type { Battle } from "./battle.ts";
import { groupedBy } from "./squads.ts";
import type { Attack, Element, Shot } from "./state.ts";

/** "12 (Alpha, medium GEV tank)" */
export function introduced(battle: Battle, id: number): string {
  return `${id} (${battle.unit(id).text}, ${battle.kind(id).name})`;
}

/** "Alpha 3" */
export function callSign(battle: Battle, id: number): string {
  return `${battle.unit(id).text} ${id}`;
}

/** "Alpha 1-3 and Bravo 7" */
export function callSigns(battle: Battle, ids: readonly number[]): string {
  const byUnit = groupedBy(ids, (id) => battle.unit(id));
  return listed([...byUnit].map(([unit, own]) => `${unit.text} ${runsOf(own).join(", ")}`));
}

export function numbers(items: readonly { id: number }[]): string {
  return runsOf(items.map(({ id }) => id)).join(", ");
}

/** "50", or "50–80" */
export function spreadOf(values: readonly number[]): string {
  return uniq([Math.min(...values), Math.max(...values)]).join("–");
}

/** "2 medium GEV APCs and 4 regular infantry" */
export function strengthOf(battle: Battle, elements: readonly { id: number }[]): string {
  const counts = countBy(elements, ({ id }) => battle.kind(id).name);
  return listed(
    Object.entries(counts).map(([name, count]) => counted(count, name, name.endsWith("infantry") ? name : undefined)),
  );
}

export function conditionOf({ place, carrier, immobilised, dugIn, concealed, onOverwatch, spent }: Element): string[] {
  const conditions = {
    [`aboard ${carrier}`]: place === "aboard",
    immobilised,
    "dug in": dugIn,
    concealed,
    "on overwatch": onOverwatch,
    "shot used on overwatch": spent,
  };
  return Object.keys(conditions).filter((name) => conditions[name]);
}

/** "265 mm, in the 300 mm band" */
export function rangeOf({ range, band }: Shot): string {
  return `${range} mm, in the ${band} mm band`;
}

/** "50%", "20% (50 − 15 cover − 15 moving)", or "5% (10 − 15 cover, but never under 5)" */
export function chanceOf({ chance, printed, cover, haste }: Shot, hasteName = "moving"): string {
  const less = [cover && ` − ${cover} cover`, haste && ` − ${haste} ${hasteName}`].filter(Boolean).join("");
  const least = chance > printed - cover - haste ? `, but never under ${chance}` : "";
  return less ? `${chance}% (${printed}${less}${least})` : `${chance}%`;
}

/** "penetration 8 against side armour 6" */
export function blowOf({ penetration, arc, armour }: Attack): string {
  return `penetration ${penetration} against ${arc} armour ${armour}`;
}

/** "50% to destroy (8 against side armour 6)" */
export function oddsOf({ effect, penetration, arc, armour, chance }: Attack, odds = `${chance}%`): string {
  const verdict = { destroyed: "to destroy", immobilised: "to immobilise", none: "to hit, but it cannot penetrate" };
  return `${odds} ${verdict[effect]} (${penetration} against ${arc} armour ${armour})`;
}

export function turnsAway(effort: number): string {
  if (effort === Infinity) return "no way there";
  return effort <= 1 ? "there this turn" : `about ${Math.ceil(effort)} turns`;
}
