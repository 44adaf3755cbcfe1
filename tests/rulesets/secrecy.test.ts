import { describe, expect, test } from "vitest";
import { refereeFor, shippedScenarios } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";
import { makeRandom } from "../../src/tabletop/dice.ts";
import { Refusal } from "../../src/tabletop/refusal.ts";

function answerTo(ask) {
  try {
    return ask();
  } catch (error) {
    if (error instanceof Refusal) return [error.message, error.scene];
    throw error;
  }
}

/** All that an eye can get the referee to show it. `names` include those that it should know nothing of. */
function shownTo(referee, state, eye, names) {
  const view = referee.view(state, eye);
  const [first] = names;
  const looks = [
    referee.status(view),
    referee.overview(view, []),
    referee.describe(view),
    referee.subjects(view),
    referee.imagine(view, makeRandom(1)),
    names.map((name) => [
      answerTo(() => referee.focus(view, [], name)),
      answerTo(() => referee.measure(view, first, name)),
      answerTo(() => referee.odds(view, first, name)),
    ]),
  ];
  if (eye === "public") return JSON.stringify(looks);
  const draft = PLAYERS.recruit(referee, view, makeRandom(1));
  const tryOrder = (order) =>
    answerTo(() => referee.preview(view, referee.plan(view, referee.amend(view, [], order).draft)));
  return JSON.stringify([
    looks,
    draft,
    referee.secrets(view),
    referee.preview(view, referee.plan(view, draft)),
    referee.menu(view, draft).map((prompt) => [prompt, prompt.choices()]),
    referee.complete(view, [], ""),
    names.flatMap((name) =>
      [`cards ${name}`, `${name} to B2`, `${first} to ${name}`, `${first} fire ${name}`].map(tryOrder),
    ),
  ]);
}

describe.each(shippedScenarios())("$id", (scenario) => {
  test("changing one side's secrets changes nothing that the other side or the public is shown", async () => {
    const { changeSecrets } = await import(`../${scenario.ruleset}/secrets.ts`);
    const referee = refereeFor(scenario);
    const random = makeRandom(7);
    const turns = [...selfPlay(referee, [PLAYERS.recruit, PLAYERS.recruit], "secrets")];
    let changes = 0;
    for (const { before: state } of [0.1, 0.3, 0.6].map((share) => turns[Math.ceil(turns.length * share)])) {
      for (const side of [0, 1]) {
        const changed = changeSecrets(state, side, random);
        if (JSON.stringify(changed) !== JSON.stringify(state)) changes++;
        const known = (eye) => referee.subjects(referee.view(state, eye)).map(({ name }) => name);
        const hidden = known(side).filter((name) => !known(1 - side).includes(name));
        const names = [
          ...known(1 - side).filter((_, index, { length }) => index % Math.ceil(length / 6) === 0),
          ...hidden.slice(0, 3),
        ];
        for (const eye of [1 - side, "public"]) {
          expect(shownTo(referee, changed, eye, names) === shownTo(referee, state, eye, names), `eye ${eye}`).toBe(
            true,
          );
        }
      }
    }
    expect(changes).toBeGreaterThan(0);
  });

  test("an imagined state looks the same to the side that imagined it", () => {
    const referee = refereeFor(scenario);
    const turns = [...selfPlay(referee, [PLAYERS.recruit, PLAYERS.random], "imagine")];
    const { before, side } = turns[turns.length >> 1];
    const view = referee.view(before, side);
    const imagined = referee.view(referee.imagine(view, makeRandom(3)), side);
    expect(referee.overview(imagined, [])).toEqual(referee.overview(view, []));
    expect(referee.secrets(imagined)).toEqual(referee.secrets(view));
  });
});
