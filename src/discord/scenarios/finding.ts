import { shippedScenarios } from "../../matches/scenarios.ts";
import type { Call, Suggestion } from "../call.ts";
import { matching } from "../which-game.ts";

export function suggestionFor(
  { id, name, summary }: { id: string; name: string; summary: string },
  mark = "",
): Suggestion {
  return { name: `${mark}${name}: ${summary}`, value: id };
}

/** The one to learn on, then the server's own, which would otherwise fall off the end of a short list. */
export async function suggestScenarios({ skald, server }: Call, typed: string): Promise<Suggestion[]> {
  const own = (await skald.scenarios.list(server)).map((scenario) => suggestionFor(scenario, "★ "));
  const shipped = shippedScenarios().map((scenario) => suggestionFor(scenario));
  return matching([...shipped.slice(0, 1), ...own, ...shipped.slice(1)], typed);
}
