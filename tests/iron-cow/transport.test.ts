import { describe, expect, test } from "vitest";
import { APC, battle, DISTANT, HEAVY, INFANTRY, LIGHT, LIGHT_APC, MEDIUM, unit } from "./table.ts";

const laden = (state) => [unit({ [APC]: 1, [INFANTRY]: 2 }, [100, 500], { state })];
const places = (game, ...ids) => ids.map((id) => game.element(id).place);

describe("transport", () => {
  test("a medium APC carries two infantry elements, and a light APC one", () => {
    const game = battle(
      [unit({ [APC]: 1, [INFANTRY]: 3 }, [100, 500]), unit({ [LIGHT_APC]: 1, [INFANTRY]: 2 }, [100, 800])],
      DISTANT,
    );
    expect(places(game, 2, 3, 4, 6, 7)).toEqual(["aboard", "aboard", "table", "aboard", "table"]);
    expect(game.refusal("4 mount").message).toBe("No APC has a seat free for 4.");
  });

  test("dismounting takes half the APC's move", () => {
    expect(battle(laden(), DISTANT).play("Alpha east 600").where(1)).toEqual([350, 500]);
    const game = battle(laden(), DISTANT).play("Alpha east 600; Alpha dismount");
    expect([game.where(1), places(game, 2, 3)]).toEqual([
      [225, 500],
      ["table", "table"],
    ]);
  });

  test("“then dismount” waits for a turn with half a move to spare", () => {
    expect(places(battle(laden(), DISTANT).play("Alpha to 200,500 then dismount"), 2)).toEqual(["table"]);
    const game = battle(laden(), DISTANT).round("Alpha to 300,500 then dismount");
    expect([places(game, 2), game.standing()]).toEqual([["aboard"], ["Alpha dismount"]]);
    expect([places(game.round(), 2), game.standing()]).toEqual([["table"], []]);
  });

  test("mounting takes half the move of both; infantry further off walk over while the APC waits", () => {
    const mounting = (y) =>
      battle([unit(APC, [100, 500]), unit(INFANTRY, [100, y])], DISTANT).round("Bravo mount; Alpha east 600");
    const near = mounting(570);
    expect([near.where(1), places(near, 2)]).toEqual([[225, 500], ["aboard"]]);
    const far = mounting(620);
    expect([far.where(1), places(far, 2)]).toEqual([[100, 500], ["table"]]);
    expect([far.round().where(1), places(far, 2)]).toEqual([[225, 500], ["aboard"]]);
  });

  test("passengers do not fire or move by themselves", () => {
    const game = battle(laden(), [unit(INFANTRY, [200, 500])]);
    expect(game.refusal("2 fire 4").message).toBe("2 is aboard an APC, and must dismount to fire.");
    expect(game.refusal("2 to A1").message).toContain("first write “2 dismount”");
    expect(
      game
        .play()
        .shots()
        .map(({ firer }) => firer),
    ).toEqual([1]);
  });

  test("passengers may leave an immobilised APC", () => {
    const game = battle(laden(), DISTANT);
    game.element(1).immobilised = true;
    expect(game.referee.menu(game.view(), [])[0].choices()[0].order).toBe("Alpha dismount");
    expect(places(game.play("Alpha dismount"), 2, 3)).toEqual(["table", "table"]);
  });

  test("each passenger survives its APC on 50 or less", () => {
    const game = battle([unit(HEAVY, [100, 500])], [unit({ [APC]: 1, [INFANTRY]: 2 }, [300, 500])]).play(
      "",
      1,
      50,
      51,
      1,
    );
    expect(places(game, 2, 3, 4)).toEqual(["destroyed", "table", "destroyed"]);
    expect(game.status().score).toEqual([9 + 1, 0]);
  });
});

describe("digging in", () => {
  const game = () => battle([unit(MEDIUM, [100, 500])], [unit(LIGHT, [350, 500])]);

  test("takes a turn without moving or firing, and lasts until the element moves", () => {
    const dug = game().play("Alpha dig in");
    expect([dug.shots(), dug.element(1).dugIn]).toEqual([[], true]);
    expect([dug.play().play().shots().length, dug.element(1).dugIn]).toEqual([1, true]);
    expect(dug.play().play("Alpha north 5").element(1).dugIn).toBe(false);
  });

  test("is put off by firing", () => {
    expect(game().play("Alpha dig in; Alpha fire Kilo").element(1).dugIn).toBe(false);
  });

  test("can follow a move", () => {
    const later = game().round("Alpha to 100,400 then dig in");
    expect([later.element(1).dugIn, later.play().element(1).dugIn]).toEqual([false, true]);
  });

  test("defenders may start dug in", () => {
    expect(battle(DISTANT, [unit(LIGHT, [350, 500])], { redSide: { dugIn: true } }).element(2).dugIn).toBe(true);
  });
});
