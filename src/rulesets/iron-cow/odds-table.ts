import { Refusal } from "../../tabletop/refusal.ts";
import type { OddsTable } from "../../tabletop/ruleset.ts";
import { clipped, didYouMean, fold, listed } from "../../tabletop/words.ts";
import { ARCS, bandAt, CHART, effectOf, PRINTED_TYPES } from "./chart.ts";

/** Those of the `names` that an option asks for: the one that has all its words, or the `usual` ones if it is left open. */
function chosen<T extends string>(
  option: string,
  typed: string | undefined,
  names: readonly T[],
  usual = names,
): readonly T[] {
  if (typed === undefined) return usual;
  const words = fold(typed)
    .replace("armored", "armoured")
    .replace(/^sides$/, "side")
    .split(/[ _-]+/);
  const found = names.filter((name) => words.every((word) => name.split("-").includes(word)));
  if (found.length === 1) return found;
  const hint = found.length > 0 ? `Choose ${listed(found, "or")}.` : didYouMean(typed.slice(0, 60), names);
  throw new Refusal(`“${clipped(typed, 60)}” does not name one ${option}. ${hint}`);
}

export const oddsTable: OddsTable = {
  options: [
    { name: "range", value: "mm", description: "the range in millimetres", required: true },
    { name: "firer", value: "type", description: "the firer's type, such as medium-gev-tank", required: false },
    { name: "target", value: "type", description: "the target's type", required: false },
    { name: "facing", value: "arc", description: "the armour facing the firer: front, side or rear", required: false },
  ],
  rows(options) {
    const typed = options.range ?? "";
    const range = Number(/^(\d+(?:\.\d+)?) ?(?:mm)?$/.exec(fold(typed))?.[1]);
    if (Number.isNaN(range))
      throw new Refusal(`The range must be a number of millimetres, such as 265, not “${clipped(typed, 60)}”.`);
    const types = (option: "firer" | "target") => {
      const ids = chosen(`${option} type`, options[option], Object.keys(CHART), Object.keys(PRINTED_TYPES));
      return Object.entries(CHART).filter(([id]) => ids.includes(id));
    };
    return types("firer").flatMap(([firer, weapon]) => {
      const band = bandAt(weapon, range);
      return types("target").flatMap(([target, { armour }]) =>
        chosen("facing", options.facing, ARCS).map((facing) => ({
          firer,
          target,
          facing,
          hit: band?.hit ?? 0,
          penetration: band?.penetration ?? 0,
          armour: armour[facing],
          result: band ? effectOf(band.penetration, armour[facing], false) : "none",
        })),
      );
    });
  },
};
