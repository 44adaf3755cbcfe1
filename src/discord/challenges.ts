import type { Challenge } from "../matches/challenges.ts";
import { type Game, isComputer, type Player, sideOf } from "../matches/game.ts";
import { refereeFor } from "../matches/scenarios.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { enemyOf } from "../tabletop/sides.ts";
import { listed } from "../tabletop/words.ts";
import { alertIfPinging } from "./alerts.ts";
import type { Answerable, Call, Controls, Reply, Sent } from "./call.ts";
import { rematchIdOf } from "./ids.ts";
import { button, buttons, customId, type Message, note } from "./message.ts";
import { computerAt, paceLine } from "./phrases.ts";
import { announcement } from "./posts/opening.ts";
import { pinging } from "./posts/pinging.ts";
import { askForZone } from "./settings.ts";
import { bold, mention, plain } from "./text.ts";
import { gameAt } from "./which-game.ts";

function challengePost({ id, scenario, pace, side, challengers, opponents, computer, rated }: Challenge): Message {
  const { sides } = refereeFor(scenario);
  const named = (players: Player[]) => listed(players.map((player) => mention(player.id)));
  const other = computer ? computerAt(computer) : named(opponents) || "anyone who accepts";
  return note(
    [
      `### ${plain(scenario.name)}`,
      plain(scenario.summary),
      `${bold(sides[side])}: ${named(challengers)}`,
      `${bold(sides[enemyOf(side)])}: ${other}`,
      paceLine(scenario, pace, !!computer) + (rated ? " Rated." : ""),
    ],
    buttons(
      !computer && button("Accept", customId("accept", id), "Success"),
      !computer && button(opponents.length > 0 ? "Decline" : "Withdraw", customId("dismiss", id)),
    ),
  );
}

/** Posts a challenge. The computer accepts at once. */
export async function challenge(call: Call<Answerable>, terms: Omit<Challenge, "server" | "expires">): Promise<Reply> {
  const { skald, server, channel, interaction } = call;
  const issued = await skald.challenges.issue({ ...terms, server });
  const after = async (sent: Sent) => {
    const anchor = (channel === issued.channel && sent.message) || null;
    if (issued.computer) await skald.challenges.accept(issued, null, interaction.id, anchor);
    if (issued.pace !== "no-clock") await askForZone(call, sent);
  };
  const opponents = issued.opponents.map(({ id }) => id);
  const calling = {
    headline: `${mention(call.player.id)} challenges you.`,
    ...(await pinging(skald, issued, opponents)),
  };
  return { public: alertIfPinging({ ...challengePost(issued), ...calling }), after };
}

/** The same terms with the sides swapped. If the other side has already asked for it, it starts. */
export async function rematch(call: Call<Answerable>, game: Game): Promise<Reply> {
  const { skald, server, player, interaction } = call;
  const side = sideOf(game, player.id);
  if (side === undefined) throw new Refusal("Only those who played this game can ask for a rematch.");
  if (!game.result) throw new Refusal("Finish this game first.");
  const key = { server, id: rematchIdOf(game.id) };
  if (await skald.games.find(key)) throw new Refusal("The rematch has already begun. /game list shows it.");
  const asked = await skald.challenges.find(key);
  if (asked) {
    await skald.challenges.accept(key, player, interaction.id, null);
    return { private: note([`The rematch is on. Its thread is in <#${asked.channel}>.`]) };
  }
  const enemy = game.seats[enemyOf(side)];
  return challenge(call, {
    id: key.id,
    channel: game.channel,
    scenario: game.scenario,
    pace: game.pace,
    rated: game.rated && game.seats.every(({ players }) => players.length === 1),
    side: enemyOf(side),
    challengers: game.seats[side].players,
    opponents: enemy.players,
    computer: isComputer(enemy) ? enemy.computer : null,
  });
}

export const challengeControls: Controls = {
  async accept(tap, id = "") {
    const { skald, server, channel, player, interaction } = tap;
    const home = (await skald.challenges.find({ server, id }))?.channel;
    const anchor = (home === channel && interaction.message?.id) || null;
    const game = await skald.challenges.accept({ server, id }, player, interaction.id, anchor);
    const accepted = note([`${mention(player.id)} accepted. The game's thread is in <#${game.channel}>.`]);
    return {
      update: { ...(anchor ? announcement(game) : accepted), overClassic: true },
      after: game.pace === "no-clock" ? undefined : (sent) => askForZone(tap, sent),
    };
  },

  async dismiss({ skald, server, player }, id = "") {
    const { scenario, challengers } = await skald.challenges.dismiss({ server, id }, player.id);
    const verb = challengers.some((each) => each.id === player.id) ? "withdrew" : "declined";
    const ended = note([`${mention(player.id)} ${verb} a challenge to ${bold(scenario.name)}.`]);
    return { update: { ...ended, overClassic: true } };
  },

  rematch: async (tap, id) => rematch(tap, await gameAt(tap, id)),
};
