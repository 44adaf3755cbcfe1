import {
  type APIChannel,
  type APIThreadChannel,
  RESTJSONErrorCodes as Fault,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { type Game, titleOf } from "../matches/game.ts";
import { clipped } from "../tabletop/words.ts";
import type { Send } from "./courier.ts";
import { isFault, OBJECTIONS, obstacleOf } from "./obstacles.ts";
import { announcement } from "./posts/opening.ts";
import type { Skald } from "./skald.ts";

export const auto_archive_duration = ThreadAutoArchiveDuration.OneWeek;
const BLAND_TITLE = "A game of Skald";

/** A thread has the id of the message that it starts from, so starting it twice does no harm. */
async function startThread(skald: Skald, channel: string, anchor: string, title: string): Promise<string> {
  const body = { name: clipped(title, 100), auto_archive_duration };
  try {
    return ((await skald.rest.post(Routes.threads(channel, anchor), { body })) as APIChannel).id;
  } catch (error) {
    if (isFault(error, Fault.ThreadAlreadyCreatedForMessage)) return anchor;
    // The title holds the players' own names.
    if (title === BLAND_TITLE || !isFault(error, ...OBJECTIONS)) throw error;
    return startThread(skald, channel, anchor, BLAND_TITLE);
  }
}

/** A game whose channel has been deleted moves to the server's games channel. */
async function announce(skald: Skald, game: Game, send: Send) {
  const { channel } = game;
  try {
    return { channel, anchor: await send(channel, announcement(game), "announcement") };
  } catch (error) {
    const chosen = skald.servers.of(game.server).channel;
    if (!chosen || chosen === channel || !isFault(error, Fault.UnknownChannel)) throw error;
    return { channel: chosen, anchor: await send(chosen, announcement(game), "announcement") };
  }
}

async function openThread(skald: Skald, game: Game, send: Send): Promise<string> {
  const { channel, anchor } = game.anchor ? { ...game, anchor: game.anchor } : await announce(skald, game, send);
  const thread = await startThread(skald, channel, anchor, titleOf(game));
  await skald.games.change(game, (edit) => Object.assign(edit.game, { channel, anchor, thread }));
  return thread;
}

/** Runs `post` in the game's thread, which is made if there is none, and made again if it has been deleted. */
export async function inThread(skald: Skald, game: Game, send: Send, post: (thread: string) => Promise<unknown>) {
  try {
    await post(game.thread ?? (await openThread(skald, game, send)));
  } catch (error) {
    if (!game.anchor || !isFault(error, Fault.UnknownChannel, Fault.UnknownMessage)) throw error;
    const homeless = await skald.games.change(game, (edit) => Object.assign(edit.game, { anchor: null, thread: null }));
    await post(await openThread(skald, homeless.game, send));
  }
}

export async function unarchive({ rest }: Skald, thread: string): Promise<void> {
  await rest.patch(Routes.channel(thread), { body: { archived: false } });
}

/** Buttons in an archived thread may not reach Skald. A locked one was closed by a moderator, and is left alone. */
export async function reopenIfLive(skald: Skald, { id, guild_id, thread_metadata }: APIThreadChannel): Promise<void> {
  if (!guild_id || !thread_metadata?.archived || thread_metadata.locked) return;
  if (skald.games.live.on(guild_id).some(({ thread }) => thread === id)) await unarchive(skald, id);
}

/** Reopens the threads that were archived while Skald was away. */
export async function reopenMissing(skald: Skald, server: string, active: readonly { id: string }[]): Promise<void> {
  const open = new Set(active.map(({ id }) => id));
  for (const { thread } of skald.games.live.on(server)) {
    if (skald.activity.stopping) return;
    if (!thread || open.has(thread)) continue;
    try {
      await reopenIfLive(skald, (await skald.rest.get(Routes.channel(thread))) as APIThreadChannel);
    } catch (error) {
      // The next post deals with a thread that is gone or out of reach.
      if (!obstacleOf(error)) throw error;
    }
  }
}
