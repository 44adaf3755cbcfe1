import { isAlias } from "../matches/tombstones.ts";
import type { Passage } from "../tabletop/ruleset.ts";
import { clipped } from "../tabletop/words.ts";

/** Escaping can double it, and it must still fit a message. */
const LONGEST_LINE = 900;

/** Text from a user or a ruleset, as Markdown that shows just that: no formatting, link or mention. */
export function plain(text: string): string {
  return clipped(text, LONGEST_LINE)
    .replace(/[\\*_~|`[<]/g, "\\$&")
    .replace(/^(\s*)([#>]|-(?=[\s#]))/gm, "$1\\$2")
    .replace(/^(\s*\d+)\.(?=\s)/gm, "$1\\.")
    .replace(/@(?=everyone|here)|:(?=\/\/)/g, "$&\u200b");
}

export function bold(text: string): string {
  return `**${plain(text.trim())}**`;
}

export function small(markdown: string): string {
  return `-# ${markdown}`;
}

export function mention(user: string): string {
  return isAlias(user) ? "a forgotten player" : `<@${user}>`;
}

/** Shown in each reader's own zone: `R` is "in 2 days", `f` the date and time, `D` the date. */
export function timestamp(time: number, style: "R" | "f" | "D"): string {
  return `<t:${Math.floor(time / 1000)}:${style}>`;
}

export function passageLines(passages: readonly Passage[]): string[] {
  return passages.flatMap(({ heading, lines }) => [...(heading.trim() ? [bold(heading)] : []), ...lines.map(plain)]);
}
