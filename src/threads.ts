import { extname } from "node:path";

/** How to start a thread on the module `name` beside `caller`. Run from source, as in the tests, it needs a loader. */
export function threadBeside(caller: string, name: string): { url: URL; execArgv: string[] } {
  const extension = extname(caller);
  return { url: new URL(`./${name}${extension}`, caller), execArgv: extension === ".ts" ? ["--import", "tsx"] : [] };
}
