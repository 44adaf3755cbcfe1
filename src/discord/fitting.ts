import { sumBy, takeRightWhile } from "es-toolkit";
import { clipped, counted } from "../tabletop/words.ts";
import { small } from "./text.ts";

export function lengthOf(lines: readonly string[]): number {
  return sumBy(lines, (line) => line.length + 1);
}

/** As many whole lines of Markdown as there is room for, saying how many are left out. */
export function fitted(lines: readonly string[], room: number): string {
  if (lengthOf(lines) <= room) return lines.join("\n");
  const more = (count: number) => small(`…and ${counted(count, "more line")}`);
  let left = room - more(lines.length).length - 1;
  const kept: string[] = [];
  for (const line of lines) {
    if (line.length >= left) {
      if (kept.length === 0 && left > 1) kept.push(clipped(line, left - 1).replace(/\\+…$/, "…"));
      break;
    }
    kept.push(line);
    left -= line.length + 1;
  }
  return [...kept, ...(kept.length < lines.length ? [more(lines.length - kept.length)] : [])].join("\n");
}

/** Fits several parts into one message. What the short ones do not need goes to the long ones. */
export function shared<K extends string>(parts: Record<K, readonly string[]>, room: number): Record<K, string> {
  const shortestFirst = Object.entries<readonly string[]>(parts).sort(([, a], [, b]) => lengthOf(a) - lengthOf(b));
  let left = room;
  const texts = shortestFirst.map(([name, lines], index) => {
    const text = fitted(lines, Math.floor(left / (shortestFirst.length - index)));
    left -= text.length;
    return [name, text];
  });
  return Object.fromEntries(texts);
}

const isHeadingOrGap = (line: string) => /^(#+ .*|\*\*[^*]+\*\*|)$/.test(line);

/** A heading goes on the page of the line that follows it. */
export function pagesOf(lines: readonly string[], room: number): string[] {
  const pages: string[][] = [];
  for (const line of lines) {
    const last = pages.at(-1);
    if (last && lengthOf(last) + line.length <= room) last.push(line);
    else {
      const stranded = takeRightWhile(last?.slice(1) ?? [], isHeadingOrGap);
      const carried = lengthOf(stranded) + line.length <= room ? stranded : [];
      last?.splice(last.length - carried.length);
      pages.push([...carried, line]);
    }
  }
  return pages.map((page) => page.join("\n"));
}
