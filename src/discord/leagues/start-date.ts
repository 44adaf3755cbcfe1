import { DateTime } from "luxon";
import { DAY } from "../../matches/time.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { clipped, fold } from "../../tabletop/words.ts";

const DAYS = ["yyyy-M-d", "yyyy/M/d", "d MMMM yyyy", "d MMM yyyy", "MMMM d yyyy", "MMM d yyyy"];
const TIMES = ["", " H:mm", " h:mma", " ha"];
/** When a day is given with no time. */
const MORNING = 9;

/** A day with no year is the next of that name. `3/4` is refused, since half the world reads it the other way round. */
export function parseStart(words: string, zone: string, now: number): number {
  const typed = fold(words)
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|[,.]|\b(?:at|of)\b|(?<=\d)t(?=\d)/g, " ")
    .replace(/\s+/g, " ")
    .replace(/ (?=[ap]m)/, "")
    .trim();
  const { year } = DateTime.fromMillis(now, { zone });
  const read = (text: string, day: string) =>
    TIMES.map((time) =>
      DateTime.fromFormat(text, day + time, { zone, locale: "en" }).set(time ? {} : { hour: MORNING }),
    );
  const yearless = DAYS.filter((day) => day.endsWith(" yyyy")).map((day) => `yyyy ${day.replace(" yyyy", "")}`);
  const readings = [
    ...DAYS.flatMap((day) => read(typed, day)),
    ...[year, year + 1].flatMap((each) => yearless.flatMap((day) => read(`${each} ${typed}`, day))),
  ].filter(({ isValid }) => isValid);
  const quoted = `“${clipped(words, 40)}”`;
  if (readings.length === 0)
    throw new Refusal(`${quoted} is not a clear date. Write it as 1 March, or 2027-03-01 18:00.`);
  const time = readings.find((each) => each.endOf("day").toMillis() > now)?.toMillis() ?? 0;
  if (time <= now) throw new Refusal(`${quoted} has passed. Give a later time, or leave it out and use /league start.`);
  if (time > now + 366 * DAY) throw new Refusal(`${quoted} is more than a year away.`);
  return time;
}
