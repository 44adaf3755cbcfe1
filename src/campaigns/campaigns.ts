import { randomInt } from "node:crypto";
import { isEqual } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Alarms } from "../matches/alarms.ts";
import type { Surroundings } from "../matches/edit.ts";
import { Locks } from "../matches/locks.ts";
import type { Outbox } from "../matches/outbox.ts";
import { MINUTE } from "../matches/time.ts";
import { Wakes } from "../matches/wakes.ts";
import { type Change, Collection } from "../store/collection.ts";
import { CorruptRecord } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { listed } from "../tabletop/words.ts";
import { wakeTime, watchClock } from "./camp.ts";
import { type Campaign, type CampaignKey, campaignSchema, peopleIn } from "./campaign.ts";
import { CampaignEdit } from "./edit.ts";
import { anyCampaignSchema } from "./library.ts";
import { beginIfFull, proposed, type Terms } from "./recruiting.ts";
import { theatreOf } from "./theatre.ts";

/** Unfinished, for each host on each server. */
const MOST_HOSTED = 5;

const listingSchema = z.object({
  id: z.string(),
  title: z.string(),
  file: z.string(),
  host: z.string().nullable(),
  people: z.array(z.string()),
  state: z.enum(["recruiting", "going", "over", "never begun"]),
  proposedAt: z.number(),
});
export type Listing = z.infer<typeof listingSchema>;

/** All by server and id. */
const CAMPAIGNS = new Collection({ name: "campaigns", version: 1, schema: campaignSchema });
const COPIES = new Collection({ name: "campaign-copies", version: 1, schema: anyCampaignSchema });
const LISTINGS = new Collection({ name: "campaign-listings", version: 1, schema: listingSchema });

const nameOf = ({ server, id }: CampaignKey) => `campaign ${server}/${id}`;

function listingOf(campaign: Campaign): Listing {
  const { id, file, teams, computer, host, stages, ending, proposedAt } = campaign;
  const names = teams.map((team, side) => (side === computer ? "the computer" : listed(team.map(({ name }) => name))));
  const title = `${file.name} · ${names.map((name) => name || "?").join(" v ")}`;
  const [live, ended] = stages.length > 0 ? (["going", "over"] as const) : (["recruiting", "never begun"] as const);
  return { id, title, file: file.id, host, people: peopleIn(campaign), state: ending ? ended : live, proposedAt };
}

/** The one writer of every campaign on this process's shards. */
export class Campaigns {
  readonly #store: Store;
  readonly #outbox: Outbox;
  readonly #wakes: Wakes;
  readonly #world: Surroundings;
  readonly #locks = new Locks();
  readonly #recent = new LRUCache<string, Campaign>({ max: 50 });

  constructor(store: Store, outbox: Outbox, alarms: Alarms, world: Surroundings) {
    this.#store = store;
    this.#outbox = outbox;
    this.#wakes = new Wakes("campaign-wakes", alarms, (key) => this.#watch(key));
    this.#world = world;
  }

  load(isOurs: (server: string) => boolean): Promise<void> {
    return this.#wakes.load(this.#store, isOurs);
  }

  /** Newest first. */
  async on(server: string): Promise<Listing[]> {
    const listings = (await this.#store.list(LISTINGS, [server])).map(({ value }) => value);
    return listings.sort((a, b) => b.proposedAt - a.proposedAt);
  }

  /** Every campaign, on any server, that holds this person's id. */
  async naming(player: string): Promise<CampaignKey[]> {
    const keys: CampaignKey[] = [];
    for await (const { key, value } of this.#store.scan(LISTINGS)) {
      if (value.people.includes(player)) keys.push({ server: String(key[0]), id: value.id });
    }
    return keys;
  }

  /** The campaign as last saved. It is shared, so only `change` may alter it. */
  async get(key: CampaignKey): Promise<Campaign> {
    return this.#recent.get(nameOf(key)) ?? this.#locks.run(nameOf(key), () => this.#load(key));
  }

  propose(terms: Terms): Promise<Campaign> {
    const { server, id, host, file } = terms;
    return this.#locks.run(server, async () => {
      const listings = await this.on(server);
      if (listings.some((each) => each.id === id)) {
        throw new Refusal(
          "That has been proposed already. /campaign status shows it, and /campaign new starts another.",
        );
      }
      const unfinished = listings.filter(({ state }) => state === "recruiting" || state === "going");
      if (unfinished.filter((each) => each.host === host.id).length >= MOST_HOSTED) {
        throw new Refusal(
          `You already host ${MOST_HOSTED} campaigns here, which is the limit. /campaign end ends one.`,
        );
      }
      const edit = this.#edit(proposed(terms, this.#world.now()));
      beginIfFull(edit);
      return this.#locks.run(nameOf(terms), () => this.#save(edit, [COPIES.put([server, id], file)]));
    });
  }

  /** Runs `work` alone on the campaign, and saves what it did in one commit. */
  change(key: CampaignKey, work: (edit: CampaignEdit) => void): Promise<Campaign> {
    return this.#locks.run(nameOf(key), async () => {
      const before = await this.#load(key);
      const edit = this.#edit(before);
      work(edit);
      if (!isEqual(edit.campaign, before)) return this.#save(edit);
      this.#wakes.set(key, wakeTime(before, this.#world));
      return before;
    });
  }

  #edit(campaign: Campaign): CampaignEdit {
    return new CampaignEdit(campaign, this.#world.now(), (count) => randomInt(count));
  }

  async #load(key: CampaignKey): Promise<Campaign> {
    const known = this.#recent.get(nameOf(key));
    if (known) return known;
    const place = [key.server, key.id];
    const [stored, file] = await Promise.all([this.#store.get(CAMPAIGNS, place), this.#store.get(COPIES, place)]);
    if (!stored) throw new Refusal("This server has no such campaign. /campaign new starts one.");
    if (!file) throw new CorruptRecord(COPIES.makeKey(place), "it is missing");
    const { roster } = theatreOf({ file }).rules;
    if (
      !stored.stages.every(({ commands }) => commands.flat().every(({ army }) => roster.safeParse(army.roster).success))
    ) {
      throw new CorruptRecord(CAMPAIGNS.makeKey(place), "a roster does not fit the rules");
    }
    const campaign = { ...stored, file };
    this.#recent.set(nameOf(key), campaign);
    return campaign;
  }

  async #save({ campaign, owed }: CampaignEdit, more: Change[] = []): Promise<Campaign> {
    const { file: _, ...stored } = campaign;
    const place = [campaign.server, campaign.id];
    const wake = wakeTime(campaign, this.#world);
    const changes = [
      CAMPAIGNS.put(place, stored),
      LISTINGS.put(place, listingOf(campaign)),
      this.#wakes.change(campaign, wake),
    ];
    try {
      await this.#outbox.commit([...changes, ...more], owed);
    } catch (error) {
      // It may have landed all the same, so only the database now knows the campaign.
      this.#recent.delete(nameOf(campaign));
      this.#wakes.set(campaign, this.#world.now() + MINUTE);
      throw error;
    }
    this.#recent.set(nameOf(campaign), campaign);
    this.#wakes.set(campaign, wake);
    return campaign;
  }

  async #watch(key: CampaignKey): Promise<void> {
    // A proposal whose commit failed has a wake, but may have no record.
    if (await this.#store.get(LISTINGS, [key.server, key.id]))
      await this.change(key, (edit) => watchClock(edit, this.#world));
  }
}
