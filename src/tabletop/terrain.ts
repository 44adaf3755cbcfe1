import { z } from "zod";
import { cornersOf, type Point, point } from "./geometry.ts";
import { Region } from "./region.ts";

const coordinate = z.number().min(-10_000).max(10_000);
const length = z.number().positive().max(10_000);

/** `[east, south]` from the north-west corner, in the game's own inches or millimetres. */
export const positionSchema = z.tuple([coordinate, coordinate]);
export type Position = z.infer<typeof positionSchema>;

export const sizeSchema = z.tuple([length, length]);

/** The keys with which a scenario gives a footprint: a middle and a size, or else corners. */
export const footprintKeys = {
  at: positionSchema.optional().describe("Its middle. Give `at` and `size`, or else `corners`."),
  size: sizeSchema.optional().describe("Its width and depth."),
  corners: z.array(positionSchema).min(3).max(40).optional().describe("Its outline, in order round its edge."),
};
export type Footprint = z.infer<z.ZodObject<typeof footprintKeys>>;

export const hasFootprint = z.refine<Footprint>(
  ({ at, size, corners }) => (corners ? !at && !size : Boolean(at && size)),
  "Give either `at` and `size`, or `corners`.",
);

/** `scale` is table units to the scenario's inch or millimetre. */
export function pointAt([x, y]: Position, scale: number): Point {
  return point(x * scale, y * scale);
}

const OVAL_CORNERS = 16;

export function regionOf(footprint: Footprint, form: "oval" | "oblong", scale: number): Region {
  const { at: [x, y] = [0, 0], size: [width, height] = [0, 0], corners } = footprint;
  if (corners) return new Region(corners.map((corner) => pointAt(corner, scale)));
  if (form === "oblong") {
    const { x: left, y: top } = pointAt([x - width / 2, y - height / 2], scale);
    const { x: right, y: bottom } = pointAt([x + width / 2, y + height / 2], scale);
    return new Region(cornersOf({ left, top, right, bottom }));
  }
  return new Region(
    Array.from({ length: OVAL_CORNERS }, (_, index) => {
      const angle = (2 * Math.PI * index) / OVAL_CORNERS;
      return pointAt([x + (Math.cos(angle) * width) / 2, y + (Math.sin(angle) * height) / 2], scale);
    }),
  );
}
