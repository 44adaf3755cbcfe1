import type { Point } from "../tabletop/geometry.ts";
import { columnNames, type Grid, rowNames } from "../tabletop/grid.ts";
import type { Scene, Tray } from "../tabletop/scene.ts";
import { chipPiece, type Piece, paintRow, widthOf } from "./chips.ts";
import type { Layout } from "./layout.ts";
import { fillBox, type Pen } from "./pen.ts";
import { fitText, write } from "./text.ts";

/** Everything round the table: title, scores, the squares' names and the trays. */
export function paintChrome(pen: Pen, scene: Scene, layout: Layout): void {
  const { width, height, window, theme } = layout;
  const all = { left: 0, top: 0, right: width, bottom: height };
  for (const band of [{ bottom: window.top }, { top: window.bottom }, { right: window.left }, { left: window.right }]) {
    fillBox(pen, theme.frame, { ...all, ...band });
  }
  paintHeader(pen, scene, layout);
  paintSquareNames(pen, scene.map.grid, layout);
  const trays = scene.footer ?? [];
  const room = (width - layout.edge) / trays.length;
  for (const [index, tray] of trays.entries()) {
    paintTray(pen, tray, layout, layout.edge + index * room, room - 6 * layout.unit);
  }
}

function paintHeader(pen: Pen, { title, subtitle = "", scores }: Scene, layout: Layout): void {
  const { unit, theme, edge: left } = layout;
  const right = layout.width - 4 * unit;
  if (!scores) {
    const y = 12 * unit;
    const heading = fitText(title, 15 * unit, { room: (right - left) * (subtitle ? 0.66 : 1) });
    write(pen, heading, { x: left, y }, theme.ink, 0);
    const room = right - left - heading.width - 8 * unit;
    write(pen, fitText(subtitle, 12 * unit, { room, weight: 600 }), { x: right, y }, theme.accent, 1);
    return;
  }
  const half = (right - left) * 0.52;
  const gap = 3 * unit;
  const chips = scores.chips.map((chip) => chipPiece(chip, Math.round(15 * unit), half / scores.chips.length - gap));
  const span = widthOf(chips, gap) - gap;
  paintRow(pen, chips, { x: right - span, y: 10.5 * unit }, gap);
  const caption = fitText(scores.caption, 9.5 * unit, { room: half, weight: 600 });
  write(pen, caption, { x: right - Math.max(span, caption.width) / 2, y: 23.5 * unit }, theme.faint);
  const room = (taken: number) => right - left - taken - 8 * unit;
  write(pen, fitText(title, 14 * unit, { room: room(span) }), { x: left, y: (subtitle ? 9 : 14) * unit }, theme.ink, 0);
  const second = fitText(subtitle, 11.5 * unit, { room: room(Math.max(span, caption.width)), weight: 600 });
  write(pen, second, { x: left, y: 22.5 * unit }, theme.accent, 0);
}

function paintSquareNames(pen: Pen, grid: Grid, { window, corner, scale, edge, theme }: Layout): void {
  const square = grid.square * scale;
  const size = Math.min(edge * 0.82, square * 0.8);
  const along = (names: string[], start: number, from: number, to: number, place: (middle: number) => Point) => {
    for (const [index, name] of names.entries()) {
      const near = Math.max(from, start + index * square);
      const far = Math.min(to, start + (index + 1) * square);
      if (far - near >= size * 0.8) write(pen, fitText(name, size), place((near + far) / 2), theme.faint);
    }
  };
  along(columnNames(grid), corner.x, window.left, window.right, (x) => ({ x, y: window.top - edge * 0.48 }));
  along(rowNames(grid), corner.y, window.top, window.bottom, (y) => ({ x: window.left - edge / 2, y }));
}

function paintTray(pen: Pen, tray: Tray, { unit, theme, window }: Layout, left: number, room: number): void {
  const y = window.bottom + 7.5 * unit;
  const title = fitText(tray.title, 9.5 * unit, { room: tray.chips.length > 0 ? room * 0.55 : room });
  write(pen, title, { x: left, y }, theme.ink, 0);
  write(pen, fitText(tray.note, 8.5 * unit, { room, weight: 600 }), { x: left, y: y + 10 * unit }, theme.faint, 0);
  const [gap, height] = [unit, Math.round(9.5 * unit)];
  const free = room - title.width - 4 * unit;
  const chips = tray.chips.map((chip) => chipPiece(chip, height, free));
  const more = (count: number): Piece => {
    const text = fitText(`+${count}`, height * 0.9);
    return { width: text.width, paint: (own, at) => write(own, text, at, theme.ink) };
  };
  let row = chips;
  for (let kept = chips.length - 1; kept >= 0 && widthOf(row, gap) - gap > free; kept--) {
    row = [...chips.slice(0, kept), more(chips.length - kept)];
  }
  paintRow(pen, row, { x: left + title.width + 4 * unit, y }, gap);
}
