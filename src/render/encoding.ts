import { promisify } from "node:util";
import { type Canvas, createCanvas, type JpegConfig, type PngConfig } from "canvas";
import { applyPalette, pixelsOf, quantize } from "./palette.ts";
import { resize } from "./sprites.ts";

const MOST_BYTES = 600_000;

type Done = (error: Error | null, data: Buffer) => void;

// With a callback, canvas encodes on another thread.
const toJpeg = promisify((canvas: Canvas, config: JpegConfig, done: Done) =>
  canvas.toBuffer(done, "image/jpeg", config),
);
const toPng = promisify((canvas: Canvas, config: PngConfig, done: Done) => canvas.toBuffer(done, "image/png", config));

export async function encodeJpeg(canvas: Canvas, quality = 0.8): Promise<Buffer> {
  // Subsampling would smear white numbers on red.
  const data = await toJpeg(canvas, { quality, chromaSubsampling: false });
  return data.length > MOST_BYTES ? encodeJpeg(canvas, quality * 0.75) : data;
}

/** In 256 colours, since textured ground in full colour takes megabytes, and smaller if even that is too much. */
export async function encodePng(source: Canvas, scale = 1): Promise<Buffer> {
  const [width, height] = [Math.round(source.width * scale), Math.round(source.height * scale)];
  const [scaled, indexed] = [createCanvas(width, height), createCanvas(width, height)];
  scaled.getContext("2d").drawImage(source, 0, 0, width, height);
  const pixels = pixelsOf(scaled);
  const colours = quantize(pixels, 256);
  const pen = indexed.getContext("2d", { pixelFormat: "A8" });
  const image = pen.createImageData(width, height);
  image.data.set(applyPalette(pixels, colours));
  pen.putImageData(image, 0, 0);
  const palette = Uint8ClampedArray.from(colours.flatMap((colour) => [...colour, 255]));
  const data = await toPng(indexed, { palette });
  resize(scaled, 0, 0);
  resize(indexed, 0, 0);
  return data.length > MOST_BYTES ? encodePng(source, scale * 0.93 * Math.sqrt(MOST_BYTES / data.length)) : data;
}
