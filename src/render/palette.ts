import { createRequire } from "node:module";
import type { Canvas } from "canvas";

export type Palette = number[][];

interface FrameOptions {
  palette?: Palette;
  /** In milliseconds. */
  delay: number;
  transparent: boolean;
  transparentIndex: number;
  dispose: number;
}

/** The part of gifenc that is used here, as it ships no types. */
interface Gifenc {
  quantize(rgba: Uint8ClampedArray, colours: number): Palette;
  applyPalette(rgba: Uint8ClampedArray, palette: Palette): Uint8Array;
  GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
  };
}

const require = createRequire(import.meta.url);
export const { quantize, applyPalette, GIFEncoder }: Gifenc = require("gifenc");

export function pixelsOf(canvas: Canvas): Uint8ClampedArray {
  return canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
}
