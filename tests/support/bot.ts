import { pino } from "pino";
import { expect, onTestFinished } from "vitest";
import { startBot } from "../../src/cli/start-bot.ts";
import { HOUR } from "../../src/matches/time.ts";
import { manualClock } from "./bot-clock.ts";
import { takeTurn } from "./bot-taps.ts";
import { labelsOf, startChat } from "./chat.ts";
import { freshDatabase } from "./database.ts";

export * from "./bot-taps.ts";
export * from "./chat-reading.ts";

/**
 * The real bot at a stand-in for Discord, with Ann and Bob and a clock that stands still. It is cleared away after
 * the test, which fails if Discord refused anything or the bot logged an error, unless the test has emptied
 * `chat.refused` and `errors`.
 */
export async function startClub({
  start = "2027-01-11T12:00Z",
  database = "sqlite",
  url = "",
  encryptionKey = undefined,
  onLost = undefined,
  ...chatOptions
} = {}) {
  const clock = manualClock(start);
  const databaseUrl = url || (await freshDatabase(database));
  // A busy machine must not fail a test. The benchmarks hold Skald to Discord's 3 seconds.
  const chat = await startChat({ now: clock.now, acknowledgeWithinMs: 20_000, ...chatOptions });
  const errors: string[] = [];
  const log = pino({ level: "error" }, { write: (line) => errors.push(line) });
  const boot = () =>
    startBot({
      token: chat.token,
      apiUrl: chat.apiUrl,
      databaseUrl,
      encryptionKey,
      onLost,
      clock,
      log,
      pulse: 6 * HOUR,
    });
  const players = { ann: chat.player("Ann"), bob: chat.player("Bob") };

  const club = {
    chat,
    clock,
    errors,
    databaseUrl,
    ...players,
    bot: await boot(),
    idle: () => club.bot.idle(),

    async waitUntil(time: number | string) {
      await club.idle();
      await clock.advanceTo(new Date(time).getTime(), club.idle);
    },
    wait: (duration: number) => club.waitUntil(clock.now() + duration),

    async restart(downtime = 0) {
      await club.bot.stop();
      await clock.advanceTo(clock.now() + downtime);
      club.bot = await boot();
      await club.idle();
    },

    /** `first` challenges `second`, who may be `chat.bot`, and plays the first side. */
    async newGame(options = {}, first = players.ann, second: { id: string } = players.bob) {
      const terms = { scenario: "viking-raid-quick", opponent: second, ...options };
      const challenge = await first.command(chat.channel, "game new", terms).then(chat.publicAnswer);
      if (second !== chat.bot) await (second as typeof first).click(challenge, "Accept");
      await club.idle();
      return club.gameIn(await chat.threadOf(challenge), [first, second]);
    },

    gameIn(thread, seated) {
      const game = {
        thread,
        stored: () => club.bot.skald.games.inThread(chat.guild.id, thread.id),
        posts: () => chat.posts(thread),
        lastPost: () => game.posts().findLast((post) => labelsOf(post).includes("Board")),
        /** Whoever the thread last called. */
        async toPlay() {
          const { seats, toAct } = await game.stored();
          return seated.find(({ id }) => id === seats[toAct].players[seats[toAct].captain].id);
        },
        /** Plays turns by taps, and gives how many interactions each took. */
        async play(turns = Infinity) {
          const taps = [];
          while (taps.length < turns && labelsOf(game.lastPost()).includes("Take turn")) {
            taps.push(await takeTurn(await game.toPlay(), game.lastPost()));
            await club.idle();
          }
          return taps;
        },
        /** Plays until the sides have deployed and it is this player's turn. */
        async playTo(player) {
          while ((await game.stored()).state.turn === 0 || (await game.toPlay()) !== player) await game.play(1);
        },
      };
      return game;
    },
  };
  onTestFinished(async () => {
    await club.bot.stop();
    await chat.close();
    expect(errors).toEqual([]);
    expect(chat.refused).toEqual([]);
  });
  return club;
}
