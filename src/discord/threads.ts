import {
  type APIChannel,
  type APIThreadChannel,
  ChannelType,
  DiscordAPIError,
  RESTJSONErrorCodes as Fault,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { type Game, titleOf } from "../matches/game.ts";
import { teamSchema } from "../matches/news.ts";
import type { Errand } from "../matches/outbox.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { clipped } from "../tabletop/words.ts";
import type { Send } from "./courier.ts";
import { note } from "./message.ts";
import { announcement } from "./posts/opening.ts";
import type { Skald } from "./skald.ts";
import { bold, small } from "./text.ts";

const auto_archive_duration = ThreadAutoArchiveDuration.OneWeek;

export function isFault(error: unknown, ...codes: Fault[]): boolean {
  return error instanceof DiscordAPIError && codes.includes(error.code as Fault);
}

/** A thread has the id of the message that it starts from, so starting it twice does no harm. */
async function startThread({ rest }: Skald, game: Game, anchor: string): Promise<string> {
  const body = { name: clipped(titleOf(game), 100), auto_archive_duration };
  try {
    return ((await rest.post(Routes.threads(game.channel, anchor), { body })) as APIChannel).id;
  } catch (error) {
    if (isFault(error, Fault.ThreadAlreadyCreatedForMessage)) return anchor;
    throw error;
  }
}

async function openThread(skald: Skald, game: Game, send: Send): Promise<string> {
  const anchor = game.anchor ?? (await send(game.channel, announcement(game), "announcement"));
  const thread = await startThread(skald, game, anchor);
  await skald.games.change(game, (edit) => Object.assign(edit.game, { anchor, thread }));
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

async function unarchive({ rest }: Skald, thread: string): Promise<void> {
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
      if (!isFault(error, Fault.UnknownChannel)) throw error;
    }
  }
}

/** Makes a side's private thread if need be, and leaves just its present players in it. */
export async function gatherTeam(skald: Skald, { server, data }: Errand, send: Send): Promise<void> {
  const { game: id, side } = teamSchema.parse(data);
  const game = await skald.games.get({ server, id });
  const seat = game.seats[side];
  const name = refereeFor(game.scenario).sides[side];
  let thread = seat.teamThread;
  if (thread) await unarchive(skald, thread);
  else {
    const title = clipped(`${name} only: ${titleOf(game)}`, 100);
    const body = { name: title, type: ChannelType.PrivateThread, invitable: false, auto_archive_duration };
    thread = ((await skald.rest.post(Routes.threads(game.channel), { body })) as APIChannel).id;
    await skald.games.change(game, (edit) => Object.assign(edit.game.seats[side], { teamThread: thread }));
    const lines = [`${bold(name)}: plan here. /hand and /order work as they do in the game's thread.`];
    await send(thread, note([...lines, small("The server's moderators can read private threads.")]));
  }
  for (const player of Object.keys(seat.looked)) {
    const route = Routes.threadMembers(thread, player);
    const seated = seat.players.some((each) => each.id === player);
    await (seated ? skald.rest.put(route) : skald.rest.delete(route)).catch((error) => {
      if (!isFault(error, Fault.UnknownMember)) throw error;
    });
  }
}
