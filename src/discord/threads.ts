import {
  type APIChannel,
  type APIThreadChannel,
  type APIUser,
  ChannelType,
  RESTJSONErrorCodes as Fault,
  Routes,
  ThreadAutoArchiveDuration,
} from "discord.js";
import { type Game, titleOf } from "../matches/game.ts";
import { teamSchema } from "../matches/news.ts";
import type { Errand } from "../matches/outbox.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { isAlias } from "../matches/tombstones.ts";
import { clipped } from "../tabletop/words.ts";
import type { Send } from "./courier.ts";
import { note } from "./message.ts";
import { isFault, OBJECTIONS, obstacleOf } from "./obstacles.ts";
import { announcement } from "./posts/opening.ts";
import type { Skald } from "./skald.ts";
import { bold, small } from "./text.ts";

const auto_archive_duration = ThreadAutoArchiveDuration.OneWeek;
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
      // The next post deals with a thread that is gone or out of reach.
      if (!obstacleOf(error)) throw error;
    }
  }
}

async function isStillThere(skald: Skald, thread: string): Promise<boolean> {
  try {
    await unarchive(skald, thread);
    return true;
  } catch (error) {
    if (isFault(error, Fault.UnknownChannel)) return false;
    throw error;
  }
}

/** Takes up one that was made just before a fault or a crash. Nobody is added to a thread until it is saved. */
async function startTeamThread({ rest, games }: Skald, game: Game, title: string): Promise<string> {
  const body = { name: clipped(title, 100), type: ChannelType.PrivateThread, invitable: false, auto_archive_duration };
  const { threads } = (await rest.get(Routes.guildActiveThreads(game.server))) as { threads: APIThreadChannel[] };
  const { id: skaldId } = (await rest.get(Routes.user())) as APIUser;
  for (const { id, name, type, parent_id, owner_id } of threads) {
    const fits = name === body.name && type === body.type && parent_id === game.channel && owner_id === skaldId;
    if (fits && !(await games.inThread(game.server, id))) return id;
  }
  return ((await rest.post(Routes.threads(game.channel), { body })) as APIChannel).id;
}

/** Makes a side's private thread if need be, and leaves just its present players in it. */
export async function gatherTeam(skald: Skald, { server, data }: Errand, send: Send): Promise<void> {
  const { game: id, side } = teamSchema.parse(data);
  const game = await skald.games.get({ server, id });
  const seat = game.seats[side];
  const name = refereeFor(game.scenario).sides[side];
  let thread = seat.teamThread;
  if (!thread || !(await isStillThere(skald, thread))) {
    thread = await startTeamThread(skald, game, `${name} only: ${titleOf(game)}`);
    const lines = [`${bold(name)}: plan here. /hand and /order work as they do in the game's thread.`];
    await send(thread, note([...lines, small("The server's moderators can read private threads.")]));
    await skald.games.change(game, (edit) => Object.assign(edit.game.seats[side], { teamThread: thread }));
  }
  for (const player of Object.keys(seat.looked).filter((each) => !isAlias(each))) {
    const route = Routes.threadMembers(thread, player);
    const seated = seat.players.some((each) => each.id === player);
    await (seated ? skald.rest.put(route) : skald.rest.delete(route)).catch((error) => {
      if (!isFault(error, Fault.UnknownMember)) throw error;
    });
  }
}
