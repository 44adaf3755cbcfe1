import type { Card, Hand } from "../tabletop/scene.ts";
import { iconSprite } from "./art.ts";
import { BLACK, inkOn, mix, THEMES, translucent, WHITE } from "./colours.ts";
import { boxAt, fill, fillBox, type Pen, stroke, traceCircle, traceRounded } from "./pen.ts";
import { makePicture, type Picture } from "./picture.ts";
import { ORIGIN, type Sprite, sprite, stamp } from "./sprites.ts";
import { fitText, wrapText, write } from "./text.ts";

const WIDTH = 800;
const CARD = { width: 148, height: 196 };
const GAP = 10;
/** How far a played card stands above the others. */
const RAISE = 16;
const MOST_IN_A_ROW = 8;
const THEME = THEMES.painted;

export async function renderHand({ cards, alt }: Hand): Promise<Picture> {
  const rows = Math.max(1, Math.ceil(cards.length / MOST_IN_A_ROW));
  const columns = Math.max(1, Math.ceil(cards.length / rows));
  const scale = Math.min(1, (WIDTH - GAP) / (columns * (CARD.width + GAP)));
  const pitch = { x: (CARD.width + GAP) * scale, y: (CARD.height + RAISE + GAP) * scale };
  const height = Math.round(rows * pitch.y + GAP);
  return makePicture({ width: WIDTH, height }, alt, (pen) => {
    fillBox(pen, THEME.frame, { left: 0, top: 0, right: WIDTH, bottom: height });
    if (cards.length === 0) write(pen, fitText("No cards", 36), { x: WIDTH / 2, y: height / 2 }, THEME.faint);
    for (const [index, card] of cards.entries()) {
      const x = WIDTH / 2 + ((index % columns) - (columns - 1) / 2) * pitch.x;
      const y = GAP + Math.floor(index / columns) * pitch.y + (CARD.height / 2 + (card.played ? 0 : RAISE)) * scale;
      stamp(pen, cardSprite(card, scale), { x, y });
    }
  });
}

function cardSprite(card: Card, scale: number): Sprite {
  const [width, height] = [CARD.width * scale, CARD.height * scale];
  return sprite(["card", card], width + GAP, height + GAP, (pen) => {
    traceRounded(pen, boxAt(ORIGIN, width, height), 12 * scale);
    if (card.played) stroke(pen, THEME.accent, 7 * scale);
    fill(pen, card.played ? THEME.accent : THEME.ink);
    paintFace(pen, card, scale);
  });
}

function paintFace(pen: Pen, { title, value, icon, note, fill: colour }: Card, scale: number): void {
  const at = (y: number) => ({ x: 0, y: y * scale });
  const room = (CARD.width - 20) * scale;
  const ink = inkOn(colour);
  const light = pen.createLinearGradient(0, at(-92).y, 0, at(44).y);
  light.addColorStop(0, mix(colour, WHITE, 0.1));
  light.addColorStop(1, mix(colour, BLACK, 0.28));
  traceRounded(pen, boxAt(at(-24), (CARD.width - 12) * scale, 136 * scale), 8 * scale);
  fill(pen, light);
  traceCircle(pen, at(-8), 45 * scale);
  fill(pen, translucent(BLACK, 0.2));
  stroke(pen, translucent(ink, 0.35), 1.5 * scale);
  write(pen, fitText(title, 30 * scale, { room, least: 0.65 }), at(-73), ink);
  if (value) write(pen, fitText(value, 84 * scale, { room: 76 * scale, least: 0.4 }), at(-8), ink);
  else if (icon) stamp(pen, iconSprite(icon, ink, 68 * scale), at(-9));
  const lines = wrapText(note, Math.round(22 * scale), room + 8 * scale, 2);
  for (const [index, line] of lines.entries()) {
    write(pen, line, at(69 + (index - (lines.length - 1) / 2) * 23), THEME.frame);
  }
}
