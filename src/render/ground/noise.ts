import { type Canvas, createCanvas } from "canvas";
import { once } from "es-toolkit";

/** From 0 to 1, and always the same for the same whole numbers, so that every tile and scale shows the same land. */
export function hash(x: number, y: number, salt: number): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

const ease = (share: number) => share * share * (3 - 2 * share);

function alongRow(x: number, row: number, salt: number, period: number): number {
  const column = Math.floor(x);
  const across = ease(x - column);
  return hash(column % period, row, salt) * (1 - across) + hash((column + 1) % period, row, salt) * across;
}

/** Smooth, from −1 to 1, with a bump about every whole number. */
export function noise(x: number, y: number, salt: number, period = 2 ** 20): number {
  const row = Math.floor(y);
  const down = ease(y - row);
  return (
    (alongRow(x, row % period, salt, period) * (1 - down) + alongRow(x, (row + 1) % period, salt, period) * down) * 2 -
    1
  );
}

const TEXTURE_SIDE = 256;
/** Bumps across the texture, and their strength. */
const OCTAVES = [
  [4, 0.5],
  [9, 0.36],
  [21, 0.26],
  [53, 0.2],
  [128, 0.2],
] as const;

/** Patches of sunlight and shade that repeat without a seam, to lay over any colour. */
export const dapple = once((): Canvas => {
  const canvas = createCanvas(TEXTURE_SIDE, TEXTURE_SIDE);
  const pen = canvas.getContext("2d");
  const image = pen.createImageData(TEXTURE_SIDE, TEXTURE_SIDE);
  const { data } = image;
  for (let pixel = 0; pixel < TEXTURE_SIDE ** 2; pixel++) {
    const [x, y] = [(pixel % TEXTURE_SIDE) / TEXTURE_SIDE, Math.floor(pixel / TEXTURE_SIDE) / TEXTURE_SIDE];
    let light = 0;
    for (const [bumps, strength] of OCTAVES) light += noise(x * bumps, y * bumps, bumps, bumps) * strength;
    data.set(light > 0 ? [255, 240, 170, light * 255] : [20, 66, 40, -light * 190], pixel * 4);
  }
  pen.putImageData(image, 0, 0);
  return canvas;
});
