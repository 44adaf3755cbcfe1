import { readFileSync } from "node:fs";
import { createCanvas, FontFace, fonts } from "canvas";
import { LRUCache } from "lru-cache";
import { assetPath } from "../assets.ts";
import type { Point } from "../tabletop/geometry.ts";
import type { Colour } from "../tabletop/scene.ts";
import type { Pen } from "./pen.ts";
import { sprite, stamp } from "./sprites.ts";

const FILES = { 600: "BarlowCondensed-SemiBold.ttf", 700: "BarlowCondensed-Bold.ttf" };
type Weight = keyof typeof FILES;

for (const [weight, file] of Object.entries(FILES)) {
  fonts.add(new FontFace("Barlow Condensed", readFileSync(assetPath("fonts", file)), { weight }));
}

/** One line, measured. */
export interface Text {
  words: string;
  size: number;
  weight: Weight;
  width: number;
}

interface Fit {
  /** The widest that it may be. */
  room?: number;
  weight?: Weight;
  /** The share of its size to which it may shrink before it is cut. */
  least?: number;
}

/** No picture has room for more, and measuring takes time. */
const MOST_CHARACTERS = 200;
/** Half the height of a capital, in ems. */
const HALF_CAPITAL = 0.35;

const gauge = createCanvas(1, 1).getContext("2d");
const widths = new LRUCache<string, number>({ max: 4000 });
const graphemes = new Intl.Segmenter("en");

function fontOf(size: number, weight: Weight): string {
  return `${weight} ${size}px "Barlow Condensed"`;
}

function measure(words: string, size: number, weight: Weight): Text {
  const key = `${weight} ${size} ${words}`;
  let width = widths.get(key);
  if (width === undefined) {
    gauge.font = fontOf(size, weight);
    width = words ? Math.ceil(gauge.measureText(words).width) : 0;
    widths.set(key, width);
  }
  return { words, size, weight, width };
}

/** Shrinks the words, and then cuts them, until they fit. */
export function fitText(raw: string, wanted: number, { room = Infinity, weight = 700, least = 0.75 }: Fit = {}): Text {
  const words = raw
    .slice(0, MOST_CHARACTERS)
    .replace(/[\p{Cc}\p{Cs}\s]+/gu, " ")
    .trim();
  let text = measure(words, Math.max(1, Math.round(wanted)), weight);
  if (text.width <= room) return text;
  const size = Math.max(1, Math.floor(text.size * Math.max(least, (room - 1) / text.width)));
  text = measure(words, size, weight);
  if (text.width <= room) return text;
  const letters = Array.from(graphemes.segment(words), ({ segment }) => segment);
  for (let kept = Math.ceil((letters.length * room) / text.width); kept > 0; kept--) {
    text = measure(`${letters.slice(0, kept).join("").trimEnd()}…`, size, weight);
    if (text.width <= room) return text;
  }
  return measure("", size, weight);
}

/** Breaks at spaces into at most `most` lines; the last takes what is left. */
export function wrapText(words: string, size: number, room: number, most: number): Text[] {
  const lines: string[] = [];
  for (const word of words.slice(0, MOST_CHARACTERS).split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    const joins = lines.length === most || (lines.length > 0 && measure(longer, size, 600).width <= room);
    if (joins) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => fitText(line, size, { room, weight: 600 }));
}

/** `at` is the middle of the capitals' height, at the text's left end, middle or right end as `anchor` is 0, ½ or 1. */
export function write(pen: Pen, text: Text, at: Point, ink: Colour, anchor = 0.5, halo?: Colour): void {
  const { words, size, weight, width } = text;
  if (!words) return;
  const image = sprite(["text", words, size, weight, ink, halo], width + size / 2, size * 1.5, (own) => {
    own.font = fontOf(size, weight);
    const baseline = Math.round(size * HALF_CAPITAL);
    if (halo) {
      own.strokeStyle = halo;
      own.lineWidth = size * 0.24;
      own.strokeText(words, -width / 2, baseline);
    }
    own.fillStyle = ink;
    own.fillText(words, -width / 2, baseline);
  });
  stamp(pen, image, { x: at.x + (0.5 - anchor) * width, y: at.y });
}
