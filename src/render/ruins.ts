import { boxAround, overlap, type Polygon } from "../tabletop/geometry.ts";
import { mix, translucent } from "./colours.ts";
import { hash } from "./ground/noise.ts";
import type { Layout } from "./layout.ts";
import { toPixels } from "./layout.ts";
import { fill, type Pen, polar, stroke, TURN, traceCircle, traceLines, tracePolygon } from "./pen.ts";

const SOOT = "#1d1713";

/** Covers a building's roof with its burnt-out shell: ash, fallen beams and broken walls. */
export function paintRuin(pen: Pen, footprint: Polygon, layout: Layout): void {
  const outline = footprint.map((corner) => toPixels(layout, corner));
  const box = boxAround(outline);
  if (!overlap(box, layout.window)) return;
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const size = Math.min(width, height);
  const spot = (index: number) => ({
    x: box.left + hash(index, 0, 1) * width,
    y: box.top + hash(index, 0, 2) * height,
  });
  tracePolygon(pen, outline);
  for (const spread of [0.4, 0.22]) stroke(pen, translucent(SOOT, 0.2), size * spread);
  fill(pen, "#3a322c");
  pen.save();
  pen.clip();
  for (let index = 0; index < 18; index++) {
    traceCircle(pen, spot(index), size * (index < 13 ? 0.05 + hash(index, 0, 3) * 0.12 : 0.025));
    fill(pen, index < 13 ? mix("#2a231e", "#7a7169", hash(index, 0, 4)) : "#f0782a");
  }
  const beams = [20, 21, 22, 23, 24, 25].map((index) =>
    [-0.35, 0.35].map((half) => polar(spot(index), hash(index, 0, 3) * TURN, size * half)),
  );
  traceLines(pen, ...beams);
  stroke(pen, "#100b08", size * 0.07);
  pen.restore();
  tracePolygon(pen, outline);
  stroke(pen, SOOT, size * 0.13);
  stroke(
    pen,
    "#9c9184",
    size * 0.08,
    [0.55, 0.12, 0.2, 0.25].map((share) => size * share),
  );
}
