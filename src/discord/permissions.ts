import { PermissionFlagsBits, PermissionsBitField } from "discord.js";
import { startCase } from "es-toolkit";
import type { Call } from "./call.ts";

/** What a game cannot be played without. */
const NEEDED = new PermissionsBitField([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.AttachFiles,
  PermissionFlagsBits.ReadMessageHistory,
  PermissionFlagsBits.CreatePublicThreads,
  PermissionFlagsBits.SendMessagesInThreads,
]);

/** A thread has no permissions of its own, so this gives the channel that it is in. */
export function channelOf({ interaction, channel: here }: Call, channel = here): string {
  const place = channel === here ? interaction.channel : interaction.guild?.channels.cache.get(channel);
  return (place?.isThread() && place.parentId) || channel;
}

/** What Skald lacks in a channel, by the names in Discord's settings. Undefined if the server has no such channel. */
export function lackingIn({ interaction }: Call, channel: string, wanted: PermissionsBitField = NEEDED) {
  const { guild, channelId, appPermissions } = interaction;
  const me = guild?.members.me;
  const held = channel === channelId ? appPermissions : me && guild.channels.cache.get(channel)?.permissionsFor(me);
  return held?.missing(wanted).map(startCase);
}
