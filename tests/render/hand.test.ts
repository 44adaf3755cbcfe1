import { range } from "es-toolkit";
import { expect, test } from "vitest";
import { renderHand } from "../../src/render/hand.ts";
import { boxAround } from "../../src/tabletop/geometry.ts";
import { decode, isMagenta, MAGENTA } from "./pixels.ts";
import { HAND } from "./scenes.ts";

const card = { title: "Eric", note: "5 men", fill: MAGENTA, played: false };
const faceOf = async (cards) => {
  const { where, ...size } = await decode(await renderHand({ cards, alt: "" }));
  return { ...size, face: boxAround(where(isMagenta)) };
};

test("a played card stands above one that is kept", async () => {
  const [kept, played] = [await faceOf([card]), await faceOf([{ ...card, played: true }])];
  expect(kept.face.top - played.face.top).toBeGreaterThan(10);
});

test.each([1, 6, 9, 23])("the last of %i cards is wholly in the picture", async (count) => {
  const cards = range(count).map((index) => (index === count - 1 ? card : HAND.cards[index % 5]));
  const { face, width, height } = await faceOf(cards);
  expect(face.right - face.left).toBeGreaterThan(75);
  expect(face.right).toBeLessThan(width - 4);
  expect(face.bottom).toBeLessThan(height - 30);
});

test("the bytes depend on the cards and nothing else", async () => {
  const [first, empty, again] = await Promise.all(
    [HAND, { ...HAND, cards: [] }, structuredClone(HAND)].map(renderHand),
  );
  expect(again.data.equals(first.data)).toBe(true);
  expect(empty.data.equals(first.data)).toBe(false);
});
