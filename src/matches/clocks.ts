import { isEqual } from "es-toolkit";
import type { Edit, Surroundings } from "./edit.ts";
import { captainOf, type Game, playsItself } from "./game.ts";
import { PACES } from "./pace.ts";
import { currentHoliday, restsOf } from "./preferences.ts";
import { type Rests, timeAfter, timeRun } from "./running-time.ts";
import { DAY } from "./time.ts";

/** After this a pause that the players agreed ends by itself. */
export const LONGEST_PAUSE = 30 * DAY;

const LATEST_NUDGE = 4 * DAY;

/** The turn in hand. Every time is Infinity while the game is paused. */
export interface Timetable {
  nudge: number;
  warning: number;
  deadline: number;
  /** From when any teammate may commit. */
  anyoneFrom: number;
}

async function ownRests(game: Game, world: Surroundings): Promise<Rests> {
  const captain = captainOf(game.seats[game.toAct]);
  return captain && PACES[game.pace].rests ? restsOf(await world.preferences(captain.id)) : { quiet: null, spans: [] };
}

function allRests({ clock, paused }: Game, own: Rests, world: Surroundings): Rests {
  const pause = paused ? [{ from: paused.since, to: Infinity }] : [];
  const spans = [...own.spans, ...clock.pauses, ...pause, ...world.outages()];
  return { quiet: clock.since === null ? own.quiet : clock.quiet, spans };
}

/** A clock that has not started is reckoned from now. */
export async function timetableOf(game: Game, world: Surroundings): Promise<Timetable> {
  const own = await ownRests(game, world);
  const rests = allRests(game, own, world);
  const { bank } = game.seats[game.toAct];
  const after = (duration: number) => timeAfter(game.clock.since ?? world.now(), duration, rests);
  const nudge = after(Math.min(bank / 2, LATEST_NUDGE));
  const noWaiting = game.pace === "no-clock" || game.paused || currentHoliday(own.spans, world.now());
  return {
    nudge,
    warning: after(bank - PACES[game.pace].warning),
    deadline: after(bank),
    anyoneFrom: noWaiting ? 0 : nudge,
  };
}

/** When the game next needs looking at, if ever. */
export async function nextWake(game: Game, world: Surroundings): Promise<number | null> {
  if (playsItself(game)) return game.paused?.by === "organisers" ? null : 0;
  if (game.paused) return game.paused.by === "players" ? game.paused.since + LONGEST_PAUSE : null;
  if (game.clock.since === null) return null;
  const { nudge, warning, deadline } = await timetableOf(game, world);
  return { "not-yet": Math.min(nudge, warning), nudge: warning, warning: deadline }[game.clock.reminded];
}

export const STOPPED_CLOCK: Game["clock"] = { since: null, quiet: null, pauses: [], reminded: "not-yet" };

export async function startClock({ game, world, now }: Edit): Promise<void> {
  game.clock = { ...STOPPED_CLOCK, since: now, quiet: (await ownRests(game, world)).quiet };
}

/** Takes the time used out of the bank. */
export async function stopClock({ game, world, now }: Edit): Promise<void> {
  if (game.clock.since === null) return;
  const seat = game.seats[game.toAct];
  const used = timeRun(game.clock.since, now, allRests(game, await ownRests(game, world), world));
  seat.bank = Math.max(0, seat.bank - used);
  game.clock = STOPPED_CLOCK;
}

/** Stops the clock until a new post has reached whoever is to play, for they may not know that it is running. */
export async function suspendClock(edit: Edit): Promise<void> {
  if (edit.game.clock.since === null) return;
  await stopClock(edit);
  edit.tell({ kind: "recall", ply: edit.game.ply });
}

/** Called when a post has told the players of this ply. */
export async function handOver(edit: Edit, ply: number): Promise<void> {
  const { game, world } = edit;
  const captain = captainOf(game.seats[game.toAct]);
  if (!captain || game.ply !== ply || game.result || game.clock.since !== null || playsItself(game)) return;
  await startClock(edit);
  const { directMessages } = await world.preferences(captain.id);
  if (directMessages) edit.tell({ kind: "reminder", ply, stage: "handover", player: captain.id });
}

/**
 * New quiet hours count from the start of the turn, so moving them along with the day wins nothing.
 * Those that would bring the deadline nearer wait for the next turn.
 */
export async function adoptQuietHours({ game, world }: Edit): Promise<void> {
  const { since } = game.clock;
  const own = await ownRests(game, world);
  if (since === null || isEqual(own.quiet, game.clock.quiet)) return;
  const rests = allRests(game, own, world);
  const deadline = (quiet: Rests["quiet"]) => timeAfter(since, game.seats[game.toAct].bank, { ...rests, quiet });
  if (deadline(own.quiet) >= deadline(game.clock.quiet)) game.clock = { ...game.clock, quiet: own.quiet };
}
