import { type ChildProcess, fork } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import { attempt, omit } from "es-toolkit";
import { threadBeside } from "./threads.ts";

const NICEST = 19;
const SECRETS = ["DISCORD_TOKEN", "ENCRYPTION_KEY", "DATABASE_URL"];

/** Makes glibc give freed memory back, and keep one heap for all threads. A process cannot set these for itself. */
const LEAN_ALLOCATOR = { MALLOC_MMAP_THRESHOLD_: "65536", MALLOC_TRIM_THRESHOLD_: "1048576", MALLOC_ARENA_MAX: "1" };
const LEAN_ENGINE = ["--optimize-for-size", "--max-semi-space-size=1", "--single-threaded-gc"];

/** Runs the module `name` beside `caller` in a process that gives way to this one by `niceness`. */
export function forkBeside(caller: string, name: string, niceness: number, args: string[] = []): ChildProcess {
  const { url, execArgv } = threadBeside(caller, name);
  const child = fork(url, args, {
    execArgv: [...execArgv, ...LEAN_ENGINE],
    env: { ...LEAN_ALLOCATOR, ...omit(process.env, SECRETS) },
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const { pid } = child;
  // At once, so that its threads inherit it. A host that forbids it is only slower to answer.
  if (pid) attempt(() => setPriority(pid, Math.min(NICEST, getPriority() + niceness)));
  return child;
}

/** For a forked module: calls `stop` when its parent hangs up or dies. */
export function followParent(stop: () => void): void {
  // Ctrl+C and systemd signal every process, and the parent may still need this one to finish what is in hand.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
  if (process.connected) process.on("disconnect", stop);
  else stop();
}
