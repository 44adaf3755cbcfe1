import { clamp } from "es-toolkit";
import type { CampaignMap, Site } from "../tabletop/campaign-map.ts";
import { distance, legsOf, type Point } from "../tabletop/geometry.ts";
import { chipPiece, paintRow, widthOf } from "./chips.ts";
import { inkOn, THEMES, type Theme, translucent } from "./colours.ts";
import { layTiles, prepareTiles } from "./ground/tiles.ts";
import type { Layout } from "./layout.ts";
import {
  angleOf,
  boxAt,
  fill,
  fillBox,
  type Pen,
  polar,
  stroke,
  TURN,
  traceCircle,
  traceLines,
  tracePolygon,
  traceRounded,
} from "./pen.ts";
import { makePicture, type Picture } from "./picture.ts";
import { fitText, write } from "./text.ts";
import { paintBase } from "./token-art.ts";

const HEADER = 104;
const MARGIN = 20;
const RADIUS = 32;
const NAME = { size: 32, height: 42, room: 200 };
/** Further than any two points of a map are apart. */
const FAR = 5000;

export async function renderCampaignMap(picture: CampaignMap): Promise<Picture> {
  const { map, sites, trail, alt } = picture;
  const { width, height } = map.grid;
  const theme = THEMES[map.style];
  const window = { left: 0, top: HEADER, right: width, bottom: HEADER + height };
  const layout = { window, corner: { x: 0, y: HEADER }, scale: 1 } as Layout;
  await prepareTiles(map, layout);
  return makePicture({ width, height: HEADER + height }, alt, (pen) => {
    layTiles(pen, map, layout);
    pen.save();
    pen.translate(0, HEADER);
    if (map.style === "tactical") paintSectors(pen, sites, theme);
    for (const [from, to] of legsOf(trail)) paintMarch(pen, from, to, theme);
    for (const site of sites) paintSite(pen, site, theme);
    for (const site of sites) paintName(pen, site, theme, map.grid);
    pen.restore();
    paintHeader(pen, picture, theme);
  });
}

function paintHeader(pen: Pen, { map, title, subtitle, scores }: CampaignMap, theme: Theme): void {
  const { width } = map.grid;
  fillBox(pen, theme.frame, { left: 0, top: 0, right: width, bottom: HEADER });
  const chips = scores.map((chip) => chipPiece(chip, 46, width * 0.27));
  const left = width - MARGIN - widthOf(chips, 10) + 10;
  paintRow(pen, chips, { x: left, y: 37 }, 10);
  write(pen, fitText(title, 44, { room: left - 2 * MARGIN }), { x: MARGIN, y: 36 }, theme.ink, 0);
  write(pen, fitText(subtitle, 31, { room: width - 2 * MARGIN, weight: 600 }), { x: MARGIN, y: 81 }, theme.accent, 0);
}

/** The ground nearer to a site than to any other, in its holder's colour. The front is where the holders differ. */
function paintSectors(pen: Pen, sites: readonly Site[], theme: Theme): void {
  for (const site of sites) {
    const borders = sites
      .filter(({ at }) => distance(at, site.at) > 0)
      .map((other) => {
        const angle = angleOf(site.at, other.at);
        const middle = polar(site.at, angle, distance(site.at, other.at) / 2);
        const line = [1, -1].map((way) => polar(middle, angle + (way * TURN) / 4, FAR));
        return { line, behind: line.map((end) => polar(end, angle, -FAR)).reverse(), other };
      });
    pen.save();
    for (const { line, behind } of borders) {
      tracePolygon(pen, [...line, ...behind]);
      pen.clip();
    }
    if (site.holder) fillBox(pen, translucent(site.holder.fill, 0.17), boxAt(site.at, FAR));
    for (const { line, other } of borders) {
      traceLines(pen, line);
      if (site.holder && site.holder.fill !== other.holder?.fill) stroke(pen, site.holder.fill, 12);
      else stroke(pen, translucent(theme.faint, 0.5), 3, [12, 10]);
    }
    pen.restore();
  }
}

/** Bowed to its left, so that the way back is a line of its own. */
function paintMarch(pen: Pen, from: Point, to: Point, theme: Theme): void {
  const length = distance(from, to);
  if (length < RADIUS * 3) return;
  const angle = angleOf(from, to);
  const bow = polar(polar(from, angle, length / 2), angle - TURN / 4, length * 0.14);
  const [start, tip] = [polar(from, angleOf(from, bow), RADIUS + 10), polar(to, angleOf(to, bow), RADIUS + 14)];
  const back = angleOf(tip, bow);
  const neck = polar(tip, back, 20);
  pen.beginPath();
  pen.moveTo(start.x, start.y);
  pen.quadraticCurveTo(bow.x, bow.y, neck.x, neck.y);
  stroke(pen, translucent(theme.frame, 0.55), 10);
  stroke(pen, theme.ink, 5, [14, 9]);
  tracePolygon(pen, [tip, polar(tip, back + 0.45, 28), polar(tip, back - 0.45, 28)]);
  stroke(pen, translucent(theme.frame, 0.55), 5);
  fill(pen, theme.ink);
}

function paintSite(pen: Pen, { at, holder, action }: Site, theme: Theme): void {
  if (action) {
    traceCircle(pen, at, RADIUS + 17);
    fill(pen, translucent(theme.accent, 0.35));
    stroke(pen, translucent(theme.frame, 0.7), 10);
    stroke(pen, theme.accent, 6, action === "next" ? [12, 9] : []);
  }
  const { fill: colour, shape } = holder ?? { fill: theme.faint, shape: "hexagon" };
  const icon = action === "now" ? "swords" : holder ? "flag" : "objective";
  paintBase(pen, { shape, fill: colour, ink: inkOn(colour), icon }, at, RADIUS);
}

/** Under the site, with its results, or over it near the foot of the map. */
function paintName(pen: Pen, { name, at, results }: Site, theme: Theme, size: { width: number; height: number }): void {
  const text = fitText(name, NAME.size, { room: NAME.room - 20, least: 0.7 });
  const half = text.width / 2 + 10;
  const way = at.y + RADIUS + 3 * NAME.height > size.height ? -1 : 1;
  const middle = { x: clamp(at.x, half, size.width - half), y: at.y + way * (RADIUS + 32) };
  traceRounded(pen, boxAt(middle, half * 2, NAME.height), 8);
  fill(pen, translucent(theme.frame, 0.88));
  write(pen, text, middle, theme.ink);
  const chips = results.map((chip) => chipPiece(chip, 38, NAME.room));
  paintRow(pen, chips, { x: middle.x - (widthOf(chips, 5) - 5) / 2, y: middle.y + way * (NAME.height + 4) }, 5);
}
