import { ChannelType } from "discord.js";
import { Refusal } from "../tabletop/refusal.ts";
import { listed } from "../tabletop/words.ts";
import type { Answerable, Call } from "./call.ts";
import { channelOf, lackingIn } from "./permissions.ts";

/** The channel in which a game asked for here would have its thread. */
export function homeChannel(call: Call<Answerable>): string {
  const { skald, server, interaction } = call;
  const chosen = skald.servers.of(server).channel;
  if (chosen && lackingIn(call, chosen)) {
    requirePermissions(call, chosen, "the games channel");
    return chosen;
  }
  const here = interaction.channel;
  const home = here?.isThread() ? here.parent : here;
  if (home && home.type !== ChannelType.GuildText && home.type !== ChannelType.GuildAnnouncement) {
    throw new Refusal("A game needs a thread of its own, so start it in an ordinary text channel.");
  }
  requirePermissions(call, channelOf(call), "this channel");
  return channelOf(call);
}

function requirePermissions(call: Call, channel: string, name: string): void {
  const lacking = listed(lackingIn(call, channel) ?? []);
  if (lacking) throw new Refusal(`Skald cannot run a game here until a moderator gives it ${lacking} in ${name}.`);
}
