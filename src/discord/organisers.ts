import { PermissionFlagsBits } from "discord.js";
import type { Call } from "./call.ts";

/** Whether the caller may make rulings on this server. */
export async function isOrganiser({ interaction }: Call): Promise<boolean> {
  return !!interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild);
}
