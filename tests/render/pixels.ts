import { createCanvas, loadImage } from "canvas";
import { type Layout, layOut, toPixels } from "../../src/render/layout.ts";
import type { Picture } from "../../src/render/picture.ts";
import { renderScene } from "../../src/render/scene.ts";
import type { Box, Point } from "../../src/tabletop/geometry.ts";
import type { Scene } from "../../src/tabletop/scene.ts";

/** Colours that no ground or frame has. */
export const MAGENTA = "#ff00ff";
export const isMagenta = ([red, green, blue]: number[]) => red > 170 && blue > 170 && green < 110;
export const isBright = (colour: number[]) => Math.min(...colour) > 190;

export async function decode({ data }: Picture) {
  const image = await loadImage(data);
  const { width, height } = image;
  const pen = createCanvas(width, height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const pixels = pen.getImageData(0, 0, width, height).data;
  const at = ({ x, y }: Point) => {
    const index = (Math.round(y) * width + Math.round(x)) * 4;
    return [pixels[index], pixels[index + 1], pixels[index + 2]];
  };
  const where = (test: (colour: number[]) => boolean, box: Box = { left: 0, top: 0, right: width, bottom: height }) => {
    const found: Point[] = [];
    for (let y = Math.ceil(box.top); y < box.bottom; y++) {
      for (let x = Math.ceil(box.left); x < box.right; x++) if (test(at({ x, y }))) found.push({ x, y });
    }
    return found;
  };
  return { width, height, at, where };
}

export async function look(scene: Scene) {
  const layout: Layout = layOut(scene);
  const picture = await decode(await renderScene(scene));
  return {
    ...picture,
    layout,
    pixel: (at: Point) => toPixels(layout, at),
    on: (at: Point) => picture.at(toPixels(layout, at)),
  };
}
