import { labelsOf, startClub } from "../support/bot.ts";

/** A club with the steps of a campaign, all taken through Discord. */
export async function campaignClub(options = {}) {
  const club = await startClub(options);
  const { chat, ann, bob } = club;
  const ask = (player, name, entries = {}) => player.command(chat.channel, `campaign ${name}`, entries);
  const more = {
    ask,
    /** The recruiting post. */
    async propose(player, terms = {}) {
      await ask(player, "new", { campaign: "raiding-season", ...terms });
      await club.idle();
      return chat.posts(chat.channel).at(-1);
    },
    async stored() {
      const { campaigns } = club.bot.skald;
      const [{ id }] = await campaigns.on(chat.guild.id);
      return campaigns.get({ server: chat.guild.id, id });
    },
    /** Ann takes the first side and Bob the second. */
    async begin(terms = {}) {
      await ask(ann, "new", { campaign: "raiding-season", ...terms });
      if (terms.opponent !== chat.bot) await ask(bob, "join");
      await club.idle();
    },
    /** The games going on, in the order of their tables. */
    async battles(seated = [ann, bob]) {
      await club.idle();
      const live = club.bot.skald.games.live.on(chat.guild.id).sort((a, b) => a.id.localeCompare(b.id));
      return live.map(({ thread }) => club.gameIn({ id: thread }, seated));
    },
    async resign(player, battle = undefined) {
      const { thread } = battle ?? (await more.battles())[0];
      await player.click(await player.command(thread, "game resign"), "Confirm");
      await club.idle();
    },
    /** Takes the suggested spending, if there is any to take. */
    async done(...players) {
      for (const player of players) {
        let panel = await ask(player, "spend");
        while (labelsOf(panel).includes("Done")) panel = await player.click(panel, "Done");
      }
      await club.idle();
    },
  };
  return Object.assign(club, more);
}
