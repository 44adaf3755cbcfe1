import { leagueOf } from "../../leagues/games.ts";
import { isOver, type League } from "../../leagues/league.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { clipped, fold, listed } from "../../tabletop/words.ts";
import type { Call, CommandCall, SuggestCall, Suggestion } from "../call.ts";
import { isOrganiser } from "../organisers.ts";
import { matching } from "../suggestions.ts";

export async function requireOrganiser(call: Call, deed: string): Promise<void> {
  if (await isOrganiser(call)) return;
  throw new Refusal(
    `Only an organiser can ${deed}. That takes Manage Server, or the role chosen with /admin organisers.`,
  );
}

/** The league that a custom id names. Ids are looked up within the server, so another server's means nothing. */
export function leagueAt({ skald, server }: Call, id = ""): Promise<League> {
  return skald.leagues.get({ server, id });
}

export async function suggestLeagues({ skald, server }: SuggestCall, typed: string): Promise<Suggestion[]> {
  const listings = await skald.leagues.on(server);
  return matching(
    listings.map(({ id, title, stage }) => ({ name: `${title} (${stage.replace("-", " ")})`, value: id })),
    typed,
  );
}

/** The one named, or the one whose game's thread this is, or the only one going, or else the last to be played. */
export async function leagueMeant(call: CommandCall | SuggestCall): Promise<League> {
  const { skald, server, channel, interaction } = call;
  const named = interaction.options.getString("league")?.trim() ?? "";
  const game = named ? undefined : await skald.games.inThread(server, channel);
  const here = game && leagueOf(game);
  if (here) return skald.leagues.get(here);
  const all = await skald.leagues.on(server);
  const fitting =
    [
      all.filter(({ id, name }) => id === named || fold(name) === fold(named)),
      all.filter(({ title }) => fold(title).includes(fold(named))),
    ].find((each) => each.length > 0) ?? [];
  const going = fitting.filter((each) => !isOver(each));
  const local = going.filter((each) => each.channel === channel);
  const played = fitting.find(({ stage }) => stage === "finished") ?? fitting[0];
  const [only, ...others] = local.length === 1 ? local : going.length > 0 ? going : [played];
  if (only && others.length === 0) return skald.leagues.get(only);
  if (only)
    throw new Refusal(
      `Say which with league: ${listed(
        going.map(({ title }) => title),
        "or",
      )}.`,
    );
  if (all.length === 0) throw new Refusal("This server has no league yet. An organiser opens one with /league create.");
  throw new Refusal(`No league here is called “${clipped(named, 60)}”. /league history lists them.`);
}
