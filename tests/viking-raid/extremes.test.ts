import { expect, test } from "vitest";
import { playOut } from "../../src/cli/simulation.ts";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { EXTREMES } from "./extremes.ts";

const HOPELESS = ["sail empty", "never leave the Garrison", "only Mass Movement"];

test.each(EXTREMES.filter(({ name, scenario }) => scenario === "viking-raid-quick" && HOPELESS.includes(name)))(
  "“$name” as side $side loses most games even to a recruit",
  ({ scenario, side, player }) => {
    const referee = refereeFor(shippedScenarios().find(({ id }) => id === scenario));
    const players = side === 0 ? [player, PLAYERS.recruit] : [PLAYERS.recruit, player];
    const winners = ["1", "2", "3", "4", "5", "6"].map((seed) => playOut(referee, players, seed).played.winner);
    expect(winners.filter((winner) => winner === side).length).toBeLessThan(3);
  },
);
