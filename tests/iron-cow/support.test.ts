import { describe, expect, test } from "vitest";
import { battle, FORTRESS, HEAVY, INFANTRY, LIGHT, MEDIUM, TRUCK, unit } from "./table.ts";

const blueSide = { missions: 1, sorties: 1 };
const spotter = unit(INFANTRY, [100, 500]);
const hill = { kind: "hill", name: "Big Hill", at: [500, 500], size: [100, 300] };

describe("artillery", () => {
  test("lands at the start of the next turn on all within 75 mm, friend or foe, at 40%/6 against the rear", () => {
    const red = [unit(MEDIUM, [1090, 500]), unit(LIGHT, [1000, 591]), unit(LIGHT, [1000, 420])];
    const game = battle([spotter, unit(TRUCK, [950, 500])], red, { blueSide }).play("artillery 1000,500");
    expect(game.happened("shelled")).toEqual([]);
    game.play("all hold fire").play("", 41, 40, 40);
    expect(game.happened("shelled").map(({ attack }) => attack.target)).toEqual([2, 3, 5]);
    expect([game.element(2).place, game.element(3).immobilised, game.element(5).place]).toEqual([
      "table",
      true,
      "destroyed",
    ]);
  });

  test("is plotted in secret, and the public count falls only when it lands", () => {
    const play = (orders) => battle([spotter], [unit(TRUCK, [1000, 500])], { blueSide }).play(orders);
    const [plotted, idle] = [play("artillery K6"), play("")];
    for (const eye of [1, "public"])
      expect([plotted.view(eye), plotted.report(eye)]).toEqual([idle.view(eye), idle.report(eye)]);
    expect(plotted.referee.secrets(plotted.view(0))).toContain("A fire mission is plotted on K6.");
    expect(plotted.play().refusal("artillery K6").message).toBe("You have no fire mission left.");
    expect(plotted.play().view("public").missions).toEqual([0, 0]);
  });

  test("needs a point that a friend can see, before or after moving", () => {
    const game = battle([unit(LIGHT, [400, 500])], [unit(TRUCK, [1900, 500])], { blueSide, terrain: [hill] });
    const { message, scene } = game.refusal("artillery K6");
    expect(message).toContain("The nearest, 1, is blocked by Big Hill at E6.");
    expect(scene.arrows.map(({ kind }) => kind)).toContain("blocked");
    expect(game.draft("1 to 500,500; artillery K6")).toHaveLength(2);
    expect(game.plan("1 to 500,500; artillery K6").mission).toEqual({ x: 1050, y: 550 });
  });

  test("is kept if the spotter is halted before it can see the point", () => {
    const red = [unit(INFANTRY, [490, 500], { state: { concealed: true } }), unit(TRUCK, [1900, 500])];
    const game = battle([unit(LIGHT, [300, 500])], red, { blueSide, terrain: [hill] });
    game.play("1 to 500,500; artillery K6");
    expect(game.report(0)).toContain("Nobody got far enough to see K6, so the fire mission is kept.");
    expect([game.play().play().happened("barrage"), game.state.missions]).toEqual([[], [1, 0]]);
  });

  test("a move lapses if the side's own shells immobilise the mover, and the preview warns of it", () => {
    const game = battle([unit(MEDIUM, [100, 500])], [unit(TRUCK, [1900, 500])], { blueSide }).round(
      "artillery 120,500",
    );
    expect(game.preview("1 east 100").lines[0]).toContain("Your own 1 would be under it.");
    expect([game.play("1 east 100", 1).where(1), game.report()]).toEqual([
      [100, 500],
      expect.arrayContaining(["Alpha 1 could not move as ordered."]),
    ]);
  });
});

describe("aircraft", () => {
  const red = [
    unit(HEAVY, [1000, 500]),
    unit(INFANTRY, [1315, 500]),
    unit(INFANTRY, [1000, 816]),
    unit(TRUCK, [1000, 400]),
  ];

  test("strike at 60%/12 against the rear, once each armed unit within 300 mm has failed its 10%", () => {
    const game = battle([spotter], red, { blueSide });
    expect(game.preview("airstrike 2").lines[0]).toContain(
      "81% to get through, then 60% to destroy (12 against rear armour 8)",
    );
    game.play("airstrike 2", 11, 11, 60);
    expect(game.happened("sortie")[0].flak.map(({ unit }) => unit)).toEqual(["Kilo", "Lima"]);
    expect(game.element(2).place).toBe("destroyed");
    expect(game.play().refusal("airstrike 3").message).toBe("You have no sortie left.");
  });

  test("are driven off on 10 or less, and the sortie is spent", () => {
    const game = battle([spotter], red, { blueSide }).play("airstrike Kilo", 11, 10);
    expect([game.happened("bombed"), game.state.sorties]).toEqual([[], [0, 0]]);
  });

  test("need a target that a friend can see", () => {
    const game = battle([spotter], [unit(FORTRESS, [1000, 500])], { blueSide, terrain: [hill] });
    expect(game.refusal("airstrike 2").message).toContain("None of your elements can see 2");
  });
});

test("both can be switched off", () => {
  const game = battle([spotter], [unit(TRUCK, [900, 500])], { blueSide, rules: { artillery: false, aircraft: false } });
  expect(game.refusal("artillery K6").message).toBe("You have no artillery in this battle.");
  expect(game.refusal("airstrike 2").message).toBe("You have no aircraft in this battle.");
});
