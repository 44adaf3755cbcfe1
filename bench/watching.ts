// Watching a bot in another process, through Linux's /proc.
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { attempt, sum, sumBy } from "es-toolkit";

/** Empty if the process has ended, as the backup's may at any moment. */
const read = (pid: number, file: string) => attempt(() => readFileSync(`/proc/${pid}/${file}`, "utf8"))[1] ?? "";

/** The main thread's processor time in milliseconds, which a busy machine does not stretch as it does the clock's. */
export const cpuOf = ({ pid }) => Number(read(pid, "schedstat").split(" ")[0]) / 1e6;

/** The bot's process, its painter's and, while one is being made, the backup's. */
export function processesOf({ pid }): { pid: number }[] {
  const children = read(pid, `task/${pid}/children`).match(/\d+/g) ?? [];
  return [pid, ...children].map((each) => ({ pid: Number(each) }));
}

const kilobytes = (text: string, name: string) => Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(text)?.[1] ?? 0);

/**
 * The resident megabytes of all the bot's processes, now and at most. A part of a file that both have mapped, such as
 * Node itself, counts once, at the larger share. PSS would give some of it to the benchmark's own process.
 */
export function memoryOf(bot) {
  const files = new Map<string, number>();
  let [own, returned] = [0, 0];
  for (const { pid } of processesOf(bot)) {
    for (const mapping of read(pid, "smaps").split(/^(?=[\da-f]+-)/m)) {
      const [, , offset, device, inode] = mapping.split(" ", 5);
      const [part, anonymous] = [
        `${device} ${inode} ${inode === "0" ? pid : ""} ${offset}`,
        kilobytes(mapping, "Anonymous"),
      ];
      files.set(part, Math.max(files.get(part) ?? 0, kilobytes(mapping, "Rss") - anonymous));
      own += anonymous;
    }
    const status = read(pid, "status");
    returned += kilobytes(status, "VmHWM") - kilobytes(status, "VmRSS");
  }
  const now = own + sum([...files.values()]);
  return { now: Math.round(now / 1024), most: Math.round((now + returned) / 1024) };
}

/** Waits for the bot to fall idle, so that one action is not charged for another's work. */
export async function settled(bot) {
  const spent = () => sumBy(processesOf(bot), cpuOf);
  for (let before = -Infinity; spent() - before > 0.5; await setTimeout(20)) before = spent();
}

/** "48 / 94": the median, and the value that `share` of them are under. */
export function spreadOf(values: number[], share: number): string {
  const sorted = values.toSorted((a, b) => a - b);
  return [0.5, share].map((each) => sorted[Math.floor(sorted.length * each)].toFixed(0)).join(" / ");
}
