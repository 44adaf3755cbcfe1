import fc from "fast-check";
import { expect, test } from "vitest";
import { placeLettering } from "../../src/render/labels.ts";
import { layOut, toPixels } from "../../src/render/layout.ts";
import { boxAt } from "../../src/render/pen.ts";
import { placeTokens } from "../../src/render/tokens.ts";
import { cornersOf, distance, inBox, overlap, point } from "../../src/tabletop/geometry.ts";
import type { Scene } from "../../src/tabletop/scene.ts";
import { isMagenta, look, MAGENTA } from "./pixels.ts";
import { BLUE, bare, SHORE, skirmish } from "./scenes.ts";

function lettered(scene: Scene) {
  const layout = layOut(scene);
  return { layout, ...placeLettering(scene, placeTokens(scene.tokens, layout), layout) };
}

const figure = (at) => ({ at, radius: 10, shape: "circle" as const, fill: BLUE });

test.each([undefined, { left: 140, top: 160, right: 520, bottom: 440 }])(
  "no pixel of a label lies on a token",
  async (crop) => {
    const base = skirmish();
    const scene = { ...base, crop, labels: base.labels.map((label) => ({ ...label, fill: MAGENTA })) };
    const { where, pixel, layout } = await look(scene);
    const ink = where(isMagenta);
    const bases = scene.tokens
      .filter(({ model }) => !model)
      .map(({ at, radius }) => boxAt(pixel(at), radius * 2 * layout.scale - 4));
    expect(ink.length).toBeGreaterThan(5000);
    expect(ink.filter((at) => bases.some((box) => inBox(box, at)))).toEqual([]);
  },
);

test("in any crowd, every label is placed, in view and clear of tokens and other labels", () => {
  const spot = fc.record({ x: fc.integer({ min: 0, max: 200 }), y: fc.integer({ min: 0, max: 160 }) });
  fc.assert(
    fc.property(fc.array(spot, { minLength: 8, maxLength: 50, size: "max" }), fc.boolean(), (spots, close) => {
      const labels = spots.slice(0, 8).map((at, index) => ({ at, text: "Olaf ".repeat(1 + (index % 3)) }));
      const crop = close ? { left: 0, top: 0, right: 340, bottom: 290 } : undefined;
      const { pills, layout } = lettered(bare(SHORE, { crop, labels, tokens: spots.map(figure) }));
      const boxes = pills.map(({ at, width, height }) => boxAt(at, width, height));
      const bases = spots.map((at) => boxAt(toPixels(layout, at), 20 * layout.scale));
      expect(boxes).toHaveLength(labels.length);
      for (const [index, box] of boxes.entries()) {
        expect(cornersOf(box).every((corner) => inBox(layout.window, corner))).toBe(true);
        expect([...bases, ...boxes.slice(0, index)].filter((other) => overlap(box, other))).toEqual([]);
      }
    }),
    { seed: 3, numRuns: 100 },
  );
});

test("a label has a leader line only when a crowd pushes it away", () => {
  const at = point(300, 300);
  const crowd = [-20, 0, 20].flatMap((x) => [-20, 0, 20].map((y) => figure(point(300 + x, 300 + y))));
  const labels = [{ at, text: "Eric" }];
  expect(lettered(bare(SHORE, { labels, tokens: [figure(at)] })).pills[0].leader).toBeUndefined();
  const { pills, layout } = lettered(bare(SHORE, { labels, tokens: crowd }));
  expect(distance(pills[0].leader[0], toPixels(layout, at))).toBeCloseTo(10 * layout.scale, 0);
});

test("a place's name steps aside for a token", () => {
  const at = point(300, 300);
  const map = { ...SHORE, places: [{ name: "Mill", at }] };
  const clear = lettered(bare(map));
  expect(clear.places[0].at).toEqual(toPixels(clear.layout, at));
  const [{ at: moved, text }] = lettered(bare(map, { tokens: [figure(at)] })).places;
  expect(overlap(boxAt(moved, text.width, text.size), boxAt(clear.places[0].at, 20 * clear.layout.scale))).toBe(false);
});

test("a place in the middle of a crowd keeps its name, and points to itself", () => {
  const at = point(300, 300);
  const steps = Array.from({ length: 11 }, (_, step) => (step - 5) * 20);
  const tokens = steps.flatMap((x) => steps.map((y) => figure(point(300 + x, 300 + y))));
  const labels = tokens.slice(0, 30).map((token) => ({ at: token.at, text: "Olaf" }));
  const { places, layout } = lettered(bare({ ...SHORE, places: [{ name: "Mill", at }] }, { tokens, labels }));
  expect(places.map(({ leader }) => leader[0])).toEqual([toPixels(layout, at)]);
});

test("a close-up leaves out the labels of what it does not show", () => {
  const labels = [
    { at: point(100, 100), text: "Here" },
    { at: point(900, 500), text: "Elsewhere" },
  ];
  const { pills } = lettered(bare(SHORE, { labels, crop: { left: 0, top: 0, right: 200, bottom: 200 } }));
  expect(pills.map(({ text }) => text.words)).toEqual(["Here"]);
});
