import { describe, expect, test } from "vitest";
import { APC, battle, HEAVY, INFANTRY, LIGHT, MEDIUM, TRUCK, unit } from "./table.ts";

const hidden = (type, at, more) => unit(type, at, { state: { concealed: true, ...more } });
const scout = unit(LIGHT, [100, 500]);
const decoy = unit(TRUCK, [1900, 100]);
const known = (game, eye = 0) => game.view(eye).elements.map(({ id }) => id);
const hill = { kind: "hill", at: [900, 500], size: [100, 500] };

describe("deploying", () => {
  const terrain = [hill, { kind: "woods", at: [1100, 60], size: [90, 90] }];
  const redSide = { deploysIn: { at: [1500, 600], size: [1000, 1200] }, concealed: true };
  const red = [unit(MEDIUM, [1150, 550]), unit(INFANTRY, [1100, 60]), unit(LIGHT, [1150, 1150])];

  test("is drafted already, and conceals those in woods or out of sight", () => {
    const game = battle([scout], red, { terrain, redSide });
    expect(game.status()).toMatchObject({ turn: 0, toAct: 1 });
    expect(game.standing()).toEqual([
      "deploy Kilo at L6",
      "deploy Lima at 1100,60",
      "deploy Mike at L12",
      "Kilo ambush",
      "Lima ambush",
      "Mike ambush",
    ]);
    expect(game.preview().lines).toContain("Mike deploys at L12, with 4 in the enemy's sight.");
    expect([known(game.play()), known(game, "public"), known(game, 1)]).toEqual([
      [1, 4],
      [1, 4],
      [1, 2, 3, 4],
    ]);
    expect(game.report()).toEqual(["Mike deploys at L12."]);
    expect(game.status()).toMatchObject({ turn: 1, toAct: 0 });
  });

  test("must be inside the zone, and nothing else is done until the battle begins", () => {
    const game = battle([scout], red, { terrain, redSide });
    expect(game.refusal("deploy Kilo at H6").message).toBe(
      "H6 is 250 mm outside your deployment zone, which runs from K1 to T12.",
    );
    expect(game.refusal("Kilo fire 1").message).toContain("must wait until the battle begins");
    expect(game.play("Kilo to P6").where(2)).toEqual([1550, 550]);
  });

  test("conceals nothing when concealment is switched off", () => {
    expect(known(battle([scout], red, { terrain, redSide, rules: { concealment: false } }).play())).toHaveLength(4);
  });

  test("is drafted at one of a unit's posts, chosen in secret", () => {
    const posts = [
      unit(MEDIUM, [1150, 550], {
        orAt: [
          [1250, 550],
          [1350, 550],
        ],
      }),
    ];
    const drafts = Array.from(
      { length: 30 },
      (_, secret) => battle([scout], posts, { redSide, secret: secret + 1 }).standing()[0],
    );
    expect(new Set(drafts).size).toBe(3);
  });
});

describe("a concealed element", () => {
  test("holds its fire unless ordered, and shows itself by firing", () => {
    const game = battle([scout], [hidden(HEAVY, [400, 500])])
      .play()
      .play();
    expect([game.shots(), known(game)]).toEqual([[], [1]]);
    expect(game.play("1 east 10").shots("overwatch")).toEqual([]);
    expect(known(game.play("Kilo fire Alpha"))).toEqual([1, 2]);
  });

  test("in ambush fires on overwatch, and from then on fires at will", () => {
    const game = battle([scout], [hidden(HEAVY, [400, 500])])
      .play()
      .play("Kilo ambush")
      .play("1 east 10");
    expect([game.shots("overwatch").length, known(game)]).toEqual([1, [1, 2]]);
    expect(game.play("Kilo halt").play().play().shots()).toHaveLength(1);
  });

  test("stays concealed moving out of sight, with its passengers, and not once it crosses a gap", () => {
    const game = battle([scout], [hidden({ [APC]: 1, [INFANTRY]: 1 }, [1000, 500])], { terrain: [hill] }).play();
    expect([known(game.play("Kilo south 200")), game.report()]).toEqual([[1], ["Nothing is seen to move or fire."]]);
    expect(known(game.play().play("Kilo to 1000,700 via 1000,810"))).toEqual([1, 2, 3]);
  });

  test("halts an enemy that comes within 100 mm, and is revealed; the preview knows nothing of it", () => {
    const game = battle([scout], [hidden(INFANTRY, [300, 500]), decoy]);
    expect(game.preview("1 to 370,500").lines).toEqual(["Alpha moves to D6."]);
    expect([game.play("1 to 370,500").where(1), known(game)]).toEqual([
      [185, 500],
      [1, 2, 3],
    ]);
    expect(game.report()).toContain("Alpha 1 ran into a concealed enemy, and halted.");
    expect(game.standing(0)).toEqual(["1 to 370,500"]);
  });

  test("lets one pass at 101 mm", () => {
    const game = battle([scout], [hidden(INFANTRY, [250, 616]), decoy]).play("1 to 370,500");
    expect([game.where(1), known(game)]).toEqual([
      [370, 500],
      [1, 3],
    ]);
  });

  test("is revealed by shells only if they destroy it", () => {
    const shelled = (type) =>
      battle([scout], [hidden(type, [1000, 500]), decoy], { blueSide: { missions: 1 }, secret: 1 })
        .round("artillery 1000,500")
        .play();
    expect(shelled(LIGHT).view(0).elements[1]).toMatchObject({ id: 2, place: "destroyed" });
    const game = shelled(MEDIUM);
    expect([game.element(2).immobilised, known(game), game.report()]).toEqual([
      true,
      [1, 3],
      ["A fire mission lands on K6."],
    ]);
  });
});

test("wherever concealed elements are, the enemy gets the same refusals, routes, dice, reports and pictures", () => {
  const options = {
    blueSide: { missions: 2, sorties: 1 },
    objectives: [{ name: "Mill", at: [1000, 500], points: 10 }],
  };
  const shown = (first, second) => {
    const game = battle(
      [unit(HEAVY, [500, 500], { count: 2 })],
      [hidden(HEAVY, first), hidden(MEDIUM, second), unit(LIGHT, [1000, 560])],
      options,
    );
    const { referee } = game;
    const refusals = ["1 fire 3", "Alpha attack Kilo", "airstrike 4", "artillery Kilo"].map(
      (order) => game.refusal(order).message,
    );
    const before = [game.preview("Alpha to Mill"), referee.menu(game.view(), []).map((prompt) => prompt.choices())];
    game.play("artillery Mill", 91, 92).play("Kilo dig in");
    const quiet = game.report(0);
    game.play("Alpha east 100; airstrike 5", 93, 94, 95, 96, 97);
    const seen = referee.witness(game.events, 0);
    const after = [
      game.view(0),
      game.report(0),
      referee.overview(game.view(0), [seen]),
      referee.closeUps(game.view(0), seen),
    ];
    return JSON.stringify([refusals, before, quiet, after]);
  };
  // One is on the objective, under the shells and near the air strike; the other is on the route.
  expect(shown([1000, 440], [800, 500])).toBe(shown([1800, 1000], [1700, 100]));
});

describe("an ambush", () => {
  const lying = (at) =>
    battle([scout], [hidden(HEAVY, at)])
      .play()
      .play("Kilo ambush");

  test("lets a 25% shot go by, and takes one of 40%", () => {
    const game = lying([500, 500]).play("1 east 10");
    expect([game.shots("overwatch"), known(game)]).toEqual([[], [1]]);
    expect(game.play().play("1 east 100").shots("overwatch")).toMatchObject([{ chance: 40 }]);
  });

  test("once sprung, leaves its unit needing orders", () => {
    const game = lying([400, 500]).play("1 east 10");
    expect(game.standing()).toEqual([]);
    expect(game.referee.menu(game.view(), []).some(({ needed }) => needed)).toBe(true);
  });

  test("is deployed wholly out of sight, though its post is at the edge of the cover", () => {
    const redSide = { deploysIn: { at: [1500, 600], size: [1000, 1200] }, concealed: true };
    const terrain = [{ kind: "woods", at: [1200, 500], size: [200, 200] }];
    const game = battle([scout], [unit(MEDIUM, [1110, 500], { count: 6 })], { terrain, redSide }).play();
    expect(known(game)).toEqual([1]);
  });
});

describe("the lair is kept from the enemy and the public", () => {
  const shown = (game) =>
    [0, "public"].map((eye) => {
      const seen = game.referee.witness(game.events, eye);
      return [seen, game.report(eye), game.referee.overview(game.view(eye), [seen])];
    });

  test("when an element drives out of it", () => {
    const from = (y) =>
      battle([scout], [hidden(LIGHT, [1000, y])], { terrain: [hill] })
        .play()
        .play("Kilo to 1000,830 via 1000,700");
    expect(known(from(600))).toEqual([1, 2]);
    expect(shown(from(600))).toEqual(shown(from(650)));
    expect(from(600).referee.witness(from(600).events, 1).events.at(-1).path[0]).toEqual({ x: 1000, y: 600 });
  });

  test("when infantry leave it to board an APC in plain view", () => {
    const from = (at) =>
      battle([scout], [hidden(INFANTRY, at), unit(APC, [1000, 500])])
        .play()
        .play("Kilo mount Lima");
    expect(from([1050, 500]).element(2).place).toBe("aboard");
    expect(shown(from([1050, 500]))).toEqual(shown(from([1000, 550])));
  });
});

test("orders left in advance are stopped by what the side would want to answer, and not by its own success", () => {
  const alarms = (game) =>
    [0, 1].map((eye) => game.referee.narrate(game.view(eye), game.referee.witness(game.events, eye)).alarm);
  expect(alarms(battle([scout], [unit(TRUCK, [200, 500]), decoy], { rules: { morale: "off" } }).play("", 1))).toEqual([
    undefined,
    "there have been losses",
  ]);
  expect(alarms(battle([scout], [hidden(HEAVY, [300, 500])]).play("1 to 370,500"))).toEqual([
    "a concealed enemy has been revealed",
    "an ambush has been discovered",
  ]);
});
