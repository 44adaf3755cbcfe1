import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

// `npm run bench -- render` runs only the files whose names hold that word. Each gets a process, and so a heap, of its own.
const wanted = process.argv.slice(2);
const files = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".bench.ts"))
  .filter((file) => wanted.length === 0 || wanted.some((word) => file.includes(word)));

if (files.length === 0) {
  console.error(`No benchmark is named like ${wanted.join(" or ")}.`);
  process.exitCode = 1;
}
for (const file of files) {
  console.log(`\n== ${file.replace(".bench.ts", "")}`);
  const run = spawnSync(process.execPath, ["--import", "tsx", join(import.meta.dirname, file)], { stdio: "inherit" });
  if (run.status !== 0) process.exitCode = 1;
}
