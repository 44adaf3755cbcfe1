import { DateTime } from "luxon";
import { formatSchema, type Terms } from "../../leagues/league.ts";
import { paceSchema } from "../../matches/pace.ts";
import { DAY } from "../../matches/time.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Scenario } from "../../tabletop/scenario.ts";
import { clipped, fold } from "../../tabletop/words.ts";
import type { CommandCall, SuggestCall, Suggestion } from "../call.ts";
import { suggestScenarios } from "../scenarios/finding.ts";

const MOST_SCENARIOS = 12;
const DAYS = ["yyyy-M-d", "yyyy/M/d", "d MMMM yyyy", "d MMM yyyy", "MMMM d yyyy", "MMM d yyyy"];
const TIMES = ["", " H:mm", " h:mma", " ha"];
/** When a day is given with no time. */
const MORNING = 9;

/** One scenario, or one for each round in turn. A name with a comma in it is tried whole first. */
async function scenariosNamed({ skald, server }: CommandCall, words: string): Promise<Terms["scenarios"]> {
  const [first = "", ...later] = words.split(/[,;]/).filter((each) => each.trim());
  const find = (name: string): Promise<Scenario> => skald.scenarios.find(server, name.trim());
  if (later.length >= MOST_SCENARIOS) throw new Refusal(`A league can have at most ${MOST_SCENARIOS} scenarios.`);
  try {
    return [await find(words)];
  } catch (error) {
    if (later.length === 0 || !(error instanceof Refusal)) throw error;
    return [await find(first), ...(await Promise.all(later.map(find)))];
  }
}

/** Completes the last of a list. */
export async function suggestScenarioList(call: SuggestCall, typed: string): Promise<Suggestion[]> {
  const cut = typed.lastIndexOf(",") + 1;
  const before = cut > 0 ? `${typed.slice(0, cut)} ` : "";
  const found = await suggestScenarios(call, typed.slice(cut));
  return found.map(({ name, value }) => ({ name: before ? before + value : name, value: before + value }));
}

export async function termsGiven(call: CommandCall): Promise<Terms> {
  const { options } = call.interaction;
  const name = options.getString("name", true).replace(/\s+/g, " ").trim();
  const format = formatSchema.parse(options.getString("format", true));
  const games = options.getInteger("games") === 1 ? 1 : 2;
  const [divisions, rounds] = [options.getInteger("divisions") ?? 1, options.getInteger("rounds")];
  const atOnce = options.getInteger("at-once") ?? games;
  const promoted = options.getInteger("promoted");
  if (!fold(name)) throw new Refusal("Give the league a name.");
  if (divisions > 1 && (format === "knockout" || format === "ladder")) {
    throw new Refusal(`A ${format} has no divisions. Leave them out, or choose round-robin or swiss.`);
  }
  if (rounds && (format === "knockout" || format === "round-robin")) {
    throw new Refusal(
      `In a ${format} the number of players sets the rounds. Leave them out, or choose swiss or ladder.`,
    );
  }
  if (atOnce > games && format !== "round-robin") {
    throw new Refusal(`A ${format} gives a player one opponent at a time, so at-once can be at most ${games}.`);
  }
  if (promoted && divisions === 1) throw new Refusal("Promotion needs divisions: 2 or more.");
  return {
    name,
    format,
    scenarios: await scenariosNamed(call, options.getString("scenario", true)),
    pace: paceSchema.parse(options.getString("pace") ?? "daily"),
    games,
    atOnce,
    divisions,
    promoted: promoted ?? 2,
    mostPlayers: options.getInteger("players"),
    rounds,
    roundDays: options.getInteger("round-days"),
  };
}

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
