import { isEqual } from "es-toolkit";
import { readCounts } from "../../tabletop/forms.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { clipped, counted, didYouMean, fold, listed } from "../../tabletop/words.ts";
import type { CowScenario, UnitEntry } from "./scenario.ts";

type Types = CowScenario["types"];

/** The words of a type's name, whatever their case, number or spelling. */
function wordsOf(text: string): string[] {
  const words = fold(text)
    .replace("armored", "armoured")
    .replace(/\bgrav\b/, "gev")
    .split(/[ _-]+/);
  return words.map((word) => word.replace(/(?<=...)s$/, ""));
}

/** By its whole id or name, or else by words that only it has ("medium tanks"), or else by their beginnings. */
function typesFitting(types: Types, typed: string): string[] {
  if (Object.hasOwn(types, typed)) return [typed];
  const wanted = wordsOf(typed);
  const known = Object.entries(types).map(([id, { name }]) => ({ id, names: [wordsOf(id), wordsOf(name)] }));
  const whole = known.filter(({ names }) => names.some((words) => isEqual(words, wanted)));
  const having = (fits: (own: string, word: string) => boolean) =>
    known.filter(({ names }) => wanted.every((word) => names.flat().some((own) => fits(own, word))));
  const closest = [whole, having(isEqual), having((own, word) => own.startsWith(word))].find((each) => each.length > 0);
  return (closest ?? []).map(({ id }) => id);
}

/** By its name, unless that would not be read back as this type. */
function typeText(types: Types, id: string, count: number): string {
  const name = types[id]?.name ?? id;
  const text = counted(count, name, types[id]?.travels === "foot" ? name : undefined);
  const [read, more] = readCounts(text);
  return read && !more && isEqual(typesFitting(types, read.thing), [id]) ? text : `${count} ${id}`;
}

export function elementsOf(types: Types, { elements }: UnitEntry): string {
  return Object.entries(elements)
    .map(([id, count]) => typeText(types, id, count))
    .join(", ");
}

export function typeNamed(types: Types, typed: string): string {
  const fits = typesFitting(types, typed);
  const [only, other] = fits;
  if (only && !other) return only;
  const hint = only ? `Choose ${listed(fits, "or")}.` : didYouMean(typed, Object.keys(types));
  throw new Refusal(`“${clipped(typed, 40)}” is ${only ? "more than one" : "no"} type. ${hint}`);
}
