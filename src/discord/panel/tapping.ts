import { type Author, Stale } from "../../matches/drafts.ts";
import type { Edit } from "../../matches/edit.ts";
import type { GameKey } from "../../matches/game.ts";
import type { Control, Reply, Tap } from "../call.ts";
import { gameAt } from "../which-game.ts";
import { panelOf } from "./panel.ts";
import { type Place, parseAddress } from "./prompts.ts";

/** A tap on a panel, with the game and the draft that the panel was made for. */
export interface PanelTap extends Tap {
  game: GameKey;
  author: Author;
}

/** A control of the panel. One that is out of date does nothing but bring up the current panel. */
export function onPanel(run: (tap: PanelTap, ...args: string[]) => Promise<Reply>): Control {
  return async (tap, id = "", stamp = "", ...args) => {
    try {
      return await run({ ...tap, game: { server: tap.server, id }, author: { player: tap.player.id, stamp } }, ...args);
    } catch (error) {
      if (!(error instanceof Stale)) throw error;
      return { replace: await panelOf(tap, await gameAt(tap, id), [error.message]) };
    }
  };
}

function customIds(value: unknown): string[] {
  const { customId, components = [] } = value as { customId?: string | null; components?: unknown[] };
  return [...(customId ? [customId] : []), ...components.flatMap(customIds)];
}

/** Where the player was, read from the panel that they tapped. */
function placeOf({ interaction }: Tap, pinned?: string): Place {
  const ids = customIds(interaction.message ?? {}).map((id) => id.split(":"));
  const argumentsOf = (control: string) => ids.filter(([name]) => name === control).map((id) => id.slice(3).join(":"));
  return { ...parseAddress(argumentsOf("drill")[0]), shown: argumentsOf("pick"), pinned };
}

/** Changes the draft, and shows the panel with the notes that the change gave. */
export async function redrafted(tap: PanelTap, work: (edit: Edit) => string[], pinned?: string): Promise<Reply> {
  await tap.expectDelay();
  const { game, value } = await tap.skald.games.change(tap.game, work);
  return { replace: await panelOf(tap, game, value, placeOf(tap, pinned)) };
}
