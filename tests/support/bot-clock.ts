/** A clock that moves only when told to. */
export function manualClock(start: string) {
  let now = Date.parse(start);
  const timers = new Set<{ time: number; task: () => Promise<void> }>();
  return {
    now: () => now,
    at(time, task) {
      const timer = { time, task };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    /** Rings each alarm at its own time, and waits for `settle` before moving on. */
    async advanceTo(time: number, settle: () => Promise<unknown> = async () => {}) {
      for (;;) {
        const [next] = [...timers].filter((timer) => timer.time <= time).sort((a, b) => a.time - b.time);
        if (!next) break;
        timers.delete(next);
        now = Math.max(now, next.time);
        await next.task();
        await settle();
      }
      now = time;
    },
  };
}
