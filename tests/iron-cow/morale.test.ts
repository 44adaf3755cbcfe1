import { expect, test } from "vitest";
import { battle, FORTRESS, INFANTRY, LIGHT, TRUCK, unit } from "./table.ts";

const HIT = 1;
const MISS = 100;
/** Four guns, elements 1 to 4, against a unit that starts at 5. */
const shoot = (count, { rules, ...more } = {}) =>
  battle(
    [unit(FORTRESS, [1500, 500], { count: 4 })],
    [unit(LIGHT, [1700, 500], { count, ...more }), unit(INFANTRY, [20, 20])],
    { rules },
  );
const survivor = (game) => game.state.elements.find(({ id, place }) => id > 4 && place === "table");

test("a unit of four is not tested at two survivors, but one of six is", () => {
  expect(shoot(4).play("", HIT, HIT).happened("morale")).toEqual([]);
  expect(shoot(6).play("", HIT, HIT, HIT, HIT, 50).report()).toContain(
    "Kilo is down to 2 of 6, needs 50 or less and rolls 50: it carries on.",
  );
});

test("a unit that carries on is tested again only after a later loss", () => {
  const game = shoot(6).round("", HIT, HIT, HIT, HIT, 50);
  expect(game.play().happened("morale")).toEqual([]);
  expect(game.play().play("", HIT, MISS, MISS, MISS, 51).state.broken).toEqual(["Kilo"]);
});

test("immobilised elements count as survivors", () => {
  expect(
    shoot(4, { state: { immobilised: true } })
      .play("", HIT, HIT)
      .happened("morale"),
  ).toEqual([]);
});

test("a broken unit takes no move orders, retires to its own edge and leaves, and is not a loss", () => {
  const game = shoot(3).play("", HIT, HIT, MISS, MISS, 51);
  const { id } = survivor(game);
  expect(game.refusal("Kilo to A1").message).toBe("Kilo is broken, and takes no more move orders.");
  game.play().play("Alpha hold fire").play();
  expect([game.element(id).place, game.status().score[0]]).toEqual(["retired", 18]);
});

test.each([{ whenBroken: "dig in" }, { state: { immobilised: true } }])("a broken unit digs in if %j", (marked) => {
  const game = shoot(3, marked).play("", HIT, HIT, MISS, MISS, 51);
  const { id, at } = survivor(game);
  expect(game.play().element(id)).toMatchObject({ at, dugIn: true });
});

test("breaking ends a unit's standing move", () => {
  const game = shoot(3, { whenBroken: "dig in" })
    .play("Alpha hold fire")
    .play("Kilo to A1 slowly", MISS, MISS, HIT, HIT, 51);
  expect([game.state.broken, game.standing(1)]).toEqual([["Kilo"], []]);
});

test("morale can be automatic, or off", () => {
  const broken = (morale) => shoot(3, { rules: { morale } }).play("", HIT, HIT).happened("morale");
  expect(broken("automatic")).toMatchObject([{ roll: null, broken: true }]);
  expect(broken("off")).toEqual([]);
});

test("a convoy is not tested when its only survivors have been delivered", () => {
  const blueSide = { depot: { name: "Depot", at: [1000, 500], points: 10 } };
  const game = battle(
    [unit(TRUCK, [500, 500], { count: 3 }), unit(TRUCK, [20, 20])],
    [unit(FORTRESS, [500, 700], { count: 2 })],
    { blueSide },
  );
  game.element(1).at = { x: 1000, y: 500 };
  game.play().play("", HIT, HIT);
  expect([1, 2, 3].map((id) => game.element(id).place)).toEqual(["delivered", "destroyed", "destroyed"]);
  expect(game.happened("morale")).toEqual([]);
});
