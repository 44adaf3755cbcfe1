import type { Area } from "../../tabletop/scene.ts";
import { mix, translucent } from "../colours.ts";
import { boxAt, fill, fillBox, stroke, traceLines, tracePolygon } from "../pen.ts";
import { hatching, inside, type Land, linesOf, type Patch, scatter } from "./land.ts";
import { ragged, rounded, shrunk } from "./outlines.ts";
import { coatRoads } from "./works.ts";

interface Look {
  floor: string;
  light: string;
  /** Of the hatching, if it has any. */
  slant?: number;
  /** Of the short level strokes that mean wet ground, in paces. */
  ripples?: number;
}

const LOOKS: Record<Area["kind"], Look> = {
  woods: { floor: "#0d2f28", light: "#2fae7c", slant: -1 },
  marsh: { floor: "#112e32", light: "#3f9a94", ripples: 7 },
  water: { floor: "#0b2a4d", light: "#3384d1", ripples: 13 },
  sand: { floor: "#27291f", light: "#7d7a52" },
  field: { floor: "#1b2820", light: "#65793f", slant: 0 },
  pasture: { floor: "#132828", light: "#437a62" },
  yard: { floor: "#1a2836", light: "#4a657c" },
  hill: { floor: "#24282a", light: "#b59a62" },
  building: { floor: "#34495f", light: "#a8c9e6" },
};

function paintPatch(land: Land, patch: Patch): void {
  const { pen, pace, view } = land;
  const { kind, outline, region, salt } = patch;
  const { floor, light, slant, ripples } = LOOKS[kind];
  tracePolygon(pen, outline);
  stroke(pen, translucent(light, 0.1), pace * 3.6);
  fill(pen, floor);
  stroke(pen, translucent(light, 0.8), pace * 0.65);
  inside(land, outline, () => {
    if (slant !== undefined) {
      traceLines(pen, ...hatching(view, pace * 4.5, slant));
      stroke(pen, translucent(light, 0.3), pace * 0.5);
    }
    if (ripples) {
      const spots = scatter(land, ripples, patch, 0);
      traceLines(pen, ...spots.map(({ x, y }) => [-2, 2].map((side) => ({ x: x + side * pace, y }))));
      stroke(pen, translucent(light, 0.45), pace * 0.5);
    }
    if (kind === "hill") {
      for (const share of [0.8, 0.6, 0.4, 0.2]) {
        const contour = shrunk(ragged(outline, pace * 2, 3.5 * (1.1 - share), salt), region.middle, share);
        tracePolygon(pen, rounded(contour, pace * 3, true));
        fill(pen, translucent(light, 0.07));
        stroke(pen, translucent(light, 0.45), pace * 0.4);
      }
    }
    if (kind === "building") {
      tracePolygon(pen, outline);
      stroke(pen, mix(floor, light, 0.3), pace * 4.6);
      stroke(pen, mix(floor, "#000000", 0.3), pace * 3.8);
      stroke(pen, light, pace * 0.9);
      for (const vent of scatter(land, 5, patch, 0).filter(({ luck }) => luck < 0.3)) {
        fillBox(pen, translucent(light, 0.35), boxAt(vent, pace * 2.2, pace * 1.2));
      }
    }
  });
}

/** A dark command display, on which the ground glows faintly and the forces brightly. */
export function paintDisplay(land: Land): void {
  const { pen, pace, patches } = land;
  for (const dot of scatter(land, 10, undefined, 0)) fillBox(pen, "#7fc4ea1c", boxAt(dot, pace * 0.6));
  for (const patch of patches) if (patch.kind !== "building") paintPatch(land, patch);
  pen.lineCap = "round";
  coatRoads(land, [
    ["#58b7e614", 1, 4],
    ["#42718f", 1, 0.5],
    ["#192c3d", 1, -0.6],
  ]);
  pen.lineCap = "butt";
  for (const { points } of linesOf(land, "road")) {
    traceLines(pen, points);
    stroke(pen, "#8fcdee66", pace * 0.5, [pace * 3.5, pace * 3.5]);
  }
  for (const patch of patches) if (patch.kind === "building") paintPatch(land, patch);
  for (const { points, width } of linesOf(land, "wall")) {
    traceLines(pen, points);
    stroke(pen, LOOKS.building.light, width);
    stroke(pen, LOOKS.building.floor, width * 0.6);
    for (const tower of points) fillBox(pen, LOOKS.building.light, boxAt(tower, width * 1.8));
  }
}
