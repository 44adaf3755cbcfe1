import type { Box } from "../tabletop/geometry.ts";
import type { MapArt } from "../tabletop/scene.ts";
import { fill, fillBox, type Pen, stroke, traceLines, tracePolygon } from "./pen.ts";

const COLOURS = {
  woods: "#5c8a4a",
  marsh: "#86a583",
  water: "#5f9fc0",
  sand: "#ead9a8",
  field: "#d5bd6b",
  pasture: "#b4cf80",
  yard: "#d4c8ae",
  hill: "#b5b877",
  building: "#a9683f",
};

export function paintGround(pen: Pen, map: MapArt, scale: number, box: Box): void {
  fillBox(pen, map.ground ?? "#a9c178", box);
  pen.scale(scale, scale);
  for (const { kind, outline } of map.areas) {
    tracePolygon(pen, outline);
    fill(pen, COLOURS[kind]);
  }
  for (const { kind, points, width } of map.lines) {
    traceLines(pen, points);
    stroke(pen, kind === "road" ? "#dcc596" : "#77706a", width);
  }
}
