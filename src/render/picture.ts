import { Semaphore } from "async-mutex";
import { type Canvas, createCanvas } from "canvas";
import { encodeJpeg, encodePng } from "./encoding.ts";
import type { Pen } from "./pen.ts";
import { resize } from "./sprites.ts";

export interface Picture {
  data: Buffer;
  /** Without the dot. */
  extension: string;
  alt: string;
}

export type Format = "jpeg" | "png";

export interface Size {
  width: number;
  height: number;
}

const ENCODINGS = { jpeg: { encode: encodeJpeg, extension: "jpg" }, png: { encode: encodePng, extension: "png" } };

/** One picture is painted while another is encoded. */
const turns = new Semaphore(2);
const idle: Canvas[] = [];

/** The nearest in size, since trading large blocks of memory for small ones leaves holes in it. */
function canvasOf({ width, height }: Size): Canvas {
  const misfit = (canvas: Canvas) => Math.abs(canvas.width - width) + Math.abs(canvas.height - height);
  const canvas = idle.sort((a, b) => misfit(a) - misfit(b)).shift() ?? createCanvas(0, 0);
  return misfit(canvas) > 0 ? resize(canvas, width, height) : canvas;
}

/**
 * Paints on a borrowed canvas, which nothing else touches until `read` is done: encoding reads it from another thread.
 * `paint` must cover every pixel, since the canvas still holds an earlier picture.
 */
export function withCanvas<T>(size: Size, paint: (pen: Pen) => void, read: (canvas: Canvas) => T | Promise<T>) {
  return turns.runExclusive(async (): Promise<T> => {
    const canvas = canvasOf(size);
    const pen = canvas.getContext("2d");
    pen.save();
    paint(pen);
    pen.restore();
    const result = await read(canvas);
    // After a failure the canvas may hold a clip or a transform, so only this path keeps it.
    idle.push(canvas);
    return result;
  });
}

export async function makePicture(size: Size, alt: string, paint: (pen: Pen) => void, format: Format = "jpeg") {
  const { encode, extension } = ENCODINGS[format];
  return { data: await withCanvas(size, paint, encode), extension, alt };
}
