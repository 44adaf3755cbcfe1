import { expect, test, vi } from "vitest";
import { givingWay, urgent, urgently } from "../../src/right-of-way.ts";

test("a thread waits only while a job is urgent, and works on if that lasts", async () => {
  const wait = vi.spyOn(Atomics, "wait");
  const giveWay = givingWay(urgent);
  giveWay();
  expect(wait).not.toHaveBeenCalled();

  let fail: (error: Error) => void;
  const job = urgently(new Promise((_, reject) => (fail = reject)));
  giveWay();
  expect(wait.mock.results.map(({ value }) => value)).toEqual(["timed-out"]);

  fail(new Error("The painter died."));
  await expect(job).rejects.toThrow("The painter died.");
  givingWay(urgent)();
  expect(wait).toHaveBeenCalledOnce();
});
