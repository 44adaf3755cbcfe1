/** Whole table units from the north-west corner. Each ruleset says how long a unit is. */
export type Point = { x: number; y: number };

export type Polygon = readonly Point[];

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function distance(a: Point, b: Point): number {
  // Unlike Math.hypot, a square root is exact on every machine, so replays agree.
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** The tape measure: from a centre to the nearest edge of a base, rounded up so that "within" is never flattered. */
export function range(from: Point, to: Point, baseRadius: number): number {
  return Math.max(0, Math.ceil(distance(from, to) - baseRadius));
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

/** Adding zero turns −0, which JSON cannot hold, into 0. */
export function point(x: number, y: number): Point {
  return { x: Math.round(x) + 0, y: Math.round(y) + 0 };
}

export function between(a: Point, b: Point, share: number): Point {
  return point(a.x + (b.x - a.x) * share, a.y + (b.y - a.y) * share);
}

export function towards(from: Point, to: Point, length: number): Point {
  const whole = distance(from, to);
  return whole === 0 ? from : between(from, to, length / whole);
}

/** Degrees clockwise from east, from 0 to 359. */
export function bearing(from: Point, to: Point): number {
  return (Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI) + 360) % 360;
}

export function along(from: Point, degrees: number, length: number): Point {
  const radians = (degrees * Math.PI) / 180;
  return point(from.x + Math.cos(radians) * length, from.y + Math.sin(radians) * length);
}

export function middleOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const each of points) {
    x += each.x;
    y += each.y;
  }
  return point(x / points.length, y / points.length);
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x - margin);
    box.top = Math.min(box.top, y - margin);
    box.right = Math.max(box.right, x + margin);
    box.bottom = Math.max(box.bottom, y + margin);
  }
  return box;
}

export function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

export function inBox(box: Box, at: Point): boolean {
  return at.x >= box.left && at.x <= box.right && at.y >= box.top && at.y <= box.bottom;
}

export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [point(left, top), point(right, top), point(right, bottom), point(left, bottom)];
}

/** How far along a–b, from 0 to 1, it comes nearest to `at`. */
function nearestShare(at: Point, a: Point, b: Point): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const square = dx * dx + dy * dy;
  return square === 0 ? 0 : Math.min(1, Math.max(0, ((at.x - a.x) * dx + (at.y - a.y) * dy) / square));
}

export function nearestOnSegment(at: Point, a: Point, b: Point): Point {
  return between(a, b, nearestShare(at, a, b));
}

export function distanceToSegment(at: Point, a: Point, b: Point): number {
  const share = nearestShare(at, a, b);
  return Math.sqrt((a.x + (b.x - a.x) * share - at.x) ** 2 + (a.y + (b.y - a.y) * share - at.y) ** 2);
}

export function legsOf(path: readonly Point[]): [Point, Point][] {
  const legs: [Point, Point][] = [];
  let from: Point | undefined;
  for (const to of path) {
    if (from) legs.push([from, to]);
    from = to;
  }
  return legs;
}

export function lengthOf(path: readonly Point[]): number {
  return legsOf(path).reduce((sum, [from, to]) => sum + distance(from, to), 0);
}
