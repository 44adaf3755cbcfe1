import { z } from "zod";
import type { Errand } from "../matches/outbox.ts";
import type { Random } from "../tabletop/dice.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { type Campaign, campOf, type Stage } from "./campaign.ts";
import { type Theatre, theatreOf } from "./theatre.ts";

const stage = z.int();
const newsSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["camp", "march", "result", "reminder", "ending"]), stage }),
  z.object({ kind: z.literal("ruling"), stage, index: z.int() }),
]);
export type News = z.infer<typeof newsSchema>;

export const errandSchema = z.object({ campaign: z.string() });
export const newsErrandSchema = errandSchema.extend({ news: newsSchema });

/** A change to one campaign in the making. `campaign` is a copy: if the work throws, nothing has happened. */
export class CampaignEdit {
  readonly campaign: Campaign;
  readonly theatre: Theatre;
  readonly now: number;
  readonly random: Random;
  readonly owed: Errand[] = [];

  constructor({ file, ...rest }: Campaign, now: number, random: Random) {
    this.campaign = { ...structuredClone(rest), file };
    this.theatre = theatreOf({ file });
    this.now = now;
    this.random = random;
  }

  /** The index of the latest stage. */
  get stage(): number {
    return this.campaign.stages.length - 1;
  }

  tell(news: News): void {
    this.#owe("campaign-news", { news });
  }

  /** Owes the opening of the games that should be going on, and the ending of those that should not. */
  seeToGames(): void {
    this.#owe("campaign-games");
  }

  #owe(kind: string, data: object = {}): void {
    const { server, id } = this.campaign;
    const number = this.campaign.errands++;
    this.owed.push({ server, queue: `${id}.${kind}`, number, kind, data: { campaign: id, ...data }, owedAt: this.now });
  }
}

export function requireGoing({ ending }: Campaign): void {
  if (ending) throw new Refusal(`This campaign is over. ${ending.reason} /campaign chronicle tells its story.`);
}

export function requireBegun(campaign: Campaign): Stage {
  requireGoing(campaign);
  const latest = campaign.stages.at(-1);
  if (!latest) throw new Refusal("This campaign has not begun: it is still waiting for players.");
  return latest;
}

export function requireCamp(campaign: Campaign): Stage {
  requireBegun(campaign);
  const camp = campOf(campaign);
  if (!camp)
    throw new Refusal(
      "A battle is being fought, and that can only be done between battles. /campaign status finds it.",
    );
  return camp;
}
