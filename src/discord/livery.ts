import type { Game } from "../matches/game.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { viewOf } from "../matches/views.ts";
import type { Referee } from "../tabletop/ruleset.ts";
import type { Chip } from "../tabletop/scene.ts";
import type { Side } from "../tabletop/sides.ts";

const chips = new WeakMap<Referee, Chip[]>();

/** A side's colour and shape, as the board's score shows them. */
export function liveryOf(game: Game, side: Side): Omit<Chip, "text"> {
  const referee = refereeFor(game.scenario);
  const both = chips.get(referee) ?? referee.overview(viewOf(referee, game.state, "public"), []).scores?.chips ?? [];
  chips.set(referee, both);
  return both[side] ?? { fill: "#808080" };
}

/** The stripe down a side's posts and panels. */
export function accentOf(game: Game, side: Side): number {
  return Number.parseInt(liveryOf(game, side).fill.slice(1, 7), 16);
}
