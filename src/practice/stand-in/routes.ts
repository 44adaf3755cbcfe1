import { z } from "zod";
import type { Uploads } from "./attachments.ts";
import type { Community } from "./community.ts";
import { parseBody, refuse } from "./errors.ts";
import type { Gateway } from "./gateway.ts";
import type { Interactions } from "./interactions.ts";
import { messageBody } from "./message-schema.ts";
import type { Messages } from "./messages.ts";
import type { Message } from "./model.ts";
import { botNeeds, canSee, guildPermissions, may } from "./permissions.ts";
import { Registry } from "./registry.ts";
import { activeThreads, addToThread, editThread, isArchived, startThread } from "./threads.ts";
import * as wire from "./wire.ts";
import type { World } from "./world.ts";

interface Call {
  param(name: string): string;
  query: URLSearchParams;
  body: unknown;
  uploads: Uploads;
}

/** By method and path, such as "GET /channels/:channel". A handler that returns nothing answers 204. */
export type Routes = Record<string, (call: Call) => unknown>;

interface Parts {
  world: World;
  community: Community;
  messages: Messages;
  interactions: Interactions;
  gateway: Gateway;
}

const snowflake = z.coerce.bigint().optional();
const historyQuery = z.object({
  limit: z.coerce.number().int().min(1).max(100).default(50),
  before: snowflake,
  after: snowflake,
});

function guildOf(world: World, { param }: Call) {
  const guild = world.guild(param("guild"));
  return guild.members[world.bot.id] ? guild : refuse("unknownGuild");
}

function accountRoutes({ world, community, gateway }: Parts): Routes {
  return {
    "GET /gateway/bot": () => gateway.describe(),
    "GET /applications/@me": () => wire.wireApplication(world),
    "GET /oauth2/applications/@me": () => wire.wireApplication(world),
    "GET /users/@me": () => wire.wireUser(world.bot),
    "GET /users/@me/guilds": () =>
      [...world.guilds.values()]
        .filter(({ members }) => members[world.bot.id])
        .map((guild) => ({ ...wire.wireGuild(guild), permissions: String(guildPermissions(guild, world.bot.id)) })),
    "GET /users/:user": ({ param }) => wire.wireUser(world.user(param("user"))),
    "POST /users/@me/channels": ({ body }) => {
      const { recipient_id } = parseBody(z.object({ recipient_id: z.string() }), body);
      return wire.wireChannel(world, community.directChannel({ id: recipient_id }));
    },
    "GET /guilds/:guild": (call) => wire.wireGuild(guildOf(world, call)),
    "GET /guilds/:guild/roles": (call) => guildOf(world, call).roles.map(wire.wireRole),
    "GET /guilds/:guild/channels": (call) => wire.wireGuildCreate(world, guildOf(world, call)).channels,
    "GET /guilds/:guild/members/:user": (call) =>
      wire.wireMember(world, guildOf(world, call), call.param("user")) ?? refuse("unknownMember"),
    "GET /guilds/:guild/threads/active": (call) => {
      const threads = activeThreads(world, guildOf(world, call).id).filter((it) => canSee(world, it, world.bot.id));
      return { threads: threads.map((it) => wire.wireChannel(world, it)), members: [] };
    },
  };
}

function commandRoutes({ world }: Parts): Routes {
  const registry = new Registry(world);
  const scope = (call: Call) => {
    if (call.param("application") !== world.bot.id) refuse("unknownApplication");
    return call.param("guild") ? guildOf(world, call).id : undefined;
  };
  const under = (path: string): Routes => ({
    [`GET ${path}`]: (call) => registry.list(scope(call)),
    [`PUT ${path}`]: (call) => registry.replace(scope(call), call.body),
    [`POST ${path}`]: (call) => registry.upsert(scope(call), call.body),
    [`DELETE ${path}/:command`]: (call) => registry.remove(scope(call), call.param("command")),
  });
  return {
    ...under("/applications/:application/commands"),
    ...under("/applications/:application/guilds/:guild/commands"),
  };
}

function channelRoutes({ world, community, messages }: Parts): Routes {
  const bot = world.bot.id;
  const show = (message: Message) => wire.wireMessage(world, message);
  const channelOf = ({ param }: Call) => {
    const channel = world.channel(param("channel"));
    isArchived(world, channel);
    return canSee(world, channel, bot) ? channel : refuse("missingAccess");
  };
  const awake = (call: Call) => (isArchived(world, channelOf(call)) ? refuse("threadArchived") : channelOf(call));
  const threadOf = (call: Call) => {
    const channel = channelOf(call);
    return channel.kind === "thread" ? channel : refuse("wrongChannelType");
  };
  const messageOf = (call: Call) => {
    const message = world.findMessage(channelOf(call).id, call.param("message"));
    return message && !message.onlyFor ? message : refuse("unknownMessage");
  };
  const memberOf = ({ param }: Call) => (param("user") === "@me" ? bot : param("user"));
  const pin = (pinned: boolean) => (call: Call) => {
    botNeeds(world, awake(call), "PinMessages");
    messages.keep({ ...messageOf(call), pinned });
  };
  return {
    "GET /channels/:channel": (call) => wire.wireChannel(world, channelOf(call)),
    "PATCH /channels/:channel": (call) => {
      if (channelOf(call).kind === "text") botNeeds(world, channelOf(call), "ManageChannels");
      editThread(world, threadOf(call), call.body);
      return wire.wireChannel(world, threadOf(call));
    },
    "DELETE /channels/:channel": (call) => {
      const channel = channelOf(call);
      botNeeds(world, channel, channel.kind === "thread" ? "ManageThreads" : "ManageChannels");
      const last = wire.wireChannel(world, channel);
      community.deleteChannel(channel);
      return last;
    },
    "POST /channels/:channel/typing": (call) => void channelOf(call),
    "GET /channels/:channel/messages": (call) => {
      const { limit, before, after } = parseBody(historyQuery, Object.fromEntries(call.query));
      const channel = channelOf(call);
      if (!may(world, channel, bot, "ReadMessageHistory")) return [];
      const all = world.history(channel.id).filter(({ onlyFor }) => !onlyFor);
      const page =
        after === undefined
          ? all.filter(({ id }) => before === undefined || BigInt(id) < before).slice(-limit)
          : all.filter(({ id }) => BigInt(id) > after).slice(0, limit);
      return page.reverse().map(show);
    },
    "POST /channels/:channel/messages": (call) =>
      show(messages.send(channelOf(call), parseBody(messageBody, call.body), call.uploads)),
    "GET /channels/:channel/messages/:message": (call) =>
      may(world, channelOf(call), bot, "ReadMessageHistory") ? show(messageOf(call)) : refuse("missingAccess"),
    "PATCH /channels/:channel/messages/:message": (call) => {
      if (messageOf(call).authorId !== bot) refuse("notTheAuthor");
      if (call.uploads.size > 0) botNeeds(world, channelOf(call), "AttachFiles");
      return show(messages.edit(messageOf(call), parseBody(messageBody, call.body), call.uploads));
    },
    "DELETE /channels/:channel/messages/:message": (call) => {
      const channel = awake(call);
      if (messageOf(call).authorId !== bot) botNeeds(world, channel, "ManageMessages");
      messages.delete(messageOf(call));
    },
    "PUT /channels/:channel/messages/pins/:message": pin(true),
    "DELETE /channels/:channel/messages/pins/:message": pin(false),
    "POST /channels/:channel/threads": (call) =>
      wire.wireChannel(world, startThread(world, channelOf(call), call.body)),
    "POST /channels/:channel/messages/:message/threads": (call) =>
      wire.wireChannel(world, startThread(world, channelOf(call), call.body, messageOf(call).id)),
    "GET /channels/:channel/thread-members/:user": (call) =>
      threadOf(call).members.includes(memberOf(call))
        ? wire.wireThreadMember(threadOf(call), memberOf(call))
        : refuse("unknownMember"),
    "PUT /channels/:channel/thread-members/:user": (call) => {
      botNeeds(world, awake(call), "SendMessagesInThreads");
      const thread = threadOf(call);
      if (!world.guild(thread.guildId).members[memberOf(call)]) refuse("unknownMember");
      if (!may(world, thread, memberOf(call), "ViewChannel")) refuse("missingAccess");
      addToThread(world, thread, memberOf(call));
    },
    "DELETE /channels/:channel/thread-members/:user": (call) => {
      awake(call);
      const thread = threadOf(call);
      if (!thread.private && memberOf(call) !== bot) botNeeds(world, thread, "ManageThreads");
      thread.members = thread.members.filter((id) => id !== memberOf(call));
      world.emit("change", { kind: "places" });
    },
  };
}

function interactionRoutes({ world, interactions }: Parts): Routes {
  const tokenOf = ({ param }: Call) =>
    param("application") === world.bot.id ? param("token") : refuse("unknownWebhook");
  return {
    "POST /interactions/:interaction/:token/callback": ({ param, query, body, uploads }) => {
      const response = interactions.callback(param("interaction"), param("token"), body, uploads);
      return query.get("with_response") === "true" ? response : undefined;
    },
    "POST /webhooks/:application/:token": (call) =>
      wire.wireMessage(world, interactions.followUp(tokenOf(call), call.body, call.uploads)),
    "GET /webhooks/:application/:token/messages/:message": (call) =>
      wire.wireMessage(world, interactions.fetch(tokenOf(call), call.param("message"))),
    "PATCH /webhooks/:application/:token/messages/:message": (call) =>
      wire.wireMessage(world, interactions.edit(tokenOf(call), call.param("message"), call.body, call.uploads)),
    "DELETE /webhooks/:application/:token/messages/:message": (call) =>
      interactions.delete(tokenOf(call), call.param("message")),
  };
}

export function routesFor(parts: Parts): Routes {
  return { ...accountRoutes(parts), ...commandRoutes(parts), ...channelRoutes(parts), ...interactionRoutes(parts) };
}
