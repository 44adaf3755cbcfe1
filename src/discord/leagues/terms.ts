import { formatSchema, type Terms } from "../../leagues/league.ts";
import { paceSchema } from "../../matches/pace.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import type { Scenario } from "../../tabletop/scenario.ts";
import { fold } from "../../tabletop/words.ts";
import type { CommandCall, SuggestCall, Suggestion } from "../call.ts";
import { suggestScenarios } from "../scenarios/finding.ts";

const MOST_SCENARIOS = 12;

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
