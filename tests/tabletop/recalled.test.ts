import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { recalled } from "../../src/tabletop/recalled.ts";

test("a line is measured once", () => {
  const measure = vi.fn(() => Infinity);
  const recall = recalled(measure);
  expect([1, 2].map(() => recall({ x: 1, y: 2 }, { x: 3, y: 4 }))).toEqual([Infinity, Infinity]);
  expect(measure).toHaveBeenCalledOnce();
});

test("lines that share a slot, and other tables' lines, never take each other's measure", () => {
  // Fractions and multiples of 64 tables hash alike.
  const measureBy = (table) => (a, b) => table + a.x + 10 * a.y + 100 * b.x + 1000 * b.y;
  const recalls = Array.from({ length: 65 }, (_, table) => recalled(measureBy(table)));
  const point = fc.record({ x: fc.constantFrom(1, 1.25, 2), y: fc.constantFrom(1, 1.5) });
  fc.assert(
    fc.property(fc.constantFrom(0, 1, 64), point, point, (table, a, b) => {
      expect(recalls[table](a, b)).toBe(measureBy(table)(a, b));
    }),
    { seed: 1, numRuns: 500 },
  );
});
