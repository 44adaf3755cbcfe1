import { setImmediate as breathe } from "node:timers/promises";
import type { Scene } from "../tabletop/scene.ts";
import { MOST_BYTES } from "./encoding.ts";
import { prepareTiles } from "./ground/tiles.ts";
import { type Layout, layOut } from "./layout.ts";
import { applyPalette, GIFEncoder, type Palette, pixelsOf, quantize } from "./palette.ts";
import { type Picture, withCanvas } from "./picture.ts";
import { paintScene } from "./scene.ts";

const MOST_FRAMES = 60;
/** In pixels. Below the last, frames are dropped instead. */
const WIDTHS = { most: 640, least: 480, step: 80 };
const DELAYS = { frame: 900, last: 4000 };
/** The palette's last place, which stands for "as in the frame before". */
const UNCHANGED = 255;
const KEEP_FRAME = 1;

/** A looping GIF of overviews of one table. A long game is drawn smaller, and then with turns left out, to fit. */
export async function renderAnimation(scenes: readonly Scene[]): Promise<Picture> {
  const last = scenes.at(-1);
  if (!last) throw new RangeError("An animation needs at least one scene.");
  // Frames are all one size, so each has room for whatever any of them shows.
  const scores = scenes.find((scene) => scene.scores)?.scores;
  const footer = scenes.find((scene) => scene.footer?.length)?.footer;
  let width = WIDTHS.most;
  let count = Math.min(scenes.length, MOST_FRAMES);
  for (;;) {
    const layout = layOut({ ...last, crop: undefined, scores, footer }, width);
    const { data, excess } = await encode(spread(scenes, count), layout);
    if (data) return { data, extension: "gif", alt: `The game, turn by turn. At the end: ${last.alt}`.slice(0, 1024) };
    if (width === WIDTHS.least) count = Math.max(1, Math.floor((count * 0.95) / excess));
    width = Math.max(WIDTHS.least, Math.floor(width / excess ** 0.6 / WIDTHS.step) * WIDTHS.step);
  }
}

/** Evenly, and always with the last. */
function spread(scenes: readonly Scene[], count: number): Scene[] {
  const step = (scenes.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => scenes.at(-1 - Math.round(index * step)) ?? [])
    .flat()
    .reverse();
}

async function frameOf(scene: Scene, layout: Layout): Promise<Uint8ClampedArray> {
  await Promise.all([prepareTiles(scene.map, layout), breathe()]);
  return withCanvas(layout, (pen) => paintScene(pen, scene, layout), pixelsOf);
}

async function paletteFor(scenes: Scene[], layout: Layout): Promise<Palette> {
  const samples = spread(scenes, 3);
  const size = layout.width * layout.height * 4;
  const pixels = new Uint8ClampedArray(samples.length * size);
  for (const [index, scene] of samples.entries()) pixels.set(await frameOf(scene, layout), index * size);
  return quantize(pixels, UNCHANGED);
}

/** Gives up once it is too big, and says how many times too big it would have been. */
async function encode(scenes: Scene[], layout: Layout): Promise<{ data?: Buffer; excess: number }> {
  const palette = await paletteFor(scenes, layout);
  const full = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  let shown: Uint8Array | undefined;
  for (const [index, scene] of scenes.entries()) {
    const indexes = applyPalette(await frameOf(scene, layout), palette);
    gif.writeFrame(shown ? changes(shown, indexes) : indexes, layout.width, layout.height, {
      palette: shown ? undefined : full,
      delay: index === scenes.length - 1 ? DELAYS.last : DELAYS.frame,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    shown = indexes;
    const { length } = gif.bytesView();
    if (length >= MOST_BYTES) return { excess: Math.max(1.01, (length / MOST_BYTES) * (scenes.length / (index + 1))) };
  }
  gif.finish();
  return { data: Buffer.from(gif.bytesView()), excess: 0 };
}

/** Writes over `before`. */
function changes(before: Uint8Array, after: Uint8Array): Uint8Array {
  for (let pixel = 0; pixel < after.length; pixel++) {
    const index = after[pixel] ?? UNCHANGED;
    before[pixel] = index === before[pixel] ? UNCHANGED : index;
  }
  return before;
}
