import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/browser/*.browser.ts"], testTimeout: 180_000, hookTimeout: 60_000, fileParallelism: false },
});
