import { h } from "./dom.ts";

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function relative(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, size] = UNITS.find(([, length]) => Math.abs(seconds) >= length * 0.98) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

/** A time in the reader's own zone, in one of Discord's styles. */
export function timeElement(date: Date, style: string): HTMLTimeElement {
  const title = date.toLocaleString(undefined, STYLES.F);
  const text = style === "R" ? relative(date) : date.toLocaleString(undefined, STYLES[style]);
  return h("time", { datetime: date.toISOString(), title, "data-relative": style === "R" }, text);
}

setInterval(() => {
  for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-relative]")) {
    time.textContent = relative(new Date(time.dateTime));
  }
}, 30_000);
