// Watching a bot in another process, through Linux's /proc.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";

/** The main thread's processor time in milliseconds, which a busy machine does not stretch as it does the clock's. */
export const cpuOf = ({ pid }) => Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;

/** Resident megabytes now, and at most. */
export function memoryOf({ pid }) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  const read = (name: string) => Math.round(Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)[1]) / 1024);
  return { now: read("VmRSS"), most: read("VmHWM") };
}

/** Waits for the bot to fall idle, so that one action is not charged for another's work. */
export async function settled(bot) {
  for (let before = -Infinity; cpuOf(bot) - before > 0.5; await setTimeout(20)) before = cpuOf(bot);
}

/** "48 / 94": the median, and the value that `share` of them are under. */
export function spreadOf(values: number[], share: number): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.5, share].map((each) => sorted[Math.floor(sorted.length * each)].toFixed(0)).join(" / ");
}
