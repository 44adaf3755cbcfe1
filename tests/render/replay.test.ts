import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { renderAnimation } from "../../src/render/animation.ts";
import { renderChart } from "../../src/render/chart.ts";
import { boxAround, middleOf, point } from "../../src/tabletop/geometry.ts";
import { decode, isMagenta, MAGENTA } from "./pixels.ts";
import { BASIN, bare, skirmish } from "./scenes.ts";

/** Each frame's bytes from its control block on, by walking the file's blocks. */
function framesOf(gif: Buffer) {
  const head = gif.subarray(0, 13 + 256 * 3);
  const frames: Buffer[] = [];
  let start = head.length;
  for (let at = head.length; gif[at] !== 0x3b; ) {
    const isImage = gif[at] === 0x2c;
    if (!isImage && gif[at + 1] === 0xf9) start = at;
    at += isImage ? 11 : 2;
    while (gif[at] > 0) at += gif[at] + 1;
    at++;
    if (isImage) frames.push(gif.subarray(start, at));
    if (at >= gif.length) throw new Error("The GIF has no end.");
  }
  const alone = (frame) => decode({ data: Buffer.concat([head, frame, Buffer.of(0x3b)]), extension: "gif", alt: "" });
  return { frames, alone };
}

test("an animation has a frame for each scene, holding only what changed", async () => {
  const scenes = [100, 600, 1100].map((x) =>
    bare(BASIN, { tokens: [{ at: point(x, 100), radius: 30, shape: "circle", fill: MAGENTA }] }),
  );
  const { data, extension } = await renderAnimation(scenes);
  const { frames, alone } = framesOf(data);
  expect([extension, data.toString("ascii", 0, 6), frames.length]).toEqual(["gif", "GIF89a", 3]);
  expect(frames[1].length).toBeLessThan(frames[0].length / 5);
  for (const [index, share] of [0.11, 0.51, 0.92].entries()) {
    const { where, width } = await alone(frames[index]);
    expect(middleOf(where(isMagenta)).x / width).toBeCloseTo(share, 1);
  }
});

test("a long game in which everything moves fits in 2 MB, ends on its last turn and lets other work run", async () => {
  const base = skirmish();
  const scenes = range(80).map((turn) => ({
    ...base,
    tokens: base.tokens.map((token) => ({
      ...token,
      at: point(token.at.x + turn, token.at.y),
      fill: turn === 79 ? MAGENTA : token.fill,
    })),
  }));
  let ticks = 0;
  const timer = setInterval(() => ticks++, 0);
  const { data } = await renderAnimation(scenes);
  clearInterval(timer);
  const { frames, alone } = framesOf(data);
  expect(data.length).toBeLessThanOrEqual(2_000_000);
  expect(frames.length).toBeGreaterThan(25);
  expect(ticks).toBeGreaterThan(frames.length);
  expect((await alone(frames.at(-1))).where(isMagenta).length).toBeGreaterThan(200);
});

const chartOf = async (values) => {
  const series = [{ name: "Vikings", colour: MAGENTA, values }];
  const { where, width, height } = await decode(
    await renderChart({ title: "Score", caption: "Turn", series, alt: "" }),
  );
  return where(isMagenta, { left: 0, right: width, top: 112, bottom: height });
};

test("a chart's heights are in proportion to its values", async () => {
  const line = await chartOf([-10, 30, 0]);
  const { left, right } = boxAround(line);
  const heightAt = (x) => middleOf(line.filter((at) => Math.abs(at.x - x) < 2)).y;
  const [first, peak, last] = [left + 7, (left + right) / 2, right - 7].map(heightAt);
  expect((first - last) / (first - peak)).toBeCloseTo(0.25, 1);
  expect(peak).toBeLessThan(first - 250);
});

test.each([[[1500]], [[7, 7, 7]], [range(400)]])(
  "a chart shows one point, a level line or a long history (%#)",
  async (values) => {
    expect((await chartOf(values)).length).toBeGreaterThan(100);
  },
);
