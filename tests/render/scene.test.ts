import { readdirSync } from "node:fs";
import { range } from "es-toolkit";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { assetPath } from "../../src/assets.ts";
import { layOut, toPixels } from "../../src/render/layout.ts";
import { boxAt } from "../../src/render/pen.ts";
import { renderScene } from "../../src/render/scene.ts";
import { forgetSprites } from "../../src/render/sprites.ts";
import { fitText } from "../../src/render/text.ts";
import { along, boxAround, cornersOf, distance, inBox, middleOf, point } from "../../src/tabletop/geometry.ts";
import type { Token } from "../../src/tabletop/scene.ts";
import { decode, isBright, isMagenta, look, MAGENTA } from "./pixels.ts";
import { BASIN, BLUE, bare, RED, SHORE, skirmish, tankBattle } from "./scenes.ts";

const CROP = { left: 200, top: 200, right: 440, bottom: 400 };
const MIDDLE = point(320, 290);
const man = (rest: Partial<Token> = {}): Token => ({ at: MIDDLE, radius: 10, shape: "circle", fill: MAGENTA, ...rest });
const namesIn = (folder) => readdirSync(assetPath(folder)).map((file) => file.replace(".svg", ""));

describe("measurements", () => {
  test.each([
    ["an overview", 50, undefined],
    ["a close-up", 30, CROP],
    ["an overview", 250, undefined],
  ])("in %s a ring of %i is at its true radius all the way round", async (_, radius, crop) => {
    const { where, pixel, layout } = await look(
      bare(SHORE, { crop, rings: [{ at: MIDDLE, radius, colour: MAGENTA }] }),
    );
    const drawn = where(isMagenta);
    const errors = drawn.map((at) => distance(at, pixel(MIDDLE)) - radius * layout.scale);
    expect(errors.every((error) => Math.abs(error) < 3)).toBe(true);
    expect(Math.abs(errors.reduce((sum, error) => sum + error) / errors.length)).toBeLessThan(0.3);
    expect(distance(middleOf(drawn), pixel(MIDDLE))).toBeLessThan(4);
  });

  test("a base is its true size, in its own square of the grid", async () => {
    const { where, layout } = await look(bare(SHORE, { tokens: [man({ at: point(300, 260), rim: MAGENTA })] }));
    const { window } = layout;
    const square = (window.right - window.left) / 25;
    const box = boxAround(where(isMagenta));
    expect((box.right - box.left + 1) / square).toBeCloseTo(0.5, 1);
    expect(((box.left + box.right) / 2 - window.left) / square).toBeCloseTo(7.5, 1);
    expect(((box.top + box.bottom) / 2 - window.top) / square).toBeCloseTo(6.5, 1);
  });

  test("a close-up shows all of its crop that is on the table, and nothing off it", () => {
    const share = fc.double({ min: -0.2, max: 1.2, noNaN: true });
    const size = fc.integer({ min: 4, max: 25 });
    fc.assert(
      fc.property(
        size,
        size,
        fc.constantFrom(40, 120),
        fc.array(fc.tuple(share, share), { minLength: 1, maxLength: 3 }),
        (columns, rows, square, shares) => {
          const grid = { width: columns * square, height: rows * square, square };
          const table = { left: 0, top: 0, right: grid.width, bottom: grid.height };
          const points = shares.map(([x, y]) => point(x * grid.width, y * grid.height));
          const layout = layOut(bare({ ...SHORE, grid }, { crop: boxAround(points) }));
          for (const at of points.filter((each) => inBox(table, each)))
            expect(inBox(layout.window, toPixels(layout, at))).toBe(true);
          const whole = boxAround(cornersOf(table).map((corner) => toPixels(layout, corner)));
          for (const corner of cornersOf(layout.window)) expect(inBox(whole, corner)).toBe(true);
          expect(Math.max(layout.width, layout.height)).toBeLessThan(1700);
        },
      ),
      { seed: 1, numRuns: 1000 },
    );
  });

  test("at a phone's width, the numbers in a close-up are at least 9 pixels tall", async () => {
    const { where, pixel, width, layout } = await look(
      bare(SHORE, { crop: CROP, tokens: [man({ text: "48", rim: MAGENTA })] }),
    );
    const digits = boxAround(where(isBright, boxAt(pixel(MIDDLE), 14 * layout.scale)));
    expect(((digits.bottom - digits.top) * 400) / width).toBeGreaterThan(9);
  });
});

describe("pieces", () => {
  test("every icon and model draws, in its token's colour", async () => {
    const looks = [...namesIn("icons").map((icon) => ({ icon })), ...namesIn("models").map((model) => ({ model }))];
    const tokens = looks.map((each, index) =>
      man({ ...each, shape: "none", radius: 45, at: point(70 + (index % 9) * 130, 70 + Math.floor(index / 9) * 130) }),
    );
    const { where, pixel } = await look(bare(BASIN, { tokens }));
    const blank = tokens.filter(({ at }) => where(isMagenta, boxAt(pixel(at), 100)).length < 100);
    expect(blank).toEqual([]);
  });

  test.each([0, 90, 215])("a tank facing %i points its gun that way, with its number behind it", async (facing) => {
    const tank = man({ model: "medium-tank", radius: 40, facing, text: "7", fill: BLUE, ink: MAGENTA, rim: BLUE });
    const { on, where, pixel } = await look(bare(BASIN, { crop: CROP, tokens: [tank] }));
    expect(isBright(on(along(MIDDLE, facing, 33)))).toBe(true);
    expect(isBright(on(along(MIDDLE, facing + 90, 33)))).toBe(false);
    expect(distance(middleOf(where(isMagenta)), pixel(along(MIDDLE, facing + 180, 42)))).toBeLessThan(10);
  });

  test("a badge moves round the rim rather than cover a neighbour", async () => {
    const archer = man({ fill: BLUE, badges: [{ fill: MAGENTA, ink: MAGENTA }] });
    const neighbour = man({ fill: RED, at: along(MIDDLE, -45, 20) });
    const { where, pixel, layout } = await look(bare(SHORE, { crop: CROP, tokens: [archer, neighbour] }));
    const badge = where(isMagenta);
    expect(badge.length).toBeGreaterThan(200);
    expect(badge.filter((at) => distance(at, pixel(neighbour.at)) < 10 * layout.scale)).toEqual([]);
  });

  test("an arrow's head stops at the base that it points to", async () => {
    const arrows = [{ kind: "move" as const, colour: MAGENTA, points: [point(220, 290), MIDDLE] }];
    const { where, pixel, layout } = await look(bare(SHORE, { crop: CROP, arrows, tokens: [man({ fill: BLUE })] }));
    const drawn = where(isMagenta);
    const head = boxAround(drawn.filter(({ x }) => x > pixel(point(300, 0)).x));
    expect(head.bottom - head.top).toBeGreaterThan(layout.line * 2.5);
    expect(boxAround(drawn).left).toBeLessThanOrEqual(pixel(point(220, 0)).x);
  });

  test("nothing strays over the frame", async () => {
    const rings = [{ at: point(0, 0), radius: 70, colour: MAGENTA, filled: true }];
    const { where, layout } = await look(bare(SHORE, { rings, tokens: [man({ at: point(0, 0) })] }));
    const drawn = where(isMagenta);
    expect(drawn.length).toBeGreaterThan(100);
    expect(drawn.filter((at) => !inBox(layout.window, at))).toEqual([]);
  });

  test("a ruin hides its roof", async () => {
    const ruins = [cornersOf({ left: 150, top: 200, right: 210, bottom: 240 })];
    const roofed = async (scene) => {
      const { where, pixel } = await look(scene);
      return where(([red, , blue]) => red > blue + 50, boxAround(ruins[0].map(pixel))).length;
    };
    expect(await roofed(bare(SHORE, { ruins }))).toBeLessThan((await roofed(bare(SHORE))) / 20);
  });
});

describe("ground", () => {
  test("the sea has surf at the beach, and none at the table's edge", async () => {
    const { where, pixel, layout } = await look(bare(SHORE));
    const surf = (y) =>
      where(isBright, { ...layout.window, top: pixel(point(0, y - 4)).y, bottom: pixel(point(0, y + 4)).y });
    expect(surf(520).length).toBeGreaterThan(layout.width);
    expect(surf(596)).toEqual([]);
  });

  test.each([undefined, CROP])("a road is one colour through its junctions and across tiles", async (crop) => {
    const lines = [
      { kind: "road" as const, width: 16, points: [point(0, 300), point(1000, 300)] },
      { kind: "road" as const, width: 16, points: [point(320, 300), point(320, 0)] },
    ];
    const { on } = await look(bare({ ...SHORE, key: "junction", areas: [], lines }, { crop }));
    const way = [...range(205, 435).map((x) => point(x, 300)), ...range(205, 300).map((y) => point(320, y))];
    expect(way.filter((at) => on(at)[0] < 165 || on(at)[0] < on(at)[1])).toEqual([]);
  });
});

describe("words", () => {
  test("long words shrink, then are cut, and never pass their room", () => {
    expect(fitText("Harald", 30, { room: 200 })).toMatchObject({ words: "Harald", size: 30 });
    const whole = fitText("Harald Hardrada", 30);
    expect(fitText(whole.words, 30, { room: whole.width * 0.9 }).words).toBe(whole.words);
    expect(fitText(whole.words, 30, { room: whole.width * 0.5 }).words).toMatch(/^Harald.*…$/);
    fc.assert(
      fc.property(
        fc.string({ unit: "binary", maxLength: 60 }),
        fc.nat(300),
        (words, room) => fitText(words, 24, { room }).width <= room,
      ),
      { seed: 2, numRuns: 150 },
    );
  });

  test.each(["W".repeat(5000), "東京の戦い مرحبا Привет 👩‍👩‍👧 \0\ud800\n<svg>".repeat(4), ""])(
    "any name stays inside the picture (%#)",
    async (text) => {
      const chips = range(30).map(() => ({ text, fill: BLUE }));
      const scene = bare(
        { ...SHORE, places: [{ name: text, at: MIDDLE }] },
        {
          title: text,
          subtitle: text,
          scores: { caption: text, chips: chips.slice(0, 2) },
          footer: [0, 1].map(() => ({ title: text, note: text, chips })),
          labels: [{ at: point(995, 5), text, fill: MAGENTA }],
          tokens: [man({ text, fill: BLUE })],
        },
      );
      const { where, width, height, layout } = await look(scene);
      const lit = (colour) => Math.max(...colour) > 70;
      expect(where(isMagenta).length).toBeGreaterThan(100);
      expect(where(lit, { left: width - 6, right: width, top: 0, bottom: layout.header })).toEqual([]);
      expect(where(lit, { left: width - 6, right: width, top: layout.window.bottom + 8, bottom: height })).toEqual([]);
    },
  );
});

describe("bytes", () => {
  const scenes = [skirmish(), { ...skirmish(), crop: CROP }, tankBattle(), { ...tankBattle(), crop: CROP }];
  const bytesOf = async (scene) => (await renderScene(scene)).data.toString("base64");

  test("equal scenes give equal bytes, whatever is cached and whatever is drawn at the same time", async () => {
    const alone: string[] = [];
    for (const scene of scenes) alone.push(await bytesOf(scene));
    expect(new Set(alone).size).toBe(scenes.length);
    forgetSprites();
    const order = [3, 0, 0, 2, 1, 3, 1, 2, 0, 1, 2, 3];
    const repainted = (scene) => ({ ...structuredClone(scene), map: { ...scene.map, key: `${scene.map.key} again` } });
    const together = await Promise.all(order.map((index) => bytesOf(repainted(scenes[index]))));
    expect(together.map((bytes) => alone.indexOf(bytes))).toEqual(order);
  });

  test("a scene that cannot be drawn spoils no later picture", async () => {
    const before = await bytesOf(scenes[1]);
    const broken = bare(SHORE, { crop: CROP, tokens: [man({ icon: "unicorn", faded: true })] });
    for (const _ of range(4)) await expect(renderScene(broken)).rejects.toThrow(/unicorn/);
    expect(await bytesOf(scenes[1])).toBe(before);
  });

  test.each([
    ["jpeg", "jpg", "ffd8ff"],
    ["png", "png", "89504e"],
  ] as const)("the busiest table is under 600 KB as %s", async (format, extension, magic) => {
    const forest = { kind: "woods" as const, outline: cornersOf({ left: 0, top: 0, right: 1000, bottom: 750 }) };
    const map = { ...SHORE, key: "forest", grid: { ...SHORE.grid, height: 750 }, areas: [forest] };
    const tokens = range(600).map((index) =>
      man({ at: point(20 + (index % 30) * 33, 20 + Math.floor(index / 30) * 37), text: `${index % 50}` }),
    );
    const picture = await renderScene(bare(map, { tokens, alt: "A crowd" }), { format });
    expect(picture).toMatchObject({ extension, alt: "A crowd" });
    expect(picture.data.toString("hex", 0, 3)).toBe(magic);
    expect(picture.data.length).toBeLessThanOrEqual(600_000);
    const { where, width, height } = await decode(picture);
    expect(where(isMagenta).length / (width * height)).toBeGreaterThan(0.05);
  });
});
