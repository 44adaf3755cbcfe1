import type { LeagueEdit } from "../../leagues/edit.ts";
import { join, requireEntrant, withdraw } from "../../leagues/entries.ts";
import { type League, newLeague, type Terms, titleOf } from "../../leagues/league.ts";
import { shorten } from "../../leagues/schedule.ts";
import { cancel, requireUnfinished, startNow } from "../../leagues/season.ts";
import type { Answerable, Call, CommandCall, Controls, Reply, Sent } from "../call.ts";
import { homeChannel } from "../home-channel.ts";
import { idOf } from "../ids.ts";
import { button, buttons, customId, note } from "../message.ts";
import { askForZone } from "../settings.ts";
import { bold, mention } from "../text.ts";
import { redrawCard, signUpCard } from "./sign-up-card.ts";
import { parseStart } from "./start-date.ts";
import { termsGiven } from "./terms.ts";
import { leagueAt, requireOrganiser } from "./which-league.ts";

async function open(call: Call<Answerable>, terms: Terms, startsAt: number | null): Promise<Reply> {
  const { skald, server, player, interaction } = call;
  const identity = { server, id: idOf(call), nonce: interaction.id, organiser: player.id };
  const createdAt = skald.clock.now();
  const league = await skald.leagues.add(
    newLeague({ ...identity, channel: homeChannel(call), terms, startsAt, createdAt }),
  );
  const after = async ({ message }: Sent) => {
    const card = message ? { channel: call.channel, message } : null;
    await skald.leagues.change(league, (edit) => Object.assign(edit.league, { card }));
  };
  return { public: signUpCard(league, createdAt), after };
}

export async function createLeague(call: CommandCall): Promise<Reply> {
  const { skald, player, interaction } = call;
  await requireOrganiser(call, "create a league");
  const start = interaction.options.getString("start");
  const { zone } = await skald.games.world.preferences(player.id);
  return open(call, await termsGiven(call), start ? parseStart(start, zone ?? "UTC", skald.clock.now()) : null);
}

/** On the sign-up card, the card itself shows what has changed. Anywhere else the caller is told, and it follows. */
async function amend(
  call: Call<Answerable>,
  key: League,
  work: (edit: LeagueEdit) => void,
  words: string,
): Promise<Reply> {
  const { skald, interaction } = call;
  const league = await skald.leagues.change(key, work);
  if (interaction.isButton() && interaction.message.id === league.card?.message) {
    return { update: signUpCard(league, skald.clock.now()) };
  }
  // Nobody is kept waiting for the card, which may be behind a rate limit.
  void skald.activity.run("redraw a league's card", () => redrawCard(skald, league));
  return { replace: note([words]) };
}

export async function joinLeague(call: Call<Answerable>, league: League): Promise<Reply> {
  const when = league.stage === "running" ? "You play from the next round" : "Skald will call you when it starts";
  const words = `You are in ${bold(titleOf(league))}. ${when}.`;
  const reply = await amend(call, league, (edit) => join(edit, call.player, call.interaction.user.username), words);
  return { ...reply, after: (sent) => askForZone(call, sent) };
}

/** Once the season has begun it costs games, so it asks first. */
export async function leaveLeague(
  call: Call<Answerable>,
  league: League,
  player = call.player.id,
  sure = false,
): Promise<Reply> {
  const own = player === call.player.id;
  const [subject, title] = [own ? "You are" : "That person is", bold(titleOf(league))];
  if (!own) await requireOrganiser(call, "remove someone else");
  requireEntrant(league, player, subject);
  if (league.stage === "running" && !sure) {
    const question = own ? `Leave ${title}? You forfeit` : `Remove ${mention(player)} from ${title}? They forfeit`;
    const confirm = button("Confirm", customId("league-leave", league.id, player), "Danger");
    return { private: note([`${question} any unfinished games.`], buttons(confirm)) };
  }
  const work = (edit: LeagueEdit) =>
    withdraw(edit, requireEntrant(edit.league, player, subject), own ? "left" : "removed");
  return amend(call, league, work, `${own ? "You have left" : `${mention(player)} is out of`} ${title}.`);
}

export async function startLeague(call: Call<Answerable>, league: League): Promise<Reply> {
  await requireOrganiser(call, "start a league");
  return amend(call, league, startNow, `${bold(titleOf(league))} has started. Its games open in <#${league.channel}>.`);
}

export async function cancelLeague(call: Call<Answerable>, league: League, sure = false): Promise<Reply> {
  await requireOrganiser(call, "cancel a league");
  requireUnfinished(league);
  if (sure) return amend(call, league, cancel, `${bold(titleOf(league))} is cancelled.`);
  const question = `Cancel ${bold(titleOf(league))}? Its unfinished games are voided. This cannot be taken back.`;
  return { private: note([question], buttons(button("Confirm", customId("league-cancel", league.id), "Danger"))) };
}

export const entryControls: Controls = {
  "league-join": async (tap, id) => joinLeague(tap, await leagueAt(tap, id)),
  "league-leave": async (tap, id, player) => leaveLeague(tap, await leagueAt(tap, id), player, !!player),
  "league-start": async (tap, id) => startLeague(tap, await leagueAt(tap, id)),
  "league-cancel": async (tap, id) => cancelLeague(tap, await leagueAt(tap, id), true),
  async "league-shorten"(tap, id, key) {
    await requireOrganiser(tap, "change a league");
    return amend(tap, await leagueAt(tap, id), ({ league }) => shorten(league, key), "The season is shortened.");
  },
  async "league-again"(tap, id) {
    await requireOrganiser(tap, "open the next season");
    return open(tap, (await leagueAt(tap, id)).terms, null);
  },
};
