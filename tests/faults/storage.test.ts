import Libsql from "libsql";
import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/matches/time.ts";
import { overwrite, rowsOf } from "../store/fixtures.ts";
import { cable, ownServer } from "../store/postgres-faults.ts";
import { commit, startClub, textOf } from "../support/bot.ts";
import { askPostgres, DATABASES, freshDatabase } from "../support/database.ts";

const NOT_SAVED = /^⚠️ Skald could not save that, so nothing has changed/;

/** Ann presses Commit during a fault, and again once it is mended. Gives what she was told each time. */
async function commitTwice(options, fault) {
  const club = await startClub(options);
  const game = await club.newGame();
  const panel = await club.ann.command(game.thread, "hand");
  const mend = await fault(club);
  const told = [textOf(await commit(club.ann, panel))];
  await club.idle();
  await mend();
  await expect.poll(() => game.stored().then(() => club.bot.skald.outbox.owed()), { timeout: 20_000 }).toBeDefined();
  told.push(textOf(await commit(club.ann, panel)));
  await club.wait(MINUTE);
  expect(game.posts().filter((post) => textOf(post).includes("Record"))).toHaveLength(1);
  expect(await game.stored()).toMatchObject({ ply: 1, clock: { since: expect.any(Number) } });
  expect(club.errors.splice(0)).not.toEqual([]);
  return told;
}

test("a locked database refuses the turn, which can be committed afterwards", async () => {
  const told = await commitTwice({}, ({ bot }) => {
    const other = new Libsql(bot.skald.store.place);
    other.exec("BEGIN IMMEDIATE");
    return () => other.close();
  });
  expect(told).toEqual([expect.stringMatching(NOT_SAVED), expect.stringContaining("Committed")]);
});

describe.runIf(DATABASES.includes("postgres"))("PostgreSQL", () => {
  test("a restart refuses the turn, and Skald reconnects", async ({ skip }) => {
    skip(!process.env.TEST_POSTGRES_BIN);
    const server = await ownServer();
    const told = await commitTwice({ url: server.url }, () => server.stop("fast").then(() => server.start));
    expect(told).toEqual([expect.stringMatching(/^⚠️ Skald (cannot read|could not save)/), "✅ Committed."]);
  });

  test("a read-only database refuses the turn", async () => {
    const url = await freshDatabase("postgres");
    const name = new URL(url).pathname.slice(1);
    const setReadOnly = async (on) => {
      const ask = (sql) => askPostgres(process.env.TEST_POSTGRES_URL, sql);
      await ask(`ALTER DATABASE ${name} SET default_transaction_read_only = ${on}`);
      await ask(`SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`);
    };
    const told = await commitTwice({ url }, () => setReadOnly(true).then(() => () => setReadOnly(false)));
    expect(told).toEqual([expect.stringMatching(NOT_SAVED), "✅ Committed."]);
  });

  test("a commit whose answer is lost is called uncertain, and is not played twice", async () => {
    const { url, cutAfter } = await cable(await freshDatabase("postgres"));
    const told = await commitTwice({ url }, () => {
      cutAfter("COMMIT");
      return () => {};
    });
    expect(told).toEqual([expect.stringContaining("may or may not"), expect.stringContaining("out of date")]);
  });
});

test("a damaged or newer record stops only its own game, and is left as it is", async () => {
  const club = await startClub();
  const { chat, ann, databaseUrl } = club;
  const games = [await club.newGame(), await club.newGame(), await club.newGame(), await club.newGame()];
  await club.bot.stop();
  const heads = async () => (await rowsOf(databaseUrl)).filter(({ key }) => key.startsWith("games/")).slice(0, 3);
  const harms = [
    [(text) => text.slice(0, 100), "is damaged"],
    [(text) => text.replace('"state":{', '"state":{"turn":"x"},"was":{'), "is damaged"],
    [(text) => text.replace(/^\{"version":\d+/, '{"version":999'), "saved by a newer Skald"],
  ];
  for (const [at, { key, value }] of (await heads()).entries()) await overwrite(databaseUrl, key, harms[at][0](value));
  const harmed = await heads();
  await club.restart();

  for (const [at, [, words]] of harms.entries()) {
    expect(textOf(await ann.click(games[at].lastPost(), "Take turn"))).toMatch(new RegExp(`^⚠️ .*${words}`));
  }
  expect(textOf(await ann.command(chat.channel, "game list"))).toContain("Your move in 1 of 4 games");
  await games[3].play(1);
  await club.wait(2 * DAY);
  expect(await heads()).toEqual(harmed);
  expect(club.errors.join()).toContain(harmed[0].key);
  expect(club.errors.splice(0).length).toBeLessThan(100);
});
