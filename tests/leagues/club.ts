import { labelsOf, startClub, textOf } from "../support/bot.ts";

/** A club with an organiser, Olga, who does not play unless she joins. */
export async function leagueClub(names: string[], options = {}) {
  const club = await startClub(options);
  const { chat } = club;
  const olga = chat.player("Olga", { permissions: ["ManageGuild"] });
  const players = names.map((name) => chat.player(name));
  const league = (player, command, options = {}, channel = chat.channel) =>
    player.command(channel, `league ${command}`, options);

  /** Every game so far, read from the channel as a player would read it. */
  const games = () =>
    chat.posts(chat.channel).flatMap((post) => {
      const thread = chat.threads().find(({ id }) => id === post.id);
      const ids = [...textOf(post).matchAll(/<@(\d+)>/g)].map(([, id]) => id);
      if (!thread) return [];
      const seated = ids.map((id) => [...players, olga].find((player) => player.id === id));
      const summary = () => chat.posts(thread).find((each) => labelsOf(each).includes("Rematch"));
      const round = Number(/round (\d+)/.exec(textOf(post))?.[1]);
      return [{ ...club.gameIn(thread, seated), seated, round, summary }];
    });

  return Object.assign(club, {
    olga,
    players,
    league,
    games,
    liveGames: () => games().filter((game) => !game.summary()),
    said: (words: string) => chat.posts(chat.channel).filter((post) => textOf(post).includes(words)),

    async create(terms = {}) {
      const answer = await league(olga, "create", {
        name: "Winter Cup",
        scenario: "viking-raid-quick",
        format: "swiss",
        ...terms,
      });
      // On a busy machine the bot defers, and the card follows.
      return textOf(answer) === "Posted below." ? olga.sees(chat.channel, "Tie-breaks", { after: answer }) : answer;
    },

    async begin(terms = {}, entrants = players) {
      const card = await this.create(terms);
      for (const player of entrants) await league(player, "join");
      await league(olga, "start");
      await club.idle();
      return card;
    },

    async resign(game, loser) {
      await loser.click(await loser.command(game.thread, "game resign"), "Confirm");
    },

    /** Whoever is earlier in `players` wins every game that is going. */
    async playRound() {
      for (const game of this.liveGames())
        await this.resign(
          game,
          players.findLast((each) => game.seated.includes(each)),
        );
      await club.idle();
    },
  });
}

/** The players' ids down a table, with what stands after each. */
export const tableOf = (message) =>
  [...textOf(message).matchAll(/^\*\*\d+\*\* <@(\d+)> · (.*)$/gm)].map(([, id, rest]) => [
    id,
    rest.replaceAll("*", ""),
  ]);
