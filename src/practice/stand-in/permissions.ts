import { PermissionFlagsBits } from "discord-api-types/v10";
import { refuse } from "./errors.ts";
import type { Channel, Guild, Message } from "./model.ts";
import type { World } from "./world.ts";

export type Permission = keyof typeof PermissionFlagsBits;

const union = (all: bigint[]) => all.reduce((sum, bits) => sum | bits, 0n);
const EVERYTHING = union(Object.values(PermissionFlagsBits));

export function bitsOf(names: Permission[]): bigint {
  return union(names.map((name) => PermissionFlagsBits[name]));
}

export const CHATTING: Permission[] = [
  "ViewChannel",
  "SendMessages",
  "EmbedLinks",
  "AttachFiles",
  "ReadMessageHistory",
  "CreatePublicThreads",
  "SendMessagesInThreads",
];

export function guildPermissions(guild: Guild, userId: string): bigint {
  const member = guild.members[userId];
  if (!member) return 0n;
  const held = guild.roles.filter(({ id }) => id === guild.id || member.roles.includes(id));
  const bits = union(held.map(({ permissions }) => BigInt(permissions)));
  return bits & PermissionFlagsBits.Administrator ? EVERYTHING : bits;
}

export function permissionsIn(world: World, channel: Channel, userId: string): bigint {
  if (channel.kind === "dm") return userId === channel.userId || userId === world.bot.id ? bitsOf(CHATTING) : 0n;
  if (channel.kind === "thread") return permissionsIn(world, world.channel(channel.parentId), userId);
  const guild = world.guild(channel.guildId);
  const member = guild.members[userId];
  let bits = guildPermissions(guild, userId);
  if (!member || bits === EVERYTHING) return bits;
  for (const layer of [[guild.id], member.roles, [userId]]) {
    const overwrites = layer.flatMap((id) => channel.overwrites[id] ?? []);
    bits &= ~union(overwrites.map(({ deny }) => BigInt(deny)));
    bits |= union(overwrites.map(({ allow }) => BigInt(allow)));
  }
  return bits;
}

export function may(world: World, channel: Channel, userId: string, permission: Permission): boolean {
  return (permissionsIn(world, channel, userId) & PermissionFlagsBits[permission]) !== 0n;
}

export function canSee(world: World, channel: Channel, userId: string): boolean {
  if (!may(world, channel, userId, "ViewChannel")) return false;
  if (channel.kind !== "thread" || !channel.private) return true;
  return channel.members.includes(userId) || may(world, channel, userId, "ManageThreads");
}

export function canRead(world: World, message: Message, userId: string): boolean {
  const channel = world.channels.get(message.channelId);
  return channel !== undefined && (message.onlyFor ?? userId) === userId && canSee(world, channel, userId);
}

export function botNeeds(world: World, channel: Channel, permission: Permission): void {
  if (!may(world, channel, world.bot.id, permission)) refuse("missingPermissions", permission);
}
