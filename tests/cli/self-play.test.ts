import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { host } from "./hosting.ts";

const folder = mkdtempSync(join(tmpdir(), "skald-"));
afterAll(() => rmSync(folder, { recursive: true }));

const skald = (line) => host(folder, line.split(" ")).ended;
const file = (name) => readFileSync(join(folder, name));

test("simulate reports in JSON, and its records verify and can be drawn turn by turn", async () => {
  const { output } = await skald(
    "simulate viking-raid-quick --games 3 --seed 5 --players recruit,random --records games --json",
  );
  const summary = JSON.parse(output);
  expect(summary).toMatchObject({ games: 3, means: { shipArrivalTurn: expect.any(Number) } });
  expect(Object.keys(summary.means)).toEqual(["defendersScore", "killed", "raidersScore", "shipArrivalTurn"]);
  expect(summary.wins[0] + summary.wins[1] + summary.draws).toBe(3);
  expect(summary.medianTurns).toBeGreaterThan(3);
  const records = readdirSync(join(folder, "games")).map((name) => `games/${name}`);
  expect(records).toHaveLength(3);
  expect(await skald(`verify ${records[0]}`)).toMatchObject({ code: 0 });
  for (const turn of [1, 2]) await skald(`render ${records[0]} --turn ${turn} --out ${turn}.png`);
  expect(file("1.png").subarray(1, 4).toString()).toBe("PNG");
  expect(file("1.png").equals(file("2.png"))).toBe(false);
  expect((await skald(`render ${records[0]} --turn 99 --out 99.png`)).output).toMatch(/--turn must be from 0 to \d+/);
});

test("render draws a scenario as the kind of picture that its file is named", async () => {
  expect(await skald("render viking-raid --out board.JPG")).toMatchObject({ code: 0 });
  expect([...file("board.JPG").subarray(0, 2)]).toEqual([0xff, 0xd8]);
});

test("odds gives a duel's chances in percent", async () => {
  const { output } = await skald("odds viking-raid --attacker 6 --defender 5 --json");
  expect(JSON.parse(output)).toEqual({ win: 59, tie: 1, lose: 40 });
});

test.each([
  ["simulate viking-riad", "Did you mean viking-raid?"],
  ["simulate viking-raid --games 0", "Give a whole number from 1"],
  ["simulate viking-raid --players recruit,genius", "--players takes two of"],
  ["odds viking-raid --attacker x --defender 5", "must be a whole number from 1 to 99"],
  ["render viking-raid --out board.bmp", "--out must end in .png or .jpg"],
])("skald %s fails, saying why", async (line, reason) => {
  const { code, output } = await skald(line);
  expect([code, output]).toEqual([1, expect.stringContaining(reason)]);
});
