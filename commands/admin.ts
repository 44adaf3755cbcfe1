import { SlashCommandBuilder, type SlashCommandChannelOption } from "@discordjs/builders";
import { ChannelType, PermissionFlagsBits } from "discord.js";
import { chooseChannel, chooseOrganisers, permissionCheck, serverStatus } from "../src/discord/admin.ts";
import type { Command, CommandCall } from "../src/discord/call.ts";
import { sub } from "../src/discord/definitions.ts";
import { isManager } from "../src/discord/organisers.ts";
import { Refusal } from "../src/tabletop/refusal.ts";

const channelOption = (description: string) => (option: SlashCommandChannelOption) =>
  option
    .setName("channel")
    .setDescription(description)
    .addChannelTypes(ChannelType.GuildText, ChannelType.GuildAnnouncement);

const definition = new SlashCommandBuilder()
  .setName("admin")
  .setDescription("Set Skald up on this server")
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .addSubcommand(sub("status", "Settings, health, and posts that cannot be delivered"))
  .addSubcommand(
    sub("permissions", "Check that Skald can run games in a channel").addChannelOption(
      channelOption("The games channel, or this one"),
    ),
  )
  .addSubcommand(
    sub("channel", "Choose where new games have their threads").addChannelOption(
      channelOption("Leave out for wherever they are asked for"),
    ),
  )
  .addSubcommand(
    sub("organisers", "Choose who may run leagues and campaigns, and make rulings").addRoleOption((o) =>
      o.setName("role").setDescription("Leave out for only those with Manage Server"),
    ),
  );

function answer(call: CommandCall) {
  const { options } = call.interaction;
  const subcommand = options.getSubcommand();
  const channel = options.getChannel("channel")?.id;
  if (subcommand === "channel") return chooseChannel(call, channel ?? null);
  if (subcommand === "organisers") return chooseOrganisers(call, options.getRole("role")?.id ?? null);
  return subcommand === "permissions" ? permissionCheck(call, channel) : serverStatus(call);
}

export const admin: Command = {
  definition,
  async run(call) {
    // A server can show any command to anyone, whatever its default.
    if (!isManager(call)) throw new Refusal("/admin is for those with Manage Server.");
    return { private: await answer(call) };
  },
};
