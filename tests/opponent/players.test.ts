import { describe, expect, test } from "vitest";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";
import { takeCounsel } from "../../src/opponent/veteran.ts";
import { makeRandom } from "../../src/tabletop/dice.ts";
import { ericsBand, raid } from "../viking-raid/table.ts";

const hastyVeteran = (referee, view, random) => takeCounsel(referee, view, random, 90).draft;

describe.each(shippedScenarios())("$id", (scenario) => {
  test("the computer's orders do not change when secrets that it cannot see do", async () => {
    const { changeSecrets } = await import(`../${scenario.ruleset}/secrets.ts`);
    const referee = refereeFor(scenario);
    const random = makeRandom(11);
    const turns = [...selfPlay(referee, [PLAYERS.recruit, PLAYERS.recruit], "blind")];
    const ordersFrom = (state, side) =>
      [PLAYERS.random, PLAYERS.recruit, hastyVeteran].map((player) =>
        player(referee, referee.view(state, side), makeRandom(5)),
      );
    let changes = 0;
    for (const { before, side } of [...turns.slice(2, 4), turns[turns.length >> 1]]) {
      const changed = changeSecrets(before, 1 - side, random);
      if (JSON.stringify(changed) !== JSON.stringify(before)) changes++;
      expect(ordersFrom(changed, side)).toEqual(ordersFrom(before, side));
    }
    expect(changes).toBeGreaterThan(0);
  });
});

const ordersOf = (player, table) => player(table.referee, table.view(), makeRandom(1)).join("; ");

describe.each([PLAYERS.recruit, PLAYERS.veteran].map((player) => [player.name, player]))("the %s", (_, player) => {
  test("sails when the booty aboard wins and nobody is left to wait for", () => {
    const table = raid().turn(6).ship(50).booty("aboard", "princess", "slave").booty([22, 26], "slave");
    table.leader("Sven", { at: "deck" });
    expect(ordersOf(player, table)).toContain("ship sail");
  });

  test("sends men to a ship that Romans are about to take", () => {
    const table = ericsBand([50, 45]).turn(6).ship(50, { crew: 1 }).booty([50, 36], "slave", "slave");
    for (const man of [26, 27, 28]) table.man(man, "deck");
    const moves = table.play(ordersOf(player, table)).happened("move");
    expect(moves.filter(({ boarded }) => boarded).length).toBeGreaterThan(3);
  });
});

test("the recruit does not sail on a small lead while carriers within the Romans' reach are still ashore", () => {
  const table = raid({ house: { lastStandTurns: 1, lastStandValue: 3 } })
    .turn(6)
    .ship(10)
    .booty("aboard", "princess");
  table.leader("Sven", { at: "deck" }).leader("Marcus", { at: [60, 36] });
  for (const man of [1, 2, 3]) table.man(man, [54 + 3 * man, 46], { booty: ["slave", "slave", "slave"] });
  for (const man of [26, 27, 28, 29, 30]) table.man(man, [2.2 * (man - 28) + 60, 39]);
  expect(ordersOf(PLAYERS.recruit, table)).not.toContain("ship sail");
});
