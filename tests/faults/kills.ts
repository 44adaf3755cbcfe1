// Plays real games against `skald bot` while killing it, then compares what players saw with what is stored.

import { deepStrictEqual as same } from "node:assert/strict";
import { randomInt } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { once, uniq } from "es-toolkit";
import { Games } from "../../src/matches/games.ts";
import { ruleSetUp, ruleTurn, shortHash } from "../../src/matches/ruling.ts";
import { refereeFor } from "../../src/matches/scenarios.ts";
import { openStore } from "../../src/store/store.ts";
import { sql } from "../store/fixtures.ts";
import { answerMenus, commit } from "../support/bot-taps.ts";
import { labelsOf, startChat, textOf } from "../support/chat.ts";
import { calledBy, latestPost } from "./playing.ts";
import { READY, runBot } from "./process.ts";

/** Longer than Discord remembers a nonce, so that only Skald can prevent a second post. */
const OUTAGE = 3 * 60_000;

const hashOf = (post) => /Record `(\w+)`/.exec(textOf(post))?.[1];
const isSummary = (post) => labelsOf(post).includes("Rematch");

/** One channel's players, who go by nothing but what Discord shows them. */
function tableAt(chat, scenario: string, againstComputer: boolean, clicks) {
  const channel = chat.community.addChannel(chat.guild, scenario);
  const [first, second] = [chat.player("Ann"), againstComputer ? chat.bot : chat.player("Bob")];
  const going = () => chat.threads().find((it) => it.parentId === channel.id && !chat.posts(it).some(isSummary));

  return async function step(alive) {
    const thread = going();
    if (!thread) {
      const challenge = await alive(
        first.command(channel, "game new", { scenario, opponent: second }).then(chat.publicAnswer),
      );
      if (!againstComputer) await alive(second.click(challenge, "Accept"));
      return alive(chat.until(going));
    }
    const post = latestPost(chat, thread);
    const player = post && calledBy(post, [first, second]);
    const hands = player && {
      choose: (...args) => alive(player.choose(...args)),
      click(message, label) {
        const answer = player.click(message, label);
        const click = { thread: thread.id, nonce: player.last.id, confirmed: false };
        clicks.push(click);
        player.last.answered.then(
          (shown) => Object.assign(click, { confirmed: textOf(shown.message).includes("✅ Committed") }),
          () => {},
        );
        return alive(answer);
      },
    };
    const panel = player && (await alive(player.click(post, "Take turn")));
    if (panel && labelsOf(panel).includes("Commit")) await commit(hands, await answerMenus(hands, panel));
    await alive(chat.until(() => latestPost(chat, thread) !== post));
  };
}

/** Each arms one kill. */
const MOMENTS = Object.values({
  "as a turn's post or its first line lands": (chat, kill) =>
    onRequest(chat, /^(POST|PATCH) \/channels.*(Record `|your move)/, randomInt(2), kill),
  "as a turn is saved": (chat, kill) => {
    chat.world.on("dispatch", function watch(_, name, { data }) {
      if (name !== "INTERACTION_CREATE" || !data.custom_id?.startsWith("commit:")) return;
      chat.world.off("dispatch", watch);
      setTimeout(randomInt(100)).then(kill);
    });
  },
  "at a random time": (_, kill) => setTimeout(randomInt(2000)).then(kill),
  "as any post or thread lands": (chat, kill) => onRequest(chat, /^POST \/channels/, randomInt(3), kill),
  "as any request lands": (chat, kill) => onRequest(chat, /./, randomInt(20), kill),
});

/** The request takes effect, and the bot never hears so. */
function onRequest(chat, pattern: RegExp, skipped: number, kill) {
  const on = ({ route, body }) => pattern.test(route + JSON.stringify(body)) && skipped-- === 0 && !!kill();
  chat.faults.inject({ kind: "lostResponse", on });
}

async function withGames(url: string, work) {
  const store = await openStore({ url });
  try {
    return await work(new Games(store, undefined, undefined));
  } finally {
    await store.close();
  }
}

function checkGame(game, turns, posts) {
  const referee = refereeFor(game.scenario);
  let position = { ...game, ply: 0, ...ruleSetUp(referee, game, game.firstNonce) };
  for (const { state: _, ...turn } of turns) {
    const again = ruleTurn(referee, position, turn);
    same(again.turn.hash, turn.hash, "A turn does not follow from the one before.");
    position = { ...position, ply: position.ply + 1, state: again.state, hash: turn.hash };
  }
  same(position.hash, game.hash, "The game is not at its last turn.");
  const clicked = turns.filter(({ by }) => by === "player").map(({ nonce }) => nonce);
  same(clicked, uniq(clicked), "One click played two turns.");
  const kindOf = (post) => (isSummary(post) ? "summary" : (hashOf(post) ?? "opening"));
  const owed = ["opening", ...turns.map(({ hash }) => shortHash(hash)), ...(game.result ? ["summary"] : [])];
  same(posts.map(kindOf), owed);
}

/** Throws if anything was lost, repeated or rolled again. */
export async function surviveKills({ url, kills, tables, deadline = Infinity }) {
  let skew = 0;
  const chat = await startChat({ now: () => Date.now() + skew, acknowledgeWithinMs: 20_000 });
  const clicks = [];
  const steps = tables.map(([scenario, computer]) => tableAt(chat, scenario, computer, clicks));
  /** By thread: the latest turn that was on the disk after any kill. */
  const saved = new Map();
  const errors = [];
  let bot: ReturnType<typeof runBot>;
  try {
    let round = 0;
    for (; round < kills && Date.now() < deadline; round++) {
      bot = runBot(chat, { DATABASE_URL: url });
      const dead = bot.ended.then(() => Promise.reject("killed"));
      const alive = (promise) => Promise.race([promise, dead]);
      const kill = once(bot.kill.bind(bot, "SIGKILL"));
      const arm = () => MOMENTS[round % MOMENTS.length](chat, kill);
      // Some kills fall in the start, while the last one's posts are being made good.
      const early = round % 11 === 6;
      if (early) onRequest(chat, /./, randomInt(3), kill);
      const play = async (step) => {
        for (;;) await step(alive);
      };
      await alive(bot.says(READY))
        .then(() => Promise.all([early || arm(), ...steps.map(play)]))
        .catch((error) => {
          if (error !== "killed" && !/^It ended/.test(error.message)) throw error;
        });
      same(await bot.ended, null, `The bot ended by itself:\n${bot.output()}`);
      errors.push(...(bot.output().match(/^.*"level":[56]0.*$/gm) ?? []));
      chat.faults.clear();
      skew += OUTAGE;
      await withGames(url, async (games) => {
        for (const thread of chat.threads()) {
          const game = await games.inThread(chat.guild.id, thread.id);
          const before = saved.get(thread.id);
          const [turn] = before?.ply ? await games.turns(game, before.ply, before.ply) : [];
          same(turn?.hash, before?.ply ? before.hash : undefined, "A saved turn was rolled again.");
          saved.set(thread.id, game);
        }
      });
    }

    // Left in peace, it makes good what it owes.
    const owing = async () => (await sql(url, "SELECT key FROM skald WHERE key LIKE 'errands/%'")).length > 0;
    do {
      bot = runBot(chat, { DATABASE_URL: url });
      await bot.says(READY);
      for (let looks = 0; await setTimeout(300).then(owing); looks++) same(looks < 200, true, "Posts are still owed.");
      same(await bot.kill("SIGTERM"), 0);
    } while (await owing());

    const tally = { kills: round, games: 0, finished: 0, turns: 0, confirmed: 0, savedUnconfirmed: 0 };
    await withGames(url, async (games) => {
      await games.live.load(() => true);
      const threads = chat.threads().map(({ id }) => id);
      for (const { thread } of games.live.on(chat.guild.id)) same(threads.includes(thread), true, "No thread.");
      for (const thread of chat.threads()) {
        const game = await games.inThread(chat.guild.id, thread.id);
        same(game?.thread, thread.id, "A thread belongs to no game.");
        const turns = await games.turns(game);
        checkGame(game, turns, chat.posts(thread));
        const told = clicks.filter((it) => it.thread === thread.id && it.confirmed);
        const nonces = turns.filter(({ by }) => by === "player").map(({ nonce }) => nonce);
        for (const { nonce } of told) same(nonces.includes(nonce), true, "A confirmed turn was lost.");
        tally.games++;
        tally.finished += Number(!!game.result);
        tally.turns += turns.length;
        tally.confirmed += told.length;
        tally.savedUnconfirmed += nonces.length - told.length;
      }
    });
    same(errors, []);
    return tally;
  } finally {
    await bot?.kill();
    await chat.close();
  }
}
