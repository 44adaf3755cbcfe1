import { sumBy } from "es-toolkit";
import type { Point } from "../tabletop/geometry.ts";
import type { Chip } from "../tabletop/scene.ts";
import { inkOn } from "./colours.ts";
import { boxAt, fill, type Pen, traceRounded, traceShape } from "./pen.ts";
import { ORIGIN, sprite, stamp } from "./sprites.ts";
import { fitText, write } from "./text.ts";
import { paintBase } from "./token-art.ts";

/** One thing in a row. */
export interface Piece {
  width: number;
  paint(pen: Pen, middle: Point): void;
}

/** A number is drawn as its token is. Words get a pill, with the side's shape before them. */
export function chipPiece({ text, fill: colour, shape }: Chip, height: number, room: number): Piece {
  const ink = inkOn(colour);
  if (shape && text.length <= 3) {
    const base = { shape, fill: colour, ink, text };
    return { width: height * 1.05, paint: (pen, at) => paintBase(pen, base, at, Math.round(height / 2)) };
  }
  const lead = height * (shape ? 0.85 : 0.3);
  const words = fitText(text, height * 0.82, { room: room - lead - height * 0.3 });
  const width = Math.round(lead + words.width + height * 0.3);
  const pill = () =>
    sprite(["chip", words, colour, shape], width, height, (pen) => {
      traceRounded(pen, boxAt(ORIGIN, width, height), height * 0.22);
      fill(pen, colour);
      if (shape) {
        traceShape(pen, shape, { x: height * 0.46 - width / 2, y: 0 }, height * 0.21);
        fill(pen, ink);
      }
      write(pen, words, { x: lead - width / 2, y: 0 }, ink, 0);
    });
  return { width, paint: (pen, at) => stamp(pen, pill(), at) };
}

export function paintRow(pen: Pen, pieces: Piece[], start: Point, gap: number): void {
  let { x } = start;
  for (const piece of pieces) {
    piece.paint(pen, { x: x + piece.width / 2, y: start.y });
    x += piece.width + gap;
  }
}

export function widthOf(pieces: Piece[], gap: number): number {
  return sumBy(pieces, (piece) => piece.width + gap);
}
