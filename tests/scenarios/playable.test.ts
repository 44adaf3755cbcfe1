import { expect, test } from "vitest";
import { checkFile } from "../../src/campaigns/authored-file.ts";
import { BATTLE, RAID, read } from "./files.ts";
import { oddScenario, playOut } from "./odd.ts";

// bench/scenarios.bench.ts plays many more.
test.each([0, 1, 2, 3])(
  "odd scenario %i passes the checks, and so plays to an end",
  { timeout: 120_000 },
  async (seed) => {
    const { scenario, changes } = oddScenario(seed);
    expect(changes.length).toBeGreaterThan(3);
    expect(await playOut(scenario, seed)).toHaveProperty("ending");
  },
);

test("a file too heavy to play is stopped in its own thread, and the next is checked as usual", {
  timeout: 180_000,
}, async () => {
  // Every point of the table lies within the bounds of every building, so each must be asked about.
  const steps = Array.from({ length: 8 }, (_, index) => [20 + index * 1200, 9990]);
  const hook = {
    kind: "building",
    corners: [...steps, [9990, 9990], [9990, 10], [9970, 10], [9970, 9970], [20, 9970]],
  };
  const heavy = { ...read(BATTLE), table: { size: [10_000, 10_000], square: 400 }, terrain: Array(400).fill(hook) };
  let ticks = 0;
  const timer = setInterval(() => ticks++, 50);
  await expect(checkFile(JSON.stringify(heavy))).rejects.toThrow("takes over 5 seconds");
  clearInterval(timer);
  expect(ticks).toBeGreaterThan(20);
  expect((await checkFile(RAID)).value.id).toBe("monks-landing");
});
