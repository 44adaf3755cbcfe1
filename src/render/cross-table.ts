import type { CrossTable, Fortune } from "../tabletop/diagrams.ts";
import type { Colour } from "../tabletop/scene.ts";
import { mix, THEMES, WHITE } from "./colours.ts";
import { boxAt, fill, fillBox, type Pen, traceRounded } from "./pen.ts";
import { makePicture, type Picture, type Size } from "./picture.ts";
import { fitText, write } from "./text.ts";

export const THEME = THEMES.painted;
export const MARGIN = 20;
/** Where a diagram's own headings go, under its title. */
export const HEADINGS = 92;

/** Blue and orange, which the colour-blind can tell apart. */
export const FORTUNES: Record<Fortune, Colour> = {
  won: "#2b6fae",
  drawn: "#6b6456",
  lost: "#9c4a1c",
  pending: mix(THEME.frame, WHITE, 0.16),
  none: mix(THEME.frame, WHITE, 0.08),
};

const WIDTH = 800;
const ROW = 52;
const NAMES = MARGIN + 56;
const TOTALS = 64;
const LEAST_FOR_NAMES = 170;
const WIDEST_CELL = 92;

export function paintHeading(pen: Pen, { width, height }: Size, title: string, subtitle: string): void {
  fillBox(pen, THEME.frame, { left: 0, top: 0, right: width, bottom: height });
  const aside = fitText(subtitle, 30, { room: width * 0.45, weight: 600 });
  write(pen, aside, { x: width - MARGIN, y: 38 }, THEME.accent, 1);
  write(pen, fitText(title, 40, { room: width - aside.width - MARGIN * 3 }), { x: MARGIN, y: 38 }, THEME.ink, 0);
}

export function renderCrossTable({ title, subtitle, columns, totals, key, rows, alt }: CrossTable): Promise<Picture> {
  const top = HEADINGS + 22;
  const size = { width: WIDTH, height: top + rows.length * ROW + 52 };
  const right = WIDTH - MARGIN - TOTALS;
  const cell = Math.min(WIDEST_CELL, Math.floor((right - NAMES - LEAST_FOR_NAMES) / Math.max(1, columns.length)));
  const left = right - cell * columns.length;
  const x = (column: number) => left + (column + 0.5) * cell;
  return makePicture(size, alt, (pen) => {
    paintHeading(pen, size, title, subtitle);
    for (const [column, name] of columns.entries()) {
      write(pen, fitText(name, 26, { room: cell - 2 }), { x: x(column), y: HEADINGS }, THEME.faint);
    }
    write(pen, fitText(totals, 26), { x: WIDTH - MARGIN - 6, y: HEADINGS }, THEME.faint, 1);
    for (const [index, { rank, name, faded, cells, total }] of rows.entries()) {
      const y = top + (index + 0.5) * ROW;
      const ink = faded ? mix(THEME.faint, THEME.frame, 0.25) : rank === 1 ? THEME.accent : THEME.ink;
      if (index % 2 === 0) fillBox(pen, mix(THEME.frame, WHITE, 0.04), boxAt({ x: WIDTH / 2, y }, WIDTH, ROW));
      write(pen, fitText(String(rank), 30), { x: NAMES - 16, y }, THEME.faint, 1);
      write(pen, fitText(name, 32, { room: left - NAMES - 8, weight: 600 }), { x: NAMES, y }, ink, 0);
      for (const [column, each] of cells.entries()) {
        if (!each) continue;
        traceRounded(pen, boxAt({ x: x(column), y }, cell - 4, ROW - 8), 6);
        fill(pen, FORTUNES[each.fortune]);
        write(pen, fitText(each.text, 28, { room: cell - 8 }), { x: x(column), y }, WHITE);
      }
      write(pen, fitText(total, 34, { room: TOTALS - 10 }), { x: WIDTH - MARGIN - 6, y }, ink, 1);
    }
    const foot = fitText(key, 25, { room: WIDTH - MARGIN * 2, weight: 600 });
    write(pen, foot, { x: MARGIN, y: size.height - 26 }, THEME.faint, 0);
  });
}
