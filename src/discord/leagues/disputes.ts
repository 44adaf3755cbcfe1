import { leagueOf } from "../../leagues/games.ts";
import { findFixture, type LeagueKey } from "../../leagues/league.ts";
import { dispute, withdrawDispute } from "../../leagues/rulings.ts";
import { type Game, sideOf } from "../../matches/game.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Controls, Tap } from "../call.ts";
import { button, buttons, customId, note } from "../message.ts";
import { gameAt } from "../which-game.ts";

export function disputeButton(game: Game) {
  return !!leagueOf(game) && button("Dispute", customId("dispute", game.id));
}

export function ruleButton(league: LeagueKey, game: string) {
  return button("Rule", customId("rule", league.id, game), "Primary");
}

async function disputant(tap: Tap, id: string | undefined) {
  const game = await gameAt(tap, id);
  const [league, side] = [leagueOf(game), sideOf(game, tap.player.id)];
  if (!league) throw new Refusal("Only a league's games can be disputed.");
  if (side === undefined) throw new Refusal("Only the players of a game can dispute it.");
  return { game, league, side };
}

export const disputeControls: Controls = {
  async dispute(tap, id) {
    const { game, league, side } = await disputant(tap, id);
    await tap.skald.leagues.change(league, (edit) => {
      // A second press brings back the way to withdraw.
      if (findFixture(edit.league, game.id).fixture.dispute?.side !== side) dispute(edit, game.id, side);
    });
    const lines = [
      `${game.result ? "The" : "The clocks are stopped, and the"} organisers are called. Say in this thread what is wrong.`,
    ];
    return { private: note(lines, buttons(button("Withdraw dispute", customId("undispute", game.id)))) };
  },

  async undispute(tap, id) {
    const { game, league, side } = await disputant(tap, id);
    await tap.skald.leagues.change(league, (edit) => withdrawDispute(edit, game.id, side));
    return { replace: note(["You have withdrawn your dispute."]) };
  },
};
