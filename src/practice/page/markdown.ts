/** Discord's markdown as a tree. Anything that is not markup stays a plain string. */
export type Markup =
  | string
  | { tag: Tag; children: Markup[]; start?: number }
  | { tag: "link"; url: string; children: Markup[] }
  | { tag: "user" | "role" | "channel"; id: string }
  | { tag: "time"; seconds: number; style: string };

type Tag = "strong" | "em" | "u" | "s" | "spoiler" | "code" | "pre" | "command" | Block;
type Block = "p" | "h1" | "h2" | "h3" | "small" | "blockquote" | "ul" | "ol" | "li";
type Rule = [pattern: RegExp, make: (...groups: string[]) => Markup];

const wrap = (tag: Tag) => (inner: string) => ({ tag, children: inline(inner) });
const literal = (tag: Tag, text: string) => ({ tag, children: [text] });

const RULES: Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (character) => character],
  [/```(?:[\w+-]*\n)?(.+?)\n?```/sy, (code) => literal("pre", code)],
  [/(``?)(.+?)\1(?!`)/sy, (_, code) => literal("code", code)],
  [/<@!?(\d+)>/y, (id) => ({ tag: "user", id })],
  [/<@&(\d+)>/y, (id) => ({ tag: "role", id })],
  [/<#(\d+)>/y, (id) => ({ tag: "channel", id })],
  [/<(\/[\w -]+):\d+>/y, (name) => literal("command", name)],
  [
    /<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/y,
    (seconds, style = "f") => ({ tag: "time", seconds: Number(seconds), style }),
  ],
  [
    /\[((?:\\.|[^\\[\]])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y,
    (text, url) => ({ tag: "link", url, children: inline(text) }),
  ],
  [/<(https?:\/\/[^\s<>]+)>/y, (url) => ({ tag: "link", url, children: [url] })],
  [/(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (url) => ({ tag: "link", url, children: [url] })],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^\\*])+?)(?<=\S)\*(?!\*)/sy, wrap("em")],
  [/(?<![\p{L}\p{N}])_((?:\\.|[^\\_])+?)_(?![\p{L}\p{N}])/suy, wrap("em")],
  [/~~((?:\\.|[^\\])+?)~~/sy, wrap("s")],
  [/\|\|((?:\\.|[^\\])+?)\|\|/sy, wrap("spoiler")],
];

function matchAt(text: string, at: number): [Markup, number] {
  for (const [pattern, make] of /[\\`<[h*_~|]/.test(text.charAt(at)) ? RULES : []) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (match) return [make(...match.slice(1)), match[0].length];
  }
  return [text.charAt(at), 1];
}

function inline(text: string): Markup[] {
  const parts: Markup[] = [];
  for (let at = 0; at < text.length; ) {
    const [part, length] = matchAt(text, at);
    const last = parts.at(-1);
    if (typeof part === "string" && typeof last === "string") parts[parts.length - 1] = last + part;
    else parts.push(part);
    at += length;
  }
  return parts;
}

const HEADINGS: Record<string, Block> = { "#": "h1", "##": "h2", "###": "h3", "-#": "small" };
const HEADING = /^(#{1,3}|-#) +(\S.*)$/s;
const QUOTE = /^>( |$)/;
const ITEM = /^( *)(?:[-*]|(\d{1,9})\.) +(\S.*)$/s;

function list(lines: string[]): Markup {
  const [, indent = "", number] = ITEM.exec(lines[0] ?? "") ?? [];
  const isNested = (line: string) => line.search(/\S/) > indent.length;
  const children: Markup[] = [];
  while (lines.length > 0) {
    const text = ITEM.exec(lines.shift() ?? "")?.[3] ?? "";
    const nested = takeWhile(lines, isNested);
    children.push({ tag: "li", children: [...inline(text), ...(nested.length > 0 ? [list(nested)] : [])] });
  }
  return number ? { tag: "ol", children, start: Number(number) } : { tag: "ul", children };
}

function takeWhile(lines: string[], test: (line: string) => boolean): string[] {
  const end = lines.findIndex((line) => !test(line));
  return lines.splice(0, end < 0 ? lines.length : end);
}

/** Quotes do not nest. */
export function parseMarkdown(text: string, quoted = false): Markup[] {
  // A code block counts as part of one line, so that nothing inside it starts a heading or a list.
  const lines = [...`${text}\n`.matchAll(/((?:\\[^\n]|```.+?```|[^\n])*)\n/gs)].map(([, line = ""]) => line);
  const isQuote = (line: string) => !quoted && (QUOTE.test(line) || line.startsWith(">>> "));
  const blocks: Markup[] = [];
  for (let first = lines[0]; first !== undefined; first = lines[0]) {
    const [, marks = "", title = ""] = HEADING.exec(first) ?? [];
    const heading = HEADINGS[marks];
    if (heading) {
      lines.shift();
      blocks.push({ tag: heading, children: inline(title) });
    } else if (isQuote(first)) {
      const inner = QUOTE.test(first)
        ? takeWhile(lines, (line) => QUOTE.test(line)).map((line) => line.slice(2))
        : [lines.splice(0).join("\n").slice(4)];
      blocks.push({ tag: "blockquote", children: parseMarkdown(inner.join("\n"), true) });
    } else if (ITEM.test(first)) blocks.push(list(takeWhile(lines, (line) => ITEM.test(line))));
    else {
      const plain = takeWhile(lines, (line) => !HEADING.test(line) && !isQuote(line) && !ITEM.test(line));
      blocks.push({ tag: "p", children: inline(plain.join("\n")) });
    }
  }
  return blocks;
}
