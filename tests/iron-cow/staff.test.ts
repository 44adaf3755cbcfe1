import { expect, test } from "vitest";
import { battle, DISTANT, INFANTRY, LIGHT, MEDIUM, TRUCK, unit } from "./table.ts";

const advice = (game) => game.draft("all as advised");

test("a unit on its way to one objective is not turned round for another that is a little better", () => {
  const objectives = [
    { name: "Mill", at: [1200, 200], points: 20 },
    { name: "Farm", at: [1200, 800], points: 24 },
  ];
  const game = battle([unit(MEDIUM, [100, 500])], DISTANT, { objectives });
  expect(advice(game)).toEqual(["Alpha to Farm"]);
  expect(advice(game.round("Alpha to Mill"))).toEqual(["Alpha to Mill"]);
});

test("one straggler does not draw every unit away from the objective", () => {
  const blue = [400, 500, 600].map((y) => unit(MEDIUM, [500, y], { count: 3 }));
  const objectives = [{ name: "Mill", at: [1500, 500], points: 20 }];
  const orders = advice(battle(blue, [unit(MEDIUM, [650, 500])], { objectives }));
  expect(orders.filter((order) => order.endsWith("attack Kilo"))).toHaveLength(1);
  expect(orders.filter((order) => order.endsWith("to Mill"))).toHaveLength(2);
});

test("no fire mission is advised on ground that the staff's own moves will reach", () => {
  const advisedFrom = (x) =>
    advice(
      battle([unit(LIGHT, [x, 500], { count: 3 })], [unit("power-armoured-infantry", [900, 500], { count: 6 })], {
        blueSide: { missions: 1 },
      }),
    );
  expect(advisedFrom(100)).toEqual(["Alpha attack Kilo", expect.stringMatching(/^artillery/)]);
  expect(advisedFrom(750)).toEqual(["Alpha attack Kilo"]);
});

test("an ambush keeps hidden from trucks at long range, and springs when it can get close", () => {
  const blueSide = { depot: { name: "Depot", at: [1900, 500], points: 20 } };
  const raiders = [unit(LIGHT, [1000, 500], { count: 3, state: { concealed: true } })];
  const advisedAt = (x) => advice(battle([unit(TRUCK, [x, 500], { count: 4 })], raiders, { blueSide }).play());
  expect([advisedAt(500), advisedAt(780)]).toEqual([["Kilo ambush"], ["Kilo attack Alpha"]]);
});

test("a preview says when the staff would spring an ambush", () => {
  const raiders = [unit(LIGHT, [1000, 500], { count: 3, state: { concealed: true } })];
  const lines = (x) =>
    battle([unit(TRUCK, [x, 500], { count: 4 })], raiders)
      .play()
      .preview("Kilo ambush").lines;
  expect(lines(100)).toEqual(["Kilo waits in ambush at K5."]);
  expect(lines(780)).toEqual(["Kilo waits in ambush at K5. The staff would attack Alpha now."]);
});

test("no two fire missions on the menu read alike", () => {
  const red = [
    [1030, 530],
    [1070, 570],
  ].map((at) => unit(INFANTRY, at));
  const game = battle([unit(LIGHT, [100, 500])], red, { blueSide: { missions: 1 } });
  const prompt = game.referee.menu(game.view(), []).find(({ id }) => id === "artillery");
  expect(
    prompt
      .choices()
      .map(({ label }) => label)
      .toSorted(),
  ).toEqual(["No fire mission", "Shell Kilo at K6"]);
});

test("a unit that is dug in and badly outnumbered keeps its ground, and one that is not marches", () => {
  const objectives = [{ name: "Mill", at: [700, 500], points: 20 }];
  const advisedAgainst = (count) =>
    advice(
      battle([unit(MEDIUM, [400, 500], { count: 2, state: { dugIn: true } })], [unit(MEDIUM, [1800, 500], { count })], {
        objectives,
      }),
    );
  expect([advisedAgainst(5), advisedAgainst(2)]).toEqual([["Alpha halt"], ["Alpha to Mill"]]);
});

test("an escort can be sent ahead along the trucks' road", () => {
  const blueSide = { depot: { name: "Depot", at: [1900, 500], points: 20 } };
  const game = battle([unit(LIGHT, [200, 500]), unit(TRUCK, [100, 500])], DISTANT, { blueSide });
  const prompt = game.referee.menu(game.view(), []).find(({ id }) => id === "unit Alpha");
  expect(prompt.choices().map(({ order }) => order)).toContain("Alpha follow road to Depot");
});
