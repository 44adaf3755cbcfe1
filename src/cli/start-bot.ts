import { once } from "es-toolkit";
import { type Logger, pino } from "pino";
import { COMMANDS } from "../../commands/index.ts";
import { connect } from "../discord/connection.ts";
import { invitationLink } from "../discord/invitation.ts";
import type { Skald } from "../discord/skald.ts";
import { type Clock, MINUTE, systemClock } from "../matches/time.ts";
import { openStudio } from "../render/studio.ts";
import type { Shards } from "../store/claim.ts";
import { openStore } from "../store/store.ts";
import { refusing } from "./refusing.ts";

export interface BotOptions {
  token: string;
  databaseUrl: string;
  apiUrl?: string | undefined;
  encryptionKey?: string | undefined;
  shards?: Shards;
  clock?: Clock;
  /** How often the bot notes that it is up. */
  pulse?: number;
  /** Silent by default. */
  log?: Logger;
  /** Another process has taken over the database, or Discord has revoked the token, and this process should end. */
  onLost?: (error: Error) => void;
}

export interface Bot {
  skald: Skald;
  name: string;
  invitation: string;
  /** Resolves when no interaction, computer turn or post is in hand. */
  idle(): Promise<void>;
  stop(): Promise<void>;
}

/** Resolves once the bot is logged in with its commands registered. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { token, apiUrl, databaseUrl: url, encryptionKey, onLost } = options;
  const {
    shards = { count: 1, ids: [0] },
    clock = systemClock,
    pulse = MINUTE,
    log = pino({ enabled: false }),
  } = options;
  const onUnreadable = (error: Error) => log.error(error.message);
  await openStudio();
  const store = await refusing(openStore({ url, encryptionKey, shards, onUnreadable, onLost }));
  try {
    const connecting = connect({ token, apiUrl, commands: COMMANDS, store, shards, clock, pulse, log, onLost });
    const { skald, name, application, close } = await refusing(connecting);
    return {
      skald,
      name,
      invitation: invitationLink(application),
      idle: () => skald.activity.idle(),
      stop: once(async () => {
        await close();
        await store.close();
      }),
    };
  } catch (error) {
    await store.close();
    throw error;
  }
}
