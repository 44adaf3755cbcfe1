import { enemyOf } from "../tabletop/sides.ts";
import { resume } from "./agreements.ts";
import { adoptQuietHours, LONGEST_PAUSE, timetableOf } from "./clocks.ts";
import { computerOrders, timeoutOrders } from "./computer.ts";
import type { Edit } from "./edit.ts";
import { captainOf, type Game, type GameKey, playsItself } from "./game.ts";
import type { Games } from "./games.ts";
import { Locks } from "./locks.ts";
import { finish, playTurn } from "./turns.ts";

export const TIMEOUTS_TO_FORFEIT = 3;

/** So that the computer thinks about a turn only once. */
const tending = new Locks();

/** Does whatever has fallen due in a game. It is harmless at any time, however often. */
export function tend(games: Games, key: GameKey): Promise<void> {
  return tending.run(`${key.server}/${key.id}`, async () => {
    const game = await games.find(key);
    if (!game) return;
    if (playsItself(game)) await playUnattended(games, game);
    else await games.change(key, (edit) => watchClock(games, edit));
  });
}

async function playUnattended(games: Games, game: Game): Promise<void> {
  const { auto, draft } = game.seats[game.toAct].desk;
  const inAdvance = auto === "once" || auto === "goals";
  const orders = inAdvance ? (draft ?? []) : await computerOrders(game);
  await games.change(game, async (edit) => {
    if (edit.game.ply !== game.ply || !playsItself(edit.game) || edit.game.paused?.by === "organisers") return;
    await playTurn(games, edit, { by: inAdvance ? "advance-orders" : "computer", orders });
  });
}

async function watchClock(games: Games, edit: Edit): Promise<void> {
  const { game, now, world } = edit;
  if (game.paused?.by === "players" && now >= game.paused.since + LONGEST_PAUSE) resume(edit);
  if (game.result || game.paused || game.clock.since === null || playsItself(game)) return;
  await adoptQuietHours(edit);
  const { nudge, warning, deadline } = await timetableOf(game, world);
  if (now >= deadline) await timeOut(games, edit);
  else if (now >= warning) await remind(edit, "warning");
  else if (now >= nudge && game.clock.reminded === "not-yet") await remind(edit, "nudge");
}

async function remind(edit: Edit, stage: "nudge" | "warning"): Promise<void> {
  const { game, world } = edit;
  const seat = game.seats[game.toAct];
  const captain = captainOf(seat);
  if (!captain || game.clock.reminded === stage) return;
  if (game.clock.reminded === "not-yet" && seat.players.length > 1)
    edit.tell({ kind: "team-may-commit", ply: game.ply });
  game.clock = { ...game.clock, reminded: stage };
  const { reminders } = await world.preferences(captain.id);
  if (reminders === "all" || (reminders === "last-warning" && stage === "warning")) {
    edit.tell({ kind: "reminder", ply: game.ply, stage, player: captain.id });
  }
}

async function timeOut(games: Games, edit: Edit): Promise<void> {
  const { game, referee } = edit;
  const late = referee.sides[game.toAct];
  const winner = enemyOf(game.toAct);
  if (game.pace === "no-clock") {
    finish(edit, { winner, ending: "abandoned", reason: `The ${late} have not played for three months.` });
  } else if (game.seats[game.toAct].timeouts + 1 >= TIMEOUTS_TO_FORFEIT) {
    const reason = `The ${late} ran out of time ${TIMEOUTS_TO_FORFEIT} turns in a row, and forfeit.`;
    finish(edit, { winner, ending: "forfeit", reason });
  } else {
    await playTurn(games, edit, { by: "timeout", orders: timeoutOrders(game) });
  }
}
