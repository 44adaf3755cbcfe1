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

const ownKilobytes = (bot) => sumBy(processesOf(bot), ({ pid }) => kilobytes(read(pid, "status"), "RssAnon"));

/** A part of a file that several have mapped, such as Node itself, counts once, at the largest share. */
function fileKilobytes(bot): number {
  const parts = new Map<string, number>();
  for (const { pid } of processesOf(bot)) {
    for (const mapping of read(pid, "smaps").split(/^(?=[\da-f]+-)/m)) {
      const [, , offset, device, inode] = mapping.split(" ", 5);
      const part = `${device} ${inode} ${inode === "0" ? pid : ""} ${offset}`;
      parts.set(part, Math.max(parts.get(part) ?? 0, kilobytes(mapping, "Rss") - kilobytes(mapping, "Anonymous")));
    }
  }
  return sum([...parts.values()]);
}

/**
 * The resident megabytes of all the bot's processes together: now, and the most seen at ten looks a second.
 * PSS would give some of them to the benchmark's own process.
 */
export function watchMemory(bot) {
  let most = 0;
  const look = () => (most = Math.max(most, ownKilobytes(bot)));
  const timer = setInterval(look, 100);
  void bot.ended.then(() => clearInterval(timer));
  const withFiles = (own: number) => Math.round((own + fileKilobytes(bot)) / 1024);
  return { now: () => withFiles(ownKilobytes(bot)), most: () => withFiles(look()) };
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
