import { z } from "zod";
import { DAY, HOUR, MINUTE } from "./time.ts";

export const paceSchema = z.enum(["live", "daily", "two-days", "relaxed", "no-clock"]);
export type PaceName = z.infer<typeof paceSchema>;

export interface Pace {
  name: string;
  terms: string;
  /** A side's time bank: what it opens with, what each turn played adds, and the most that it holds. */
  start: number;
  increment: number;
  cap: number;
  /** How long before the deadline the last warning comes. */
  warning: number;
  /** How long people usually take over a turn. */
  usual: number;
  /** Whether quiet hours and holidays stop the clock. */
  rests: boolean;
}

export const PACES: Record<PaceName, Pace> = {
  live: {
    name: "Live",
    terms: "3 minutes a turn, banking up to 15",
    start: 10 * MINUTE,
    increment: 3 * MINUTE,
    cap: 15 * MINUTE,
    warning: MINUTE,
    usual: 1.5 * MINUTE,
    rests: false,
  },
  daily: {
    name: "Daily",
    terms: "a day a turn, banking up to 3 days",
    start: 2 * DAY,
    increment: DAY,
    cap: 3 * DAY,
    warning: 3 * HOUR,
    usual: 12 * HOUR,
    rests: true,
  },
  "two-days": {
    name: "Two days",
    terms: "2 days a turn, banking up to 5",
    start: 3 * DAY,
    increment: 2 * DAY,
    cap: 5 * DAY,
    warning: 6 * HOUR,
    usual: DAY,
    rests: true,
  },
  relaxed: {
    name: "Relaxed",
    terms: "4 days a turn, banking up to 10",
    start: 7 * DAY,
    increment: 4 * DAY,
    cap: 10 * DAY,
    warning: 12 * HOUR,
    usual: 2 * DAY,
    rests: true,
  },
  // The bank is never shown. It only closes a game that everyone has walked away from.
  "no-clock": {
    name: "No clock",
    terms: "play when you like",
    start: 90 * DAY,
    increment: 90 * DAY,
    cap: 90 * DAY,
    warning: 7 * DAY,
    usual: DAY,
    rests: false,
  },
};
