import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { attempt, clamp } from "es-toolkit";
import { assetPath, PACKAGE_ROOT } from "../../assets.ts";
import { isLoopbackHost, readBody } from "../http.ts";
import type { Outcome } from "../shared/protocol.ts";
import { contentTypeOf } from "../stand-in/attachments.ts";
import type { FileStore } from "../stand-in/model.ts";
import { MEBIBYTE } from "../stand-in/world.ts";
import type { Actions } from "./actions.ts";
import type { Feeds } from "./feeds.ts";

/** Room for one file of Discord's largest size, in base 64. */
const LARGEST_ACTION = 14 * MEBIBYTE;
const PAGE_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};
const SAFETY = {
  "content-security-policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  "cross-origin-resource-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "referrer-policy": "same-origin",
  "cache-control": "no-cache",
};

function pageFile(path: string): string | undefined {
  if (path === "/") return assetPath("practice", "index.html");
  if (/^\/[\w-]+\.(css|svg)$/.test(path)) return assetPath("practice", path);
  return /^\/(page|shared)\/[\w-]+\.js$/.test(path) ? join(PACKAGE_ROOT, "dist/src/practice", path) : undefined;
}

/** Another site open in the same browser can neither act here nor, by pointing its own name at loopback, read. */
function isOwn(request: IncomingMessage): boolean {
  const { origin, host } = request.headers;
  return isLoopbackHost(request) && (origin === undefined || origin === `http://${host}`);
}

function reply(response: ServerResponse, status: number, outcome: Outcome): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(outcome));
}

export function tableServer(feeds: Feeds, actions: Actions, files: FileStore): Server {
  async function act(request: IncomingMessage, response: ServerResponse) {
    if (request.headers["content-type"] !== "application/json") return reply(response, 415, { error: "Send JSON." });
    const body = await readBody(request, LARGEST_ACTION);
    if (!body) return reply(response, 413, { error: "That is too large. Files can be up to 10 MiB." });
    const [error, action] = attempt((): unknown => JSON.parse(String(body)));
    if (error) return reply(response, 400, { error: "That is not JSON." });
    reply(response, 200, await actions.perform(action));
  }

  function feed(query: URLSearchParams, response: ServerResponse) {
    response.writeHead(200, { "content-type": "text/event-stream" }).write("retry: 1000\n\n");
    const length = clamp(Number(query.get("length")) || 50, 1, 10_000);
    const asked = { player: query.get("player"), channel: query.get("channel"), length };
    response.on(
      "close",
      feeds.open(asked, (update) => response.write(`data: ${JSON.stringify(update)}\n\n`)),
    );
  }

  async function handle(request: IncomingMessage, response: ServerResponse) {
    for (const [name, value] of Object.entries(SAFETY)) response.setHeader(name, value);
    if (!isOwn(request)) return reply(response, 403, { error: "The practice table answers only its own page." });
    const [path = "", query] = (request.url ?? "").split("?");
    if (request.method === "POST" && path === "/act") return act(request, response);
    if (request.method !== "GET") return reply(response, 405, { error: "That is not allowed here." });
    if (path === "/feed") return feed(new URLSearchParams(query), response);
    const attachment = path.startsWith("/attachments/") && files.get(path.split("/")[3] ?? "");
    if (attachment) {
      const headers = { "content-type": contentTypeOf(path), "cache-control": "private, max-age=86400, immutable" };
      return void response.writeHead(200, headers).end(attachment);
    }
    const file = pageFile(path);
    const data = file && (await readFile(file).catch(() => undefined));
    if (!data) return reply(response, 404, { error: "There is nothing here." });
    response.writeHead(200, { "content-type": PAGE_TYPES[extname(file)] }).end(data);
  }

  return createServer((request, response) =>
    handle(request, response).catch((error) => {
      if (request.complete) console.error(error);
      response.destroy();
    }),
  );
}
