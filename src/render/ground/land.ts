import { type Box, boxAround, distanceToSegment, legsOf, overlap, type Point } from "../../tabletop/geometry.ts";
import { Region } from "../../tabletop/region.ts";
import type { Area, Line, MapArt } from "../../tabletop/scene.ts";
import { type Pen, tracePolygon } from "../pen.ts";
import { dapple, hash } from "./noise.ts";
import { overhanging, ragged, rounded } from "./outlines.ts";

/** An area in pixels. */
export interface Patch {
  kind: Area["kind"];
  /** As the rules have it. */
  region: Region;
  /** As it is drawn. */
  outline: readonly Point[];
  /** Its own number, to vary it by. */
  salt: number;
}

/** A map in pixels, and the part of it that is being painted. */
export interface Land {
  pen: Pen;
  view: Box;
  /** A fortieth of a grid square: the measure of trees, tiles and strokes, whatever the game's own units. */
  pace: number;
  /** Those that can show in the view. */
  patches: Patch[];
  lines: Line[];
  /** The straight pieces of `lines` that are near the view. */
  legs: { from: Point; to: Point; width: number }[];
}

const PACES_A_SQUARE = 40;
/** How far, in paces, anything is drawn beyond its own outline. */
const SPILL = 24;
const BUILT: Area["kind"][] = ["building", "yard", "field", "pasture"];

/** Works out a map's shapes once, for any number of views. */
export function survey(map: MapArt, scale: number): (pen: Pen, view: Box) => Land {
  const pace = (map.grid.square * scale) / PACES_A_SQUARE;
  const scaled = (points: readonly Point[]) => points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  const table = { left: 0, top: 0, right: map.grid.width * scale, bottom: map.grid.height * scale };
  const patches = map.areas.map(({ kind, outline: corners }, salt): Patch => {
    const region = new Region(scaled(corners));
    if (BUILT.includes(kind)) return { kind, region, outline: region.outline, salt };
    const smooth = rounded(overhanging(region.outline, table, pace * SPILL * 3), pace * 5, true);
    return { kind, region, outline: map.style === "painted" ? ragged(smooth, pace, 1.7, salt) : smooth, salt };
  });
  const lines = map.lines.map(({ kind, points, width }) => ({
    kind,
    width: width * scale,
    points: kind === "road" ? rounded(scaled(points), width * scale * 1.2, false) : scaled(points),
  }));
  const legs = lines.flatMap(({ points, width }) =>
    legsOf(points).map(([from, to]) => ({ from, to, width, box: boxAround([from, to], width * 2) })),
  );
  return (pen, view) => {
    const near = grown(view, pace * SPILL);
    return {
      pen,
      view,
      pace,
      patches: patches.filter(({ region }) => overlap(region.box, near)),
      lines: lines.filter(({ points, width }) => overlap(boxAround(points, width * 2), near)),
      legs: legs.filter(({ box }) => overlap(box, near)),
    };
  };
}

function grown({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export interface Spot extends Point {
  /** From 0 to 1. */
  luck: number;
}

/** Points about `spacing` paces apart, north to south, in the view or near enough to show in it. */
export function scatter({ view, pace }: Land, spacing: number, within?: Patch, looseness = 0.8): Spot[] {
  const step = spacing * pace;
  const near = grown(view, pace * 14);
  const box = within?.region.box ?? near;
  const [left, right] = [Math.max(near.left, box.left), Math.min(near.right, box.right)];
  const [top, bottom] = [Math.max(near.top, box.top), Math.min(near.bottom, box.bottom)];
  const spots: Spot[] = [];
  for (let row = Math.floor(top / step); row * step < bottom; row++) {
    for (let column = Math.floor(left / step) - 1; column * step < right; column++) {
      const stray = (salt: number) => 0.5 + (hash(column, row, salt) - 0.5) * looseness;
      const x = (column + (row & 1) / 2 + stray(1)) * step;
      const spot = { x, y: (row + stray(2)) * step, luck: hash(column, row, 3) };
      if (!within || within.region.contains(spot)) spots.push(spot);
    }
  }
  return spots;
}

export function linesOf({ lines }: Land, kind: Line["kind"]): Line[] {
  return lines.filter((line) => line.kind === kind);
}

export function nearLine({ legs }: Land, at: Point, margin: number): boolean {
  return legs.some(({ from, to, width }) => distanceToSegment(at, from, to) < width / 2 + margin);
}

export function inside({ pen }: Land, outline: readonly Point[], paint: () => void): void {
  pen.save();
  tracePolygon(pen, outline);
  pen.clip();
  paint();
  pen.restore();
}

/** Fills the current path with light and shade. Its specks are `grain` paces across, or a pixel, which is far quicker. */
export function fillDappled({ pen, pace }: Land, strength: number, grain?: number): void {
  pen.save();
  if (grain) pen.scale(pace * grain, pace * grain);
  pen.globalAlpha = strength;
  pen.fillStyle = pen.createPattern(dapple(), "repeat");
  pen.fill();
  pen.restore();
}

/** Parallel lines across a box, `step` apart, that meet those of the next tile. `slant` is the run for each fall of one. */
export function hatching({ left, top, right, bottom }: Box, step: number, slant: number): Point[][] {
  const lines: Point[][] = [];
  const last = right - Math.min(top * slant, bottom * slant);
  for (
    let index = Math.floor((left - Math.max(top * slant, bottom * slant)) / step);
    index * step <= last + step;
    index++
  ) {
    lines.push([top - step, bottom + step].map((y) => ({ x: index * step + y * slant, y })));
  }
  return lines;
}
