/** A thread that has waited this long works for a spell regardless, so that a busy server cannot stall it. */
const LONGEST_WAIT = 150;
const SPELL = 50;

/** How many urgent jobs are under way, in memory that threads share. */
export const urgent = new Int32Array(new SharedArrayBuffer(4));

/** Threads that give way stand still until the job is done. Priority is not enough where two cores share hardware. */
export async function urgently<T>(job: Promise<T>): Promise<T> {
  Atomics.add(urgent, 0, 1);
  try {
    return await job;
  } finally {
    Atomics.sub(urgent, 0, 1);
    Atomics.notify(urgent, 0);
  }
}

/** For a worker thread to call between small steps of its work, given the main thread's `urgent`. */
export function givingWay(jobs: Int32Array): () => void {
  let freeUntil = 0;
  return () => {
    if (Atomics.load(jobs, 0) === 0 || performance.now() < freeUntil) return;
    const deadline = performance.now() + LONGEST_WAIT;
    for (let count = Atomics.load(jobs, 0); count > 0; count = Atomics.load(jobs, 0)) {
      if (Atomics.wait(jobs, 0, count, deadline - performance.now()) !== "timed-out") continue;
      freeUntil = performance.now() + SPELL;
      return;
    }
  };
}
