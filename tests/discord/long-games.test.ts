import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { plain } from "../../src/discord/text.ts";
import { findScenario, refereeFor } from "../../src/matches/scenarios.ts";
import { DAY } from "../../src/matches/time.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";
import { commit, labelsOf, startClub, textOf } from "../support/bot.ts";

/** A game moved on to the first position of self-play from which a turn fits, with that turn's orders drafted. */
async function gameAt(scenario, fits) {
  const club = await startClub();
  const game = await club.newGame({ scenario });
  const referee = refereeFor(findScenario(scenario));
  for (const seed of range(20)) {
    for (const turn of selfPlay(referee, [PLAYERS.recruit, PLAYERS.recruit], `late ${seed}`)) {
      if (!fits(referee, turn)) continue;
      await club.bot.skald.games.change(await game.stored(), (edit) => {
        Object.assign(edit.game, { state: turn.before, toAct: turn.side });
        edit.game.seats[turn.side].desk.draft = turn.draft;
      });
      return { ...club, game, referee, turn, player: await game.toPlay() };
    }
  }
  throw new Error("Self-play never came to such a turn.");
}

test("orders too long for the panel are whole under Details, with their preview", async () => {
  const { game, player, referee, turn } = await gameAt("iron-cow-big-push", (_, { before }) => before.turn === 2);
  const view = referee.view(turn.before, turn.side);
  const own = view.elements.filter(({ side, place }) => side === turn.side && place === "table");
  const orders = own.map(({ id }) => `${id} hold fire`);
  const panel = await player.command(game.thread, "order", { orders: orders.join("; ") });
  const details = textOf(await player.click(panel, "Details"));
  expect(textOf(panel)).toMatch(/…and \d+ more line/);
  const { draft } = (await game.stored()).seats[turn.side].desk;
  const { lines } = referee.preview(view, referee.plan(view, draft));
  for (const line of [...orders, ...lines]) expect(details).toContain(plain(line));
});

test("a turn too big for one post is summed up, with All dice for the rest", async () => {
  const isHuge = (referee, { state, events }) => {
    const { full } = referee.narrate(referee.view(state, "public"), referee.witness(events, "public"));
    return full.flatMap(({ lines }) => lines).join().length > 5000;
  };
  const { game, player, idle } = await gameAt("iron-cow-big-push", isHuge);
  await commit(player, await player.command(game.thread, "hand"));
  await idle();
  const dice = await player.click(game.lastPost(), "All dice");
  expect(textOf(dice).length).toBeGreaterThan(textOf(game.lastPost()).length);
  expect(labelsOf(await player.click(dice, /^Page 2/))).toContain("◀ Previous page");
});

test("a last stand that both sides leave to the computer plays itself out", async () => {
  const inEpilogue = (referee, { before }) => referee.status(referee.view(before, "public")).epilogue;
  const { ann, bob, game, player, idle } = await gameAt("viking-raid", inEpilogue);
  for (const each of [player === ann ? bob : ann, player]) {
    await commit(each, await each.command(game.thread, "hand"), "Leave the rest to the computer");
    await idle();
  }
  expect(labelsOf(game.posts().at(-1))).toContain("Rematch");
  expect(textOf(game.posts().at(-2))).toContain("Left to the computer");
});

test("advance orders can be taken back, and an empty turn cannot be set to play itself", async () => {
  const { ann, bob, newGame } = await startClub();
  const game = await newGame();
  await game.playTo(ann);
  const panel = await bob.command(game.thread, "hand");
  await expect(bob.click(panel, "Play this when my turn comes")).rejects.toThrow(/disabled/);
  expect(textOf(await bob.click(panel, "Play on with my goals"))).toContain("will play themselves");
  await bob.click(panel, "Ask me as usual");
  await game.play(1);
  expect(game.lastPost().pinged).toEqual([bob.id]);
  expect(textOf(await bob.command(game.thread, "hand"))).not.toContain("did not play itself");
});

test("a game with no clock is nudged, warned, and closed after 90 days", async () => {
  const { newGame, wait } = await startClub();
  const game = await newGame({ pace: "no-clock" });
  await wait(89 * DAY);
  expect(game.posts().slice(1).map(textOf)).toEqual([
    expect.stringContaining("still your turn"),
    expect.stringContaining("you forfeit the game"),
  ]);
  await wait(DAY);
  expect((await game.stored()).result).toMatchObject({ winner: 1, ending: "abandoned" });
});

test("a long list of games comes in pages", async () => {
  const { chat, ann, newGame } = await startClub();
  for (const _ of range(9)) await newGame();
  const list = await ann.command(chat.channel, "game list");
  expect(labelsOf(list)).toEqual([...range(8).map(() => "Take turn"), "More ▶"]);
  expect(labelsOf(await ann.click(list, "More ▶"))).toEqual(["Take turn", "◀ Previous"]);
});
