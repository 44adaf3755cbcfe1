import { deburr, minBy } from "es-toolkit";
import { distance as edits } from "fastest-levenshtein";

/** Text as it is compared: whatever case, accents, quotes and spacing a keyboard gave it. */
export function fold(text: string): string {
  return deburr(
    text
      .replace(/[“”„″]/g, '"')
      .replace(/[‘’‚′`´]/g, "'")
      .normalize("NFKC")
      .toLowerCase(),
  )
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** The name that a word was probably meant to be. */
export function likeliest(word: string, names: readonly string[]): string | undefined {
  const typed = fold(word);
  const letters = (text: string) => [...text].sort().join("");
  // Two letters swapped are one slip of the thumb, though two edits.
  const slips = (name: string) => edits(typed, fold(name)) - (letters(typed) === letters(fold(name)) ? 1 : 0);
  const best = minBy(names, slips);
  return best !== undefined && slips(best) <= Math.max(1, Math.floor(typed.length / 3)) ? best : undefined;
}

/** What to say after a word that is none of the names. */
export function didYouMean(word: string, names: readonly string[]): string {
  const meant = likeliest(word.slice(0, 100), names);
  return meant ? `Did you mean ${meant}?` : `Choose ${listed(names, "or")}.`;
}

/** "a, b and c" */
export function listed(items: readonly string[], last = "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

/** "1 man", "3 men" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "7 9 12-14": numbers as orders write them. */
export function runsOf(numbers: readonly number[]): string[] {
  const runs: number[][] = [];
  for (const number of numbers.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.at(-1) === number - 1) run.push(number);
    else runs.push([number]);
  }
  return runs.flatMap((run) => (run.length > 2 ? [`${run[0]}-${run.at(-1)}`] : run.map(String)));
}

/** A chance from 0 to 1. */
export function percent(chance: number): string {
  return `${Math.round(chance * 100)}%`;
}

/** Cut to a length, with an ellipsis if anything is lost. */
export function clipped(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, "")}…`;
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
