import { isPlainObject } from "es-toolkit";
import type { z } from "zod";
import { clipped, counted, fold, likeliest, listed } from "../../tabletop/words.ts";
import type { Path } from "../../tabletop/workshop.ts";
import type { Holder, Tree } from "./tree.ts";

type Issue = z.core.$ZodIssue;

/** What to say of an issue, and a value with which the check can go on. With no message, it is just another spelling. */
export interface Verdict {
  message?: string;
  mend?: { value: unknown };
  /** For what is missing, once it is sure that no misspelt key holds it. */
  standIn?: unknown;
}

const bare = (word: string) => fold(word.slice(0, 100)).replace(/[^\p{L}\p{N}]/gu, "");

const TRUTHS = new Map([
  ...["true", "yes", "y", "on", "1"].map((word) => [word, true] as const),
  ...["false", "no", "n", "off", "0"].map((word) => [word, false] as const),
]);

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list, in [brackets] or with a dash before each item",
  tuple: "a list in [brackets], such as [10, 20]",
  object: "a set of keys, such as { name: … }",
  record: "a set of keys, such as { name: … }",
};

function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return isPlainObject(value) ? "a set of keys" : `“${clipped(String(value), 40)}”`;
}

function subjectOf(path: Path): string {
  const key = path.findLast((part) => typeof part === "string");
  if (key === undefined) return "The file";
  const last = path.at(-1);
  return typeof last === "number" ? `Item ${last + 1} of \`${key}\`` : `\`${key}\``;
}

/** The one meant, and whether it differs only in case, spaces or hyphens. */
function match(word: string, known: readonly string[]): { meant: string | undefined; same: boolean } {
  const same = known.find((each) => bare(each) === bare(word));
  const alike = (each: string) =>
    word.length > 2 && (bare(each).startsWith(bare(word)) || (bare(word).endsWith(bare(each)) && each.length > 3));
  return { meant: same ?? likeliest(word.slice(0, 40), known) ?? known.find(alike), same: same !== undefined };
}

/** Moves an unknown key to the one that was meant, or else removes it. */
export function mendKey(tree: Tree, holder: Holder, key: string, known: readonly string[]): string | undefined {
  const { meant, same } = match(key, known);
  const free = meant !== undefined && !Object.hasOwn(holder, meant);
  const stray = holder[key] === null;
  if (free) tree.rename(holder, key, meant);
  else delete holder[key];
  if (same) return free ? undefined : `“${key}” is already given as \`${meant}\`. Keep one of the two.`;
  if (key === "$schema") return undefined;
  const unknown = `There is no key called ${shown(key)} here.`;
  if (/^\w+:\S/.test(key)) return `${unknown} Put a space after the colon.`;
  if (stray && /^\d+$/.test(key)) return `${unknown} Write a number with no comma, as in 1000 or 2.5.`;
  if (free) return `${unknown} Did you mean \`${meant}\`?`;
  if (stray) return `${unknown} If it is the end of a text that has a comma, put that text in "quotes".`;
  return `${unknown} Check its indentation, or choose ${listed(known, "or")}.`;
}

function respelt(expected: string, value: unknown, source: string | undefined): unknown {
  const word = typeof value === "object" ? "" : fold(String(value));
  if (expected === "string" && word) return source ?? String(value);
  if (expected === "boolean") return TRUTHS.get(word);
  if (["number", "int"].includes(expected) && typeof value === "string" && /^[+-]?\d+(\.\d+)?$/.test(word))
    return Number(word);
  return undefined;
}

function wrongType(expected: string, path: Path, tree: Tree): Verdict {
  const [value, subject, kind] = [tree.at(path), subjectOf(path), KINDS[expected] ?? expected];
  if (value === undefined) {
    // Other checks compare and quote the names of things, so those have no stand-in.
    const isName = path.length > 1 && path.at(-1) === "name";
    const standIn = expected === "string" && !isName ? "missing" : undefined;
    return { message: `${subject} is missing. Add it: it takes ${kind}.`, standIn };
  }
  const { source } = tree.origin(path);
  if (value === null && typeof path.at(-1) === "string") {
    // A heading with nothing under it, as when all its lines are commented out.
    if (["array", "object", "record"].includes(expected)) return { mend: { value: undefined } };
    if (expected === "string" && source && source !== "~" && source !== "null") return { mend: { value: source } };
  }
  if (value === null) return { message: `${subject} has no value. Give it ${kind}.` };
  const meant = respelt(expected, value, source);
  if (meant !== undefined) return { mend: { value: meant } };
  const digits = typeof value === "string" && /\d/.test(value) && ["number", "int"].includes(expected);
  const hint = digits ? " Write it bare, with no unit or comma, as in 1000 or 2.5." : "";
  const quote = expected === "string" ? ' Put the text in "quotes".' : "";
  const mend = expected === "int" && typeof value === "number" ? { mend: { value: Math.round(value) } } : {};
  return { message: `${subject} must be ${kind}, not ${shown(value)}.${hint}${quote}`, ...mend };
}

function wrongChoice(choices: readonly unknown[], path: Path, value: unknown): Verdict {
  const known = choices.map(String);
  const choose = `Choose ${listed(known, "or")}.`;
  if (value === undefined || value === null) return { message: `${subjectOf(path)} is missing. ${choose}` };
  const { meant, same } = match(value === false && known.includes("off") ? "off" : String(value), known);
  const mend = { value: choices[Math.max(0, known.indexOf(meant ?? ""))] };
  if (same && typeof value !== "object") return { mend };
  return {
    message: `${subjectOf(path)} cannot be ${shown(value)}. ${meant ? `Did you mean ${meant}?` : choose}`,
    mend,
  };
}

function outOfRange(issue: Issue & { code: "too_big" | "too_small" }, value: unknown): Verdict {
  const subject = subjectOf(issue.path);
  const big = issue.code === "too_big";
  const limit = Number(big ? issue.maximum : issue.minimum);
  const bound = big ? "at most" : "at least";
  if (typeof value === "number") {
    const words = issue.inclusive === false ? (big ? "under" : "over") : bound;
    const within = issue.inclusive === false ? limit + (big ? -1 : 1) : limit;
    return { message: `${subject} must be ${words} ${limit}, not ${value}.`, mend: { value: within } };
  }
  if (typeof value === "string") {
    if (!big && limit === 1) return { message: `${subject} is empty. Give it some text.`, mend: { value: "x" } };
    const message = `${subject} takes ${bound} ${counted(limit, "character")}, and has ${value.length}.`;
    return { message, ...(big && { mend: { value: value.slice(0, limit) } }) };
  }
  const items = Array.isArray(value) ? value : [];
  const commas =
    big && items.every((item) => typeof item === "number") ? " Write a number with no comma, as in 1000 or 2.5." : "";
  const message = `${subject} takes ${bound} ${counted(limit, "item")}, and has ${items.length}.${commas}`;
  return { message };
}

/** `own` is a message that the schema gives for itself. */
export function verdictOn(issue: Issue, tree: Tree, own: string | undefined): Verdict {
  const { path } = issue;
  const value = tree.at(path);
  switch (issue.code) {
    case "invalid_type":
      return wrongType(issue.expected, path, tree);
    case "invalid_value":
      return wrongChoice(issue.values, path, value);
    case "too_big":
    case "too_small":
      return { ...outOfRange(issue, value), ...(own && { message: own }) };
    case "invalid_key":
      return { message: `${shown(path.at(-1))} cannot be a key here. Use small letters, digits and hyphens.` };
    case "invalid_union":
      return "options" in issue && Array.isArray(issue.options)
        ? wrongChoice(issue.options, path, value)
        : { message: own ?? `${subjectOf(path)} cannot be ${shown(value)}.` };
    case "invalid_format":
      return { message: `${subjectOf(path)} cannot be ${shown(value)}. ${own ?? "Check its spelling."}` };
    default:
      return { message: own ?? `${subjectOf(path)} cannot be ${shown(value)}.` };
  }
}
