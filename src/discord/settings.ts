import { DateTime } from "luxon";
import {
  currentHoliday,
  HOLIDAY_ALLOWANCE,
  holidayLeft,
  type Preferences,
  parseQuietHours,
  preferencesOf,
  savePreferences,
  takeHoliday,
} from "../matches/preferences.ts";
import { tend } from "../matches/upkeep.ts";
import { findZone, searchPlaces } from "../matches/zones.ts";
import { counted } from "../tabletop/words.ts";
import { type Call, type Controls, picked, type Sent, type Suggestion } from "./call.ts";
import { button, buttons, customId, type Message, menu, note } from "./message.ts";
import { plain, small, timestamp } from "./text.ts";

export const REMINDER_WORDS = {
  all: "A nudge and a last warning",
  "last-warning": "Only a last warning",
  none: "None",
} as const;

const timeIn = (zone: string, now: number) => DateTime.fromMillis(now, { zone }).toFormat("HH:mm");

export function suggestZones({ skald }: Call, typed: string): Suggestion[] {
  return searchPlaces(typed).map(({ city, country, zone }) => ({
    name: `${timeIn(zone, skald.clock.now())} · ${city}${country && `, ${country}`}`,
    value: zone,
  }));
}

function zoneMenu(call: Call, placeholder = "What time is it where you are?") {
  const options = suggestZones(call, "").map(({ name, value }) => ({ label: name, value }));
  return menu(customId("set", "timezone"), placeholder, options);
}

/** Asks a player who has never been asked. */
export async function askForZone(call: Call, { followUp }: Sent): Promise<void> {
  const { zone, askedForZone } = await preferencesOf(call.skald.store, call.player.id);
  if (zone || askedForZone) return;
  await savePreferences(call.skald.store, call.player.id, { askedForZone: true });
  const lines = [
    "🌙 Give Skald your time zone, and your clock will stop overnight, with no pings.",
    small("Pick a city that keeps your time, or find your own with /settings. You will not be asked again."),
  ];
  await followUp(note(lines, zoneMenu(call)));
}

const QUIET_CHOICES = ["21-7", "22-8", "23-9", "0-8", "0-10", "2-12"];
const HOLIDAY_CHOICES = [1, 2, 3, 5, 7, 10, 14, 21];

/** By the names of the options of /settings. */
type Wishes = Partial<Record<"timezone" | "quiet-hours" | "reminders" | "dms" | "holiday", string>>;

function changesFor(wishes: Wishes, { holidays }: Preferences, now: number): Partial<Preferences> {
  const { timezone, "quiet-hours": quiet, reminders, dms, holiday = "" } = wishes;
  return {
    ...(timezone && { zone: findZone(timezone) }),
    ...(quiet && { quiet: parseQuietHours(quiet) }),
    ...(reminders && Object.hasOwn(REMINDER_WORDS, reminders) && { reminders: reminders as Preferences["reminders"] }),
    ...(dms && { directMessages: dms === "true" }),
    ...(/^\d+$/.test(holiday) && { holidays: takeHoliday(holidays, Number(holiday), now) }),
  };
}

function holidayMenu(away: boolean, left: number) {
  const days = HOLIDAY_CHOICES.filter((count) => count <= left);
  return menu(customId("set", "holiday"), away ? "Change my holiday…" : "Take a holiday…", [
    ...(away ? [{ label: "I am back", value: "0" }] : []),
    ...days.map((count) => ({ label: `${counted(count, "day")} from now`, value: String(count) })),
  ]);
}

function settingsCard(call: Call, { zone, quiet, reminders, directMessages, holidays }: Preferences): Message {
  const now = call.skald.clock.now();
  const away = currentHoliday(holidays, now);
  const left = holidayLeft(holidays, now);
  const hours = quiet ? `${quiet.from}:00 to ${quiet.to}:00${zone ? "" : ", once you give a time zone"}` : "off";
  const lines = [
    "### Your settings",
    `**Time zone:** ${zone ? `${plain(zone)}, where it is ${timeIn(zone, now)}` : "not given"}`,
    `**Quiet hours:** ${hours}`,
    `**Reminders:** ${REMINDER_WORDS[reminders].toLowerCase()}`,
    `**Direct messages:** ${directMessages ? "on" : "off"}`,
    `**Holiday:** ${away ? `until ${timestamp(away.to, "f")}, and ` : ""}${left} of ${HOLIDAY_ALLOWANCE} days left`,
    small(
      "Quiet hours and holidays stop your clock and silence pings, except at the live pace. For other cities and hours, use the options of /settings.",
    ),
  ];
  return note(
    lines,
    zone ? zoneMenu(call, "Change time zone…") : zoneMenu(call),
    menu(customId("set", "quiet-hours"), "Change quiet hours…", [
      ...QUIET_CHOICES.map((value) => ({ label: `${value.replace("-", ":00 to ")}:00`, value })),
      { label: "Off", value: "off" },
    ]),
    menu(
      customId("set", "reminders"),
      "Change reminders…",
      Object.entries(REMINDER_WORDS).map(([value, label]) => ({ label, value })),
    ),
    holidayMenu(!!away, left),
    buttons(
      button(`Turn DMs ${directMessages ? "off" : "on"}`, customId("set", "dms", String(!directMessages))),
      button("Forget me", customId("forget")),
    ),
  );
}

/** Saves the changes, moves the player's deadlines to suit, and shows all their settings. */
export async function changeSettings(call: Call, wishes: Wishes): Promise<Message> {
  const { store, games, clock, activity } = call.skald;
  const before = await preferencesOf(store, call.player.id);
  const changed = changesFor(wishes, before, clock.now());
  await savePreferences(store, call.player.id, changed);
  // Games on other shards find out before they next remind or time out.
  const affected = Object.keys(changed).length > 0 ? games.live.of(call.player.id) : [];
  for (const game of affected) void activity.run("new settings", () => tend(games, game));
  return settingsCard(call, { ...before, ...changed });
}

export const settingsControls: Controls = {
  set: async (tap, name = "", value) => ({ replace: await changeSettings(tap, { [name]: value ?? picked(tap) }) }),
};
