import { answerOffer, type Offer, offer, resign } from "../matches/agreements.ts";
import { requireSeat } from "../matches/edit.ts";
import { type Game, titleOf } from "../matches/game.ts";
import { answerInvitation } from "../matches/seats.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { alert } from "./alerts.ts";
import type { Call, Controls, Reply } from "./call.ts";
import { customId, note } from "./message.ts";
import { confirmation } from "./phrases.ts";
import { askForZone } from "./settings.ts";
import { mention, plain, small } from "./text.ts";

export async function askToResign({ player }: Call, game: Game): Promise<Reply> {
  const team = game.seats[requireSeat(game, player.id)].players.length > 1 ? " for your whole team" : "";
  const lines = [`### Resign${team}?`, plain(titleOf(game)), "This cannot be taken back."];
  return { private: confirmation(game, lines, customId("resign", game.id, game.ply)) };
}

export async function makeOffer({ skald, player }: Call, game: Game, what: Offer): Promise<Reply> {
  const { value } = await skald.games.change(game, (edit) => offer(edit, player.id, what));
  const words =
    value === "agreed"
      ? `The ${what} is agreed.`
      : `You have offered a ${what}. It stands until the other side answers or plays.`;
  return { private: note([words]) };
}

export const agreementControls: Controls = {
  async resign({ skald, server, player }, id = "", ply) {
    await skald.games.change({ server, id }, (edit) => {
      requireSeat(edit.game, player.id);
      if (String(edit.game.ply) !== ply)
        throw new Refusal("The game has moved on since you asked. Use /game resign again.");
      resign(edit, player.id);
    });
    return { replace: note(["You have resigned."]) };
  },

  async offer({ skald, server, player }, id = "", kind, answer) {
    const what = kind === "draw" ? "draw" : "pause";
    await skald.games.change({ server, id }, (edit) => answerOffer(edit, player.id, what, answer === "yes"));
    return {
      update: alert(small(`${mention(player.id)} answered the offer of a ${what}.`)),
    };
  },

  async join(tap, id = "", side, answer) {
    const { skald, server, player } = tap;
    const { game } = await skald.games.change({ server, id }, (edit) =>
      answerInvitation(edit, player, side === "1" ? 1 : 0, answer === "yes"),
    );
    return {
      update: alert(small(`${mention(player.id)} ${answer === "yes" ? "accepted" : "declined"} an invitation.`)),
      after: answer === "yes" && game.pace !== "no-clock" ? (sent) => askForZone(tap, sent) : undefined,
    };
  },
};
