import type { CanvasGradient, CanvasPattern, CanvasRenderingContext2D } from "canvas";
import type { Box, Point } from "../tabletop/geometry.ts";
import type { TokenShape } from "../tabletop/scene.ts";

export type Pen = CanvasRenderingContext2D;
type Paint = string | CanvasGradient | CanvasPattern;

export const TURN = 2 * Math.PI;

export function radians(degrees: number): number {
  return (degrees * TURN) / 360;
}

/** Unlike the table's `along`, it keeps fractions. */
export function polar(from: Point, angle: number, length: number): Point {
  return { x: from.x + Math.cos(angle) * length, y: from.y + Math.sin(angle) * length };
}

export function angleOf(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

export function boxAt({ x, y }: Point, width: number, height = width): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}

export function fill(pen: Pen, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill();
}

export function stroke(pen: Pen, paint: Paint, width: number, dashes: number[] = []): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.setLineDash(dashes);
  pen.stroke();
}

export function fillBox(pen: Pen, paint: Paint, { left, top, right, bottom }: Box): void {
  pen.fillStyle = paint;
  pen.fillRect(left, top, right - left, bottom - top);
}

/** Starts a path of one or more open lines. */
export function traceLines(pen: Pen, ...lines: (readonly Point[])[]): void {
  pen.beginPath();
  for (const line of lines) {
    line.forEach(({ x, y }, index) => {
      if (index === 0) pen.moveTo(x, y);
      else pen.lineTo(x, y);
    });
  }
}

export function tracePolygon(pen: Pen, corners: readonly Point[]): void {
  traceLines(pen, corners);
  pen.closePath();
}

export function traceCircle(pen: Pen, { x, y }: Point, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, Math.max(0, radius), 0, TURN);
}

export function traceRounded(pen: Pen, { left, top, right, bottom }: Box, radius: number): void {
  pen.beginPath();
  pen.roundRect(left, top, right - left, bottom - top, radius);
}

/** How far each shape reaches from its middle, in radii, so that all look the same size. */
export const REACH: Record<TokenShape, number> = { circle: 1, square: 0.92, diamond: 1.22, hexagon: 1.1 };

export function traceShape(pen: Pen, shape: TokenShape, at: Point, radius: number): void {
  const reach = radius * REACH[shape];
  if (shape === "circle") traceCircle(pen, at, reach);
  else if (shape === "square") traceRounded(pen, boxAt(at, reach * 2), reach * 0.3);
  else {
    const length = shape === "diamond" ? 4 : 6;
    tracePolygon(
      pen,
      Array.from({ length }, (_, index) => polar(at, (index * TURN) / length, reach)),
    );
  }
}
