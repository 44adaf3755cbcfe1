import { Option, type Runnable } from "../shared/commands.ts";
import type { CommandOption } from "../stand-in/command-schema.ts";

export interface Line {
  command: Runnable;
  /** What was typed for each option. */
  texts: Record<string, string>;
  problem?: string | undefined;
}

const wordsOf = (line: string) =>
  line
    .trim()
    .replace(/^\/\s*/, "")
    .toLowerCase()
    .split(/\s+/);

/** The commands that a line being typed could become, those that begin with it first. */
export function commandsLike(line: string, commands: Runnable[]): Runnable[] {
  const typed = wordsOf(line).join(" ");
  const begins = commands.filter(({ name }) => name.startsWith(typed) || typed.startsWith(`${name} `));
  return [...begins, ...commands.filter((command) => !begins.includes(command) && command.name.includes(typed))];
}

/** Reads a whole line such as `/game new scenario:raid opponent:@Skald`. Text with no name goes to the first option. */
export function parseLine(line: string, commands: Runnable[]): Line | undefined {
  const words = wordsOf(line);
  const command = commands.find(({ name }) => name.split(" ").every((word, at) => words[at] === word));
  if (!command) return undefined;
  const rest = line.trim().replace(new RegExp(`^/\\s*(\\S+\\s*){${command.name.split(" ").length}}`), "");
  const names = command.options.map(({ name }) => name);
  const [leading = "", ...pairs] =
    names.length > 0 ? rest.split(new RegExp(`(?:^|\\s)(${names.join("|")}):`, "i")) : [rest];
  const texts: Line["texts"] = {};
  let problem: string | undefined;
  for (let at = 0; at < pairs.length; at += 2) {
    const name = pairs[at]?.toLowerCase() ?? "";
    if (name in texts) problem = `${name} is given twice.`;
    texts[name] = pairs[at + 1]?.trim() ?? "";
  }
  const stray = /^([\p{L}_-]+):/u.exec(leading)?.[1];
  const free = names.find((name) => !(name in texts));
  if (stray) problem = `/${command.name} has no option "${stray}".`;
  else if (leading.trim() && free) texts[free] = leading.trim();
  else if (leading.trim()) problem = `/${command.name} has no place for "${leading.trim()}".`;
  return { command, texts, problem };
}

/** The value that typed text stands for among the items on offer: by value, label or mention, in any case. */
export function itemNamed(text: string, items: { value: string; label: string }[]): string | undefined {
  const fold = (name: string) => name.replace(/[\s@#]/g, "").toLowerCase();
  const wanted = fold(text.replace(/^<[@#][!&]?(\d+)>$/, "$1"));
  const [first, ...others] = items.filter(({ value, label }) => fold(value) === wanted || fold(label) === wanted);
  return others.length === 0 ? first?.value : undefined;
}

/** Text that is not of the option's type stays text, for the stand-in to refuse by name. */
export function typedValue({ type }: CommandOption, text: string): string | number | boolean {
  if (type === Option.boolean && /^(true|false)$/.test(text)) return text === "true";
  const numeric = (type === Option.integer || type === Option.number) && Number.isFinite(Number(text));
  return numeric ? Number(text) : text;
}
