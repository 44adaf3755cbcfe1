import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished } from "vitest";
import { freshFolder } from "../support/database.ts";

/** A server for one test to stop and start, from the programs in TEST_POSTGRES_BIN. */
export async function ownServer() {
  const cwd = freshFolder();
  // PostgreSQL will not run as root.
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  const user = process.getuid() === 0 ? { uid: id("-u"), gid: id("-g") } : undefined;
  if (user) chownSync(cwd, user.uid, user.gid);
  const run = (program, ...words) =>
    promisify(execFile)(join(process.env.TEST_POSTGRES_BIN, program), ["-D", "data", ...words], { cwd, ...user });

  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  probe.close();
  const start = () => run("pg_ctl", "-l", "log", "-w", "-o", `-h 127.0.0.1 -p ${port} -k ''`, "start");
  const stop = (mode) => run("pg_ctl", "-m", mode, "-w", "stop");
  await run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--locale=C", "--no-sync");
  await start();
  onTestFinished(() => stop("immediate"));
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, start, stop };
}

/** A route to the database that a test can cut. */
export async function cable(url) {
  const target = new URL(url);
  const sockets = new Set();
  let plugged = true;
  let trigger;
  const server = createServer((near) => {
    if (!plugged) return near.destroy();
    const far = connect(Number(target.port || 5432), target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.on("close", () => far.end());
    near.on("data", (bytes) => {
      far.write(bytes);
      if (!trigger || !bytes.includes(trigger)) return;
      trigger = undefined;
      near.destroy();
    });
    far.pipe(near);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const unplug = () => {
    plugged = false;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    unplug();
    server.close();
  });
  return {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${server.address().port}` }).href,
    unplug,
    plugIn: () => {
      plugged = true;
    },
    /** The server gets the statement, and its answer is lost. */
    cutAfter: (statement) => {
      trigger = statement;
    },
  };
}
