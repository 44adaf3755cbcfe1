import { counselFor, reasonFor } from "../../matches/counsel.ts";
import { giveOrders, requireCurrent } from "../../matches/drafts.ts";

import { Locks } from "../../matches/locks.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Controls } from "../call.ts";
import { deskOf } from "./desk.ts";
import { onPanel, redrafted } from "./tapping.ts";

/** A second press waits for the first, finds its panel out of date, and so costs no thought. */
const asking = new Locks();

export const suggestControls: Controls = {
  suggest: onPanel((tap) =>
    asking.run(tap.player.id, async () => {
      const game = await tap.skald.games.get(tap.game);
      const side = requireCurrent(game, tap.author);
      if (game.rated) throw new Refusal("Suggestions are off in rated games.");
      if (side !== game.toAct) throw new Refusal("Suggestions are for your own turn.");
      const counsel = await counselFor(game, side);
      const { referee, view } = deskOf(game, tap.player.id);
      return redrafted(tap, (edit) => [
        reasonFor(referee, view, counsel),
        ...giveOrders(edit, tap.author, counsel.draft.join("\n"), "replace"),
      ]);
    }),
  ),
};
