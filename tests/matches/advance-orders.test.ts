import { expect, test } from "vitest";
import { afterEnemyTurn, MOST_UNATTENDED, onTurn } from "../../src/matches/advance-orders.ts";
import { findScenario, refereeFor } from "../../src/matches/scenarios.ts";
import { PLAYERS } from "../../src/opponent/players.ts";
import { selfPlay } from "../../src/opponent/self-play.ts";

const referee = refereeFor(findScenario("viking-raid"));
const turns = [...selfPlay(referee, [PLAYERS.recruit, PLAYERS.recruit], "advance")];
const first = turns.find(({ before }) => before.turn === 1);
const view = referee.view(first.before, first.side);
const desk = (fields) => ({
  draft: first.draft,
  undo: [],
  revision: 0,
  auto: "once",
  unattended: 0,
  notes: [],
  ...fields,
});
const seenOf = ({ state, events }) => ({
  view: referee.view(state, first.side),
  seen: referee.witness(events, first.side),
});

test("a quiet turn plays just the draft that was left", () => {
  expect(onTurn(referee, view, desk({}), [seenOf(turns[0])])).toEqual(desk({}));
});

test("with no draft, playing on settles what is needed", () => {
  expect(onTurn(referee, view, desk({ auto: "goals", draft: null }), [])).toMatchObject({
    auto: "goals",
    draft: first.draft,
  });
});

test.each([
  ["a melee", {}, [turns.find(({ events }) => events.some(({ kind }) => kind === "duel"))], /melee|ship/],
  ["an empty turn", { draft: [] }, [], /confirmation/],
  ["too many turns unattended", { auto: "goals", unattended: MOST_UNATTENDED }, [], /5 turns in a row/],
])("%s asks the player", (_, fields, since, why) => {
  expect(onTurn(referee, view, desk(fields), since.map(seenOf))).toMatchObject({
    auto: "off",
    notes: [expect.stringMatching(why)],
  });
});

test("an order that no longer fits is dropped by name, the rest are kept, and the player is asked", () => {
  const mended = afterEnemyTurn(referee, view, desk({ draft: [...first.draft, "ship sail"] }));
  expect(mended).toMatchObject({ draft: first.draft, notes: [expect.stringMatching(/^Dropped “ship sail”/)] });
  expect(onTurn(referee, view, mended, []).auto).toBe("off");
});
