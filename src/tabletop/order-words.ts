import { Refusal } from "./refusal.ts";
import { clipped, fold, likeliest, listed } from "./words.ts";

const MOST_CHARACTERS = 6000;
const MOST_IN_A_LINE = 400;

/** The orders in a text, one to a line or between semicolons. A list's bullets and numbers are dropped. */
export function splitOrders(text: string): string[] {
  if (text.length > MOST_CHARACTERS) {
    throw new Refusal(`That is ${text.length} characters of orders. Send at most ${MOST_CHARACTERS} at a time.`);
  }
  const lines = text
    .split(/[\n\r;；\u2028\u2029]/)
    .map((line) => line.replace(/^\s*(?:[-*•]|\d+[.)](?=\s+\D))\s+/, "").trim())
    .filter((line) => tokens(line).length > 0);
  const long = lines.find((line) => line.length > MOST_IN_A_LINE);
  if (long) {
    throw new Refusal(`“${clipped(long, 40)}” is over ${MOST_IN_A_LINE} characters. Put each order on its own line.`);
  }
  return lines;
}

const TOKEN = /\d+(?:\.\d+)?|\p{L}[\p{L}\p{M}\p{N}]*|[^\s.!?:"'()[\]#@*_]/gu;

function tokens(text: string): string[] {
  return (
    fold(text)
      .replace(/^"(.*)"$/, "$1")
      .replace(/(?<=\d) ?(?:"|'')/g, " in ")
      .replace(/(?<=[\p{L}\d])'s\b/gu, "")
      .replace(/(?<=\p{L})-(?=\p{L})/gu, " ")
      .replace(/->|=>|→/g, " to ")
      .match(TOKEN) ?? []
  );
}

/** Words and phrases with their meanings. Several may mean the same; the first is the one to suggest. */
export class Vocabulary<T> {
  readonly entries: readonly (readonly [string, T])[];
  readonly #byFirstWord = new Map<string, { words: string[]; name: string; meaning: T }[]>();
  readonly #unions = new WeakMap<Vocabulary<unknown>, Vocabulary<unknown>>();

  constructor(entries: Iterable<readonly [string, T]>) {
    this.entries = [...entries];
    for (const [name, meaning] of this.entries) {
      const words = tokens(name);
      const first = words[0] ?? "";
      const phrases = [...(this.#byFirstWord.get(first) ?? []), { words, name, meaning }];
      this.#byFirstWord.set(
        first,
        phrases.sort((a, b) => b.words.length - a.words.length),
      );
    }
  }

  /** From lists of synonyms: `{ attack: ["charge", "fight"] }`. */
  static of<K extends string>(synonyms: Record<K, readonly string[]>): Vocabulary<K> {
    const keys = Object.keys(synonyms) as K[];
    return new Vocabulary(keys.flatMap((key) => [key, ...synonyms[key]].map((word) => [word, key] as const)));
  }

  and<U>(other: Vocabulary<U>): Vocabulary<T | U> {
    const union = this.#unions.get(other) ?? new Vocabulary<T | U>([...this.entries, ...other.entries]);
    this.#unions.set(other, union);
    return union as Vocabulary<T | U>;
  }

  /** The longest phrase that stands whole at `index`. */
  whole(words: readonly string[], index: number): { meaning: T; length: number } | undefined {
    const phrase = this.#byFirstWord
      .get(words[index] ?? "")
      ?.find((each) => each.words.every((word, offset) => words[index + offset] === word));
    return phrase && { meaning: phrase.meaning, length: phrase.words.length };
  }

  /** One name for each meaning that begins with a prefix. */
  startingWith(prefix: string): Map<T, string> {
    const found = new Map<T, string>();
    for (const [first, phrases] of this.#byFirstWord) {
      if (!first.startsWith(prefix)) continue;
      for (const { meaning, name } of phrases) if (!found.has(meaning)) found.set(meaning, name);
    }
    return found;
  }
}

/** Said out of politeness or habit, anywhere in an order. */
const FILLERS = new Set(["the", "please"]);

/** Reads one order from left to right. */
export class OrderReader {
  readonly line: string;
  readonly #words: string[];
  #index = 0;

  constructor(line: string) {
    this.line = line;
    this.#words = tokens(line).filter((word) => !FILLERS.has(word));
    while (this.#words.at(-1) === ",") this.#words.pop();
  }

  get done(): boolean {
    return this.#index >= this.#words.length;
  }

  peek(ahead = 0): string {
    return this.#words[this.#index + ahead] ?? "";
  }

  next(): string {
    return this.#words[this.#index++] ?? "";
  }

  /** Takes the next word if it is one of these. */
  take(...words: string[]): boolean {
    if (!words.includes(this.peek())) return false;
    this.#index++;
    return true;
  }

  skip(...words: string[]): void {
    while (this.take(...words));
  }

  /** Takes a word or phrase of the vocabulary, written in full. */
  takeWhole<T>(vocabulary: Vocabulary<T>): T | undefined {
    const found = vocabulary.whole(this.#words, this.#index);
    this.#index += found?.length ?? 0;
    return found?.meaning;
  }

  /** Takes a word of the vocabulary or the start of one, unless it is in full a word of `rivals`, which may follow. */
  takeFrom<T>(vocabulary: Vocabulary<T>, rivals?: Vocabulary<unknown>): T | undefined {
    const whole = this.takeWhole(vocabulary);
    if (whole !== undefined || !/^\p{L}+$/u.test(this.peek()) || rivals?.whole(this.#words, this.#index)) return whole;
    const found = vocabulary.startingWith(this.peek());
    if (found.size === 0) return undefined;
    const names = [...found.values(), ...(rivals?.startingWith(this.peek()).values() ?? [])];
    if (names.length > 1) throw this.refusal(`“${this.peek()}” could be ${listed(names.slice(0, 6), "or")}.`);
    this.#index++;
    return [...found.keys()][0];
  }

  takeNumber(): number | undefined {
    return /^\d/.test(this.peek()) ? Number(this.next()) : undefined;
  }

  /** Takes one whole number, or a run such as `12-14`. */
  takeRun(): number[] | undefined {
    if (!/^\d+$/.test(this.peek())) return undefined;
    const first = Number(this.next());
    if (this.peek() !== "-" || !/^\d+$/.test(this.peek(1))) return [first];
    this.#index++;
    const last = Number(this.next());
    if (last < first || last - first > 2000) throw this.refusal(`${first}-${last} is not a run such as 12-14.`);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  }

  refusal(reason: string): Refusal {
    return new Refusal(`In “${clipped(this.line, 80)}”: ${reason}`);
  }

  /** For when the next word is not what was `wanted`, such as "a Leader's name or a man's number". */
  puzzled(wanted: string, ...vocabularies: Vocabulary<unknown>[]): Refusal {
    if (this.done) return this.refusal(`that needs ${wanted}.`);
    const word = this.peek();
    const names = vocabularies.flatMap((vocabulary) => vocabulary.entries.map(([name]) => name));
    const meant = /\p{L}{2}/u.test(word) ? likeliest(word, names) : undefined;
    const hint = meant && fold(meant) !== word ? `Did you mean “${meant}”?` : `That needs ${wanted}.`;
    return this.refusal(`“${clipped(word, 30)}” means nothing there. ${hint}`);
  }

  /** Refuses words left over, which would otherwise be silently ignored. */
  finish(...vocabularies: Vocabulary<unknown>[]): void {
    if (!this.done)
      throw this.puzzled("to be left out, or put in an order of its own after a semicolon", ...vocabularies);
  }
}
