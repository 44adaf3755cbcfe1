import { isEqual, maxBy, sortBy } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import type { Alarms } from "../matches/alarms.ts";
import type { Player } from "../matches/game.ts";
import { Locks } from "../matches/locks.ts";
import type { Outbox } from "../matches/outbox.ts";
import { MINUTE } from "../matches/time.ts";
import { Wakes } from "../matches/wakes.ts";
import { type Change, Collection } from "../store/collection.ts";
import { CorruptRecord } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { fold } from "../tabletop/words.ts";
import { LeagueEdit } from "./edit.ts";
import { forget } from "./entries.ts";
import {
  entrantAt,
  headSchema,
  isOver,
  type League,
  type LeagueKey,
  pairingSchema,
  stageSchema,
  titleOf,
} from "./league.ts";
import { Ratings } from "./ratings.ts";
import { advance, isDueToStart, nextWake, start } from "./season.ts";
import { championOf, placingsOf } from "./standings.ts";

const MOST_UNFINISHED = 20;

const listingSchema = headSchema
  .pick({ server: true, id: true, channel: true, season: true, createdAt: true, endedAt: true })
  .extend({ name: z.string(), title: z.string(), stage: stageSchema, champion: z.string().nullable() });
/** Enough of a league to list it or find it by name. */
export type Listing = z.infer<typeof listingSchema>;

/** Both by server and league. */
const HEADS = new Collection({ name: "leagues", version: 1, schema: headSchema.extend({ pairings: z.int() }) });
const LISTINGS = new Collection({ name: "league-list", version: 1, schema: listingSchema });
/** By server, league and number, so that a result rewrites one small record. */
const PAIRINGS = new Collection({ name: "pairings", version: 1, schema: pairingSchema });

const nameOf = ({ server, id }: LeagueKey) => `league ${server}/${id}`;
const headOf = (league: League) => ({ ...league, pairings: league.pairings.length });

function listingOf(league: League): Listing {
  const champion = championOf(league);
  const named = { name: league.terms.name, title: titleOf(league) };
  return listingSchema.parse({
    ...league,
    ...named,
    champion: champion === undefined ? null : entrantAt(league, champion).id,
  });
}

function changesTo(league: League, before: League | undefined): Change[] {
  const key = [league.server, league.id];
  const pairings = league.pairings.flatMap((pairing, number) =>
    isEqual(pairing, before?.pairings[number]) ? [] : [PAIRINGS.put([...key, number], pairing)],
  );
  const sameHead = before && isEqual(headOf(league), headOf(before));
  return [...pairings, ...(sameHead ? [] : [HEADS.put(key, headOf(league)), LISTINGS.put(key, listingOf(league))])];
}

/** The one writer of every league on this process's shards. */
export class Leagues {
  readonly ratings: Ratings;
  readonly #store: Store;
  readonly #outbox: Outbox;
  readonly #wakes: Wakes;
  readonly #world: LeagueEdit["world"];
  readonly #locks = new Locks();
  readonly #recent = new LRUCache<string, League>({ max: 30 });

  constructor(store: Store, outbox: Outbox, alarms: Alarms, world: LeagueEdit["world"]) {
    this.ratings = new Ratings(store);
    this.#store = store;
    this.#outbox = outbox;
    this.#wakes = new Wakes("league-wakes", alarms, (key) => this.change(key));
    this.#world = world;
  }

  load(isOurs: (server: string) => boolean): Promise<void> {
    return this.#wakes.load(this.#store, isOurs);
  }

  /** Newest first. */
  async on(server: string): Promise<Listing[]> {
    const listings = (await this.#store.list(LISTINGS, [server])).map(({ value }) => value);
    return sortBy(listings, ["createdAt", "season"]).reverse();
  }

  /** The league as last saved. It is shared, so only `change` may alter it. */
  async get(key: LeagueKey): Promise<League> {
    return this.#recent.get(nameOf(key)) ?? this.#locks.run(nameOf(key), () => this.#load(key));
  }

  /** With the name of a finished league, it is that league's next season. */
  add(league: League): Promise<League> {
    return this.#locks.run(league.server, async () => {
      const listings = await this.on(league.server);
      const namesakes = listings.filter(
        ({ name, stage }) => fold(name) === fold(league.terms.name) && stage !== "cancelled",
      );
      const latest = maxBy(namesakes, ({ season }) => season);
      if (latest && !isOver(latest)) {
        throw new Refusal(`${latest.title} is still going. Choose another name, or /league cancel it.`);
      }
      if (listings.filter((each) => !isOver(each)).length >= MOST_UNFINISHED) {
        throw new Refusal(`This server already has ${MOST_UNFINISHED} leagues going, which is the limit.`);
      }
      const season = { season: (latest?.season ?? 0) + 1, previous: latest?.id ?? null };
      return this.#save(new LeagueEdit({ ...league, ...season }, this.#world));
    });
  }

  /** Runs `work` alone on the league, and saves it in one commit with all that follows from it and all that it owes. */
  change(key: LeagueKey, work: (edit: LeagueEdit) => void = () => {}): Promise<League> {
    return this.#locks.run(nameOf(key), async () => {
      const before = await this.#load(key);
      const edit = new LeagueEdit(before, this.#world);
      work(edit);
      if (isDueToStart(edit)) start(edit, await this.#seeding(before));
      advance(edit);
      return this.#save(edit, before);
    });
  }

  /** Takes a player's id and name out of our servers' leagues and ratings, leaving everyone else's results as they are. */
  async forget(player: string, alias: Player, isOurs: (server: string) => boolean): Promise<void> {
    for (const { value } of await this.#store.list(LISTINGS)) {
      if (isOurs(value.server)) await this.change(value, (edit) => forget(edit, player, alias));
    }
    await this.ratings.forget(player, alias.id, isOurs);
  }

  /** Last season's order, and then by rating. */
  async #seeding({ server, previous, terms }: League): Promise<string[]> {
    const placings = previous ? placingsOf(await this.get({ server, id: previous })) : [];
    const rated = await this.ratings.leaderboard(server, terms.scenarios[0].ruleset);
    return [...placings, ...rated.map(({ player }) => player)];
  }

  async #load({ server, id }: LeagueKey): Promise<League> {
    const known = this.#recent.get(nameOf({ server, id }));
    if (known) return known;
    const head = await this.#store.get(HEADS, [server, id]);
    if (!head) throw new Refusal("This server has no such league. /league history lists them.");
    const pairings = (await this.#store.list(PAIRINGS, [server, id])).map(({ value }) => value);
    if (pairings.length !== head.pairings) throw new CorruptRecord(HEADS.makeKey([server, id]), "a pairing is missing");
    const league = { ...head, pairings };
    this.#recent.set(nameOf(league), league);
    return league;
  }

  async #save({ league, owed, now }: LeagueEdit, before?: League): Promise<League> {
    const wake = nextWake(league, this.#world.outages());
    const changes = changesTo(league, before);
    if (changes.length > 0) changes.push(this.#wakes.change(league, wake));
    // Errands start the moment that the commit ends. With no copy to read, they wait for the lock and this one.
    this.#recent.delete(nameOf(league));
    try {
      await this.#outbox.commit(changes, owed);
    } catch (error) {
      // It may have landed all the same, so only the database now knows when to wake.
      if (before) this.#wakes.set(league, now + MINUTE);
      throw error;
    }
    this.#recent.set(nameOf(league), league);
    this.#wakes.set(league, wake);
    return league;
  }
}
