import { HOUR } from "../matches/time.ts";
import { clipped, listed } from "../tabletop/words.ts";
import type { Call, Sent } from "./call.ts";
import type { Obstacle } from "./obstacles.ts";
import { channelOf, lackingIn } from "./permissions.ts";
import { bold, plain } from "./text.ts";

/** What somebody must do for the posts to go out, as Markdown. */
export function remedyFor(call: Call, { kind, channel = "", reason }: Obstacle): string {
  switch (kind) {
    case "permissions": {
      const home = channelOf(call, channel);
      const lacking = listed(lackingIn(call, home) ?? []);
      return `A moderator must give Skald ${lacking || "the permissions that /admin permissions lists"} in <#${home}>.`;
    }
    case "locked":
      return `A moderator must unlock <#${channel}>, or give Skald Manage Threads.`;
    case "deleted":
      return "Its channel has been deleted. A server manager must choose another with /admin channel.";
    case "crowded":
      return "This server has as many open threads as Discord allows. A moderator must close some.";
    case "other":
      return plain(clipped(reason, 200));
  }
}

/** Tells a player, at most once an hour, what is holding up the posts of a game of theirs. */
export async function warnOfParkedPosts(call: Call, followUp: Sent["followUp"]): Promise<void> {
  const { skald, server, player } = call;
  for (const { id, title } of skald.games.live.of(player.id, server)) {
    const parked = await skald.courier.parkedAt({ server, queue: id });
    const now = skald.clock.now();
    if (!parked || now < (parked.warned.get(player.id) ?? 0) + HOUR) continue;
    parked.warned.set(player.id, now);
    const trouble = `Skald cannot post in ${bold(clipped(title, 100))}. ${remedyFor(call, parked.obstacle)}`;
    return followUp({ content: `⚠️ ${trouble} Nothing is lost: the clock is stopped, and /hand still works.` });
  }
}
