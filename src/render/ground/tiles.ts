import { type Canvas, createCanvas } from "canvas";
import { once } from "es-toolkit";
import { LRUCache } from "lru-cache";
import type { MapArt } from "../../tabletop/scene.ts";
import type { Layout } from "../layout.ts";
import type { Pen } from "../pen.ts";
import { groundPainter } from "./ground.ts";

const SIDE = 256;
const MOST_BYTES = 40_000_000;

/** Painted ground, shared by every picture of a map at one scale. All are one size, so the oldest is painted over. */
const tiles = new LRUCache<string, Canvas>({ max: Math.floor(MOST_BYTES / (SIDE * SIDE * 4)) });

function tileAt(ground: string, left: number, top: number, painter: () => ReturnType<typeof groundPainter>): Canvas {
  const key = `${left} ${top} ${ground}`;
  let tile = tiles.get(key);
  if (!tile) {
    tile = (tiles.size === tiles.max ? tiles.pop() : undefined) ?? createCanvas(SIDE, SIDE);
    const pen = tile.getContext("2d");
    pen.save();
    pen.translate(-left, -top);
    painter()(pen, { left, top, right: left + SIDE, bottom: top + SIDE });
    pen.restore();
    tiles.set(key, tile);
  }
  return tile;
}

export function layTiles(pen: Pen, map: MapArt, { window, corner, scale }: Layout): void {
  const painter = once(() => groundPainter(map, scale));
  const first = (pixel: number) => Math.floor(pixel / SIDE) * SIDE;
  for (let top = first(window.top - corner.y); corner.y + top < window.bottom; top += SIDE) {
    for (let left = first(window.left - corner.x); corner.x + left < window.right; left += SIDE) {
      pen.drawImage(tileAt(`${scale} ${map.key}`, left, top, painter), corner.x + left, corner.y + top);
    }
  }
}
