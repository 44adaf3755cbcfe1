import { draftOf, stampOf } from "../../matches/drafts.ts";
import { requireSeat } from "../../matches/edit.ts";
import type { Game } from "../../matches/game.ts";
import { refereeFor } from "../../matches/scenarios.ts";
import { viewOf } from "../../matches/views.ts";
import { customId } from "../message.ts";
import { bold, plain } from "../text.ts";

/** One side's draft, and what its referee makes of it. */
export function deskOf(game: Game, player: string) {
  const side = requireSeat(game, player);
  const referee = refereeFor(game.scenario);
  const view = viewOf(referee, game.state, side);
  const draft = draftOf(referee, view, game.seats[side].desk);
  const stamp = stampOf(game, side);
  return {
    side,
    referee,
    view,
    draft,
    preview: () => referee.preview(view, referee.plan(view, draft)),
    /** The custom id of a control that holds only for this draft. */
    id: (control: string, ...args: (string | number)[]) => customId(control, game.id, stamp, ...args),
  };
}

export type Desk = ReturnType<typeof deskOf>;

export function draftLines({ draft }: Desk): string[] {
  return [bold("Your orders"), ...(draft.length > 0 ? draft.map((line) => `> ${plain(line)}`) : ["> None yet."])];
}
