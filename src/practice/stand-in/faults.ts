import { LRUCache } from "lru-cache";
import { type ErrorName, RateLimited } from "./errors.ts";

/** One request from the bot, and what came of it. */
export interface Exchange {
  /** Such as "POST /channels/:channel/messages". */
  route: string;
  path: string;
  body: unknown;
  files: { name: string; size: number }[];
  at: number;
  status?: number;
  code?: number;
  error?: string;
  fault?: Fault["kind"];
}

export interface Fault {
  /**
   * Any of Discord's errors by name, such as "rateLimited" or "serverError", with no effect taken; "lostResponse", where
   * the request takes effect and the connection is cut; "lostRequest", cut with no effect; or "held", where the request
   * takes effect only once `until` settles.
   */
  kind: ErrorName | "lostResponse" | "lostRequest" | "held";
  /** A route, a pattern for routes, or a test. By default every request. */
  on?: string | RegExp | ((exchange: Exchange) => boolean);
  /** By default once. */
  times?: number;
  retryAfterMs?: number;
  global?: boolean;
  until?: Promise<unknown>;
}

function strikes({ on }: Fault, exchange: Exchange): boolean {
  if (typeof on === "function") return on(exchange);
  return on instanceof RegExp ? on.test(exchange.route) : (on ?? exchange.route) === exchange.route;
}

export class Faults {
  #armed: { fault: Fault; left: number }[] = [];

  inject(fault: Fault): void {
    this.#armed.push({ fault, left: fault.times ?? 1 });
  }

  clear(): void {
    this.#armed = [];
  }

  take(exchange: Exchange): Fault | undefined {
    const armed = this.#armed.find(({ fault, left }) => left > 0 && strikes(fault, exchange));
    if (armed) armed.left--;
    return armed?.fault;
  }
}

const GLOBAL = { limit: 50, windowMs: 1000 };
/** Discord publishes no route limits; these are the ones commonly seen in its headers. */
const CHANNEL = { limit: 5, windowMs: 5000 };
const WEBHOOK = { limit: 5, windowMs: 2000 };

/** The global limit and the routes' buckets. They follow real time, since that is what a client waits in. */
export class RateLimits {
  readonly #windows = new LRUCache<string, { used: number; endsAt: number }>({ max: 10_000 });

  /** Counts a request and writes its bucket's headers, throwing if it is one too many. */
  admit({ route, path }: Exchange, headers: Record<string, string>): void {
    const [, kind, id, token] = path.split("/");
    if (kind === "interactions") return;
    if (kind !== "webhooks") {
      const { remaining, waitMs } = this.#count("global", GLOBAL);
      if (remaining < 0) throw new RateLimited(waitMs, true);
      if (kind !== "channels") return;
    }
    const bucket = kind === "webhooks" ? WEBHOOK : CHANNEL;
    const { remaining, waitMs } = this.#count(`${route} ${kind === "webhooks" ? token : id}`, bucket);
    Object.assign(headers, bucketHeaders(route, bucket.limit, Math.max(0, remaining), waitMs));
    if (remaining < 0) throw new RateLimited(waitMs);
  }

  #count(key: string, { limit, windowMs }: typeof GLOBAL) {
    const now = Date.now();
    const open = this.#windows.get(key);
    const window = open && open.endsAt > now ? open : { used: 0, endsAt: now + windowMs };
    this.#windows.set(key, window);
    return { remaining: limit - ++window.used, waitMs: window.endsAt - now };
  }
}

function bucketHeaders(route: string, limit: number, remaining: number, waitMs: number) {
  return {
    "x-ratelimit-bucket": Buffer.from(route).toString("base64url"),
    "x-ratelimit-limit": String(limit),
    "x-ratelimit-remaining": String(remaining),
    "x-ratelimit-reset": String((Date.now() + waitMs) / 1000),
    "x-ratelimit-reset-after": String(waitMs / 1000),
  };
}

export function rateLimitHeaders(route: string, { retryAfterMs, global }: RateLimited): Record<string, string> {
  return {
    "retry-after": String(Math.ceil(retryAfterMs / 1000)),
    "x-ratelimit-scope": global ? "global" : "user",
    ...(global ? { "x-ratelimit-global": "true" } : bucketHeaders(route, CHANNEL.limit, 0, retryAfterMs)),
  };
}
