import { expect, test } from "vitest";
import { distance } from "../../src/tabletop/geometry.ts";
import { battle, INFANTRY, LIGHT, unit } from "./table.ts";

const overview = (game, eye = "public") => game.referee.overview(game.view(eye), []);
const markers = ({ tokens }) => tokens.filter(({ shape }) => shape !== "none");
/** Enough elements that the whole table is drawn by units. */
const host = () =>
  [..."KLMNOPQRSTUVWX"].map((name, index) =>
    unit(LIGHT, [1200 + (index % 4) * 200, 150 + (index >> 2) * 300], { name: `${name}ray`, count: 6 }),
  );

test("a large battle has one marker for each unit, with its initial and strength, and no names to crowd it", () => {
  const scene = overview(battle([unit(LIGHT, [300, 300], { count: 4 }), unit(INFANTRY, [300, 800])], host()));
  const [tanks, foot] = markers(scene);
  expect(markers(scene).map(({ text, badges }) => `${text} ${badges[0].text}`)).toEqual([
    ...["A 4", "B 1"],
    ...[..."KLMNOPQRSTUVWX"].map((letter) => `${letter} 6`),
  ]);
  expect([foot.rim, scene.labels]).toEqual([tanks.fill, []]);
});

test("units that stand together have markers that do not overlap", () => {
  const crowd = [300, 330, 360, 390].map((x) => unit(INFANTRY, [x, 300]));
  const all = markers(overview(battle(crowd, host())));
  const gaps = all.flatMap((one, index) => all.slice(0, index).map(({ at }) => distance(at, one.at)));
  expect(Math.min(...gaps)).toBeGreaterThan(all[0].radius * 2);
  expect(distance(all[3].at, { x: 390, y: 300 })).toBeLessThan(100);
});

test("names that start alike are still told apart", () => {
  const names = ["Reed", "Rook", "Tank One", "Tank Two"];
  const units = names.map((name, index) => unit(LIGHT, [300, 200 + index * 200], { name }));
  expect(
    markers(overview(battle(units, host())))
      .slice(0, 4)
      .map(({ text }) => text),
  ).toEqual(["Re", "Ro", "T1", "T2"]);
});

test("the foot of a large battle's picture says who holds each objective", () => {
  const objectives = [{ name: "Mill", at: [300, 300], points: 10 }];
  const game = battle([unit(LIGHT, [300, 300])], host(), { objectives })
    .play()
    .play();
  expect(overview(game).footer).toMatchObject([
    { title: "Blue hold", chips: [{ text: "Mill" }], note: "0 lost" },
    { title: "Red: 0 lost", chips: [] },
  ]);
});
