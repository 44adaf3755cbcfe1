import fc from "fast-check";
import { expect, test } from "vitest";
import { commandsLike, itemNamed, parseLine } from "../../src/practice/page/command-line.ts";
import { parseMarkdown } from "../../src/practice/page/markdown.ts";

const outline = (it) =>
  typeof it === "string" ? it : `${it.tag}(${it.children?.map(outline).join("") ?? it.id ?? it.seconds + it.style})`;

test.each([
  ["# A\n### B\n-# c\n#d", "h1(A)h3(B)small(c)p(#d)"],
  ["**a *b* c** __d__ ~~e~~ ||f||", "p(strong(a em(b) c) u(d) s(e) spoiler(f))"],
  ["***a***", "p(strong(em(a)))"],
  ["snake_case_name _a_ 2 * 3 * 4", "p(snake_case_name em(a) 2 * 3 * 4)"],
  ["\\*a\\* \\<@1> **b\\***\n\\- c\n1\\. d", "p(*a* <@1> strong(b*)\n- c\n1. d)"],
  ["- a\n  - b\n- c\n\n2. d", "ul(li(aul(li(b)))li(c))p()ol(li(d))"],
  ["> a\n> - b\nc", "blockquote(p(a)ul(li(b)))p(c)"],
  [">>> a\nb", "blockquote(p(a\nb))"],
  ["`**a**` ```js\n# b\n- c\n```", "p(code(**a**) pre(# b\n- c))"],
  ["<@1> <@&2> <#3> <t:4:R> <t:5> </game new:6>", "p(user(1) role(2) channel(3) time(4R) time(5f) command(/game new))"],
  ["[a](https://b.c) https://d.e/f_g_h.", "p(link(a) link(https://d.e/f_g_h).)"],
  ["[a](javascript:b) <img src=c>", "p([a](javascript:b) <img src=c>)"],
])("markdown %j", (text, expected) => {
  expect(parseMarkdown(text).map(outline).join("")).toBe(expected);
});

test("any text, escaped, comes out as it went in", () => {
  const anyText = fc.string({ unit: fc.constantFrom(..."*_~|`\\<>@#-[]():.1a 😀\n"), maxLength: 60 });
  fc.assert(
    fc.property(anyText, (text) => {
      expect(parseMarkdown(text.replace(/[^\p{L}\p{N}\s]/gu, "\\$&")).map(outline)).toEqual([`p(${text})`]);
      expect(parseMarkdown(text).length).toBeGreaterThan(0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

const command = (name, ...options) => ({
  name,
  description: "",
  options: options.map((it) => ({ name: it, type: 3 })),
});
const COMMANDS = [command("game new", "scenario", "opponent"), command("game list"), command("order", "orders")];

test.each([
  ["/game new scenario:raid opponent:@Player 2", { scenario: "raid", opponent: "@Player 2" }],
  ["  /Game  NEW Opponent: @Skald   scenario: raid ", { scenario: "raid", opponent: "@Skald" }],
  ["/game new raid opponent:Skald", { scenario: "raid", opponent: "Skald" }],
  ["/order Eric to H7;\nBjorn: attack", { orders: "Eric to H7;\nBjorn: attack" }],
  ["/game list", {}],
])("the line %j", (line, texts) => {
  expect(parseLine(line, COMMANDS)).toMatchObject({ texts, problem: undefined });
});

test.each([
  ["/game new senario:raid", 'no option "senario"'],
  ["/game new scenario:a scenario:b", "given twice"],
  ["/game list all", 'no place for "all"'],
])("the line %j is questioned", (line, problem) => {
  expect(parseLine(line, COMMANDS).problem).toContain(problem);
});

test("part of a command suggests, and runs nothing", () => {
  expect(parseLine("/game", COMMANDS)).toBeUndefined();
  expect(commandsLike("/game", COMMANDS).map(({ name }) => name)).toEqual(["game new", "game list"]);
  expect(commandsLike("/new", COMMANDS).map(({ name }) => name)).toEqual(["game new"]);
});

test("a name is found however it is typed, and never guessed", () => {
  const items = ["Player 1", "Player 2", "Skald", "skald"].map((label, index) => ({ label, value: `10${index}` }));
  const found = ["@player2", "Player 2", "<@101>", "Player", "Skald"].map((text) => itemNamed(text, items));
  expect(found).toEqual(["101", "101", "101", undefined, undefined]);
});
