import { boxAround, overlap, type Point } from "../../tabletop/geometry.ts";
import { translucent, WHITE } from "../colours.ts";
import { fill, stroke, traceCircle, traceLines, tracePolygon } from "../pen.ts";
import { fillDappled, inside, type Land, type Patch, scatter } from "./land.ts";
import { drifted, edgesOf } from "./outlines.ts";

/** A band along an outline, which wanders from it by `drift` paces. */
function strokeShore(
  { pen, view, pace }: Land,
  { outline }: Patch,
  width: number,
  colour: string,
  drift: number,
): void {
  // A broad stroke through close points takes cairo a hundred times as long, as does the part that is out of view.
  const every = Math.max(1, Math.min(Math.floor(width / pace / 8), Math.floor(outline.length / 12)));
  const runs: Point[][] = [];
  for (const [from, to] of edgesOf(outline.filter((_, index) => index % every === 0))) {
    if (!overlap(boxAround([from, to], width / 2 + (drift * 1.4 + 1) * pace), view)) continue;
    const run = runs.at(-1);
    if (run?.at(-1) === from) run.push(to);
    else runs.push([from, to]);
  }
  traceLines(pen, ...runs.map((run) => run.map((at) => drifted(at, pace, drift, Math.round(drift * 10)))));
  pen.lineCap = "round";
  stroke(pen, colour, width);
  pen.lineCap = "butt";
}

export function paintSand(land: Land, sand: Patch): void {
  const { pen, pace } = land;
  for (const width of [13, 8, 4]) strokeShore(land, sand, pace * width, translucent("#ddd29a", 0.3), 2.5);
  tracePolygon(pen, sand.outline);
  fill(pen, "#ecdcab");
  fillDappled(land, 0.13);
  for (const spot of scatter(land, 9, sand).filter(({ luck }) => luck < 0.3)) {
    traceCircle(pen, spot, pace * (0.3 + spot.luck * 1.6));
    fill(pen, translucent("#8d7548", 0.4));
  }
}

export function paintWater(land: Land, water: Patch): void {
  const { pen, pace } = land;
  const { box } = water.region;
  const shelf = Math.min(pace * 46, (box.right - box.left) / 2.6, (box.bottom - box.top) / 1.9);
  for (const width of [11, 5]) strokeShore(land, water, pace * width, translucent("#7d6a3c", 0.17), 0);
  tracePolygon(pen, water.outline);
  fill(pen, "#3f87ab");
  inside(land, water.outline, () => {
    for (let band = 7; band > 0; band--) {
      strokeShore(land, water, (shelf * band) / 3.5, translucent("#93dbd2", 0.17), band * 0.5);
    }
    tracePolygon(pen, water.outline);
    fillDappled(land, 0.08);
    strokeShore(land, water, pace * 10, translucent(WHITE, 0.28), 3.2);
    for (const { x, y, luck } of scatter(land, 19, water).filter((spot) => spot.luck < 0.55)) {
      const half = pace * (3 + luck * 5);
      pen.beginPath();
      pen.moveTo(x - half, y);
      pen.quadraticCurveTo(x - half / 3, y + pace, x, y - pace * 1.2);
      pen.quadraticCurveTo(x + half / 3, y + pace, x + half, y);
      stroke(pen, translucent(WHITE, 0.34), pace * 0.7);
    }
  });
  tracePolygon(pen, water.outline);
  stroke(pen, translucent(WHITE, 0.85), pace * 1.5);
}
