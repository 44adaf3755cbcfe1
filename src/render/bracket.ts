import type { Bracket, BracketLine } from "../tabletop/diagrams.ts";
import type { Point } from "../tabletop/geometry.ts";
import { mix, WHITE } from "./colours.ts";
import { FORTUNES, HEADINGS, MARGIN, paintHeading, THEME } from "./cross-table.ts";
import { boxAt, fill, type Pen, stroke, traceLines, traceRounded } from "./pen.ts";
import { makePicture, type Picture } from "./picture.ts";
import { fitText, write } from "./text.ts";

const WIDTH = 880;
const LINE = 46;
/** From one tie of the first round to the next. */
const PITCH = LINE * 2 + 18;
const GAP = 24;

function paintLine(pen: Pen, line: BracketLine | null, at: Point, width: number): void {
  traceRounded(pen, boxAt(at, width, LINE - 3), 6);
  fill(pen, FORTUNES[line?.fortune === "lost" ? "none" : (line?.fortune ?? "none")]);
  if (!line) return;
  const ink = line.fortune === "won" || line.fortune === "pending" ? WHITE : THEME.faint;
  const score = fitText(line.score, 28);
  write(pen, score, { x: at.x + width / 2 - 8, y: at.y }, ink, 1);
  const name = fitText(line.name, 30, { room: width - score.width - 24, weight: 600, least: 0.85 });
  write(pen, name, { x: at.x - width / 2 + 8, y: at.y }, ink, 0);
}

export function renderBracket({ title, subtitle, rounds, alt }: Bracket): Promise<Picture> {
  const top = HEADINGS + 16;
  const span = (rounds[0]?.ties.length ?? 0) * PITCH;
  const size = { width: WIDTH, height: top + span + MARGIN };
  const width = (WIDTH - MARGIN * 2 + GAP) / rounds.length - GAP;
  return makePicture(size, alt, (pen) => {
    paintHeading(pen, size, title, subtitle);
    for (const [column, { name, ties }] of rounds.entries()) {
      const x = MARGIN + column * (width + GAP) + width / 2;
      const pitch = span / ties.length;
      write(pen, fitText(name, 26, { room: width }), { x, y: HEADINGS }, THEME.faint);
      for (const [slot, [upper, lower]] of ties.entries()) {
        const y = top + (slot + 0.5) * pitch;
        paintLine(pen, upper, { x, y: y - LINE / 2 }, width);
        paintLine(pen, lower, { x, y: y + LINE / 2 }, width);
        if (column === rounds.length - 1) continue;
        const [edge, next] = [x + width / 2, y + (slot % 2 === 0 ? pitch : -pitch) / 2];
        const bend = edge + GAP / 2;
        traceLines(pen, [
          { x: edge, y },
          { x: bend, y },
          { x: bend, y: next },
          { x: edge + GAP, y: next },
        ]);
        stroke(pen, mix(THEME.faint, THEME.frame, 0.4), 3);
      }
    }
  });
}
