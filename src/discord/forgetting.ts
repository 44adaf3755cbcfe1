import { Routes } from "discord.js";
import { forgetInCampaigns } from "../campaigns/forgetting.ts";
import { addToCareers, forgetCareer } from "../matches/careers.ts";
import { type Game, type GameKey, type Player, sideOf } from "../matches/game.ts";
import { Locks } from "../matches/locks.ts";
import { removalOfPreferences } from "../matches/preferences.ts";
import { forgetSeat } from "../matches/seats.ts";
import { applyTombstones, makeTombstone, type Tombstone } from "../matches/tombstones.ts";
import { isUnreadable } from "../store/errors.ts";
import type { Controls } from "./call.ts";
import { button, buttons, customId, type Message, note } from "./message.ts";
import type { Skald } from "./skald.ts";
import { small } from "./text.ts";

/** Each puts the alias in the player's place in its own records on this process's servers, and may be run twice. */
const FORGETTERS: ((skald: Skald, player: string, alias: Player) => Promise<void>)[] = [
  (skald, player) => skald.challenges.forget(player, skald.isOurs),
  (skald, player, alias) => skald.leagues.forget(player, alias, skald.isOurs),
  (skald, player, alias) => forgetInCampaigns(skald.campaigns, skald.isOurs, player, alias),
];

const applying = new Locks();

async function leaveTeamThread({ rest, activity }: Skald, game: Game, player: string): Promise<void> {
  const side = sideOf(game, player);
  const thread = side !== undefined && !game.result && game.seats[side].teamThread;
  if (thread) await activity.run("leave a team thread", () => rest.delete(Routes.threadMembers(thread, player)));
}

async function forgetInGame(skald: Skald, key: GameKey, { player, alias }: Tombstone): Promise<void> {
  const { store, games, courier } = skald;
  await leaveTeamThread(skald, await games.get(key), player);
  const { game } = await games.change(key, (edit) => forgetSeat(edit, player, alias));
  // A result that was being filed under the old name must land before it is overwritten.
  await courier.flush({ server: game.server, queue: `${game.id}.game-result` });
  await addToCareers(store, games, game);
  await forgetCareer(store, game, player);
  await games.unlist(player, key);
}

async function forget(skald: Skald, tombstone: Tombstone): Promise<void> {
  const forgetElsewhere = async () => {
    for (const forgetter of FORGETTERS) await forgetter(skald, tombstone.player, tombstone.alias).catch(passOver);
  };
  // A damaged record must not keep them in all the others.
  const passOver = (error: unknown) => {
    if (!isUnreadable(error)) throw error;
    skald.activity.report("forget a player", error);
  };
  await forgetElsewhere();
  for (const key of await skald.games.joinedBy(tombstone.player, tombstone.at)) {
    if (skald.isOurs(key.server)) await forgetInGame(skald, key, tombstone).catch(passOver);
  }
  // A game that their leaving ended may have been rated under their id meanwhile.
  await forgetElsewhere();
}

/** Forgets, on this process's servers, everyone who has asked on any shard. */
export function forgetThoseWhoAsked(skald: Skald): Promise<void> {
  const { store, shards } = skald;
  return applying.run(`${store.place} ${shards.ids}`, () => applyTombstones(store, shards, (it) => forget(skald, it)));
}

export function askToForget(): Message {
  const lines = [
    "### Forget you, on every server?",
    "- You resign your games, and leave your teams, leagues and campaigns.",
    "- Your settings, statistics and ratings are erased.",
    "- In past games you become “Forgotten player”.",
    small("This cannot be taken back. What has been posted on Discord stays until a moderator deletes it."),
  ];
  return note(lines, buttons(button("Confirm", customId("forget", "sure"), "Danger")));
}

export const forgettingControls: Controls = {
  async forget({ skald, player }, confirmed) {
    if (confirmed !== "sure") return { private: askToForget() };
    const { store, clock, activity } = skald;
    await store.commit([makeTombstone(player.id, clock.now()), ...removalOfPreferences(player.id)]);
    // Once the tombstone is saved, a failure only puts this off until the next pulse.
    await activity.run("forget a player", () => forgetThoseWhoAsked(skald));
    return { replace: note(["Skald is forgetting you, which takes up to a minute. You are welcome back any time."]) };
  },
};
