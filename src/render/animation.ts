import { setImmediate as breathe } from "node:timers/promises";
import type { Scene } from "../tabletop/scene.ts";
import { prepareTiles } from "./ground/tiles.ts";
import { type Layout, layOut } from "./layout.ts";
import { applyPalette, GIFEncoder, type Palette, pixelsOf, quantize } from "./palette.ts";
import { type Picture, withCanvas } from "./picture.ts";
import { paintScene } from "./scene.ts";

const MOST_FRAMES = 60;
const WIDTH = 640;
/** What the frames between the first and the last may take. With those two, the file stays under 2 MB. */
const MIDDLE_BYTES = 1_300_000;
const DELAYS = { frame: 900, last: 4000 };
/** The palette's last place, which stands for "as in the frame before". */
const UNCHANGED = 255;
const KEEP_FRAME = 1;
/** The palette is chosen from one pixel in this many. */
const SAMPLING = 5;

/** A looping GIF of overviews of one table. A long or busy game has turns left out, to fit. */
export async function renderAnimation(scenes: readonly Scene[]): Promise<Picture> {
  const last = scenes.at(-1);
  if (!last) throw new RangeError("An animation needs at least one scene.");
  // Frames are all one size, so each has room for whatever any of them shows.
  const scores = scenes.find((scene) => scene.scores)?.scores;
  const footer = scenes.find((scene) => scene.footer?.length)?.footer;
  const layout = layOut({ ...last, crop: undefined, scores, footer }, WIDTH);
  const data = await encode(spread(scenes, Math.min(scenes.length, MOST_FRAMES)), layout);
  return { data, extension: "gif", alt: `The game, turn by turn. At the end: ${last.alt}` };
}

/** Evenly, and always with the last. */
function spread(scenes: readonly Scene[], count: number): Scene[] {
  const step = (scenes.length - 1) / Math.max(1, count - 1);
  return Array.from({ length: count }, (_, index) => scenes.at(-1 - Math.round(index * step)) ?? [])
    .flat()
    .reverse();
}

async function frameOf(scene: Scene, layout: Layout): Promise<Uint32Array> {
  await Promise.all([prepareTiles(scene.map, layout), breathe()]);
  return new Uint32Array((await withCanvas(layout, (pen) => paintScene(pen, scene, layout), pixelsOf)).buffer);
}

const bytesOf = (pixels: Uint32Array) => new Uint8ClampedArray(pixels.buffer);

async function paletteFor(scenes: Scene[], layout: Layout): Promise<Palette> {
  const chosen = spread(scenes, 3);
  const each = Math.floor((layout.width * layout.height) / SAMPLING);
  const samples = new Uint32Array(chosen.length * each);
  for (const [index, scene] of chosen.entries()) {
    const frame = await frameOf(scene, layout);
    for (let sample = 0; sample < each; sample++) samples[index * each + sample] = frame[sample * SAMPLING] ?? 0;
  }
  return quantize(bytesOf(samples), UNCHANGED);
}

async function encode(scenes: Scene[], layout: Layout): Promise<Buffer> {
  const palette = await paletteFor(scenes, layout);
  const full = Array.from({ length: UNCHANGED + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  const gif = GIFEncoder();
  const shown = new Uint32Array(layout.width * layout.height);
  let opening = 0;
  for (const [index, scene] of scenes.entries()) {
    const isLast = index === scenes.length - 1;
    if (!isLast && gif.bytesView().length - opening > (MIDDLE_BYTES * index) / scenes.length) continue;
    gif.writeFrame(changes(shown, await frameOf(scene, layout), palette), layout.width, layout.height, {
      palette: index > 0 ? undefined : full,
      delay: isLast ? DELAYS.last : DELAYS.frame,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: KEEP_FRAME,
    });
    opening ||= gif.bytesView().length;
  }
  gif.finish();
  return Buffer.from(gif.bytesView());
}

/** Brings `shown` up to date, and spoils `frame`. Matching colours is slow, so only pixels that differ are matched. */
function changes(shown: Uint32Array, frame: Uint32Array, palette: Palette): Uint8Array {
  const indexes = new Uint8Array(frame.length).fill(UNCHANGED);
  let count = 0;
  for (let pixel = 0; pixel < frame.length; pixel++) {
    const colour = frame[pixel] ?? 0;
    if (colour === shown[pixel]) continue;
    shown[pixel] = colour;
    frame[count++] = colour;
    indexes[pixel] = 0;
  }
  const matched = applyPalette(bytesOf(frame.slice(0, count)), palette);
  for (let pixel = 0, next = 0; next < count; pixel++) {
    if (indexes[pixel] !== UNCHANGED) indexes[pixel] = matched[next++] ?? UNCHANGED;
  }
  return indexes;
}
