import { PermissionFlagsBits, PermissionsBitField, roleMention } from "discord.js";
import { groupBy } from "es-toolkit";
import { Refusal } from "../tabletop/refusal.ts";
import { clipped, counted, listed } from "../tabletop/words.ts";
import type { Call } from "./call.ts";
import { invitationLink } from "./invitation.ts";
import { type Message, note } from "./message.ts";
import { remedyFor } from "./parked.ts";
import { channelOf, lackingIn } from "./permissions.ts";
import { bold, plain, small, timestamp } from "./text.ts";

const EXTRAS = [
  [PermissionFlagsBits.CreatePrivateThreads, "teams get no private threads"],
  [PermissionFlagsBits.ManageThreads, "a locked thread holds up its game"],
] as const;

const MOST_NAMED = 5;

function permissionLines(call: Call, channel: string): string[] {
  const lacking = lackingIn(call, channel);
  if (!lacking) return ["❌ The games channel has been deleted. /admin channel chooses another."];
  const extras = EXTRAS.flatMap(([permission, cost]) =>
    (lackingIn(call, channel, new PermissionsBitField(permission)) ?? []).map((it) => small(`Without ${it}, ${cost}.`)),
  );
  const verdict =
    lacking.length > 0
      ? `❌ Skald needs ${listed(lacking)} in <#${channel}>. Add it under Edit Channel, Permissions.`
      : `✅ Skald has what a game needs in <#${channel}>.`;
  return [verdict, ...extras];
}

function gamesChannel(call: Call): string {
  return call.skald.servers.of(call.server).channel ?? channelOf(call);
}

export function permissionCheck(call: Call, channel = gamesChannel(call)): Message {
  const link = invitationLink(call.interaction.applicationId);
  return note([...permissionLines(call, channel), small(`[Inviting Skald again](${link}) resets its own role.`)]);
}

function parkedLines(call: Call): string[] {
  const { skald, server } = call;
  const titles = new Map(skald.games.live.on(server).map(({ id, title }) => [id, title]));
  const byRemedy = groupBy(skald.courier.parkedOn(server), ({ obstacle }) => remedyFor(call, obstacle));
  return Object.entries(byRemedy).flatMap(([remedy, parked]) => {
    const games = parked.flatMap(({ queue }) => titles.get(queue) ?? []).slice(0, MOST_NAMED);
    const since = Math.min(...parked.map((each) => each.since));
    return [
      `❌ Posts are parked in ${counted(parked.length, "place")}, since ${timestamp(since, "f")}. ${remedy}`,
      ...games.map((title) => `- ${plain(clipped(title, 100))}`),
    ];
  });
}

export function serverStatus(call: Call): Message {
  const { skald, server } = call;
  const { channel, organiserRole } = skald.servers.of(server);
  const parked = parkedLines(call);
  skald.courier.retrySoon(server);
  return note([
    "### Skald on this server",
    `${bold("Games going on:")} ${skald.games.live.on(server).length}`,
    `${bold("Games channel:")} ${channel ? `<#${channel}>` : "wherever a game is asked for"}`,
    `${bold("Organisers:")} anyone with Manage Server${organiserRole ? ` or ${roleMention(organiserRole)}` : ""}`,
    skald.store.isWorking() ? "✅ Storage is working." : "❌ Skald cannot save. Ask its host to look at the log.",
    ...(parked.length > 0 ? parked : ["✅ No post is parked."]),
    ...permissionLines(call, gamesChannel(call)),
  ]);
}

export async function chooseChannel(call: Call, channel: string | null): Promise<Message> {
  const { skald, server } = call;
  const lacking = channel ? (lackingIn(call, channel) ?? ["View Channel"]) : [];
  if (lacking.length > 0) throw new Refusal(`Give Skald ${listed(lacking)} in that channel first.`);
  await skald.servers.change(server, { channel });
  skald.courier.retrySoon(server);
  return note([`New games will have their threads ${channel ? `in <#${channel}>` : "wherever they are asked for"}.`]);
}

export async function chooseOrganisers({ skald, server, interaction }: Call, role: string | null): Promise<Message> {
  // The role with the server's own id is @everyone.
  if (role === server) throw new Refusal("That would let any player rule on games. Choose a narrower role.");
  await skald.servers.change(server, { organiserRole: role });
  const unheard = role && interaction.guild?.roles.cache.get(role)?.mentionable === false;
  return note([
    `Organisers are now those with Manage Server${role ? ` or ${roleMention(role)}` : ""}.`,
    ...(unheard
      ? [small("For disputes to notify that role, allow anyone to @mention it in the role's settings.")]
      : []),
  ]);
}
