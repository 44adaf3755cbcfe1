import { createHash } from "node:crypto";
import { setImmediate as breathe } from "node:timers/promises";
import { createCanvas, Image } from "canvas";
import { once, partition } from "es-toolkit";
import { LRUCache } from "lru-cache";
import type { MapArt } from "../../tabletop/scene.ts";
import type { Layout } from "../layout.ts";
import type { Pen } from "../pen.ts";
import { groundPainter } from "./ground.ts";

const SIDE = 256;

/**
 * Ground is painted a tile at a time, shared by every picture of a map at one scale, and kept as JPEG: a twelfth of the
 * memory, and far quicker to unpack than to paint. Pictures use only unpacked tiles, so a cache miss changes no pixel.
 */
const packed = new LRUCache<string, Buffer>({ maxSize: 8_000_000, sizeCalculation: ({ length }) => length });
/** 15 MB. All are one size, and the oldest makes way for the newest. */
const unpacked = new LRUCache<string, Image>({ max: 56 });

const easel = createCanvas(SIDE, SIDE);

interface Tile {
  key: string;
  left: number;
  top: number;
  pack(): Buffer;
}

function tilesIn(map: MapArt, { window, corner, scale }: Layout): Tile[] {
  const painter = once(() => groundPainter(map, scale));
  const ground = createHash("sha256").update(`${scale} ${map.key}`).digest("base64");
  const first = (pixel: number) => Math.floor(pixel / SIDE) * SIDE;
  const tiles: Tile[] = [];
  for (let top = first(window.top - corner.y); corner.y + top < window.bottom; top += SIDE) {
    for (let left = first(window.left - corner.x); corner.x + left < window.right; left += SIDE) {
      const key = `${left} ${top} ${ground}`;
      const pack = () => {
        const pen = easel.getContext("2d");
        pen.save();
        pen.setTransform(1, 0, 0, 1, -left, -top);
        painter()(pen, { left, top, right: left + SIDE, bottom: top + SIDE });
        pen.restore();
        const data = easel.toBuffer("image/jpeg", { quality: 0.96, chromaSubsampling: false });
        packed.set(key, data);
        return data;
      };
      tiles.push({ key, left, top, pack });
    }
  }
  return tiles;
}

/** Paints what is missing a tile at a time, so that a new map does not hold up other players' taps. */
export async function prepareTiles(map: MapArt, layout: Layout): Promise<void> {
  for (const { key, pack } of tilesIn(map, layout)) {
    if (packed.get(key) || unpacked.has(key)) continue;
    pack();
    await breathe();
  }
}

export function layTiles(pen: Pen, map: MapArt, layout: Layout): void {
  // Those at hand go first, before the others push them out.
  const ready = partition(tilesIn(map, layout), ({ key }) => unpacked.has(key)).flat();
  for (const { key, left, top, pack } of ready) {
    let tile = unpacked.get(key);
    if (!tile) {
      tile = (unpacked.size === unpacked.max ? unpacked.pop() : undefined) ?? new Image();
      tile.src = packed.get(key) ?? pack();
      unpacked.set(key, tile);
    }
    pen.drawImage(tile, layout.corner.x + left, layout.corner.y + top);
  }
}
