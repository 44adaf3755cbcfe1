import { createRequire } from "node:module";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";

/** On Node 20, `--import tsx` does nothing in a thread, so the loader is registered by hand. */
function loader(): string[] {
  const api = new URL("esm/api/index.mjs", pathToFileURL(createRequire(import.meta.url).resolve("tsx")));
  const code = `import { register } from ${JSON.stringify(api)}; register();`;
  return ["--import", `data:text/javascript,${encodeURIComponent(code)}`];
}

/** How to start a thread on the module `name` beside `caller`. Run from source, as in the tests, it needs a loader. */
export function threadBeside(caller: string, name: string): { url: URL; execArgv: string[] } {
  const extension = extname(caller);
  return { url: new URL(`./${name}${extension}`, caller), execArgv: extension === ".ts" ? loader() : [] };
}
