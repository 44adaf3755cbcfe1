import type { IncomingMessage, ServerResponse } from "node:http";
import { isLoopbackHost, readBody } from "../http.ts";
import { contentTypeOf, download, type Uploads } from "./attachments.ts";
import { DiscordError, RateLimited, refuse } from "./errors.ts";
import { type Exchange, type Fault, Faults, RateLimits, rateLimitHeaders } from "./faults.ts";
import type { Gateway } from "./gateway.ts";
import type { Routes } from "./routes.ts";
import { MEBIBYTE, type World } from "./world.ts";

const LARGEST_REQUEST = 25 * MEBIBYTE;
const KEPT_EXCHANGES = 2000;

async function readPayload(request: IncomingMessage): Promise<{ body: unknown; uploads: Uploads }> {
  const bytes = (await readBody(request, LARGEST_REQUEST)) ?? refuse("tooLarge");
  const type = request.headers["content-type"] ?? "";
  const uploads: Uploads = new Map();
  try {
    if (!type.startsWith("multipart/")) return { body: JSON.parse(String(bytes) || "{}"), uploads };
    const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
    for (const [key, part] of form) {
      if (typeof part === "string") continue;
      uploads.set(key.replace(/\D/g, ""), { name: part.name, data: Buffer.from(await part.arrayBuffer()) });
    }
    return { body: JSON.parse(String(form.get("payload_json") ?? "{}")), uploads };
  } catch {
    return refuse("invalidJson");
  }
}

function record(log: Exchange[], exchange: Exchange): void {
  if (log.push(exchange) > KEPT_EXCHANGES) log.shift();
}

/** Discord's HTTP side: finds the route, applies faults and limits, and keeps the record. */
export class Rest {
  /** The latest requests, whatever came of them. */
  readonly served: Exchange[] = [];
  /** The latest that Discord would have refused. Injected faults are not among them. */
  readonly refused: Exchange[] = [];
  /** Every request so far. */
  count = 0;
  readonly faults = new Faults();
  readonly #world: World;
  readonly #gateway: Gateway;
  readonly #limits: RateLimits | undefined;
  readonly #routes;

  constructor(world: World, gateway: Gateway, routes: Routes, rateLimits = false) {
    this.#world = world;
    this.#gateway = gateway;
    this.#limits = rateLimits ? new RateLimits() : undefined;
    this.#routes = Object.entries(routes).map(([name, handle]) => ({
      name,
      handle,
      pattern: new RegExp(`^${name.replace(/:(\w+)/g, "(?<$1>[^/]+)")}$`),
    }));
  }

  async handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "/", this.#world.origin);
    if (!isLoopbackHost(request)) response.writeHead(403).end();
    else if (url.pathname.startsWith("/attachments/")) {
      const data = download(this.#world, url);
      response.writeHead(data ? 200 : 404, { "content-type": contentTypeOf(url.pathname) }).end(data);
    } else await this.#serve(request, response, url);
  }

  async #serve(request: IncomingMessage, response: ServerResponse, url: URL): Promise<void> {
    const path = url.pathname.replace(/^\/api\/v10/, "").replaceAll("%40", "@");
    const line = `${request.method} ${path}`;
    const route = this.#routes.find(({ pattern }) => pattern.test(line));
    const exchange: Exchange = { route: route?.name ?? line, path, body: undefined, files: [], at: this.#world.now() };
    const headers: Record<string, string> = {};
    let fault: Fault | undefined;
    let result: unknown;
    try {
      const { body, uploads } = await readPayload(request);
      exchange.body = body;
      exchange.files = [...uploads.values()].map(({ name, data }) => ({ name, size: data.length }));
      if (!route) refuse("unknownRoute");
      const params = route.pattern.exec(line)?.groups ?? {};
      if (!params.token && request.headers.authorization !== `Bot ${this.#gateway.token}`) refuse("unauthorized");
      fault = this.faults.take(exchange);
      if (fault) await this.#suffer(fault, exchange);
      this.#limits?.admit(exchange, headers);
      result = route.handle({ param: (name) => params[name] ?? "", query: url.searchParams, body, uploads });
      exchange.status = result === undefined ? 204 : 200;
    } catch (error) {
      if (!(error instanceof DiscordError)) throw error;
      const { status, code, message } = error;
      Object.assign(exchange, { status, code, error: message });
      if (!fault || fault.kind === "held" || fault.kind === "lostResponse") record(this.refused, exchange);
      const limited = error instanceof RateLimited;
      if (limited) Object.assign(headers, rateLimitHeaders(exchange.route, error));
      result = { message, code, ...(limited && { retry_after: error.retryAfterMs / 1000, global: error.global }) };
    }
    this.count++;
    record(this.served, exchange);
    if (fault?.kind === "lostResponse" || fault?.kind === "lostRequest") response.destroy();
    else if (result === undefined) response.writeHead(204, headers).end();
    else {
      response.writeHead(exchange.status ?? 200, { ...headers, "content-type": "application/json" });
      response.end(JSON.stringify(result));
    }
    this.#world.emit("change", { kind: "traffic" });
  }

  async #suffer({ kind, until, retryAfterMs = 100, global }: Fault, exchange: Exchange): Promise<void> {
    exchange.fault = kind;
    if (kind === "rateLimited" || kind === "tooManyOldEdits") throw new RateLimited(retryAfterMs, global, kind);
    if (kind === "held") await until;
    else if (kind !== "lostResponse") refuse(kind === "lostRequest" ? "serverError" : kind);
  }
}
