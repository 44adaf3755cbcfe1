import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { expect, onTestFinished, vi } from "vitest";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const MAIN = join(import.meta.dirname, "../../src/cli/main.ts");

/** Runs `skald` as a host would, in a folder that is also its home, with no settings but `env`. */
export function host(folder, words, env = {}) {
  const child = spawn(process.execPath, ["--import", TSX, MAIN, ...words], {
    cwd: folder,
    env: { HOME: folder, ...env },
  });
  onTestFinished(() => child.kill());
  let printed = "";
  let read = 0;
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  return {
    stdin: child.stdin,
    ended: once(child, "close").then(([code]) => ({ code, output: stripVTControlCharacters(printed) })),
    /** Waits to be shown these words, then presses the keys. */
    async answer(words, keys) {
      await vi.waitFor(() => expect(printed.slice(read)).toContain(words), { timeout: 30_000 });
      read = printed.length;
      child.stdin.write(keys);
    },
  };
}
