export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** The only source of the time, so that a test can play three weeks in a moment. Times are epoch milliseconds. */
export interface Clock {
  now(): number;
  /** Runs `task`, which must not reject, at `time` or soon after. Returns a way to call it off. */
  at(time: number, task: () => Promise<void>): () => void;
}

export const systemClock: Clock = {
  now: Date.now,
  at(time, task) {
    // Node's timers overflow after 24 days, and may fire a moment early.
    const wait = () => setTimeout(ring, Math.max(0, Math.min(time - Date.now(), DAY)));
    const ring = () => {
      if (Date.now() >= time) void task();
      else timer = wait();
    };
    let timer = wait();
    return () => clearTimeout(timer);
  },
};
