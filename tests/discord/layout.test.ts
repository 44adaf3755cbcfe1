import { range } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { fitted, pagesOf, shared } from "../../src/discord/fitting.ts";
import { layOut, parseAddress, TOP } from "../../src/discord/panel/prompts.ts";
import { plain } from "../../src/discord/text.ts";

const prompt = (id, needed = false, group = undefined) => ({ id, title: id, needed, group, choices: () => [] });
const idsOf = ({ shown }) => shown.map(({ id }) => id);

test("a few prompts are all shown, in the menu's order", () => {
  const layout = layOut([prompt("a"), prompt("b", true), prompt("c")], TOP);
  expect([idsOf(layout), layout.drill.options]).toEqual([["a", "b", "c"], []]);
});

test("of many, those in need come first, and afterwards no menu moves", () => {
  const force = (settled) => range(9).map((index) => prompt(`u${index}`, index > 1 && !settled.includes(index)));
  const first = idsOf(layOut(force([]), TOP));
  expect(first).toEqual(["u2", "u3", "u4", "u5", "u6"]);
  expect(idsOf(layOut(force([3]), { ...TOP, shown: first, pinned: "u3" }))).toEqual(first);
  expect(idsOf(layOut(force([3, 5]), { ...TOP, shown: first, pinned: "u5" }))).toEqual(["u2", "u7", "u4", "u5", "u6"]);
});

test("every prompt of any force can be reached by drilling down, within Discord's 25 options", () => {
  const groups = fc.array(fc.nat(40).map(String), { maxLength: 2 });
  const forces = fc.array(fc.tuple(fc.boolean(), groups), { maxLength: 120, size: "max" });
  fc.assert(
    fc.property(forces, (force) => {
      const prompts = force.map(([needed, group], index) => prompt(`unit ${index}`, needed, group));
      const reached = new Set();
      const values = new Set(["0"]);
      for (const value of values) {
        const [address, ...id] = value.split(" ");
        const layout = layOut(prompts, { ...parseAddress(address), shown: [], pinned: id.join(" ") });
        expect(layout.shown.length).toBeLessThanOrEqual(5);
        expect(layout.drill.options.length).toBeLessThanOrEqual(25);
        for (const each of idsOf(layout)) reached.add(each);
        for (const option of layout.drill.options) values.add(option.value);
      }
      expect(reached.size).toBe(prompts.length);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  ["**Ann** _v_ ~~Bob~~ ||x|| `y`", "\\*\\*Ann\\*\\* \\_v\\_ \\~\\~Bob\\~\\~ \\|\\|x\\|\\| \\`y\\`"],
  ["<@1> [a](https://b) @everyone", "\\<@1> \\[a](https:\u200b//b) @\u200beveryone"],
  ["# big\n> quote\n-# small\n1. list", "\\# big\n\\> quote\n\\-# small\n1\\. list"],
  ["7 9 12-14 to 31,22.5; -1 escorting", "7 9 12-14 to 31,22.5; -1 escorting"],
])("%j stays text", (text, markdown) => {
  expect(plain(text)).toBe(markdown);
});

test("text of any length fits the room it is given, and pages lose none of it", () => {
  const lines = fc.array(fc.string({ minLength: 1, maxLength: 3000, size: "large" }).map(plain), { maxLength: 40 });
  fc.assert(
    fc.property(lines, lines, fc.integer({ min: 200, max: 3900 }), (a, b, room) => {
      expect(fitted(a, room).length).toBeLessThanOrEqual(room);
      expect(Object.values(shared({ a, b }, room)).join("").length).toBeLessThanOrEqual(room);
      const pages = pagesOf(a, 2000);
      expect(pages.join("\n")).toBe(a.join("\n"));
      expect(pages.filter((page) => page.length > 2000)).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a page does not end with a heading", () => {
  expect(pagesOf(["The first raid.", "### Battle 2", "**Vikings**", "Eric was left ashore."], 50)).toEqual([
    "The first raid.",
    "### Battle 2\n**Vikings**\nEric was left ashore.",
  ]);
});
