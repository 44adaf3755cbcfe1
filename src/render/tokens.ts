import { clamp, minBy, sumBy } from "es-toolkit";
import { type Box, distance, overlap, type Point } from "../tabletop/geometry.ts";
import type { Badge, Token } from "../tabletop/scene.ts";
import { breadthOf, modelSprite } from "./art.ts";
import { inkOn, isLight, WHITE } from "./colours.ts";
import { type Layout, toPixels } from "./layout.ts";
import { boxAt, type Pen, polar, REACH, radians } from "./pen.ts";
import { stamp } from "./sprites.ts";
import { badgeSprite, markSprite, paintBase, pointerSprite } from "./token-art.ts";

interface Disc {
  at: Point;
  radius: number;
}

/** A token in pixels, with the places found for what hangs on its rim. */
export interface PlacedToken extends Disc {
  token: Token;
  /** A model's number. */
  tag?: Disc;
  badges: (Disc & { badge: Badge })[];
}

const FADED = 0.5;
/** Degrees clockwise from east, best first. */
const BADGE_SLOTS = [-45, 45, 135, 225, -90, 0, 90, 180];
/** Degrees from a model's facing: anywhere but over its guns. */
const TAG_SLOTS = [180, 140, -140, 100, -100];

export function placeTokens(tokens: readonly Token[], layout: Layout): PlacedToken[] {
  const placed = tokens
    .map((token): PlacedToken => {
      const radius = Math.max(3, Math.round(token.radius * layout.scale));
      return { token, at: toPixels(layout, token.at), radius, badges: [] };
    })
    .filter(({ at, radius }) => overlap(boxAt(at, radius * 2), layout.window));
  const taken: Disc[] = placed.filter(({ token }) => token.shape !== "none" && !token.faded);
  const hang = (owner: PlacedToken, slots: number[], reach: number, radius: number): Disc => {
    const near = taken.filter((disc) => disc !== owner && distance(disc.at, owner.at) < reach + radius + disc.radius);
    const covered = (at: Point) =>
      sumBy(near, (disc) => Math.max(0, disc.radius + radius * 0.8 - distance(disc.at, at)) ** 2) +
      outside(boxAt(at, radius * 2), layout.window) ** 2;
    const spots = slots.map((degrees) => polar(owner.at, radians(degrees), reach));
    const disc = { at: minBy(spots, covered) ?? owner.at, radius: Math.round(radius) };
    taken.push(disc);
    return disc;
  };
  for (const each of placed) {
    const { model, shape, text, facing = 0 } = each.token;
    if (!model || (shape === "none" && !text)) continue;
    // A diamond has less room for its number than the other shapes.
    const room = (shape === "diamond" ? 1.1 : 1) * (text && text.length > 2 ? 1.15 : 1);
    const radius = clamp(each.radius * 0.48, layout.lettering * 0.56, layout.lettering * 0.75) * room;
    const slots = TAG_SLOTS.map((turn) => facing + turn);
    each.tag = hang(each, slots, each.radius * 0.85 + radius * 0.72, text ? radius : radius / 2);
  }
  for (const each of placed) {
    const radius = Math.min(layout.lettering * 0.7, Math.max(6, each.radius * (each.token.model ? 0.4 : 0.56)));
    for (const badge of each.token.badges ?? []) {
      each.badges.push({ badge, ...hang(each, BADGE_SLOTS, each.radius + radius * 0.55, radius) });
    }
  }
  return placed;
}

function outside(box: Box, window: Box): number {
  return Math.max(
    0,
    window.left - box.left,
    window.top - box.top,
    box.right - window.right,
    box.bottom - window.bottom,
  );
}

function bodyOf({ token: { model, shape, facing }, at, radius }: PlacedToken): Box {
  if (!model) return boxAt(at, radius * 2 * (facing === undefined ? REACH[shape === "none" ? "circle" : shape] : 1.5));
  const [cosine, sine] = [Math.abs(Math.cos(radians(facing ?? 0))), Math.abs(Math.sin(radians(facing ?? 0)))];
  const breadth = breadthOf(model);
  return boxAt(at, radius * 2 * (cosine + breadth * sine), radius * 2 * (sine + breadth * cosine));
}

/** All that a label must keep clear of. */
export function boxesOf(placed: PlacedToken): Box[] {
  const hung = placed.tag ? [placed.tag, ...placed.badges] : placed.badges;
  return [bodyOf(placed), ...hung.map(({ at, radius }) => boxAt(at, radius * 2.2))];
}

function eachToken(pen: Pen, tokens: PlacedToken[], paint: (placed: PlacedToken) => void): void {
  for (const placed of tokens) {
    pen.globalAlpha = placed.token.faded ? FADED : 1;
    paint(placed);
  }
  pen.globalAlpha = 1;
}

function paintModel(pen: Pen, { token, at, radius }: PlacedToken, model: string): void {
  stamp(pen, modelSprite(model, token.fill, radius, token.facing ?? 0), at);
}

/** What has no base, and lies on the ground beneath the arrows. */
export function paintMarks(pen: Pen, tokens: PlacedToken[], { theme }: Layout): void {
  eachToken(pen, tokens, (placed) => {
    const { token, at, radius } = placed;
    if (token.shape !== "none") return;
    if (token.model) paintModel(pen, placed, token.model);
    else stamp(pen, markSprite(token, radius, isLight(token.fill) ? theme.frame : theme.casing), at);
  });
}

/** In layers, so that no model covers a number and nothing covers a badge. */
export function paintTokens(pen: Pen, tokens: PlacedToken[]): void {
  const fadedFirst = tokens.toSorted((a, b) => Number(b.token.faded ?? false) - Number(a.token.faded ?? false));
  eachToken(pen, fadedFirst, (placed) => {
    const { token, at, radius } = placed;
    const { shape, model, facing } = token;
    if (shape === "none") return;
    if (model) return paintModel(pen, placed, model);
    if (facing !== undefined) stamp(pen, pointerSprite(token.rim ?? WHITE, radius, facing), at);
    paintBase(pen, { ...token, shape }, at, radius);
  });
  eachToken(pen, fadedFirst, ({ token: { shape, fill, ink = inkOn(fill), rim, text }, tag }) => {
    if (!tag) return;
    paintBase(pen, { shape: shape === "none" ? "circle" : shape, fill, ink, rim, text }, tag.at, tag.radius);
  });
  eachToken(pen, fadedFirst, ({ badges }) => {
    for (const { badge, at, radius } of badges) stamp(pen, badgeSprite(badge, radius), at);
  });
}
