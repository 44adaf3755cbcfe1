import { once } from "node:events";
import {
  type APIThreadChannel,
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayDispatchEvents,
  type GatewayGuildCreateDispatchData,
  GatewayIntentBits,
  InteractionContextType,
  Options,
  Partials,
  Routes,
} from "discord.js";
import { Refusal } from "../tabletop/refusal.ts";
import type { Command } from "./call.ts";
import { Router } from "./router.ts";
import { type Foundations, Skald } from "./skald.ts";
import { reopenIfLive, reopenMissing } from "./threads.ts";

export interface Connection {
  skald: Skald;
  application: string;
  name: string;
  close(): Promise<void>;
}

interface Settings extends Omit<Foundations, "rest"> {
  token: string;
  apiUrl: string | undefined;
  commands: readonly Command[];
}

function makeClient({ apiUrl, shards }: Settings): Client {
  const onlySkald = {
    maxSize: 0,
    keepOverLimit: (each: { id: string; client: Client }) => each.id === each.client.user?.id,
  };
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    // Gives `interaction.channel` in threads that were archived at login.
    partials: [Partials.Channel],
    shards: [...shards.ids],
    shardCount: shards.count,
    rest: apiUrl ? { api: apiUrl } : {},
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: onlySkald,
      GuildMemberManager: onlySkald,
      ThreadMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
    }),
  });
}

function listen(client: Client, skald: Skald, router: Router): void {
  const { activity } = skald;
  client.on(Events.InteractionCreate, (interaction) => {
    if (!activity.stopping) void activity.run("interaction", () => router.route(interaction));
  });
  client.on(Events.Error, (error) => activity.report("client", error));
  client.on(Events.ShardError, (error) => activity.report("gateway", error));
  client.ws.on(GatewayDispatchEvents.ThreadUpdate, (thread: APIThreadChannel) => {
    void activity.run("reopen a thread", () => reopenIfLive(skald, thread));
  });
  client.ws.on(GatewayDispatchEvents.GuildCreate, ({ id, threads, unavailable }: GatewayGuildCreateDispatchData) => {
    if (!unavailable) void activity.run("reopen threads", () => reopenMissing(skald, id, threads ?? []));
  });
}

function watchShards(client: Client, skald: Skald): void {
  const down = new Set<number>();
  const mark = (shard: number, up: boolean) => {
    if (up) down.delete(shard);
    else down.add(shard);
    if (!skald.activity.stopping) void skald.setReachable(down.size === 0);
  };
  client.on(Events.ShardReconnecting, (shard) => mark(shard, false));
  client.on(Events.ShardDisconnect, (_, shard) => mark(shard, false));
  client.on(Events.ShardResume, (shard) => mark(shard, true));
  client.on(Events.ShardReady, (shard) => mark(shard, true));
}

function loginRefusal(error: unknown): Refusal {
  if ((error as { code?: unknown }).code === DiscordjsErrorCodes.TokenInvalid) {
    return new Refusal(
      "Discord refused DISCORD_TOKEN. Reset the token on your application's Bot page, or run `skald setup`.",
    );
  }
  return new Refusal(`Could not connect to Discord: ${error instanceof Error ? error.message : error}.`);
}

/** Resolves once Skald is logged in, with its commands registered and its games running. */
export async function connect(settings: Settings): Promise<Connection> {
  const client = makeClient(settings);
  const skald = new Skald({ ...settings, rest: client.rest });
  const close = async () => {
    await skald.stop();
    await client.destroy();
  };
  try {
    const start = await skald.load();
    listen(client, skald, new Router(skald, settings.commands));
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(settings.token)]).catch(
      (error) => {
        throw loginRefusal(error);
      },
    );
    const { application, user } = ready as Client<true>;
    watchShards(client, skald);
    await start();
    if (settings.shards.ids.includes(0)) {
      const contexts = [InteractionContextType.Guild];
      const body = settings.commands.map(({ definition }) => ({ ...definition.toJSON(), contexts }));
      await client.rest.put(Routes.applicationCommands(application.id), { body });
    }
    return { skald, application: application.id, name: user.username, close };
  } catch (error) {
    await close();
    throw error;
  }
}
