import { hash } from "node:crypto";
import { createCanvas } from "canvas";
import { LRUCache } from "lru-cache";
import { pixelsOf } from "./palette.ts";
import "./text.ts";

const SIZE = 16;
/** Drawn as the boxes that stand for a missing letter: no font has the first, and hardly any has Cypro-Minoan. */
const MISSING = ["\u{10ffff}", "\u{12f90}"];

const pen = createCanvas(SIZE * 2, SIZE * 2).getContext("2d");

const prints = new LRUCache<string, string>({
  max: 2000,
  memoMethod(character) {
    pen.clearRect(0, 0, SIZE * 2, SIZE * 2);
    pen.font = `600 ${SIZE}px "Barlow Condensed"`;
    pen.fillText(character, 2, SIZE * 1.5);
    return hash("sha1", Buffer.from(pixelsOf(pen.canvas)));
  },
});

const isDrawn = (character: string) =>
  /[ -~]/.test(character) || MISSING.every((box) => prints.memo(box) !== prints.memo(character));

/**
 * The first of someone's names that this host has the letters for, since Skald's own font has only Latin ones.
 * Fancy letters become plain, and emoji and piled-up accents are left out.
 */
export function legibleName(...names: string[]): string {
  const ornaments =
    /\p{Extended_Pictographic}|\p{Emoji_Presentation}|\p{Default_Ignorable_Code_Point}|[\u0300-\u036f]/gu;
  const tidied = names.map((name) =>
    [...name.normalize("NFKC").replace(ornaments, "")].filter((each) => /\p{L}/u.test(each) || isDrawn(each)),
  );
  const found = tidied.find((letters) => letters.some((each) => each.trim()) && letters.every(isDrawn));
  return found?.join("").replace(/\s+/g, " ").trim() ?? "";
}
