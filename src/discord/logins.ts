import { setTimeout } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  DiscordjsErrorCodes,
  GatewayCloseCodes,
  type REST,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { Refusal } from "../tabletop/refusal.ts";

/** Left for the reconnections of shards that are running. */
const RESERVE = 50;

export async function loginLimit(rest: REST): Promise<APIGatewaySessionStartLimit> {
  return ((await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo).session_start_limit;
}

/**
 * Discord resets the token of a bot that logs in too often in a day. Once half of the day's logins are gone, the
 * rest are spread over the time left. The count is Discord's own, so it holds across crashes, shards and hosts.
 */
export function waitBeforeLogin({ total, remaining, reset_after }: APIGatewaySessionStartLimit, shards: number) {
  if (remaining > total / 2) return 0;
  return Math.ceil(reset_after / Math.max(1, (remaining - RESERVE) / shards));
}

export async function awaitLogin(rest: REST, shards: number, log: Logger): Promise<void> {
  const limit = await loginLimit(rest);
  const wait = waitBeforeLogin(limit, shards);
  if (wait === 0) return;
  log.warn(
    { loginsLeft: limit.remaining, until: new Date(Date.now() + wait).toISOString() },
    "Skald has been restarted very often today. It is waiting to log in, so that Discord does not reset its token.",
  );
  await setTimeout(wait);
}

/** Words an error, or the code with which the gateway closed. */
export function loginRefusal({ code, status, message }: { code?: unknown; status?: unknown; message?: string }) {
  if (status === 401 || code === DiscordjsErrorCodes.TokenInvalid || code === GatewayCloseCodes.AuthenticationFailed) {
    return new Refusal(
      "Discord refused DISCORD_TOKEN. Reset the token on your application's Bot page, or run `skald setup`.",
    );
  }
  if (code === GatewayCloseCodes.ShardingRequired || message === "Sharding is required") {
    return new Refusal("Skald is on more servers than its shards can hold. Set SHARD_COUNT to one for each 1,000.");
  }
  return new Refusal(`Could not connect to Discord: ${message || `code ${code}`}.`);
}

export function refuseLogin(error: Error): never {
  throw loginRefusal(error);
}
