import { PermissionFlagsBits } from "discord.js";
import type { Call } from "./call.ts";

export function isManager({ interaction }: Call): boolean {
  return !!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild);
}

/** Whether the caller may make rulings on this server. */
export async function isOrganiser(call: Call): Promise<boolean> {
  const role = call.skald.servers.of(call.server).organiserRole;
  const roles = call.interaction.member?.roles ?? [];
  return isManager(call) || (!!role && (Array.isArray(roles) ? roles.includes(role) : roles.cache.has(role)));
}
