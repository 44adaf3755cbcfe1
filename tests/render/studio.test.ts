import { expect, onTestFinished, test, vi } from "vitest";
import { renderScene } from "../../src/render/scene.ts";
import { draw, openStudio } from "../../src/render/studio.ts";
import { painterOf } from "../support/painter.ts";
import { skirmish } from "./scenes.ts";

test("a painter that dies with a picture in hand is replaced, and the picture is the same", async () => {
  await openStudio();
  const first = painterOf();
  process.kill(first, "SIGSTOP");
  const picture = draw("scene", skirmish());
  process.kill(first, "SIGKILL");
  expect((await picture).data.equals((await renderScene(skirmish())).data)).toBe(true);
  expect(painterOf()).not.toBe(first);
});

test("a painter that is stuck for a minute is ended and replaced", async () => {
  await openStudio();
  const first = painterOf();
  process.kill(first, "SIGSTOP");
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const names = draw("legibleNames", [["Åse"]]);
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  expect(await names).toEqual(["Åse"]);
  expect(() => process.kill(first, 0)).toThrow("ESRCH");
});

test("a picture that cannot be drawn fails alone, with its cause", async () => {
  await openStudio();
  const painter = painterOf();
  const [failed, drawn] = await Promise.allSettled([draw("animation", []), draw("scene", skirmish())]);
  expect([failed.reason.message, drawn.value.extension]).toEqual(["An animation needs at least one scene.", "jpg"]);
  expect(painterOf()).toBe(painter);
});
