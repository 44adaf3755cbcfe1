import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { Image } from "canvas";
import { memoize } from "es-toolkit";
import { assetPath } from "../assets.ts";
import type { Colour, Icon } from "../tabletop/scene.ts";
import { BLACK, translucent } from "./colours.ts";
import { type Sprite, sprite } from "./sprites.ts";

const drawingIn = (folder: string) =>
  memoize((name: string) => {
    const svg = readFileSync(assetPath(folder, `${basename(name)}.svg`), "utf8");
    const [, viewBox = "", body = ""] = /viewBox="(.*?)".*?>(.*)<\/svg>/s.exec(svg) ?? [];
    const [left = 0, top = 0, width = 1, height = 1] = viewBox.split(" ").map(Number);
    return { body, width, height, middle: { x: left + width / 2, y: top + height / 2 } };
  });

const iconDrawing = drawingIn("icons");
const modelDrawing = drawingIn("models");

/** Each new source frees the last one's pixels, which a new Image would leave to the garbage collector. */
const image = new Image();

/** `length` is in pixels. Turning it as a vector keeps it sharp at any angle. */
function rasterise(drawing: ReturnType<typeof iconDrawing>, colour: Colour, length: number, side: number, degrees = 0) {
  const { body, width, height, middle } = drawing;
  const scale = length / Math.max(width, height);
  const transform = `translate(${side / 2} ${side / 2}) rotate(${degrees}) scale(${scale}) translate(${-middle.x} ${-middle.y})`;
  image.src = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"><g color="${colour}" transform="${transform}">${body}</g></svg>`,
  );
  return image;
}

export function iconSprite(icon: Icon, colour: Colour, size: number): Sprite {
  const half = Math.ceil(size / 2) + 1;
  return sprite(["icon", icon, colour, Math.round(size)], half * 2, half * 2, (pen) => {
    pen.drawImage(rasterise(iconDrawing(icon), colour, Math.round(size), half * 2), -half, -half);
  });
}

/** A model's breadth as a share of its length. */
export function breadthOf(model: string): number {
  const { width, height } = modelDrawing(model);
  return height / width;
}

/** The eye cannot tell finer turns apart, and each needs a sprite. */
const DEGREES_A_STEP = 5;

export function modelSprite(model: string, colour: Colour, radius: number, facing: number): Sprite {
  const degrees = Math.round(facing / DEGREES_A_STEP) * DEGREES_A_STEP;
  const drop = Math.min(5, Math.ceil(radius * 0.08));
  const half = Math.ceil(radius * Math.hypot(1, breadthOf(model))) + drop;
  return sprite(["model", model, colour, radius, degrees], half * 2, half * 2, (pen) => {
    pen.shadowColor = translucent(BLACK, 0.35);
    pen.shadowOffsetX = drop;
    pen.shadowOffsetY = drop;
    pen.drawImage(rasterise(modelDrawing(model), colour, radius * 2, half * 2, degrees), -half, -half);
  });
}
