import type { Game } from "../matches/game.ts";
import { turnNumbers } from "../matches/history.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Call, Controls } from "./call.ts";
import { accentOf } from "./livery.ts";
import { turnAt } from "./looking.ts";
import { button, buttons, card, customId, type Message, text } from "./message.ts";
import { recordParts } from "./posts/summary.ts";
import { turnReport } from "./posts/turn.ts";
import { gameAt } from "./which-game.ts";

/** The first ply of a numbered turn. */
export async function plyOfTurn({ skald }: Call, game: Game, number: number): Promise<number> {
  const during = turnNumbers(game, await skald.games.turns(game));
  const ply = during.findIndex((turn) => turn >= number) + 1;
  if (ply > 0 || game.ply === 0) return ply;
  throw new Refusal(`Turn ${number} has not been played. The latest is turn ${during.at(-1)}.`);
}

/** Only ever the public's view, whoever asks. */
export async function replayCard(call: Call, game: Game, ply: number): Promise<Message> {
  const turn = await turnAt(call, game, ply);
  const { parts, score, hash, allDice } = await turnReport(game, ply, turn);
  const step = (label: string, to: number) => ({
    ...button(label, customId("replay", game.id, to, label)),
    disabled: to === ply || to < 1 || to > game.ply,
  });
  return card(
    [
      ...parts,
      text(`${score}\n${hash} · ${ply} of ${game.ply}`),
      buttons(step("First", 1), step("Previous", ply - 1), step("Next", ply + 1), step("Last", game.ply)),
      buttons(allDice, game.result && button("Record", customId("record", game.id))),
    ],
    accentOf(game, turn.side),
  );
}

export const replayControls: Controls = {
  replay: async (tap, id, ply) => ({ replace: await replayCard(tap, await gameAt(tap, id), Number(ply)) }),

  async record(tap, id) {
    const game = await gameAt(tap, id);
    if (!game.result)
      throw new Refusal("The record holds both sides' secrets, so it is given out when the game is over.");
    return { private: card(recordParts(game, await tap.skald.games.turns(game))) };
  },
};
