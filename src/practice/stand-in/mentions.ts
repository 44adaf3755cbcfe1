import { textDisplays } from "../shared/components.ts";
import type { AllowedMentions } from "./message-schema.ts";
import type { Message } from "./model.ts";
import { may } from "./permissions.ts";
import type { World } from "./world.ts";

/** Who a new message really pings. Mentions in embeds and in code ping nobody. */
export function pingedBy(world: World, message: Message, allowed: AllowedMentions): string[] {
  const channel = world.channel(message.channelId);
  const members = channel.guildId ? world.guild(channel.guildId).members : {};
  const text = [message.content, ...textDisplays(message.components)].join("\n").replace(/```.*?```|`[^`]*`/gs, "");
  const named = (pattern: RegExp, kind: "users" | "roles") =>
    [...text.matchAll(pattern)]
      .map(([, id = ""]) => id)
      .filter((id) => allowed.parse?.includes(kind) || allowed[kind]?.includes(id));
  const mayCallAll = may(world, channel, message.authorId, "MentionEveryone");
  const barred =
    channel.guildId && !mayCallAll ? world.guild(channel.guildId).roles.filter((it) => it.mentionable === false) : [];
  const roles = named(/<@&(\d+)>/g, "roles").filter((id) => !barred.some((role) => role.id === id));
  const everyone = allowed.parse?.includes("everyone") && /@(everyone|here)/.test(text) && mayCallAll;
  const crowd = everyone || roles.length > 0 ? Object.entries(members) : [];
  const byRole = crowd.filter(([, member]) => everyone || member.roles.some((id) => roles.includes(id)));
  return [...new Set([...named(/<@!?(\d+)>/g, "users"), ...byRole.map(([id]) => id)])].filter(
    (id) => may(world, channel, id, "ViewChannel") && (message.onlyFor ?? id) === id,
  );
}
