import { Semaphore } from "async-mutex";
import { type Canvas, createCanvas } from "canvas";
import type { Pen } from "./pen.ts";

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

export const MOST_BYTES = 600_000;

/** Enough for a turn's three pictures to be encoded side by side. */
const easels = new Semaphore(3);
const idle: Canvas[] = [];

/** Lends a canvas that nothing else touches until `use` is done, as encoding reads it from another thread. */
export function withCanvas<T>({ width, height }: Size, use: (canvas: Canvas) => Promise<T>): Promise<T> {
  return easels.runExclusive(async () => {
    const fitting = idle.findIndex((each) => each.width === width && each.height === height);
    const [canvas = createCanvas(0, 0)] = fitting >= 0 || idle.length > 2 ? idle.splice(Math.max(0, fitting), 1) : [];
    if (fitting < 0) Object.assign(canvas, { height: 0, width }, { height });
    const result = await use(canvas);
    // After a failure the canvas may hold a clip or a transform, so only this path keeps it.
    idle.push(canvas);
    return result;
  });
}

function encodeJpeg(canvas: Canvas, quality: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Subsampling would smear white numbers on red.
    const config = { quality, chromaSubsampling: false };
    canvas.toBuffer((error, data) => (error ? reject(error) : resolve(data)), "image/jpeg", config);
  });
}

async function smallJpeg(canvas: Canvas, quality = 0.82): Promise<Buffer> {
  const data = await encodeJpeg(canvas, quality);
  return data.length > MOST_BYTES ? smallJpeg(canvas, quality * 0.75) : data;
}

/** `paint` must cover every pixel, since the canvas still holds an earlier picture. */
export function makePicture(size: Size, alt: string, paint: (pen: Pen) => void, format: Format = "jpeg") {
  return withCanvas(size, async (canvas): Promise<Picture> => {
    const pen = canvas.getContext("2d");
    pen.save();
    paint(pen);
    pen.restore();
    return format === "png"
      ? { data: canvas.toBuffer(), extension: "png", alt }
      : { data: await smallJpeg(canvas), extension: "jpg", alt };
  });
}
