import { chunk } from "es-toolkit";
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

/** A large force's orders run on, several to a line, or they would fill a phone's screen. */
export function draftLines({ draft }: Desk): string[] {
  const lines = chunk(draft, draft.length > 8 ? 8 : 1).map((orders) => `> ${plain(orders.join("; "))}`);
  return [bold("Your orders"), ...(lines.length > 0 ? lines : ["> None yet."])];
}
