import { z } from "zod";
import { Refusal } from "../tabletop/refusal.ts";

const applicationSchema = z.object({
  id: z.string().regex(/^\d+$/),
  name: z.string(),
  interactions_endpoint_url: z.string().nullish(),
  bot_require_code_grant: z.boolean().nullish(),
});

export interface Application {
  readonly id: string;
  readonly name: string;
  /** Settings in the developer portal that would stop Skald from working. */
  readonly toFix: readonly string[];
}

/** Asks Discord whose token this is. That is no login, so it does not count towards the daily limit. */
export async function checkToken(token: string, apiUrl = "https://discord.com/api"): Promise<Application> {
  const { host } = new URL(apiUrl);
  const response = await fetch(`${apiUrl}/v10/applications/@me`, {
    headers: { Authorization: `Bot ${token}`, "User-Agent": "DiscordBot (skald-bot, 1)" },
    signal: AbortSignal.timeout(10_000),
  }).catch(() => {
    throw new Refusal(`Could not reach ${host} to check the token. Check your connection, and try again.`);
  });
  if (response.status === 401) {
    throw new Refusal("Discord does not know that token. Press Reset Token on the Bot page, and copy the new one.");
  }
  const application = applicationSchema.safeParse(await response.json().catch(() => undefined)).data;
  if (!response.ok || !application) {
    throw new Refusal(`${host} did not say whose token that is (HTTP ${response.status}). Try again in a minute.`);
  }

  const toFix = [];
  if (application.interactions_endpoint_url) {
    toFix.push("On the General Information page, empty Interactions Endpoint URL, or no command will reach Skald.");
  }
  if (application.bot_require_code_grant) {
    toFix.push("On the Bot page, turn off Requires OAuth2 Code Grant, or the invitation link will not work.");
  }
  return { id: application.id, name: application.name, toFix };
}
