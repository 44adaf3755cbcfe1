import type { Box } from "../../tabletop/geometry.ts";
import type { MapArt } from "../../tabletop/scene.ts";
import { fillBox, type Pen } from "../pen.ts";
import { survey } from "./land.ts";
import { paintLandscape } from "./painted.ts";
import { paintDisplay } from "./tactical.ts";

const STYLES = {
  painted: { open: "#a5bf72", grid: "#1c2a0c26", paint: paintLandscape },
  tactical: { open: "#0c1824", grid: "#6cc0ee2b", paint: paintDisplay },
};

/** Gives a painter of any part of the map. Its `view` is in pixels from the table's north-west corner. */
export function groundPainter(map: MapArt, scale: number): (pen: Pen, view: Box) => void {
  const style = STYLES[map.style];
  const landIn = survey(map, scale);
  const square = map.grid.square * scale;
  return (pen, view) => {
    pen.lineJoin = "round";
    fillBox(pen, map.ground ?? style.open, view);
    style.paint(landIn(pen, view));
    for (const [from, to] of [
      ["left", "right"],
      ["top", "bottom"],
    ] as const) {
      for (let line = Math.max(1, Math.floor(view[from] / square)); line * square <= view[to] + 1; line++) {
        const at = Math.round(line * square);
        fillBox(pen, style.grid, { ...view, [from]: at - 0.5, [to]: at + 1 });
      }
    }
  };
}
