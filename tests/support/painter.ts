import { execFileSync } from "node:child_process";
import { onTestFinished } from "vitest";

/** The id of the process that draws for this one, or for another. */
export const painterOf = ({ pid } = process) => Number(execFileSync("pgrep", ["-P", String(pid), "-f", "painter"]));

/** Holds up every picture, until the returned function is called or the test ends. */
export function stallPainter(): () => void {
  const pid = painterOf();
  const resume = () => void process.kill(pid, "SIGCONT");
  process.kill(pid, "SIGSTOP");
  onTestFinished(resume);
  return resume;
}
