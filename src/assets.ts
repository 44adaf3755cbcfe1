import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The package's own folder, the same whether Skald runs from source or from `dist`. */
export const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("#package"));

export function assetPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, "assets", ...parts);
}
