import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { Refusal } from "../tabletop/refusal.ts";

/** Answers 200 while there are no troubles and 503 otherwise, and tells nothing else. Gives the port. */
export async function serveHealth(port: number, troubles: () => string[]): Promise<number> {
  const server = createServer((_, response) => {
    const found = troubles();
    response.writeHead(found.length > 0 ? 503 : 200, {
      "content-type": "application/json",
      "cache-control": "no-store",
    });
    response.end(JSON.stringify({ healthy: found.length === 0, troubles: found }));
  });
  await once(server.listen(port), "listening").catch(({ code }) => {
    const why = code === "EADDRINUSE" ? "another program is using it" : code;
    throw new Refusal(`Skald cannot listen on HEALTH_PORT ${port}: ${why}. Choose another port.`);
  });
  return (server.unref().address() as AddressInfo).port;
}
