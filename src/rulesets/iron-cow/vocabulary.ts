import { COMPASS, type Tape } from "../../tabletop/destinations.ts";
import { OrderReader, Vocabulary } from "../../tabletop/order-words.ts";

export const TAPE: Tape = { scale: 1, units: ["mm", "millimetres", "millimeters"] };

export const VERBS = Vocabulary.of({
  to: ["move", "go", "advance", "drive", "send", "head", "take", "capture", "seize", "towards", "toward"],
  follow: [],
  attack: ["engage", "charge", "assault"],
  flank: ["outflank"],
  escort: ["guard", "protect"],
  "fall back": ["retreat", "withdraw", "retire", "pull back"],
  halt: ["stop", "stay", "wait", "hold", "hold position", "stand"],
  "dig in": ["dig", "digin", "entrench"],
  ambush: ["set ambush", "lie in ambush"],
  fire: ["shoot", "target", "open fire", "fires", "shoots"],
  "hold fire": ["overwatch", "on overwatch", "cease fire", "hold your fire", "holdfire"],
  face: ["facing", "turn"],
  mount: ["mount up", "embark", "board", "load"],
  dismount: ["disembark", "unload", "debus", "get out"],
  deploy: ["place"],
  "as advised": ["auto"],
});
export type Verb = (typeof VERBS.entries)[number][1];

export const SUPPORT = Vocabulary.of({
  artillery: ["arty", "barrage", "shell", "fire mission"],
  airstrike: ["air strike", "air", "sortie", "strike", "bomb"],
});

export const MANNERS = Vocabulary.of({
  via: ["through", "by way of"],
  "by road": ["along road", "on road"],
  slowly: ["slow", "at half speed", "half speed", "cautiously"],
});

export const EVERYONE = Vocabulary.of({
  all: ["everyone", "everybody", "all units", "whole force"],
  rest: ["others"],
});

export const KEYWORDS = VERBS.and(SUPPORT).and(MANNERS).and(COMPASS);

/** The phrase of a vocabulary that comes next, without taking it. */
export function comingPhrase<T>(reader: OrderReader, vocabulary: Vocabulary<T>) {
  return vocabulary.whole(
    Array.from({ length: 6 }, (_, ahead) => reader.peek(ahead)),
    0,
  );
}

/** Whether a name would be read as a word of the order language, or as a grid square. */
export function isOrderWord(name: string): boolean {
  const reader = new OrderReader(name);
  const taken = reader.takeWhole(KEYWORDS.and(EVERYONE)) ?? reader.take("and", "then", "at", "no", "road", "pass");
  return (Boolean(taken) && reader.done) || new OrderReader(name).done || /^[a-z] ?\d{1,2}$/i.test(name);
}
