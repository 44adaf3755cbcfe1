import { setImmediate } from "node:timers/promises";
import { sortBy } from "es-toolkit";
import { LRUCache } from "lru-cache";
import type { Rating } from "openskill";
import { z } from "zod";
import type { Game } from "../matches/game.ts";
import { Locks } from "../matches/locks.ts";
import { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { bySide, bySideSchema, enemyOf, sideSchema } from "../tabletop/sides.ts";
import { isForgotten } from "./league.ts";

const resultSchema = z.object({ players: bySideSchema(z.string()), winner: sideSchema.nullable() });
type Result = z.infer<typeof resultSchema>;

/** By server, ruleset, when the game ended and its id. Ratings themselves are never stored. */
const RATED = new Collection({ name: "rated", version: 1, schema: resultSchema });

export const PROVISIONAL_GAMES = 5;
export const FIRST_RATING = 1500;
/** OpenSkill starts everyone at 25. Scaled by this, a gap means about what it does in chess. */
const SCALE = 40;
const BETWEEN_BREATHS = 200;

export interface Rated {
  player: string;
  rating: number;
  provisional: boolean;
  /** The rating after each game. */
  history: readonly number[];
}

interface Table {
  latest: number;
  players: Map<string, { skill: Rating; history: number[] }>;
}

/** Loading it takes as long as a game's first picture, so that waits until someone wants a rating. */
const openskill = () => import("openskill");

function apply({ rate, rating }: Awaited<ReturnType<typeof openskill>>, table: Table, { players, winner }: Result) {
  const before = players.map((player) => table.players.get(player) ?? { skill: rating(), history: [] as number[] });
  const rank = bySide((side) => (winner === enemyOf(side) ? 2 : 1));
  const teams = before.map(({ skill }) => [skill]);
  for (const [side, [skill = rating()]] of rate(teams, { rank }).entries()) {
    const history = before[side]?.history ?? [];
    history.push(Math.round(FIRST_RATING + SCALE * (skill.mu - rating().mu)));
    table.players.set(players[side] ?? "", { skill, history });
  }
}

/** Each server's ratings in each ruleset, worked out from its results in the order in which they came. */
export class Ratings {
  readonly #store: Store;
  readonly #locks = new Locks();
  readonly #tables = new LRUCache<string, Table>({ max: 100 });

  constructor(store: Store) {
    this.#store = store;
  }

  /** Sets what a finished game counts as, replacing anything said of it before. Null takes it out. */
  record({ server, id, scenario: { ruleset }, endedAt }: Game, result: Result | null): Promise<void> {
    const [name, time] = [`${server}/${ruleset}`, endedAt ?? 0];
    const key = [server, ruleset, time, id];
    return this.#locks.run(server, async () => {
      const table = this.#tables.get(name);
      this.#tables.delete(name);
      await this.#store.commit([result ? RATED.put(key, result) : RATED.remove(key)]);
      if (!table || !result || time <= table.latest) return;
      apply(await openskill(), table, result);
      this.#tables.set(name, { ...table, latest: time });
    });
  }

  /** Best first, with provisional players after the rest. */
  leaderboard(server: string, ruleset: string): Promise<Rated[]> {
    return this.#locks.run(server, async () => {
      const table = this.#tables.get(`${server}/${ruleset}`) ?? (await this.#workOut(server, ruleset));
      const rows = [...table.players].map(([player, { history }]) => ({
        player,
        rating: history.at(-1) ?? FIRST_RATING,
        provisional: history.length < PROVISIONAL_GAMES,
        history: [...history],
      }));
      const present = rows.filter(({ player }) => !isForgotten(player));
      return sortBy(present, [({ provisional }) => Number(provisional), ({ rating }) => -rating]);
    });
  }

  /** Their games pass to `alias`, so that nobody else's rating changes. */
  async forget(player: string, alias: string, isOurs: (server: string) => boolean): Promise<void> {
    for await (const { key, value } of this.#store.scan(RATED)) {
      const server = String(key[0]);
      if (!value.players.includes(player) || !isOurs(server)) continue;
      await this.#locks.run(server, async () => {
        const result = await this.#store.get(RATED, key);
        if (!result) return;
        const players = bySide((side) => (result.players[side] === player ? alias : result.players[side]));
        this.#tables.delete(`${server}/${key[1]}`);
        await this.#store.commit([RATED.put(key, { ...result, players })]);
      });
    }
  }

  async #workOut(server: string, ruleset: string): Promise<Table> {
    const table: Table = { latest: 0, players: new Map() };
    let count = 0;
    let library: Awaited<ReturnType<typeof openskill>> | undefined;
    for await (const { key, value } of this.#store.scan(RATED, [server, ruleset])) {
      library ??= await openskill();
      apply(library, table, value);
      table.latest = Number(key[2]);
      if (++count % BETWEEN_BREATHS === 0) await setImmediate();
    }
    this.#tables.set(`${server}/${ruleset}`, table);
    return table;
  }
}
