import { sumBy } from "es-toolkit";
import { z } from "zod";
import { type Change, Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { clipped, counted, fold } from "../tabletop/words.ts";
import { quietSchema, type Rests, type Span, spanSchema } from "./running-time.ts";
import { DAY } from "./time.ts";

export const HOLIDAY_ALLOWANCE = 21;
const MOST_QUIET_HOURS = 12;
const YEAR = 365 * DAY;

const preferencesSchema = z.object({
  zone: z.string().nullable(),
  askedForZone: z.boolean(),
  quiet: quietSchema.omit({ zone: true }).nullable(),
  reminders: z.enum(["all", "last-warning", "none"]),
  directMessages: z.boolean(),
  holidays: z.array(spanSchema),
});

/** A player's own settings, which hold on every server. */
export type Preferences = z.infer<typeof preferencesSchema>;

const DEFAULTS: Preferences = {
  zone: null,
  askedForZone: false,
  quiet: { from: 22, to: 8 },
  reminders: "all",
  directMessages: false,
  holidays: [],
};

/** By player and field. Any shard may write here, so two changes at once must never share a record. */
const PREFERENCES = new Collection({ name: "preferences", version: 1, schema: preferencesSchema.partial() });

export async function preferencesOf(store: Store, player: string): Promise<Preferences> {
  const fields = await store.list(PREFERENCES, [player]);
  return Object.assign({ ...DEFAULTS }, ...fields.map(({ value }) => value));
}

export function savePreferences(store: Store, player: string, changed: Partial<Preferences>): Promise<void> {
  return store.commit(
    Object.entries(changed).map(([field, value]) => PREFERENCES.put([player, field], { [field]: value })),
  );
}

export function removalOfPreferences(player: string): Change[] {
  return Object.keys(DEFAULTS).map((field) => PREFERENCES.remove([player, field]));
}

export function restsOf({ zone, quiet, holidays }: Preferences): Rests {
  return { quiet: zone && quiet ? { zone, ...quiet } : null, spans: holidays };
}

/** Takes `22-8`, `22:00 to 08:00`, `10pm–8am` and `off`. */
export function parseQuietHours(text: string): Preferences["quiet"] {
  const typed = fold(text).replaceAll(".", "");
  if (/^(off|none|no|never)$/.test(typed)) return null;
  const time = String.raw`(\d{1,2})(?::?00)? ?(am|pm|h)?`;
  const [, first, firstHalf, last, lastHalf] =
    new RegExp(`^(?:from )?${time} ?(?:-|to|until|till) ?${time}$`).exec(typed) ?? [];
  const hour = (digits = "", half = "h") => {
    const number = Number.parseInt(digits, 10);
    if (half === "h") return number <= 24 ? number % 24 : Number.NaN;
    return number <= 12 ? (number % 12) + (half === "pm" ? 12 : 0) : Number.NaN;
  };
  const quiet = { from: hour(first, firstHalf), to: hour(last, lastHalf) };
  const length = (quiet.to - quiet.from + 24) % 24;
  if (Number.isNaN(length)) {
    throw new Refusal(`“${clipped(text, 40)}” is not two whole hours. Write it like 22-8 or 10pm-8am, or write off.`);
  }
  if (length === 0 || length > MOST_QUIET_HOURS) {
    throw new Refusal(
      `Quiet hours last from 1 to ${MOST_QUIET_HOURS} hours, and ${quiet.from}:00 to ${quiet.to}:00 is ${length || 24}. For a night, write it like 22-8.`,
    );
  }
  return quiet;
}

/** A day begun is a day spent, and it comes back a year after the holiday. */
export function holidayLeft(holidays: readonly Span[], now: number): number {
  const recent = holidays.filter(({ to }) => to > now - YEAR);
  return HOLIDAY_ALLOWANCE - sumBy(recent, ({ from, to }) => Math.ceil((to - from) / DAY));
}

export function currentHoliday(holidays: readonly Span[], now: number): Span | undefined {
  return holidays.find(({ from, to }) => from <= now && now < to);
}

/** Makes the holiday end `days` from now. With 0 it ends at once, and the unused days come back. */
export function takeHoliday(holidays: readonly Span[], days: number, now: number): Span[] {
  const current = currentHoliday(holidays, now);
  const earlier = holidays.filter((each) => each !== current && each.to > now - YEAR);
  const from = current?.from ?? now;
  const most = holidayLeft([...earlier, { from, to: now }], now);
  if (days > most) {
    throw new Refusal(`You have ${counted(most, "day")} of holiday left, out of ${HOLIDAY_ALLOWANCE} in any year.`);
  }
  return [...earlier, { from, to: now + days * DAY }].filter((each) => each.to > each.from);
}
