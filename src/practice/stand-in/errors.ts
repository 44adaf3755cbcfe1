import type { z } from "zod";

/** Discord's answers to what it will not do: HTTP status, JSON code and message. */
const ERRORS = {
  unauthorized: [401, 0, "401: Unauthorized"],
  unknownRoute: [404, 0, "404: Not Found"],
  unknownApplication: [404, 10002, "Unknown Application"],
  unknownChannel: [404, 10003, "Unknown Channel"],
  unknownGuild: [404, 10004, "Unknown Guild"],
  unknownMember: [404, 10007, "Unknown Member"],
  unknownMessage: [404, 10008, "Unknown Message"],
  unknownUser: [404, 10013, "Unknown User"],
  unknownWebhook: [404, 10015, "Unknown Webhook"],
  unknownInteraction: [404, 10062, "Unknown interaction"],
  unknownCommand: [404, 10063, "Unknown application command"],
  tooManyCommands: [400, 30032, "Maximum number of application commands reached"],
  threadFull: [400, 30033, "Maximum number of thread participants reached (1000)"],
  tooManyCreations: [429, 30034, "Max number of daily application command creates has been reached (200)"],
  tooManyOldEdits: [429, 30046, "Maximum number of edits to messages older than 1 hour reached"],
  openingDmsTooFast: [400, 40003, "You are opening direct messages too fast"],
  tooLarge: [413, 40005, "Request entity too large"],
  alreadyAcknowledged: [400, 40060, "Interaction has already been acknowledged."],
  missingAccess: [403, 50001, "Missing Access"],
  notTheAuthor: [403, 50005, "Cannot edit a message authored by another user"],
  emptyMessage: [400, 50006, "Cannot send an empty message"],
  dmRefused: [403, 50007, "Cannot send messages to this user"],
  missingPermissions: [403, 50013, "Missing Permissions"],
  wrongChannelType: [400, 50024, "Cannot execute action on this channel type"],
  expiredToken: [401, 50027, "Invalid Webhook Token"],
  invalidBody: [400, 50035, "Invalid Form Body"],
  threadArchived: [400, 50083, "Thread is archived"],
  invalidJson: [400, 50109, "The request body contains invalid JSON."],
  noSharedGuild: [403, 50278, "Cannot send messages to this user due to having no mutual guilds"],
  threadExists: [400, 160004, "A thread has already been created for this message"],
  threadLocked: [403, 160005, "Thread is locked"],
  tooManyThreads: [400, 160006, "Maximum number of active threads reached"],
  blockedByAutoMod: [400, 200000, "Message was blocked by automatic moderation"],
  rateLimited: [429, 0, "You are being rate limited."],
  serverError: [502, 0, "502: Bad Gateway"],
} as const;

export type ErrorName = keyof typeof ERRORS;

export class DiscordError extends Error {
  readonly status: number;
  readonly code: number;

  constructor(name: ErrorName, detail?: string) {
    const [status, code, message] = ERRORS[name];
    super(detail ? `${message}: ${detail}` : message);
    this.status = status;
    this.code = code;
  }
}

export class RateLimited extends DiscordError {
  readonly retryAfterMs: number;
  readonly global: boolean;

  constructor(retryAfterMs: number, global = false, name: ErrorName = "rateLimited") {
    super(name);
    this.retryAfterMs = retryAfterMs;
    this.global = global;
  }
}

/** Something that Discord's own app would not let a user do, or that came to nothing. The message is for that user. */
export class ActionFailed extends Error {}

export function refuse(name: ErrorName, detail?: string): never {
  throw new DiscordError(name, detail);
}

export function impossible(reason: string): never {
  throw new ActionFailed(reason);
}

export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown): z.output<Schema> {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  return refuse(
    "invalidBody",
    result.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`).join("; "),
  );
}
