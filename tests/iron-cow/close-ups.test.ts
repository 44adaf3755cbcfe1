import { expect, test } from "vitest";
import { battle, FORTRESS, LIGHT, unit } from "./table.ts";

const closeUps = (game) => game.referee.closeUps(game.view("public"), game.referee.witness(game.events, "public"));
const fight = () =>
  battle([unit(FORTRESS, [500, 500], { count: 6 }), unit(LIGHT, [900, 350])], [unit(LIGHT, [700, 500], { count: 6 })]);

test("a move nearby does not widen the picture of a fight", () => {
  const [still] = closeUps(fight().play("Bravo hold fire"));
  const [fought, moved] = closeUps(fight().play("Bravo hold fire; Bravo north 50"));
  expect([fought.crop, moved.title]).toEqual([still.crop, "Bravo at J4"]);
});

test("a turn in brief names the losses by unit, so that a number is not read as a count", () => {
  expect(fight().play("Bravo hold fire", 1, 1).report("public", "brief")).toEqual([
    expect.stringMatching(/^Alpha fires 6 shots: Kilo \d+, \d+ destroyed.$/),
  ]);
});

test("a unit's losses share one note, and a hail of misses is not drawn", () => {
  const [scene] = closeUps(fight().play("Bravo hold fire", 1, 1));
  expect(scene.labels.filter(({ text }) => text.includes("destroyed"))).toMatchObject([
    { text: expect.stringMatching(/^Kilo \d+, \d+ destroyed$/) },
  ]);
  expect(scene.arrows).toHaveLength(6);
  expect(closeUps(fight().play("Bravo hold fire"))[0].arrows).toEqual([]);
});

test("a preview shows the whole table until something is ordered, and then that order's shots", () => {
  expect(fight().preview().scene.crop).toBeUndefined();
  const { crop, labels } = fight().preview("Alpha fire 8").scene;
  expect([crop === undefined, labels[0].text]).toEqual([false, "6 × 65–70%"]);
});

test("models are numbered in a close-up, and left clear on the whole table", () => {
  const game = fight().play();
  const numbers = ({ tokens }) => tokens.filter(({ model }) => model).map(({ text }) => text);
  expect(numbers(closeUps(game)[0]).slice(0, 2)).toEqual(["1", "2"]);
  expect(numbers(game.referee.overview(game.view("public"), []))).toEqual(Array(13).fill(undefined));
});

test("a miss from too far off to be in the picture gets no close-up, and a hit does", () => {
  const duel = () => battle([unit(FORTRESS, [500, 500])], [unit(LIGHT, [1200, 500], { count: 3 })]);
  const missed = duel().play();
  expect(missed.events.map(({ kind }) => kind)).toContain("fired");
  expect(closeUps(missed)).toEqual([]);
  expect(closeUps(duel().play("", 1))[0].title).toMatch(/^The fight/);
});

test("a move's close-up names the square that the report does", () => {
  for (const square of ["D4", "E6", "F5", "C7"]) {
    const game = battle([unit(LIGHT, [300, 500], { count: 6 })], [unit(LIGHT, [1900, 100])]).play(`Alpha to ${square}`);
    expect(`${closeUps(game)[0].title.replace(" at ", " to ")}.`).toBe(game.report("public", "brief")[0]);
  }
});

test("a unit outside a close-up's crop is labelled on its nearest element, in case the picture shows it", () => {
  const game = battle([unit(LIGHT, [300, 500])], [unit(LIGHT, [1500, 500], { count: 2 })]).play("Alpha north 50");
  const [{ labels }] = closeUps(game);
  expect(labels.find(({ text }) => text === "Kilo").at.x).toBe(Math.min(game.where(2)[0], game.where(3)[0]));
});
