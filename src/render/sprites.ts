import { Canvas, createCanvas, Image } from "canvas";
import { LRUCache } from "lru-cache";
import type { Point } from "../tabletop/geometry.ts";
import type { Pen } from "./pen.ts";

/** A sprite is an Image because every canvas that has been drawn on holds a 128 KB text buffer besides its pixels. */
export type Sprite = Image;

/** What an Image and its key hold besides pixels. */
const OVERHEAD_BYTES = 2000;
const UNCOMPRESSED = { compressionLevel: 0, filters: Canvas.PNG_FILTER_NONE } as const;
const ONE_PIXEL = createCanvas(1, 1).toBuffer();

// Native memory waits for a full garbage collection, which is rare, so both are used again and not dropped.
const blanks: Image[] = [];
const easels: Canvas[] = [];

const shelfOf = (maxSize: number) =>
  new LRUCache<string, Sprite>({
    maxSize,
    sizeCalculation: ({ width, height }) => width * height * 4 + OVERHEAD_BYTES,
    dispose: (image) => blanks.push(Object.assign(image, { src: ONE_PIXEL })),
  });

/**
 * Pictures that are each painted once. Text and vectors cost a hundred times what copying their pixels does.
 * A number costs nearly as much as a card, so the small are kept apart, where no card can push out thirty of them.
 */
const shelves = { small: shelfOf(6_000_000), large: shelfOf(5_000_000) };
const MOST_SMALL_PIXELS = 6000;

export function forgetSprites(): void {
  for (const shelf of Object.values(shelves)) shelf.clear();
}

/** Frees a canvas's pixels at once, and resets its context. */
export function resize(canvas: Canvas, width: number, height: number): Canvas {
  // Each change allocates afresh, so the height is zero until the last.
  return Object.assign(canvas, { height: 0, width }, { height });
}

/**
 * `key` must hold all that `paint` depends on, and `paint` draws round the origin.
 * Use the sprite at once: making others may evict and blank it.
 */
export function sprite(key: unknown[], width: number, height: number, paint: (pen: Pen) => void): Sprite {
  const name = JSON.stringify([key, width, height]);
  const shelf = width * height > MOST_SMALL_PIXELS ? shelves.large : shelves.small;
  let image = shelf.get(name);
  if (!image) {
    const even = (length: number) => 2 * Math.max(1, Math.ceil(length / 2));
    const easel = resize(easels.pop() ?? createCanvas(0, 0), even(width), even(height));
    const pen = easel.getContext("2d");
    pen.translate(easel.width / 2, easel.height / 2);
    pen.lineJoin = "round";
    paint(pen);
    image = blanks.pop() ?? new Image();
    image.src = easel.toBuffer("image/png", UNCOMPRESSED);
    easels.push(easel);
    shelf.set(name, image);
  }
  return image;
}

/** Centred on a whole pixel, which keeps it sharp and makes it a plain copy. */
export function stamp(pen: Pen, image: Sprite, { x, y }: Point): void {
  pen.drawImage(image, Math.round(x) - image.width / 2, Math.round(y) - image.height / 2);
}

export const ORIGIN: Point = { x: 0, y: 0 };
