import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { turnPost } from "../../src/discord/posts/turn.ts";
import { TURNS } from "../../src/matches/games.ts";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { makeRandom } from "../../src/tabletop/dice.ts";
import { enemyOf } from "../../src/tabletop/sides.ts";
import { buttonsOf, menusOf, startClub, textOf } from "../support/bot.ts";

const digest = (data) => createHash("sha256").update(data).digest("hex");

test.each(shippedScenarios().map(({ id }) => id))(
  "in %s, one side's secrets change nothing that the other side or the public is sent",
  async (scenario) => {
    const { chat, ann, bob, bot, newGame, idle } = await startClub();
    const { games } = bot.skald;
    const game = await newGame({ scenario });
    await game.play(4);
    const referee = refereeFor((await game.stored()).scenario);
    const spectator = chat.player("Eve");

    async function sentTo(player, eye) {
      const names = referee.subjects(referee.view((await game.stored()).state, eye)).map(({ name }) => name);
      const [near, far] = [names[0], names.at(-1)];
      const answers = [
        await player.click(game.lastPost(), "Take turn"),
        await player.click(game.lastPost(), "Board"),
        await player.command(game.thread, "board", { words: true }),
        await player.command(game.thread, "measure", { from: near, to: far }),
        await player.command(game.thread, "odds", { attacker: near, defender: far }),
        await player.command(game.thread, "order", { orders: `${far} to nowhere` }),
        await player.command(game.thread, "game list"),
        await player.command(game.thread, "replay"),
      ];
      return [
        ...answers.map((it) => [
          textOf(it),
          menusOf(it),
          buttonsOf(it),
          chat.imagesOf(it).map(({ alt, data }) => [alt, digest(data)]),
        ]),
        await player.autocomplete(game.thread, "order", "orders", { orders: "" }),
        await player.autocomplete(game.thread, "board", "focus", { focus: "" }),
      ];
    }

    async function publicPost() {
      const stored = await game.stored();
      const [turn] = await games.turns(stored, stored.ply);
      const { files, ...post } = await turnPost(bot.skald, stored, stored.ply, turn);
      return [post, files.map(({ alt, data }) => [alt, digest(data)])];
    }

    for (const [side, onlooker] of [
      [0, bob],
      [1, ann],
    ]) {
      const everything = async () => [
        await sentTo(onlooker, enemyOf(side)),
        await sentTo(spectator, "public"),
        await publicPost(),
      ];
      const before = await everything();
      const real = await game.stored();
      const random = makeRandom(side);
      await games.change(real, async (edit) => {
        const state = referee.imagine(referee.view(real.state, enemyOf(side)), random);
        const [turn] = await games.turns(real, real.ply);
        edit.game.state = state;
        edit.game.seats[side].desk.draft = PLAYERS.random(referee, referee.view(state, side), random);
        edit.game.seats[side].desk.revision += 7;
        edit.changes.push(TURNS.put([real.server, real.id, real.ply], { ...turn, state }));
      });
      await idle();
      expect((await game.stored()).seats[side]).not.toEqual(real.seats[side]);
      expect(await everything()).toEqual(before);
      await games.change(real, (edit) => Object.assign(edit.game, real));
    }
  },
);

test("nothing sent during a game holds its seed, and its record is refused to all", async () => {
  const { chat, ann, newGame } = await startClub();
  const game = await newGame();
  await game.play(3);
  const { seed, id } = await game.stored();
  const replay = await ann.command(game.thread, "replay");
  expect(buttonsOf(replay).map(({ label }) => label)).not.toContain("Record");
  expect(textOf(replay)).not.toMatch(/Leader cards|Your orders/);
  expect(textOf(await ann.forge(replay, `record:${id}`))).toMatch(/^⚠️.*when the game is over/);
  expect(JSON.stringify(chat.served.map(({ body }) => body))).not.toContain(seed);
  expect(
    ann
      .messages(game.thread)
      .flatMap(chat.filesOf)
      .filter(({ name }) => !name.endsWith(".jpg")),
  ).toEqual([]);
});
