import { clamp } from "es-toolkit";
import type { Box, Point } from "../tabletop/geometry.ts";
import type { Grid } from "../tabletop/grid.ts";
import type { Scene } from "../tabletop/scene.ts";
import { THEMES, type Theme } from "./colours.ts";
import type { Size } from "./picture.ts";

/** Where everything goes in a scene's picture, in pixels. */
export interface Layout extends Size {
  theme: Theme;
  /** The pixels in one of a phone's, when the picture fills its width. Lettering is measured in these. */
  unit: number;
  /** The size of labels on the table. */
  lettering: number;
  /** The thickness of rings and arrows. */
  line: number;
  /** Pixels to a table unit. */
  scale: number;
  /** The part of the picture that shows the table. */
  window: Box;
  /** Where the table's north-west corner falls, which in a close-up is outside the window. */
  corner: Point;
  /** The height of the title's band, and the breadth of the bands that name the squares. */
  header: number;
  edge: number;
}

const PHONE_WIDTH = 400;
const LEAST_CLOSE_UP = 680;
const CLOSE_UP_STEP = 40;
const CLOSE_UP_LINE = 4;
/** A close-up's width over its height. Chat clients shrink tall pictures to fit. */
const ASPECT = { least: 1.15, most: 1.6 };
/** However small the crop, a close-up shows this many squares across, to say where it is. */
const LEAST_SQUARES = 5.5;

function overviewScale({ width, height, square }: Grid): number {
  return Math.min(clamp((64 * width) / square, 1200, 1440) / width, 1024 / height);
}

function closeUp(grid: Grid, crop: Box) {
  const onTable = (value: number, size: number) => clamp(value, 0, size);
  const [left, right] = [onTable(crop.left, grid.width), onTable(crop.right, grid.width)];
  const [top, bottom] = [onTable(crop.top, grid.height), onTable(crop.bottom, grid.height)];
  const span = Math.min(grid.width, Math.max(right - left, (bottom - top) * ASPECT.least, LEAST_SQUARES * grid.square));
  // Only a few scales are ever used, so that close-ups share their painted ground. The picture's size takes up the slack.
  const whole = overviewScale(grid);
  const steps = Math.ceil(2 * Math.log2((LEAST_CLOSE_UP * 0.9) / (span * whole)));
  const scale = Math.min(whole * 2 ** (steps / 2), 1100 / Math.max(bottom - top, 1));
  const stretch = (from: number, to: number, least: number, size: number) => {
    const all = Math.round(size * scale);
    const length = Math.min(all, Math.ceil(Math.max((to - from) * scale + 2, least) / CLOSE_UP_STEP) * CLOSE_UP_STEP);
    return { length, start: clamp(Math.round(((from + to) * scale - length) / 2), 0, all - length) };
  };
  const across = stretch(left, right, Math.max(LEAST_CLOSE_UP, span * scale), grid.width);
  return { scale, across, down: stretch(top, bottom, across.length / ASPECT.most, grid.height) };
}

function overview(grid: Grid, width?: number) {
  const scale = width ? width / Math.max(grid.width, grid.height) : overviewScale(grid);
  const all = (size: number) => ({ start: 0, length: Math.round(size * scale) });
  return { scale, across: all(grid.width), down: all(grid.height) };
}

/** `width` asks for an overview whose table is that many pixels across. */
export function layOut({ map, crop, scores, footer, labels }: Scene, width?: number): Layout {
  const { scale, across, down } = crop ? closeUp(map.grid, crop) : overview(map.grid, width);
  const breadth = Math.max(across.length, width ?? LEAST_CLOSE_UP);
  // In coarse steps, so that pictures of different sizes share their lettering.
  const unit = 2 ** (Math.round(Math.log2((breadth * 1.04) / PHONE_WIDTH) * 4) / 4);
  const header = Math.round(unit * (scores ? 29 : 21));
  const edge = Math.round(unit * (crop ? 13 : 10));
  const [left, top] = [edge + Math.floor((breadth - across.length) / 2), header + edge];
  const window = { left, top, right: left + across.length, bottom: top + down.length };
  // Places' names can be larger where no labels compete for the room.
  const least = labels.length > 0 ? 6.75 : 8.5;
  return {
    width: edge + breadth,
    height: window.bottom + (footer?.length ? Math.round(unit * 24) : 0),
    theme: THEMES[map.style],
    unit,
    lettering: Math.round(crop ? unit * 12 : clamp(map.grid.square * scale * 0.33, unit * least, unit * 8.5)),
    line: crop ? CLOSE_UP_LINE : unit * 0.9,
    scale,
    window,
    corner: { x: left - across.start, y: top - down.start },
    header,
    edge,
  };
}

export function toPixels({ corner, scale }: Layout, { x, y }: Point): Point {
  return { x: Math.round(corner.x + x * scale), y: Math.round(corner.y + y * scale) };
}
