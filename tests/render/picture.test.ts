import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { makePicture } from "../../src/render/picture.ts";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** The bytes of V8's handles on what native code is holding. */
async function heldAfter(pictures: number) {
  for (let left = pictures; left > 0; left--) await makePicture({ width: 8, height: 8 }, "", () => {});
  collectGarbage();
  return getHeapStatistics().used_global_handles_size;
}

test("canvas keeps nothing of a picture once it is encoded", async () => {
  const before = await heldAfter(10);
  // A handle is 32 bytes, so one left for each picture would be 16,000.
  expect((await heldAfter(500)) - before).toBeLessThan(4000);
});
