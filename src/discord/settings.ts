import { DateTime } from "luxon";
import {
  currentHoliday,
  HOLIDAY_ALLOWANCE,
  holidayLeft,
  type Preferences,
  preferencesOf,
  savePreferences,
} from "../matches/preferences.ts";
import { tend } from "../matches/upkeep.ts";
import { findZone, searchPlaces } from "../matches/zones.ts";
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
  return searchPlaces(typed)
    .slice(0, 25)
    .map(({ city, country, zone }) => ({
      name: `${timeIn(zone, skald.clock.now())} · ${city}${country && `, ${country}`}`,
      value: zone,
    }));
}

function zoneMenu(call: Call) {
  const options = suggestZones(call, "").map(({ name, value }) => ({ label: name, value }));
  return menu(customId("zone"), "What time is it where you are?", options);
}

/** Asks a player who has never been asked. */
export async function askForZone(call: Call, { followUp }: Sent): Promise<void> {
  const { zone, askedForZone } = await preferencesOf(call.skald.store, call.player.id);
  if (zone || askedForZone) return;
  await savePreferences(call.skald.store, call.player.id, { askedForZone: true });
  const lines = [
    "🌙 Give Skald your time zone, and your clock will stop overnight, with no pings.",
    small("Pick a city that keeps your time, or find your own with /settings timezone:. You will not be asked again."),
  ];
  await followUp(note(lines, zoneMenu(call)));
}

/** Saves the changes, moves the player's deadlines to suit, and shows all their settings. */
export async function changeSettings(call: Call, changed: Partial<Preferences>): Promise<Message> {
  const { store, games, clock, activity } = call.skald;
  await savePreferences(store, call.player.id, changed);
  // Games on other shards find out before they next remind or time out.
  const affected = Object.keys(changed).length > 0 ? games.live.of(call.player.id) : [];
  for (const game of affected) void activity.run("new settings", () => tend(games, game));
  const { zone, quiet, reminders, directMessages, holidays } = await preferencesOf(store, call.player.id);
  const now = clock.now();
  const away = currentHoliday(holidays, now);
  const hours = quiet ? `${quiet.from}:00 to ${quiet.to}:00${zone ? "" : ", once you give a time zone"}` : "off";
  const lines = [
    "### Your settings",
    `**Time zone:** ${zone ? `${plain(zone)}, where it is ${timeIn(zone, now)}` : "not given"}`,
    `**Quiet hours:** ${hours}`,
    `**Reminders:** ${REMINDER_WORDS[reminders].toLowerCase()}`,
    `**Direct messages:** ${directMessages ? "on" : "off"}`,
    `**Holiday:** ${away ? `until ${timestamp(away.to, "f")}, and ` : ""}${holidayLeft(holidays, now)} of ${HOLIDAY_ALLOWANCE} days left`,
    small(
      "Quiet hours and holidays stop your clock and silence pings, except in live games. The options of /settings change these, on every server.",
    ),
  ];
  return note(lines, zone ? undefined : zoneMenu(call), buttons(button("Forget me", customId("forget"))));
}

export const settingsControls: Controls = {
  zone: async (tap) => ({ replace: await changeSettings(tap, { zone: findZone(picked(tap)) }) }),
};
