import { once } from "node:events";
import {
  ApplicationIntegrationType,
  Client,
  Events,
  GatewayIntentBits,
  InteractionContextType,
  Options,
  Partials,
  REST,
  RESTEvents,
  Routes,
} from "discord.js";
import type { Command } from "./call.ts";
import { awaitLogin, loginRefusal, refuseLogin } from "./logins.ts";
import { noticeRemovals, watchServers } from "./presence.ts";
import { Router } from "./router.ts";
import { type Foundations, Skald } from "./skald.ts";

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
  onLost: ((error: Error) => void) | undefined;
}

function makeClient({ apiUrl, shards }: Settings): Client {
  const onlySkald = {
    maxSize: 0,
    keepOverLimit: (each: { id: string; client: Client }) => each.id === each.client.user?.id,
  };
  // discord.js would prefer this to a count of 1, and reads an empty one as 0.
  delete process.env.SHARD_COUNT;
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    // Gives `interaction.channel` in threads that were archived at login.
    partials: [Partials.Channel],
    shards: [...shards.ids],
    shardCount: shards.count,
    // Each deferred answer leaves a queue of its own behind, by default for an hour.
    rest: { handlerSweepInterval: 30_000, ...(apiUrl && { api: apiUrl }) },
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

/** Discord leaves answers out of its limit of 50 requests a second. discord.js would make them queue with the posts. */
function restForAnswers({ rest }: Client): REST {
  return new REST({ ...rest.options, globalRequestsPerSecond: Infinity });
}

function listen(client: Client, skald: Skald, router: Router): void {
  const { activity } = skald;
  client.on(Events.InteractionCreate, (interaction) => {
    if (!activity.stopping) void activity.run("interaction", () => router.route(interaction));
  });
  client.on(Events.Error, (error) => activity.report("client", error));
  client.on(Events.ShardError, (error) => activity.report("gateway", error));
  watchServers(client, skald);
}

function watchShards(client: Client, skald: Skald): void {
  const down = new Set<number>();
  const mark = (shard: number, up: boolean) => {
    if (skald.activity.stopping) return;
    if (up === down.has(shard)) skald.log.info({ shard }, up ? "Discord is back." : "Lost touch with Discord.");
    if (up) down.delete(shard);
    else down.add(shard);
    void skald.setReachable(down.size === 0);
  };
  client.on(Events.ShardReconnecting, (shard) => mark(shard, false));
  client.on(Events.ShardDisconnect, (_, shard) => mark(shard, false));
  client.on(Events.ShardResume, (shard) => mark(shard, true));
  client.on(Events.ShardReady, (shard) => mark(shard, true));
}

/** Neither mends by itself, and discord.js would stay up in silence. */
function watchForDismissal(client: Client, onLost: Settings["onLost"]): void {
  client.on(Events.ShardDisconnect, ({ code }) => onLost?.(loginRefusal({ code })));
  client.rest.on(RESTEvents.Response, ({ data }, { status }) => {
    if (status === 401 && data.auth) onLost?.(loginRefusal({ status }));
  });
}

/** Resolves once Skald is logged in, with its commands registered and its games running. */
export async function connect(settings: Settings): Promise<Connection> {
  const client = makeClient(settings);
  const skald = new Skald({ ...settings, rest: client.rest });
  const answers = restForAnswers(client);
  const close = async () => {
    await skald.stop();
    await client.destroy();
    answers.clearHandlerSweeper();
    answers.clearHashSweeper();
  };
  try {
    const start = await skald.load();
    listen(client, skald, new Router(skald, answers, settings.commands));
    const { token, shards, log } = settings;
    const [[ready]] = await awaitLogin(client.rest.setToken(token), shards.ids.length, log)
      .then(() => Promise.all([once(client, Events.ClientReady), client.login(token)]))
      .catch(refuseLogin);
    const { application, user } = ready as Client<true>;
    watchShards(client, skald);
    watchForDismissal(client, settings.onLost);
    await start();
    noticeRemovals(client, skald);
    if (shards.ids.includes(0)) {
      // Or an application that users may install would offer them on servers that Skald is not in.
      const where = {
        contexts: [InteractionContextType.Guild],
        integration_types: [ApplicationIntegrationType.GuildInstall],
      };
      const body = settings.commands.map(({ definition }) => ({ ...definition.toJSON(), ...where }));
      await client.rest.put(Routes.applicationCommands(application.id), { body }).catch(refuseLogin);
    }
    return { skald, application: application.id, name: user.username, close };
  } catch (error) {
    await close();
    throw error;
  }
}
