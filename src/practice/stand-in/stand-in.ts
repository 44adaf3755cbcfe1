import { createServer } from "node:http";
import { WebSocketServer } from "ws";
import { listen, shut } from "../http.ts";
import { App } from "./app.ts";
import { Community } from "./community.ts";
import { Gateway } from "./gateway.ts";
import { Interactions } from "./interactions.ts";
import { Messages } from "./messages.ts";
import { Rest } from "./rest.ts";
import { routesFor } from "./routes.ts";
import { World, type WorldOptions } from "./world.ts";

export interface StandInOptions extends WorldOptions {
  /** Enforces the global limit of 50 requests a second, and each route's bucket. */
  rateLimits?: boolean;
  /** Discord's 3 seconds. */
  acknowledgeWithinMs?: number;
}

export type StandIn = Awaited<ReturnType<typeof startStandIn>>;

/** A small Discord on loopback, to which a real client logs in, and which refuses what Discord refuses. */
export async function startStandIn(options: StandInOptions = {}) {
  const world = new World(options);
  const messages = new Messages(world, options.restore?.messages);
  const interactions = new Interactions(world, messages, options.acknowledgeWithinMs);
  const gateway = new Gateway(world);
  const parts = { world, messages, interactions, gateway, community: new Community(world) };
  const rest = new Rest(world, gateway, routesFor(parts), options.rateLimits);

  const server = createServer((request, response) =>
    rest.handle(request, response).catch((error) => {
      // A client that dies in mid-request is no fault of the stand-in's; anything else is.
      if (request.complete) throw error;
    }),
  );
  // Clients close idle connections first, so that none is cut just as it is reused.
  server.keepAliveTimeout = 0;
  const sockets = new WebSocketServer({ server, maxPayload: 4096 }).on("connection", (socket) =>
    gateway.accept(socket),
  );
  world.origin = await listen(server, 0);

  return {
    ...parts,
    rest,
    /** For discord.js's `rest.api`, or DISCORD_API_URL. */
    apiUrl: `${world.origin}/api`,
    appOf: (userId: string) => new App(parts, userId),
    async close() {
      for (const socket of sockets.clients) socket.terminate();
      await shut(server);
    },
  };
}
