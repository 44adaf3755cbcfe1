import {
  type APIChannel,
  type APIThreadChannel,
  type APIUser,
  ChannelType,
  RESTJSONErrorCodes as Fault,
  PermissionsBitField,
  Routes,
} from "discord.js";
import { type Game, titleOf } from "../matches/game.ts";
import { teamSchema } from "../matches/news.ts";
import type { Errand } from "../matches/outbox.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { askForTeamThread } from "../matches/seats.ts";
import { isAlias } from "../matches/tombstones.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { clipped } from "../tabletop/words.ts";
import type { Controls } from "./call.ts";
import type { Send } from "./courier.ts";
import { buttons, note } from "./message.ts";
import { isFault } from "./obstacles.ts";
import { lackingIn } from "./permissions.ts";
import { takeTurnButton } from "./phrases.ts";
import type { Skald } from "./skald.ts";
import { bold, small } from "./text.ts";
import { auto_archive_duration, unarchive } from "./threads.ts";
import { gameAt } from "./which-game.ts";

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
    const lines = [`${bold(name)}, plan here.`, small("The server's moderators can read private threads.")];
    await send(thread, note(lines, buttons(takeTurnButton(game))));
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

export const teamControls: Controls = {
  async team(tap, id) {
    const game = await gameAt(tap, id);
    if (tap.interaction.guild?.channels.cache.get(game.channel)?.type === ChannelType.GuildAnnouncement) {
      throw new Refusal("This game is in an announcement channel, where Discord allows no private threads.");
    }
    if (lackingIn(tap, game.channel, new PermissionsBitField("CreatePrivateThreads"))?.length) {
      throw new Refusal("A moderator must first give Skald Create Private Threads in this game's channel.");
    }
    await tap.skald.games.change(game, (edit) => askForTeamThread(edit, tap.player.id));
    return { private: note([`Your team's private thread will appear in <#${game.channel}>.`]) };
  },
};
