import {
  type APIThreadChannel,
  type Client,
  GatewayDispatchEvents as Dispatch,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
} from "discord.js";
import { suspendClock } from "../matches/clocks.ts";
import type { Skald } from "./skald.ts";
import { reopenIfLive, reopenMissing } from "./threads.ts";

/** After any of these, a parked post may go through. */
const REMEDIES = [
  Dispatch.ChannelUpdate,
  Dispatch.ThreadUpdate,
  Dispatch.ThreadDelete,
  Dispatch.GuildRoleUpdate,
  Dispatch.GuildRoleDelete,
  Dispatch.GuildMemberUpdate,
];

/** The games of a server that has removed Skald wait, with their clocks stopped, in case it is invited back. */
function suspendGames({ games, activity }: Skald, server: string): void {
  void activity.run("suspend games", async () => {
    for (const game of games.live.on(server)) {
      if (game.wakeAt !== null && !activity.stopping) await games.change(game, suspendClock);
    }
  });
}

/** Follows what moderators do to threads, to permissions and to Skald itself. */
export function watchServers(client: Client, skald: Skald): void {
  const { activity, courier } = skald;
  for (const event of REMEDIES)
    client.ws.on(event, ({ guild_id }: { guild_id: string }) => courier.retrySoon(guild_id));
  client.ws.on(Dispatch.ThreadUpdate, (thread: APIThreadChannel) => {
    void activity.run("reopen a thread", () => reopenIfLive(skald, thread));
  });
  client.ws.on(Dispatch.GuildCreate, ({ id, threads, unavailable }: GatewayGuildCreateDispatchData) => {
    if (unavailable) return;
    courier.retrySoon(id);
    void activity.run("reopen threads", () => reopenMissing(skald, id, threads ?? []));
  });
  client.ws.on(Dispatch.GuildDelete, ({ id }: GatewayGuildDeleteDispatchData) => suspendGames(skald, id));
}

/** For the servers that removed Skald while it was not running. */
export function noticeRemovals(client: Client, skald: Skald): void {
  for (const server of skald.games.live.servers()) if (!client.guilds.cache.has(server)) suspendGames(skald, server);
}
