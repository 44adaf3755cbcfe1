import { Refusal } from "../../tabletop/refusal.ts";
import type { OddsTable } from "../../tabletop/ruleset.ts";
import { clipped, didYouMean, fold } from "../../tabletop/words.ts";
import { ARCS, type Arc, bandAt, CHART, effectOf, PRINTED_TYPES } from "./chart.ts";
import { typeNamed } from "./type-words.ts";

/** The printed ones, if it is left open. */
function typesAsked(typed: string | undefined) {
  const ids = typed === undefined ? Object.keys(PRINTED_TYPES) : [typeNamed(CHART, typed)];
  return Object.entries(CHART).filter(([id]) => ids.includes(id));
}

function facingsAsked(typed: string | undefined): readonly Arc[] {
  if (typed === undefined) return ARCS;
  const facing = ARCS.find((arc) => arc === fold(typed).replace("sides", "side"));
  if (!facing) throw new Refusal(`“${clipped(typed, 60)}” is no facing. ${didYouMean(typed, ARCS)}`);
  return [facing];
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
    return typesAsked(options.firer).flatMap(([firer, weapon]) => {
      const band = bandAt(weapon, range);
      return typesAsked(options.target).flatMap(([target, { armour }]) =>
        facingsAsked(options.facing).map((facing) => ({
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
