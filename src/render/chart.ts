import { range } from "es-toolkit";
import type { Point } from "../tabletop/geometry.ts";
import type { Chart, Series } from "../tabletop/scene.ts";
import { chipPiece, paintRow } from "./chips.ts";
import { isLight, mix, THEMES, translucent, WHITE } from "./colours.ts";
import { fill, fillBox, type Pen, stroke, traceLines, traceShape } from "./pen.ts";
import { type Format, makePicture, type Picture } from "./picture.ts";
import { fitText, write } from "./text.ts";

const SIZE = { width: 900, height: 560 };
const PLOT = { left: 84, top: 132, right: 864, bottom: 474 };
const MARGIN = 24;
/** More points than this are too close to mark one by one. */
const MOST_MARKED = 30;
const THEME = THEMES.painted;

/** A whole, round step that crosses the span in at most this many. */
function roundStep(span: number, most: number): number {
  const least = Math.max(1, span / most);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

export async function renderChart(
  { title, caption, first = 1, series, alt }: Chart,
  options: { format?: Format } = {},
): Promise<Picture> {
  const values = series.flatMap((each) => each.values).sort((a, b) => a - b);
  const [least = 0, most = 0] = [values[0], values.at(-1)];
  const rise = roundStep(most - least, 5);
  const low = Math.floor(least / rise) * rise;
  const high = Math.max(low + rise, Math.ceil(most / rise) * rise);
  const steps = Math.max(1, ...series.map((each) => each.values.length));
  const x = (index: number) => PLOT.left + (PLOT.right - PLOT.left) * (steps > 1 ? index / (steps - 1) : 0.5);
  const y = (value: number) => Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - low)) / (high - low));
  return makePicture(
    SIZE,
    alt,
    (pen) => {
      const room = SIZE.width - MARGIN * 2;
      fillBox(pen, THEME.frame, { left: 0, top: 0, right: SIZE.width, bottom: SIZE.height });
      write(pen, fitText(title, 38, { room }), { x: MARGIN, y: 34 }, THEME.ink, 0);
      const key = series.map(({ name, colour, shape = "circle" }) =>
        chipPiece({ text: name, fill: colour, shape }, 36, room / series.length - 8),
      );
      paintRow(pen, key, { x: MARGIN, y: 84 }, 8);
      for (const value of range(low, high + 1, rise)) {
        fillBox(pen, translucent(THEME.ink, value === 0 ? 0.45 : 0.14), {
          ...PLOT,
          top: y(value) - 1,
          bottom: y(value) + 1,
        });
        write(
          pen,
          fitText(String(value), 26, { room: PLOT.left - 22 }),
          { x: PLOT.left - 16, y: y(value) },
          THEME.faint,
          1,
        );
      }
      const run = roundStep(steps, 12);
      for (const step of range(Math.ceil(first / run) * run, first + steps, run)) {
        write(pen, fitText(String(step), 26), { x: x(step - first), y: PLOT.bottom + 28 }, THEME.faint);
      }
      write(
        pen,
        fitText(caption, 26, { room, weight: 600 }),
        { x: (PLOT.left + PLOT.right) / 2, y: SIZE.height - 24 },
        THEME.faint,
      );
      for (const each of series)
        paintSeries(
          pen,
          each,
          each.values.map((value, index) => ({ x: x(index), y: y(value) })),
        );
    },
    options.format,
  );
}

function paintSeries(pen: Pen, { colour, shape = "circle" }: Series, points: Point[]): void {
  const ink = isLight(colour) ? colour : mix(colour, WHITE, 0.22);
  pen.lineJoin = "round";
  traceLines(pen, points);
  stroke(pen, ink, 5);
  for (const at of points.length > MOST_MARKED ? points.slice(-1) : points) {
    traceShape(pen, shape, at, 8);
    stroke(pen, THEME.frame, 4);
    fill(pen, ink);
  }
}
