import { type Canvas, createCanvas } from "canvas";
import { LRUCache } from "lru-cache";
import type { Point } from "../tabletop/geometry.ts";
import type { Pen } from "./pen.ts";

/** What a canvas and its context hold besides pixels. */
const OVERHEAD_BYTES = 6000;

/** Small pictures, each painted once. Text and vectors cost a hundred times what copying their pixels does. */
export const sprites = new LRUCache<string, Canvas>({
  maxSize: 14_000_000,
  sizeCalculation: (canvas) => canvas.width * canvas.height * 4 + OVERHEAD_BYTES,
  dispose: release,
});

/** Frees a canvas's pixels now, as the garbage collector is in no hurry. */
export function release(canvas: Canvas): void {
  canvas.width = 0;
}

/**
 * `key` must hold all that `paint` depends on, and `paint` draws round the origin.
 * Use the sprite at once: making others may evict and blank it.
 */
export function sprite(key: unknown[], width: number, height: number, paint: (pen: Pen) => void): Canvas {
  const name = JSON.stringify([key, width, height]);
  let canvas = sprites.get(name);
  if (!canvas) {
    canvas = createCanvas(2 * Math.ceil(width / 2), 2 * Math.ceil(height / 2));
    const pen = canvas.getContext("2d");
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.lineJoin = "round";
    paint(pen);
    sprites.set(name, canvas);
  }
  return canvas;
}

/** Centred on a whole pixel, which keeps it sharp and makes it a plain copy. */
export function stamp(pen: Pen, image: Canvas, { x, y }: Point): void {
  pen.drawImage(image, Math.round(x) - image.width / 2, Math.round(y) - image.height / 2);
}

export const ORIGIN: Point = { x: 0, y: 0 };
