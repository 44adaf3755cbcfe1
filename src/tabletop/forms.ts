import { chunk, lowerCase } from "es-toolkit";
import { z } from "zod";
import { Refusal } from "./refusal.ts";
import { type Scenario, scenarioHeader } from "./scenario.ts";
import { clipped, didYouMean, fold, listed, sentence } from "./words.ts";
import type { Form, Setting } from "./workshop.ts";

const MOST_SETTINGS = 5;

export function readNumber(typed: string, label: string): number {
  // A comma before three digits could be either a thousand or a decimal.
  const digits = /^(\d+(?:\.\d+|,\d{1,2})?) ?(?:%|"|in|inch|inches|mm|vp|points?|turns?)?\.?$/.exec(fold(typed))?.[1];
  if (digits) return Number(digits.replace(",", "."));
  throw new Refusal(`${label} takes a number, such as 12, not “${clipped(typed, 30)}”.`);
}

/** One of some words, by its start or a near spelling. */
export function readWord<T extends string>(typed: string, words: readonly T[], label: string): T {
  const starts = words.filter((word) => fold(word).startsWith(fold(typed)));
  const meant = words.find((word) => fold(word) === fold(typed)) ?? (starts.length === 1 ? starts[0] : undefined);
  if (meant) return meant;
  throw new Refusal(`${label} cannot be “${clipped(typed, 30)}”. ${didYouMean(typed, words)}`);
}

export function linesOf(typed: string): string[] {
  return typed
    .split(/[\n;]/)
    .map((line) => line.replace(/^\s*[-*•]\s/, "").trim())
    .filter(Boolean);
}

/** Reads "3 slaves, a princess and 2 cattle" as counts of things. One with no number counts once. */
export function readCounts(typed: string): { count: number; thing: string }[] {
  return fold(typed)
    .replace(/\.$/, "")
    .split(/[,+&]| and | with |(?<=\p{L}) (?=\d)/u)
    .map((part) => /^(?:(\d+) ?[x×]? ?(?=\p{L}|$)|an? |the )?(.*)$/u.exec(part.trim()) ?? [])
    .filter(([whole]) => whole)
    .map(([, count = "1", thing = ""]) => ({ count: Number(count), thing }));
}

/** A side's name, and its singular if it has one, changed wherever the scenario's story uses them. */
export function nameSetting<C extends Scenario>(
  scenario: C,
  sideOf: (scenario: C) => { name: string; one?: string },
): Setting<C> {
  return {
    label: "Name of the side",
    value: sideOf(scenario).name,
    write(copy, typed) {
      const side = sideOf(copy);
      const words = new Map([[side.name, typed]]);
      if (side.one !== undefined && typed !== side.name) {
        const one = typed.replace(/men$/, "man").replace(/(?<=[^s])s$/, "");
        if (!words.has(side.one)) words.set(side.one, one);
        side.one = one;
      }
      side.name = typed;
      const old = new RegExp(`(?<!\\p{L})(${[...words.keys()].join("|")})(?!\\p{L})`, "gu");
      for (const key of ["summary", "briefing"] as const) {
        const told = copy[key].replace(old, (word) => words.get(word) ?? word);
        if (scenarioHeader.shape[key].safeParse(told).success) copy[key] = told;
      }
    },
  };
}

type Values = Record<string, unknown>;

/** Boxes for plain keys of one part of a scenario, labelled and explained from that part's schema. */
export function keySettings<C>(
  scenario: C,
  shape: Record<string, z.ZodType>,
  partOf: (scenario: C) => Values,
): Setting<C>[] {
  return Object.entries(shape).map(([key, schema]) => {
    const label = sentence(lowerCase(key));
    const value = partOf(scenario)[key];
    const inner = schema instanceof z.ZodDefault ? schema.unwrap() : schema;
    const words = inner instanceof z.ZodEnum ? inner.options.map(String) : undefined;
    const read = (typed: string) => {
      if (words) return readWord(typed, words, label);
      if (typeof value === "number") return readNumber(typed, label);
      if (typeof value !== "boolean") return typed;
      return ["yes", "on", "true"].includes(readWord(typed, ["yes", "no", "on", "off", "true", "false"], label));
    };
    return {
      label,
      hint: words ? sentence(listed(words, "or")) : schema.description,
      value: typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? ""),
      write(copy, typed) {
        partOf(copy)[key] = read(typed);
      },
    };
  });
}

/** A form for each topic of some house rules. Any rule that no topic names comes last, so none is out of reach. */
export function ruleForms<C, K extends string>(
  scenario: C,
  shape: Record<K, z.ZodType>,
  partOf: (scenario: C) => Values,
  topics: Record<string, NoInfer<K>[]>,
): Form<C>[] {
  const named = Object.values(topics).flat();
  const others = (Object.keys(shape) as K[]).filter((key) => !named.includes(key));
  return [...Object.entries(topics), ...chunk(others, MOST_SETTINGS).map((keys) => ["other", keys] as const)].map(
    ([topic, keys]) => ({
      title: `House rules: ${topic}`,
      settings: keySettings(scenario, Object.fromEntries(keys.map((key) => [key, shape[key]])), partOf),
    }),
  );
}
