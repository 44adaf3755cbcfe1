import { expect, test } from "vitest";
import { framesFor } from "../../src/tabletop/close-ups.ts";
import { point } from "../../src/tabletop/geometry.ts";

const along = (weight, from, to) => ({ weight, points: [point(from, 0), point(to, 0)] });

test("incidents share a close-up where they fit, and the same ground is not shown twice", () => {
  const [fight, beside, overlapping, far] = [along(9, 0, 70), along(1, 20, 30), along(5, 50, 100), along(3, 300, 310)];
  expect(framesFor([far, beside, overlapping, fight], 100, 10)).toEqual([
    { chief: fight, crop: { left: -10, top: -10, right: 80, bottom: 10 } },
    { chief: far, crop: { left: 290, top: -10, right: 320, bottom: 10 } },
  ]);
});
