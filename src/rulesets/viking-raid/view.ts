import { Refusal } from "../../tabletop/refusal.ts";
import { type BySide, bySide, type Eye, type Side } from "../../tabletop/sides.ts";
import { type Field, positionWith, type RaidState, type Secrets } from "./state.ts";
import type { Table } from "./table.ts";

export interface RaidView extends Field {
  eye: Eye;
  massCardsHeld: BySide<number>;
  /** Everyone saw them played. */
  massDiscards: number[];
  own: Secrets | undefined;
}

/** A commander's view. */
export interface OwnView extends RaidView {
  eye: Side;
  own: Secrets;
}

export function viewOf(table: Table, state: RaidState, eye: Eye): RaidView {
  return positionWith(state, {
    table,
    eye,
    massCardsHeld: bySide((side) => state.secrets[side].mass.length),
    massDiscards: state.massDeck.discards,
    own: eye === "public" ? undefined : state.secrets[eye],
  });
}

export function commanding(view: RaidView): OwnView {
  if (view.eye === "public") throw new Refusal("Only the two commanders give orders.");
  if (view.ending) throw new Refusal("This game is over.");
  return view as OwnView;
}
