import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";
import { imaginaryDice, makeRandom } from "../../src/tabletop/dice.ts";
import { Refusal } from "../../src/tabletop/refusal.ts";

const ODDITIES = [
  ",",
  "-",
  ";",
  "\n",
  "0",
  "99999999999999999999",
  "1e9",
  "3.5",
  "12-14",
  "31,22.5",
  "H7",
  "Z99",
  "😀",
  "@everyone",
  "__proto__",
  "constructor",
  "\u0000",
  "’s",
];

describe.each(shippedScenarios().filter(({ forNewcomers }) => forNewcomers))("$id", (scenario) => {
  const referee = refereeFor(scenario);
  const turns = [...selfPlay(referee, [PLAYERS.recruit, PLAYERS.recruit], "fuzz")];
  const manual = referee
    .rulebook()
    .flatMap(({ rules }) => rules.map(({ text }) => text))
    .filter((text) => text.includes(" · "));

  test("any text is either refused in a short message or a legal turn that reads back the same", async () => {
    const { checkTurn } = await import(`../${scenario.ruleset}/invariants.ts`);
    let accepted = 0;
    for (const { before, side } of [0, 0.3, 0.5, 0.7].map((share) => turns[Math.floor(turns.length * share)])) {
      const view = referee.view(before, side);
      const offered = referee.complete(view, [], "");
      const names = referee.subjects(view).map(({ name }) => name);
      const words = fc.constantFrom(
        ...new Set([...offered, ...manual, ...names].flatMap((text) => text.split(" "))),
        ...ODDITIES,
      );
      const salad = fc.array(words, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(" "));
      const order = fc.oneof(
        fc.constantFrom(...offered),
        fc.tuple(fc.constantFrom(...offered, ...names), salad).map((parts) => parts.join(" ")),
        fc
          .tuple(fc.constantFrom(...names), fc.constantFrom(...offered))
          .map(([name, text]) => text.replace(/^\S+/, name)),
        salad,
        fc.string({ unit: "binary", maxLength: 30 }),
      );
      const property = fc.property(fc.array(order, { minLength: 1, maxLength: 2 }), (orders) => {
        const text = orders.join("; ");
        expect(referee.complete(view, [], text).length).toBeLessThanOrEqual(25);
        let draft;
        let plan;
        try {
          draft = referee.amend(view, [], text).draft;
          plan = referee.plan(view, draft);
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          expect(error.message).not.toMatch(/undefined|NaN|\[object/);
          expect(error.message.length).toBeLessThan(600);
          return;
        }
        accepted++;
        if (draft.length > 0) expect(referee.amend(view, [], draft.join("\n")).draft).toEqual(draft);
        referee.preview(view, plan);
        for (const prompt of referee.menu(view, draft)) prompt.choices();
        checkTurn(referee, {
          before,
          side,
          draft,
          plan,
          ...referee.resolve(before, plan, imaginaryDice(makeRandom(1))),
        });
      });
      fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) });
    }
    expect(accepted).toBeGreaterThan(20);
  });

  test("orders past the stated length are refused", () => {
    const view = referee.view(turns[2].before, turns[2].side);
    expect(() => referee.amend(view, [], "1 to A1;".repeat(1000))).toThrow("at most 6000");
    expect(() => referee.amend(view, [], "1 ".repeat(300))).toThrow("over 400 characters");
  });
});
