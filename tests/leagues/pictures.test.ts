import { imageDimensionsFromData } from "image-dimensions";
import { expect, test } from "vitest";
import { bracket, crossTable } from "../../src/discord/leagues/diagrams.ts";
import { standingsOf } from "../../src/leagues/standings.ts";
import { renderBracket } from "../../src/render/bracket.ts";
import { renderCrossTable } from "../../src/render/cross-table.ts";
import { legibleName } from "../../src/render/names.ts";
import { favourite, seasonOf } from "./seasons.ts";

test.each([
  ["Åse Bjørnsdóttir", "Åse Bjørnsdóttir"],
  ["A\u030ase", "Åse"],
  ["🐉 Dragon 👨‍👩‍👧 🇳🇴", "Dragon"],
  ["𝓕𝓪𝓷𝓬𝔂", "Fancy"],
  ["Z\u0337\u0356a\u0336lgo", "Zalgo"],
  ["=SUM(A1)", "=SUM(A1)"],
  ["🐉", "username"],
  ["\u3164", "username"],
  // Old Uyghur, for which a host is unlikely to have a font.
  ["\u{10f70}\u{10f71}", "username"],
])("%s is drawn as %s", (name, drawn) => expect(legibleName(name, "username")).toBe(drawn));

test("a cross-table shows each result from both sides", async () => {
  const { league, play } = seasonOf(4, { format: "round-robin" });
  play(favourite);
  const rows = standingsOf(league, 0);
  const table = await crossTable(league, rows, rows, 2, "Round 2");
  expect(table.rows.map(({ cells }) => cells.map((cell) => (cell ? cell.text || "." : "x")).join(""))).toEqual([
    "x.vW",
    ".xWv",
    "vLx.",
    "Lv.x",
  ]);
  expect(imageDimensionsFromData((await renderCrossTable(table)).data).width).toBe(800);
});

test("a bracket carries winners and byes forward, and leaves the rest blank", async () => {
  const { league, play } = seasonOf(5, { format: "knockout" });
  play(favourite);
  const { alt } = await renderBracket(await bracket(league, 2, 0, ""));
  expect(alt).toBe(
    "Cup. Quarter-finals: P0 v bye, P3 v P4, P1 v bye, P2 v bye. Semi-finals: P0 v P3, P1 v P2. Final: to come.",
  );
});
