import { type Box, boxAround, cornersOf, inBox, middleOf, type Point } from "./geometry.ts";

export interface Incident {
  points: Point[];
  /** How much it deserves a picture. */
  weight: number;
}

/** Gathers incidents into boxes no more than `span` across, the weightiest first, each with its chief incident. */
export function framesFor<T extends Incident>(incidents: readonly T[], span: number, margin: number) {
  const frames: { points: Point[]; weight: number; chief: T }[] = [];
  const fits = ({ left, top, right, bottom }: Box) => right - left <= span && bottom - top <= span * 0.75;
  for (const incident of incidents.toSorted((a, b) => b.weight - a.weight)) {
    const frame = frames.find(({ points }) => fits(boxAround([...points, ...incident.points], margin)));
    if (frame) {
      frame.points.push(...incident.points);
      frame.weight += incident.weight;
    } else frames.push({ points: [...incident.points], weight: incident.weight, chief: incident });
  }
  const crops = frames
    .sort((a, b) => b.weight - a.weight)
    .map(({ points, chief }) => ({ crop: boxAround(points, margin), chief }));
  // One whose middle is in a weightier one would show much the same ground.
  return crops.filter(
    ({ crop }, index) => !crops.slice(0, index).some((it) => inBox(it.crop, middleOf(cornersOf(crop)))),
  );
}
