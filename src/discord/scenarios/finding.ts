import { shippedScenarios } from "../../matches/scenarios.ts";
import type { Scenario } from "../../tabletop/scenario.ts";
import type { Call, Suggestion } from "../call.ts";
import { matching } from "../suggestions.ts";

export const OWN_MARK = "★ ";

interface Listing<T> {
  value: T;
  /** It is this server's own. */
  own: boolean;
}

/** The server's own come second only to the one to learn on, so they never fall off the end of a short list. */
export async function scenariosOn({ skald, server }: Call): Promise<Listing<Scenario>[]> {
  const shipped = shippedScenarios().map((value) => ({ value, own: false }));
  const own = (await skald.scenarios.list(server)).map((value) => ({ value, own: true }));
  return [...shipped.slice(0, 1), ...own, ...shipped.slice(1)];
}

export function suggestAmong(
  listings: readonly Listing<Pick<Scenario, "id" | "name" | "summary">>[],
  typed: string,
): Suggestion[] {
  const suggestions = listings.map(({ own, value }) => ({
    name: `${own ? OWN_MARK : ""}${value.name}: ${value.summary}`,
    value: value.id,
  }));
  return matching(suggestions, typed);
}

export async function suggestScenarios(call: Call, typed: string): Promise<Suggestion[]> {
  return suggestAmong(await scenariosOn(call), typed);
}
