import { rawTimeZones } from "@vvo/tzdb";
import { once, uniqBy } from "es-toolkit";
import { IANAZone } from "luxon";
import { Refusal } from "../tabletop/refusal.ts";
import { clipped, fold, likeliest, listed } from "../tabletop/words.ts";

export interface Place {
  city: string;
  country: string;
  zone: string;
}

/** One for each clock that many players live by, from west to east. */
const WELL_KNOWN = [
  ["Honolulu", "Anchorage", "Los Angeles", "Denver", "Mexico City", "Chicago", "New York", "Halifax", "Sao Paulo"],
  ["London", "Berlin", "Johannesburg", "Athens", "Moscow", "Dubai", "Kolkata", "Bangkok", "Singapore", "Tokyo"],
  ["Adelaide", "Brisbane", "Sydney", "Auckland"],
].flat();

const key = (text: string) => fold(text.replaceAll("_", " "));

const UNIVERSAL = { name: "Etc/UTC", countryName: "", mainCities: [], group: ["Etc/UTC"] };
const MOST_FOUND = 25;

/** Whether this Node knows the zone. Asking of them all at once would take 40 MB, which is never given back. */
const isKnown = (zone: string) => IANAZone.create(zone).isValid;

const places = once(() => {
  const all = [...rawTimeZones, UNIVERSAL].flatMap(({ name: zone, countryName: country, mainCities, group }) => {
    const own = group.filter((name) => name.includes("/") && !name.startsWith("US/"));
    const named = own.map((name) => name.slice(name.lastIndexOf("/") + 1).replaceAll("_", " "));
    const keys = { zoneKey: key(zone), countryKey: key(country) };
    return [...mainCities, ...named].map((city) => ({ city, country, zone, key: key(city), ...keys }));
  });
  return uniqBy(all, (place) => `${place.key} ${place.zone}`).filter(({ city }) => city);
});

const wellKnown = once(() => WELL_KNOWN.flatMap((city) => searchPlaces(city).slice(0, 1)));

/** The best matches first. */
export function searchPlaces(text: string): Place[] {
  const typed = key(text);
  if (!typed) return wellKnown();
  const near = places().filter((place) => `${place.key}, ${place.countryKey} ${place.zoneKey}`.includes(typed));
  const ranked = [
    ...near.filter((place) => place.key === typed && place.zoneKey.endsWith(typed)),
    ...near.filter((place) => place.key === typed),
    ...near.filter((place) => place.key.startsWith(typed)),
    ...near,
  ];
  return uniqBy(ranked, ({ zone }) => zone)
    .slice(0, MOST_FOUND)
    .filter(({ zone }) => isKnown(zone));
}

/** By its IANA name, or by a city or country that has only one. */
export function findZone(text: string): string {
  const typed = key(text);
  const exact = places().find(({ zone, zoneKey }) => zoneKey === typed && isKnown(zone));
  if (exact) return exact.zone;
  if (typed.includes("/") && IANAZone.isValidZone(text.trim())) return text.trim();
  const found = searchPlaces(text);
  const named = found.filter(({ city }) => key(city) === typed);
  const [only, ...others] = named[0] && key(named[0].zone).endsWith(typed) ? [named[0]] : named[0] ? named : found;
  if (only && others.length === 0) return only.zone;
  const quoted = `“${clipped(text, 40)}”`;
  if (only) {
    const options = [only, ...others].slice(0, 5).map(({ zone }) => zone);
    throw new Refusal(`${quoted} could be ${listed(options, "or")}. Pick one from the list as you type.`);
  }
  const meant = likeliest(
    text.slice(0, 40),
    places().map(({ city }) => city),
  );
  const hint = meant
    ? `Did you mean ${meant}?`
    : "Name a large city near you, so that daylight saving comes out right.";
  throw new Refusal(`No time zone is known for ${quoted}. ${hint}`);
}
