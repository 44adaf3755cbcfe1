import { attempt, difference, isEqual } from "es-toolkit";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { rulesetNamed } from "../rulesets/registry.ts";
import { type Change, Collection } from "../store/collection.ts";
import { CorruptRecord, NewerRecord } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { State } from "../tabletop/ruleset.ts";
import { nextWake } from "./clocks.ts";
import { Edit, type Surroundings } from "./edit.ts";
import { type Game, type GameKey, gameSchema, playerIds, stateSchema, titleOf } from "./game.ts";
import { LiveGames } from "./live-games.ts";
import { Locks } from "./locks.ts";
import type { Outbox } from "./outbox.ts";
import { turnSchema } from "./ruling.ts";
import { refereeFor } from "./scenarios.ts";

const storedTurnSchema = turnSchema.extend({ state: stateSchema });
export type StoredTurn = z.infer<typeof storedTurnSchema>;

/** By server and game. */
const GAMES = new Collection({ name: "games", version: 1, schema: gameSchema });
/** By server, game and ply. */
export const TURNS = new Collection({ name: "turns", version: 1, schema: storedTurnSchema });
/** A game's id, by server and thread. */
const THREADS = new Collection({ name: "threads", version: 1, schema: z.string() });
/** When a player was first named in a game, by player, server and game. */
const JOINED = new Collection({ name: "joined", version: 1, schema: z.number() });

const nameOf = ({ server, id }: GameKey) => `${server}/${id}`;
const threadsOf = (game?: Game) => (game ? [game.thread, ...game.seats.map((seat) => seat.teamThread)] : []);
const peopleOf = (game?: Game) =>
  game
    ? [...game.seats.flatMap((seat) => Object.keys(seat.looked)), ...game.invitations.map(({ player }) => player)]
    : [];

/** The one writer of every game on this process's shards. */
export class Games {
  readonly live: LiveGames;
  readonly world: Surroundings;
  readonly #store: Store;
  readonly #outbox: Outbox;
  readonly #locks = new Locks();
  readonly #recent = new LRUCache<string, Game>({ max: 100 });

  constructor(store: Store, outbox: Outbox, world: Surroundings) {
    this.live = new LiveGames(store);
    this.world = world;
    this.#store = store;
    this.#outbox = outbox;
  }

  /** The game as last saved. It is shared, so only `change` may alter it. */
  async find(key: GameKey): Promise<Game | undefined> {
    return this.#recent.get(nameOf(key)) ?? this.#locks.run(nameOf(key), () => this.#load(key));
  }

  async get(key: GameKey): Promise<Game> {
    return existing(await this.find(key));
  }

  async inThread(server: string, thread: string): Promise<Game | undefined> {
    const id = await this.#store.get(THREADS, [server, thread]);
    return id === undefined ? undefined : this.find({ server, id });
  }

  /** Every game, on any shard, that a player had been seated in or invited to by some time. */
  async joinedBy(player: string, time: number): Promise<GameKey[]> {
    const joined = (await this.#store.list(JOINED, [player])).filter(({ value }) => value <= time);
    return joined.map(({ key: [, server, id] }) => ({ server: String(server), id: String(id) }));
  }

  /** Takes a game out of `joinedBy`. */
  unlist(player: string, { server, id }: GameKey): Promise<void> {
    return this.#store.commit([JOINED.remove([player, server, id])]);
  }

  /** Runs `work` alone on the game, and saves what it did in one commit. */
  change<T>(key: GameKey, work: (edit: Edit) => T | Promise<T>): Promise<{ game: Game; value: T }> {
    return this.#locks.run(nameOf(key), async () => {
      const before = existing(await this.#load(key));
      const edit = new Edit(before, this.world);
      const value = await work(edit);
      await this.#save(edit, before);
      return { game: edit.game, value };
    });
  }

  /** Saves a new game along with `changes`. If its id is taken, gives that game and saves nothing. */
  add(game: Game, changes: readonly Change[] = []): Promise<Game> {
    return this.#locks.run(nameOf(game), async () => {
      const earlier = await this.#load(game);
      if (earlier) return earlier;
      const edit = new Edit(game, this.world);
      const taken = new Set(this.live.on(game.server).map(({ title }) => title));
      while (taken.has(titleOf(edit.game))) edit.game.serial++;
      edit.changes.push(...changes);
      edit.tell({ kind: "turn", ply: 0 });
      await this.#save(edit);
      return edit.game;
    });
  }

  /** From one ply to another, both included. */
  turns(game: Game, first = 1, last = game.ply): Promise<StoredTurn[]> {
    const from = Math.max(1, first);
    return Promise.all(
      Array.from({ length: last - from + 1 }, async (_, index) => {
        const key = [game.server, game.id, from + index];
        const turn = await this.#store.get(TURNS, key);
        if (!turn) throw new CorruptRecord(TURNS.makeKey(key), "it is missing");
        return { ...turn, state: checkedState(game, turn.state, TURNS.makeKey(key)) };
      }),
    );
  }

  async #load(key: GameKey): Promise<Game | undefined> {
    const known = this.#recent.get(nameOf(key));
    if (known) return known;
    const stored = await this.#store.get(GAMES, [key.server, key.id]);
    if (!stored) return undefined;
    const game = { ...stored, state: checkedState(stored, stored.state, GAMES.makeKey([key.server, key.id])) };
    this.#recent.set(nameOf(key), game);
    return game;
  }

  async #save({ game, changes, owed, now }: Edit, before?: Game): Promise<void> {
    const { server, id } = game;
    const listing = game.result
      ? undefined
      : {
          server,
          id,
          title: titleOf(game),
          players: playerIds(game),
          thread: game.thread,
          wakeAt: await nextWake(game, this.world),
        };
    const threads = threadsOf(game).flatMap((thread) =>
      thread && !threadsOf(before).includes(thread) ? [THREADS.put([server, thread], id)] : [],
    );
    const joined = difference(peopleOf(game), peopleOf(before)).map((each) => JOINED.put([each, server, id], now));
    const head = isEqual(game, before) ? [] : [GAMES.put([server, id], game)];
    try {
      await this.#outbox.commit(
        [...head, ...threads, ...joined, ...this.live.changes(game, listing), ...changes],
        owed,
      );
    } catch (error) {
      // It may have landed all the same, so only the database now knows the game.
      this.#recent.delete(nameOf(game));
      this.live.doubt(game);
      throw error;
    }
    this.#recent.set(nameOf(game), game);
    this.live.set(game, listing);
  }
}

function existing(game: Game | undefined): Game {
  if (!game) throw new Refusal("This server has no such game. /game list shows yours.");
  return game;
}

function checkedState({ scenario, rules }: Game, state: State, record: string): State {
  const ruleset = rulesetNamed(scenario.ruleset);
  if (rules > ruleset.version) throw new NewerRecord(record, rules, ruleset.version);
  if (attempt(() => refereeFor(scenario))[0]) throw new CorruptRecord(record, "its scenario cannot be played");
  const checked = ruleset.state.safeParse(state);
  if (!checked.success) throw new CorruptRecord(record, "its position does not fit the rules");
  return checked.data;
}
