import { spawn } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const BUILT = [process.execPath, join(import.meta.dirname, "../../dist/src/cli/main.js")];

/** `skald bot` in a process of its own, always pointed at the stand-in. */
export function runBot(chat, env: { DATABASE_URL: string }, [program, ...words] = BUILT) {
  const child = spawn(program, [...words, "bot"], {
    cwd: tmpdir(),
    env: { PATH: process.env.PATH, ...chat.env, ...env },
  });
  let output = "";
  const ended = once(child, "close").then(([code]) => code);
  const listeners = [];
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
      for (const listener of listeners) listener();
    });
  }

  return {
    pid: child.pid,
    /** Gives the exit code, once the process and any that it started have gone. */
    ended,
    output: () => output,
    /** Waits until it prints something that fits, and gives the match. */
    says(pattern: RegExp) {
      return new Promise<RegExpExecArray>((resolve, reject) => {
        const look = () => pattern.test(output) && resolve(pattern.exec(output));
        listeners.push(look);
        look();
        ended.then(() => reject(new Error(`It ended without saying ${pattern}:\n${output}`)));
      });
    },
    kill(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return ended;
    },
  };
}

export const READY = /Skald is ready/;
