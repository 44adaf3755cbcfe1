import { DateTime } from "luxon";
import { z } from "zod";

export const spanSchema = z.object({ from: z.number(), to: z.number() });
export type Span = z.infer<typeof spanSchema>;

/** From one o'clock to another on the wall of a named zone, whatever daylight saving does to it. */
export const quietSchema = z.object({ zone: z.string(), from: z.int().min(0).max(23), to: z.int().min(0).max(23) });
type Quiet = z.infer<typeof quietSchema>;

/** When a clock stands still. Spans may overlap, and may never end. */
export interface Rests {
  quiet: Quiet | null;
  spans: readonly Span[];
}

function* nights({ zone, from, to }: Quiet, since: number): Generator<Span> {
  const first = DateTime.fromMillis(since, { zone }).set({ hour: 12 }).startOf("hour");
  // When the clocks go back an hour strikes twice, and the first time counts.
  const at = (days: number, hour: number) =>
    Math.min(...first.plus({ days }).set({ hour }).getPossibleOffsets().map(Number));
  for (let day = -1; ; day++) yield { from: at(day, from), to: at(to < from ? day + 1 : day, to) };
}

/** The stretches in which the clock runs, in order. */
function* running(since: number, { quiet, spans }: Rests): Generator<Span> {
  const later = spans.toSorted((a, b) => a.from - b.from);
  const eachNight = quiet ? nights(quiet, since) : undefined;
  let night: Span | undefined = eachNight?.next().value;
  for (let from = since; from < Infinity; ) {
    const rest = night && night.from < (later[0]?.from ?? Infinity) ? night : later.shift();
    if (rest === night) night = eachNight?.next().value;
    const to = rest?.from ?? Infinity;
    if (to > from) yield { from, to };
    from = Math.max(from, rest?.to ?? Infinity);
  }
}

/** When a clock started at `since` will have run for `duration`: Infinity if it stops for good before then. */
export function timeAfter(since: number, duration: number, rests: Rests): number {
  let left = duration;
  for (const { from, to } of running(since, rests)) {
    if (left < to - from) return from + left;
    left -= to - from;
  }
  return Infinity;
}

export function timeRun(since: number, until: number, rests: Rests): number {
  let run = 0;
  for (const { from, to } of running(since, rests)) {
    if (from >= until) break;
    run += Math.min(to, until) - from;
  }
  return run;
}

export function isResting(at: number, rests: Rests): boolean {
  return timeAfter(at, 0, rests) > at;
}
