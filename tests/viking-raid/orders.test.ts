import { expect, test } from "vitest";
import { ericsBand } from "./table.ts";

const table = () =>
  ericsBand([30, 40])
    .leader("Bjorn", { at: [50, 40] })
    .man(7, [52.5, 40], { booty: ["slave"] })
    .leader("Marcus", { at: [30, 28] })
    .man(31, [34, 28])
    .booty([22, 26], "princess")
    .ship(50);

test.each([
  [
    "Eric to Villa",
    [
      "eric to villa",
      "ERIC TO THE VILLA.",
      "move Eric to villa",
      "Eric’s band to villa",
      "  Eric   go to  Villa!",
      "er to vil",
      "Eric villa",
      "Eric -> villa",
      "- Eric, to villa",
      "1. Éric to villa",
      "“Eric to villa”",
      "Eric's men to villa",
      "Ｅｒｉｃ to villa",
    ],
  ],
  ["Bjorn attack Marcus", ["Bjørn attack Marcus", "bjö att mar", "Bjorn charges Marcus's band"]],
  [
    "Eric alone north 6",
    [
      'Eric alone north 6"',
      "Eric alone north 6 in",
      "eric only 6″ north",
      "Eric alone north 6in.",
      "Eric alone go north 6 inches",
      "Eric alone north 6”",
    ],
  ],
  ["Eric northeast 6.5", ["Eric north-east 6,5", "Eric ne 6.5", "Eric to the north east 6.5"]],
  [
    "7 9 12-14 to ship",
    ["7, 9, 12–14 to ship", "7,9,12,13,14 to the ship", "14 13 12 9 and 7 board", "#7 #9 12 - 14 to boat"],
  ],
  ["Eric to H7", ["eric to h7", "Eric to H 7", "Eric h7"]],
  ["Eric to 31,22.5", ["Eric to 31, 22.5", "Eric to (31,22.5)"]],
  ["Eric to Old Village", ["eric to old village", "Eric to old"]],
  [
    "Eric seize princess then to ship",
    [
      "Eric seize princess then ship",
      "eric take the Princess, then board",
      "Eric grab princess and then go to the ship",
    ],
  ],
  ["Eric seize booty at Villa", ["Eric seize villa", "Eric loot the villa"]],
  ["5 shoot 31", ["5 shoots at 31", "“5 shoot 31”", "5 fire 31"]],
  ["Eric burn Mill", ["Eric set fire to the mill"]],
  ["rally all at Eric", ["Rally everyone next to Eric", "rally at eric"]],
  ["ship sail", ["sail", "Ship, sail", "set sail", "sail away"]],
  ["ship sail regardless", ["sail regardless"]],
  ["cards Eric Bjorn", ["cards Bjorn, Eric", "play Eric + Bjorn"]],
  ["mass 4 3", ["mass 3,4", "MM 4 + 3", "mass movement 4 and 3"]],
  ["7 to ship", ["carriers to ship"]],
])("“%s” is understood however it is typed", (order, typings) => {
  for (const typed of [order, ...typings]) expect(table().draft(typed), typed).toEqual([order]);
});

test("several Leaders, or a move and a shot, can share a line", () => {
  expect(table().draft("Eric and Bjorn to ship")).toEqual(["Eric to ship", "Bjorn to ship"]);
  expect(table().draft("5 north 3 and shoot 31")).toEqual(["5 north 3", "5 shoot 31"]);
});

test.each([
  ["Erik to villa", "Did you mean “Eric”?"],
  ["Eric to vlila", "Did you mean “Villa”?"],
  ["Eric atack Marcus", "Did you mean “attack”?"],
  ["Eric to m", "“m” could be Marcus or Mill."],
  ["Eric s 6", "write “south 6” for inches, or “to S6” for the square."],
  ["Eric 6 north", "write “north 6” for inches, or “with 6 north” for the man."],
  ["Eric to 31 22", "write an exact point with a comma, as 31,22."],
  ["Eric to Z3", "Z3 is off the table, which runs from A1 to Y15."],
  ["Eric to villa quickly", "“quickly” means nothing there"],
  ["Eric", "that needs something to do"],
  ["77 to ship", "there is no man 77. They are numbered 1 to 50."],
  ["Marcus to villa", "Marcus is one of the Romans, and you command the Vikings."],
  ["9 to ship", "9 is dead."],
  ["Eric attack Bjorn", "Bjorn is on your own side."],
  ["1 shoot 31", "1 is not an archer."],
  ["Eric seize cattle", "There is no such booty to seize. You could seize the Princess, at Villa."],
  ["Eric burn villa", "Nothing at the Villa is left to set alight."],
  ["mass 4", "You cannot play Mass Movement 4: you hold none."],
  ["pass; Eric north", "You are passing"],
  ["rally all", "Your Rally Zone is empty."],
  ["deploy Eric at D13", "Only the Vikings deploy, before the first turn."],
])("“%s” is refused: %s", (order, reason) => {
  expect(table().refusal(order)).toContain(reason);
});

test("a later order replaces only its own kind, and says what it replaced", () => {
  const situation = table();
  const amend = (draft, text) => situation.referee.amend(situation.view(), draft, text);
  expect(amend(["5 shoot 31", "3-5 north"], "5 west 2")).toEqual({
    draft: ["5 shoot 31", "3 4 north", "5 west 2"],
    notes: ["“3-5 north” is now “3 4 north”."],
  });
  expect(amend(["Eric to Villa"], "Eric stay").notes).toEqual(["Replaced “Eric to Villa”."]);
  expect(amend(["Eric to Villa", "Bjorn stay"], "cancel Eric").draft).toEqual(["Bjorn stay"]);
});

test("choosing other cards drops the orders that they do not cover", () => {
  const situation = table();
  const { draft, notes } = situation.referee.amend(
    situation.view(),
    ["Eric to Villa", "Bjorn stay"],
    "cards Bjorn Sven",
  );
  expect(draft).toEqual(["Bjorn stay", "cards Bjorn Sven"]);
  expect(notes).toEqual(["Dropped “Eric to Villa”, which these cards do not cover."]);
});

test("autocomplete finishes the last order and keeps those before it", () => {
  const situation = table();
  expect(situation.referee.complete(situation.view(), [], "Bjorn stay; er at")[0]).toBe(
    "Bjorn stay; Eric attack Marcus",
  );
  expect(situation.referee.complete(situation.view(), [], "5 sh")).toContain("5 shoot 31");
});

test("menus say what a choice would come to", () => {
  const [cards, eric] = table().menu("cards Eric Bjorn");
  expect(cards.choices().find(({ chosen }) => chosen).label).toBe("Eric + Bjorn (6 men)");
  const detail = (label) => eric.choices().find((choice) => choice.label === label).detail;
  expect(detail("Seize the Princess at the Villa")).toBe("5 VP · reached in 2 moves · then to the ship");
  expect(detail("Attack Marcus's band")).toMatch(/^1 duel, about 40% · 6 against 2$/);
});

test("an empty turn asks for confirmation, and one with a move does not", () => {
  expect(table().preview("").confirm).toMatch(/no orders/);
  expect(table().preview("Eric west").confirm).toBeUndefined();
});

test("the tape gives the same number as the ruling, and the odds list what counts", () => {
  const situation = table();
  const view = situation.view("public");
  expect(situation.referee.measure(view, "eric", "marcus").lines[0]).toBe(
    "Eric to Marcus: 11″, to the edge of his base.",
  );
  expect(situation.referee.odds(view, "7", "Marcus").lines.slice(0, 2)).toEqual([
    "7 rolls 4 × d10 (5, −1 escorting); Marcus rolls 6 × d10.",
    "7 wins 30%, ties 3% and loses 67%.",
  ]);
});
