import { DiscordAPIError, RESTJSONErrorCodes as Fault } from "discord.js";
import { isUnreadable } from "../store/errors.ts";

const KINDS = new Map<unknown, Obstacle["kind"]>([
  [Fault.MissingAccess, "permissions"],
  [Fault.MissingPermissions, "permissions"],
  [Fault.ThreadLocked, "locked"],
  [Fault.UnknownChannel, "deleted"],
  [Fault.MaximumActiveThreads, "crowded"],
]);

/** Discord objects to what was sent, and would every time. */
export const OBJECTIONS = [
  Fault.MessageWasBlockedByAutomaticModeration,
  Fault.TitleWasBlockedByAutomaticModeration,
  Fault.InvalidFormBodyOrContentType,
  Fault.RequestEntityTooLarge,
];

/** Something in the way of a post that waiting will not clear: a person has to. */
export interface Obstacle {
  kind: "permissions" | "locked" | "deleted" | "crowded" | "other";
  channel: string | undefined;
  /** In Discord's words, or the store's. */
  reason: string;
}

export function isFault(error: unknown, ...codes: Fault[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as Fault);
}

/** Nothing for a fault that may pass by itself, such as an outage or a full disk. */
export function obstacleOf(error: unknown): Obstacle | undefined {
  if (isUnreadable(error)) return { kind: "other", channel: undefined, reason: error.forPlayer };
  if (!(error instanceof DiscordAPIError) || error.status === 401) return undefined;
  const channel = /\/channels\/(\d+)/.exec(error.url)?.[1];
  return { kind: KINDS.get(error.code) ?? "other", channel, reason: `Discord says: ${error.message}` };
}
