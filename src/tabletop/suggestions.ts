import { fold } from "./words.ts";

const MOST_SUGGESTIONS = 25;

/**
 * Completes the last order of what has been typed. Each typed word must begin a word of the order, in turn.
 * `orders` come best first, and are read only as far as needed.
 */
export function suggestOrders(typed: string, orders: Iterable<string>): string[] {
  const cut = Math.max(typed.lastIndexOf(";"), typed.lastIndexOf("\n")) + 1;
  const before = cut > 0 ? `${typed.slice(0, cut - 1).trim()}; ` : "";
  const starts = fold(typed.slice(cut)).split(" ");
  const found = new Set<string>();
  for (const order of orders) {
    let matched = 0;
    for (const word of fold(order).split(" ")) {
      const start = starts[matched];
      if (start !== undefined && word.startsWith(start)) matched++;
    }
    if (matched === starts.length) found.add(before + order);
    if (found.size === MOST_SUGGESTIONS) break;
  }
  return [...found];
}
