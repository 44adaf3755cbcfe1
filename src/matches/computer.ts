import { randomInt } from "node:crypto";
import { carryOn, PLAYERS } from "../opponent/players.ts";
import type { Draft } from "../tabletop/ruleset.ts";
import { counselFor } from "./counsel.ts";
import { draftOf } from "./drafts.ts";
import type { Game } from "./game.ts";
import { refereeFor } from "./scenarios.ts";
import { viewOf } from "./views.ts";

export const LEVELS = { recruit: "Recruit: plays the menus' first choices", veteran: "Veteran: thinks ahead" };

/** The computer's orders for the side to act. It is asked outside the game's lock, so it may take its time. */
export async function computerOrders(game: Game): Promise<Draft> {
  if (game.seats[game.toAct].computer === "veteran") return (await counselFor(game, game.toAct)).draft;
  const referee = refereeFor(game.scenario);
  return PLAYERS.recruit(referee, viewOf(referee, game.state, game.toAct), (count) => randomInt(count));
}

/** What is played for a side that has run out of time. */
export function timeoutOrders(game: Game): Draft {
  const referee = refereeFor(game.scenario);
  const view = viewOf(referee, game.state, game.toAct);
  const draft = draftOf(referee, view, game.seats[game.toAct].desk);
  const opening = referee.opening(view);
  // What needs confirming was never confirmed.
  const left = referee.preview(view, referee.plan(view, draft)).confirm ? opening : draft;
  return game.onTimeout === "computer" ? carryOn(referee, view, left) : left;
}
