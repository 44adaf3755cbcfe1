import { looseAttachments, picturesIn } from "../../src/practice/shared/components.ts";
import type { Guild, Message, Thread } from "../../src/practice/stand-in/model.ts";
import type { Permission } from "../../src/practice/stand-in/permissions.ts";
import { type StandInOptions, startStandIn } from "../../src/practice/stand-in/stand-in.ts";
import { changeThread } from "../../src/practice/stand-in/threads.ts";
import { playerAt } from "./chat-player.ts";
import { until } from "./chat-waiting.ts";

export * from "./chat-reading.ts";

/** A stand-in for Discord with one server and one channel. The bot logs in with `token` at `apiUrl`, or with `env`. */
export async function startChat(options: StandInOptions & { botPermissions?: Permission[] } = {}) {
  const discord = await startStandIn(options);
  const { world, community, gateway, rest, apiUrl } = discord;
  const guild = community.addGuild("Club", options);
  const channel = community.addChannel(guild, "general");

  const filesOf = (message: Message) =>
    message.attachments.map(({ id, url, filename, description }) => {
      return { url, name: filename, alt: description, data: world.files.get(id) };
    });

  return {
    ...discord,
    guild,
    channel,
    bot: world.bot,
    token: gateway.token,
    env: { DISCORD_TOKEN: gateway.token, DISCORD_API_URL: apiUrl },
    served: rest.served,
    refused: rest.refused,
    faults: rest.faults,
    until: <T>(look: () => T, what?: string) => until(discord, look, what),

    /** A new user who is a member of the server, or of another one. */
    player(
      name: string,
      member: { guild?: Guild; permissions?: Permission[]; roles?: { id: string }[]; nick?: string } = {},
    ) {
      const { guild: home = guild, permissions, roles = [], nick } = member;
      const user = community.addUser(name);
      const own = permissions ? [community.addRole(home, `${name}'s role`, permissions)] : [];
      community.join(home, user, { nick, roles: [...roles, ...own].map(({ id }) => id) });
      return playerAt(discord, user);
    },

    /** Waits until a bot in another process has connected its shards and registered its commands. */
    ready: (shards = 1) =>
      until(discord, () => gateway.connected.length >= shards && world.commands.length > 0, "the bot"),
    threads: (home = guild) => world.threadsOf(home.id),
    /** A public answer that was slow comes below a private placeholder. */
    publicAnswer: (answer: Message) =>
      until(discord, () =>
        world.history(answer.channelId).find((it) => !it.onlyFor && it.answers?.id === answer.answers?.id),
      ),
    /** The thread started from a message, waiting for it if need be. */
    threadOf: (message: Message) => until(discord, () => world.channels.get(message.id) as Thread, "a thread"),
    /** What a moderator does: archive, lock, or the reverse. */
    moderate: (thread: Thread, changes: { archived?: boolean; locked?: boolean }) =>
      changeThread(world, thread, changes),
    /** The messages in a channel that everyone there sees. */
    posts: ({ id }: { id: string }) => world.history(id).filter(({ onlyFor }) => !onlyFor),
    filesOf,

    /** The pictures that a message really shows, with their alt text and, until an edit drops them, their bytes. */
    imagesOf(message: Message) {
      const loose = looseAttachments(message).filter(({ content_type }) => content_type.startsWith("image/"));
      const shown = [...picturesIn(message), ...loose.map((media) => ({ media, description: undefined }))];
      return shown.map(({ media, description }) => {
        const file = filesOf(message).find(({ url }) => url === media.url);
        return { ...file, alt: description ?? file?.alt };
      });
    },
  };
}
