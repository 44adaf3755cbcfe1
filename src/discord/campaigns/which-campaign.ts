import type { Campaign } from "../../campaigns/campaign.ts";
import type { Listing } from "../../campaigns/campaigns.ts";
import { campaignIdOf } from "../../campaigns/games.ts";
import { Refusal } from "../../tabletop/refusal.ts";
import { clipped, fold, listed } from "../../tabletop/words.ts";
import type { Call, CommandCall, SuggestCall, Suggestion } from "../call.ts";
import { matching } from "../suggestions.ts";

type Asking = CommandCall | SuggestCall;

/** Best first, in tiers. A command with no campaign named means the first tier that holds any. */
async function candidates({ skald, server, player, interaction }: Asking): Promise<Listing[][]> {
  const all = await skald.campaigns.on(server);
  const tier = (own: boolean | "any", ...states: Listing["state"][]) =>
    all.filter(({ people, state }) => states.includes(state) && (own === "any" || own === people.includes(player.id)));
  const joining = interaction.options.getSubcommand() === "join" ? [tier("any", "recruiting")] : [];
  const finished = [tier(true, "over"), tier(false, "over")];
  return [...joining, tier(true, "going"), tier(true, "recruiting"), tier(false, "going", "recruiting"), ...finished];
}

export async function suggestCampaigns(call: SuggestCall, typed: string): Promise<Suggestion[]> {
  const listings = [...new Set((await candidates(call)).flat())];
  return matching(
    listings.map(({ id, title, state }) => ({ name: `${clipped(title, 85)} (${state})`, value: id })),
    typed,
  );
}

/** The campaign that a command names, or whose battle's thread it is given in, or the player's only one. */
export async function campaignMeant(call: Asking): Promise<Campaign> {
  const { skald, server, channel, interaction } = call;
  const named = interaction.options.getString("campaign")?.trim();
  const here = named ? undefined : campaignIdOf(await skald.games.inThread(server, channel));
  if (here) return campaignAt(call, here);
  const words = (text: string) => fold(text.replaceAll("-", " "));
  const fits = ({ id, title, file }: Listing) =>
    !named || id === named || [title, file].some((it) => words(it).includes(words(named)));
  const [first, ...others] =
    (await candidates(call)).map((tier) => tier.filter(fits)).find(({ length }) => length > 0) ?? [];
  if (!first && named) throw new Refusal(`No campaign here is called “${clipped(named, 60)}”. Pick one from the list.`);
  if (!first) throw new Refusal("This server has no campaign yet. /campaign new starts one.");
  if (others.length === 0 || first.state === "over") return campaignAt(call, first.id);
  const titles = [first, ...others].slice(0, 5).map(({ title }) => `“${clipped(title, 80)}”`);
  throw new Refusal(`That could be ${listed(titles, "or")}. Pick one with the campaign: option.`);
}

/** The campaign that a custom id names. Ids are looked up within the server, so another server's means nothing. */
export function campaignAt({ skald, server }: Call, id = ""): Promise<Campaign> {
  return skald.campaigns.get({ server, id });
}
