// The model as Discord's API writes it.
import { ChannelType, MessageType } from "discord-api-types/v10";
import type { Attachment, Channel, Guild, Message, Role, Thread, User } from "./model.ts";
import { canSee } from "./permissions.ts";
import { timeOf, type World } from "./world.ts";

const iso = (time: number) => new Date(time).toISOString();
/** Nobody that a test can act as owns a guild, so that every permission comes from a role. */
const OWNER_ID = "1";

export function wireUser({ id, name, bot }: User) {
  const username = bot ? name : name.toLowerCase().replace(/[^a-z0-9_.]/g, "") || `user${id}`;
  const global_name = bot ? null : name;
  return { id, username, global_name, discriminator: "0", avatar: null, bot, public_flags: 0, flags: 0 };
}

export function wireApplication(world: World) {
  const { id, name } = world.bot;
  const bot = wireUser(world.bot);
  return { id, name, bot, icon: null, description: "", bot_public: true, bot_require_code_grant: false, flags: 0 };
}

export function wireMember(world: World, guild: Guild, userId: string) {
  const member = guild.members[userId];
  if (!member) return undefined;
  const user = wireUser(world.user(userId));
  const joined_at = iso(timeOf(guild.id));
  return { user, nick: member.nick ?? null, roles: member.roles, joined_at, deaf: false, mute: false, flags: 0 };
}

export function wireRole(role: Role) {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return { mentionable: true, ...role, color: 0, colors, hoist: false, position: 0, managed: false, flags: 0 };
}

export function wireThreadMember(thread: Thread, userId: string) {
  return { id: thread.id, user_id: userId, join_timestamp: iso(timeOf(thread.id)), flags: 0 };
}

export function channelType(channel: Channel): ChannelType {
  if (channel.kind === "thread") return channel.private ? ChannelType.PrivateThread : ChannelType.PublicThread;
  return channel.kind === "dm" ? ChannelType.DM : ChannelType.GuildText;
}

export function wireChannel(world: World, channel: Channel) {
  const common = { id: channel.id, type: channelType(channel), flags: 0 };
  if (channel.kind === "dm") return { ...common, recipients: [wireUser(world.user(channel.userId))] };
  const named = { ...common, guild_id: channel.guildId, name: channel.name };
  if (channel.kind === "text") {
    const overwrites = Object.entries(channel.overwrites);
    const permission_overwrites = overwrites.map(([id, bits]) => ({ id, type: world.users.has(id) ? 1 : 0, ...bits }));
    return { ...named, position: 0, parent_id: null, permission_overwrites };
  }
  return {
    ...named,
    parent_id: channel.parentId,
    owner_id: world.bot.id,
    member_count: channel.members.length,
    message_count: world.histories.get(channel.id)?.size ?? 0,
    thread_metadata: {
      archived: channel.archived,
      locked: channel.locked,
      auto_archive_duration: channel.archiveMinutes,
      archive_timestamp: iso(channel.activeAt),
    },
  };
}

export function wireGuild({ id, name, roles }: Guild) {
  const empty = { icon: null, features: [], emojis: [], stickers: [] };
  return { id, name, owner_id: OWNER_ID, preferred_locale: "en-US", roles: roles.map(wireRole), ...empty };
}

/** What the gateway says of a guild. With no privileged intent, the bot is the only member listed. */
export function wireGuildCreate(world: World, guild: Guild) {
  const channels = world.channelsOf(guild.id);
  const threads = channels.filter((it) => it.kind === "thread" && !it.archived && canSee(world, it, world.bot.id));
  return {
    ...wireGuild(guild),
    unavailable: false,
    joined_at: iso(timeOf(guild.id)),
    member_count: Object.keys(guild.members).length,
    members: [wireMember(world, guild, world.bot.id)],
    channels: channels.filter(({ kind }) => kind === "text").map((it) => wireChannel(world, it)),
    threads: threads.map((it) => wireChannel(world, it)),
  };
}

export function wireAttachment(attachment: Attachment) {
  return { ...attachment, proxy_url: attachment.url };
}

export function wireMessage(world: World, message: Message) {
  const { id, content, embeds, components, flags, nonce, answers } = message;
  const thread = world.channels.get(id);
  return {
    id,
    content,
    embeds: embeds.map((embed) => ({ type: "rich", ...embed })),
    components,
    flags,
    nonce,
    type: answers?.command ? MessageType.ChatInputCommand : MessageType.Default,
    channel_id: message.channelId,
    author: wireUser(world.user(message.authorId)),
    attachments: message.attachments.map(wireAttachment),
    timestamp: iso(message.createdAt),
    edited_timestamp: message.editedAt ? iso(message.editedAt) : null,
    mentions: message.pinged.map((userId) => wireUser(world.user(userId))),
    mention_roles: [],
    mention_everyone: false,
    pinned: message.pinned ?? false,
    tts: false,
    ...(thread && { thread: wireChannel(world, thread) }),
    ...(answers && {
      webhook_id: world.bot.id,
      application_id: world.bot.id,
      interaction_metadata: {
        id: answers.id,
        type: answers.type,
        user: wireUser(world.user(answers.userId)),
        authorizing_integration_owners: {},
      },
    }),
  };
}
