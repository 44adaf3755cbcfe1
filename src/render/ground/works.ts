import { maxBy } from "es-toolkit";
import { distance, legsOf, type Point } from "../../tabletop/geometry.ts";
import type { Line } from "../../tabletop/scene.ts";
import { BLACK, mix, translucent, WHITE } from "../colours.ts";
import { angleOf, boxAt, fill, fillBox, polar, stroke, TURN, traceCircle, traceLines, tracePolygon } from "../pen.ts";
import { fillDappled, inside, type Land, linesOf, nearLine, type Patch, scatter } from "./land.ts";
import { blend, edgesOf } from "./outlines.ts";

const SHADOW = "#1d2410";

function moved(points: readonly Point[], by: number): Point[] {
  return points.map(({ x, y }) => ({ x: x + by * 0.8, y: y + by }));
}

/** Each coat goes on every road before the next, so that junctions have no seams. */
export function coatRoads(land: Land, coats: [colour: string, share: number, paces: number][]): void {
  for (const [colour, share, paces] of coats) {
    for (const [width, roads] of groupedByWidth(linesOf(land, "road"))) {
      traceLines(land.pen, ...roads);
      stroke(land.pen, colour, width * share + paces * land.pace);
    }
  }
}

/** One stroke does not darken where it crosses itself. */
function groupedByWidth(lines: Line[]): Map<number, Point[][]> {
  const groups = new Map<number, Point[][]>();
  for (const { width, points } of lines) groups.set(width, [...(groups.get(width) ?? []), points]);
  return groups;
}

export function paintRoads(land: Land): void {
  if (land.legs.length === 0) return;
  land.pen.lineCap = "round";
  coatRoads(land, [
    [translucent("#b7ae70", 0.45), 1, 4],
    [translucent("#a8955f", 0.55), 1, 0.8],
    ["#dbc895", 1, -1],
    ["#d3be89", 0.58, 0],
    ["#ddcb99", 0.34, 0],
  ]);
  for (const pebble of scatter(land, 4.5).filter((spot) => spot.luck < 0.3 && nearLine(land, spot, 0))) {
    traceCircle(land.pen, pebble, land.pace * (0.25 + pebble.luck * 1.5));
    fill(land.pen, translucent("#8d7548", 0.4));
  }
  land.pen.lineCap = "butt";
}

export function paintYard(land: Land, yard: Patch): void {
  const { pen, pace } = land;
  tracePolygon(pen, yard.outline);
  stroke(pen, "#a3977c", pace * 1.5);
  fill(pen, "#bfb49a");
  inside(land, yard.outline, () => {
    for (const flag of scatter(land, 7, undefined, 0)) {
      fillBox(pen, mix("#cfc4aa", "#e0d7c0", flag.luck), boxAt(flag, pace * 6.4));
    }
  });
  tracePolygon(pen, yard.outline);
  fillDappled(land, 0.12);
}

const ROOFS = ["#c2623c", "#c59a52", "#b9573a"];

/** A hipped roof: every eave slopes up to a ridge that runs the building's long way. */
export function paintBuilding(land: Land, { outline, region: { middle }, salt }: Patch): void {
  const { pen, pace } = land;
  const eaves = edgesOf(outline);
  const longest = maxBy(eaves, ([a, b]) => distance(a, b));
  if (!longest) return;
  const heading = angleOf(...longest);
  const offset = ({ x, y }: Point, angle: number) =>
    (x - middle.x) * Math.cos(angle) + (y - middle.y) * Math.sin(angle);
  const extent = (angle: number) => Math.max(...outline.map((corner) => offset(corner, angle)));
  const half = Math.max(0, extent(heading) - extent(heading + TURN / 4) * 0.75);
  const ridge = (corner: Point) => polar(middle, heading, Math.max(-half, Math.min(half, offset(corner, heading))));
  const colour = ROOFS[salt % ROOFS.length] ?? BLACK;
  tracePolygon(pen, outline);
  for (const width of [12, 7]) stroke(pen, translucent("#cdbb88", 0.35), pace * width);
  for (const drop of [1.5, 3, 4.5]) {
    tracePolygon(pen, moved(outline, pace * drop));
    fill(pen, translucent(SHADOW, 0.17));
  }
  inside(land, outline, () => {
    fill(pen, colour);
    for (const [a, b] of eaves) {
      const sun = Math.cos(angleOf(middle, blend(a, b, 0.5)) - TURN * 0.68);
      tracePolygon(pen, [a, b, ridge(b), ridge(a)]);
      fill(pen, sun > 0 ? mix(colour, "#ffe6b8", sun * 0.26) : mix(colour, "#2c1408", -sun * 0.32));
      const length = Math.min(30, Math.round(distance(blend(a, b, 0.5), blend(ridge(a), ridge(b), 0.5)) / pace / 3));
      const course = (index: number) => [a, b].map((corner) => blend(corner, ridge(corner), index / length));
      traceLines(pen, ...Array.from({ length }, (_, index) => course(index)));
      stroke(pen, translucent("#38180a", 0.26), pace * 0.55);
    }
    traceLines(pen, ...outline.map((corner) => [corner, ridge(corner), middle]));
    stroke(pen, mix(colour, "#38180a", 0.5), pace * 1.7);
    stroke(pen, mix(colour, "#ffe6b8", 0.35), pace * 0.8);
  });
  tracePolygon(pen, outline);
  stroke(pen, "#452412", pace * 0.9);
}

export function paintWall({ pen, pace }: Land, { points, width }: Line): void {
  const tower = width * 1.15;
  const battlements = (thickness: number) => stroke(pen, "#d9d4c7", thickness, [width * 0.42, width * 0.3]);
  traceLines(pen, moved(points, pace * 2.6));
  stroke(pen, translucent(SHADOW, 0.3), width * 1.15);
  for (const leg of legsOf(points)) {
    traceLines(pen, leg);
    stroke(pen, "#47423b", width + pace * 1.2);
    stroke(pen, "#7b756a", width);
    battlements(width);
    stroke(pen, "#a39c8d", width * 0.48);
  }
  for (const at of points) {
    traceCircle(pen, { x: at.x + pace * 2, y: at.y + pace * 2.6 }, tower * 1.05);
    fill(pen, translucent(SHADOW, 0.3));
    traceCircle(pen, at, tower);
    stroke(pen, "#47423b", pace * 1.2);
    fill(pen, "#7b756a");
    traceCircle(pen, at, tower * 0.84);
    battlements(tower * 0.32);
    traceCircle(pen, at, tower * 0.62);
    fill(pen, "#a39c8d");
    stroke(pen, translucent(WHITE, 0.15), pace * 0.5);
  }
}
