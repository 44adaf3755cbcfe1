import { getTimeZones } from "@vvo/tzdb";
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

const places = once((): (Place & { key: string })[] => {
  const all = getTimeZones({ includeUtc: true }).flatMap(({ name, countryName, mainCities, group }) => {
    const own = group.filter((zone) => zone.includes("/") && !zone.startsWith("US/") && IANAZone.isValidZone(zone));
    const named = own.map((zone) => zone.slice(zone.lastIndexOf("/") + 1).replaceAll("_", " "));
    return [...mainCities, ...named].map((city) => ({ city, country: countryName, zone: name, key: key(city) }));
  });
  return uniqBy(all, (place) => `${place.key} ${place.zone}`).filter(({ city }) => city);
});

export function searchPlaces(text: string): Place[] {
  const typed = key(text);
  if (!typed) return WELL_KNOWN.flatMap((city) => searchPlaces(city).slice(0, 1));
  const tests = [
    (place: Place) => key(place.city) === typed && key(place.zone).endsWith(typed),
    (place: Place) => key(place.city) === typed,
    (place: Place) => key(place.city).startsWith(typed),
    (place: Place) => key(`${place.city}, ${place.country} ${place.zone}`).includes(typed),
  ];
  const near = places().filter((place) => `${place.key}, ${key(place.country)} ${key(place.zone)}`.includes(typed));
  return uniqBy(
    tests.flatMap((test) => near.filter(test)),
    ({ zone }) => zone,
  );
}

/** By its IANA name, or by a city or country that has only one. */
export function findZone(text: string): string {
  const typed = key(text);
  const exact = places().find(({ zone }) => key(zone) === typed);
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
