import { expect, test } from "vitest";
import { findScenario, refereeFor } from "../../src/matches/scenarios.ts";
import { cheapestCards } from "../../src/rulesets/viking-raid/cards.ts";
import { ericsBand, loaded, raid } from "./table.ts";

const printed = () => refereeFor(findScenario("viking-raid"));
const threeLeaders = () =>
  ericsBand([30, 40])
    .leader("Bjorn", { at: [50, 40] })
    .man(6, [52.5, 40])
    .leader("Odin", { at: [70, 44] });

test("each side has five Leaders with five men each, and one man in five is an archer", () => {
  const { figures } = printed().setUp(loaded());
  const names = (side, role) =>
    figures.filter((figure) => figure.side === side && figure.role === role).map(({ name }) => name);
  expect([0, 1].map((side) => names(side, "leader").length)).toEqual([5, 5]);
  expect([0, 1].map((side) => names(side, "man").length)).toEqual([20, 20]);
  expect(names(0, "archer")).toEqual(["5", "10", "15", "20", "25"]);
  expect(names(1, "archer")).toEqual(["30", "35", "40", "45", "50"]);
});

test("a Leader deck is 15 cards, three for each Leader, of which three are in hand", () => {
  const { secrets, leaderDecks } = printed().setUp(loaded());
  for (const side of [0, 1]) {
    expect(secrets[side].leaders).toHaveLength(3);
    const cards = [...secrets[side].leaders, ...leaderDecks[side].pile];
    expect([...new Set(cards)].map((id) => cards.filter((card) => card === id).length)).toEqual([3, 3, 3, 3, 3]);
  }
});

test("the Mass Movement deck is three 4s, seven 3s, seven 2s and three 1s", () => {
  expect(printed().setUp(loaded()).massDeck.pile.join("")).toBe("11122222223333333444");
});

test("sides alternate, Vikings first, and the turn number rises after the Romans", () => {
  const table = raid();
  expect(table.play("pass").status).toMatchObject({ turn: 1, toAct: 1 });
  expect(table.play("pass").status).toMatchObject({ turn: 2, toAct: 0 });
});

test("the side to act draws one Mass Movement card a turn, and may hold any number", () => {
  const table = raid({ house: { tideTurn: 60 } }).ship(50);
  for (let turn = 0; turn < 14; turn++) table.play("pass");
  expect(table.view("public").massCardsHeld).toEqual([7, 7]);
});

test("with all twenty cards in hands nothing is drawn, until discards make a new deck", () => {
  const table = raid({ house: { tideTurn: 60 } }).ship(50);
  for (let turn = 0; turn < 22; turn++) table.play("pass");
  expect(table.view("public").massCardsHeld).toEqual([10, 10]);
  expect(table.play("mass 2; Sven west").view("public").massCardsHeld).toEqual([9, 11]);
});

test("two Leader cards activate two Leaders and their men, and are replaced at once", () => {
  const table = threeLeaders().play("Eric north; Bjorn north");
  expect(
    table
      .happened("move")
      .map(({ figure }) => table.state.figures[figure].name)
      .sort(),
  ).toEqual(["1", "2", "3", "4", "5", "6", "Bjorn", "Eric"]);
  expect(table.state.secrets[0].leaders).toHaveLength(3);
  expect(table.state.leaderDecks[0].discards).toEqual([table.figure("Eric").id, table.figure("Bjorn").id]);
});

test("three Leaders cannot act on Leader cards", () => {
  expect(threeLeaders().refusal("Eric north; Bjorn north; Odin north")).toMatch(
    /Two Leader cards cannot activate Eric, Bjorn and Odin/,
  );
});

test("a Leader whose card is not in hand cannot act", () => {
  expect(threeLeaders().hand("Eric", "Eric", "Odin").refusal("Bjorn north")).toBe(
    "You have no card for Bjorn: you hold Eric, Eric and Odin. Mass Movement would have to cover 2 figures, and you have no such card.",
  );
});

test("one order still spends two cards, and two of one Leader move him once", () => {
  const table = threeLeaders().hand("Eric", "Eric", "Odin").play("Eric north 20");
  expect(table.events[0].leaders).toEqual([table.figure("Eric").id, table.figure("Eric").id]);
  expect(table.at("Eric")).toEqual([30, 32]);
});

test("Mass Movement activates figures anywhere, a Leader counting as one", () => {
  const table = threeLeaders().man(20, [5, 45]).man(21, [90, 45]).mass(3).play("20 21 north; Odin alone north");
  expect(table.events[0]).toMatchObject({ leaders: [], mass: [3] });
  expect([table.at(20), table.at(21), table.at("Odin")]).toEqual([
    [5, 37],
    [90, 37],
    [70, 36],
  ]);
});

test("Mass Movement moves no more figures than its cards show", () => {
  expect(threeLeaders().mass(3, 2).refusal("mass; Eric north")).toMatch(
    /for 6 figures, and your Mass Movement cards move 5/,
  );
});

test("Leader cards and Mass Movement cannot be played in one turn", () => {
  expect(threeLeaders().man(20, [5, 45]).mass(4).refusal("cards Eric Bjorn; 20 north")).toMatch(
    /only Mass Movement can move him/,
  );
});

test.each([
  [[4, 3, 2, 2], 4, [4]],
  [[4, 3, 2, 2], 5, [3, 2]],
  [[4, 4], 1, [4]],
  [[2, 1], 4, undefined],
])("from %j, %i figures cost %j", (hand, figures, cards) => {
  expect(cheapestCards(hand, figures)?.sort().reverse()).toEqual(cards);
});

test("a dead Leader's cards leave the game, and the hand is refilled", () => {
  const table = raid()
    .leader("Eric", { at: [30, 40], wounds: 2 })
    .man(26, [32, 40])
    .hand("Eric", "Eric", "Eric")
    .play("pass", 1, 10);
  expect(table.place("Eric")).toBe("dead");
  expect(table.state.secrets[0].leaders).toEqual(Array(3).fill(table.figure("Sven").id));
});

test("a routed Leader's card stays in hand, and activates nobody", () => {
  const table = raid().leader("Eric", { at: "rally" }).hand("Eric", "Eric", "Sven");
  expect(table.refusal("Eric north")).toBe("Eric is in the Rally Zone.");
  expect(table.play("cards Eric Eric").happened("move")).toEqual([]);
});
