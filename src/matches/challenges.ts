import { z } from "zod";
import { Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import { Refusal } from "../tabletop/refusal.ts";
import { bySide, sideSchema } from "../tabletop/sides.ts";
import type { Alarms } from "./alarms.ts";
import { type Game, type GameKey, type Player, playerSchema, scenarioSchema } from "./game.ts";
import type { Games } from "./games.ts";
import { Locks } from "./locks.ts";
import { newGame } from "./new-game.ts";
import { paceSchema } from "./pace.ts";
import { DAY, HOUR, MINUTE } from "./time.ts";

/** For each player on each server, counting open challenges. */
const MOST_GAMES = 25;

const challengeSchema = z.object({
  server: z.string(),
  /** The game will have this id. */
  id: z.string(),
  channel: z.string(),
  scenario: scenarioSchema,
  pace: paceSchema,
  side: sideSchema,
  challengers: z.array(playerSchema),
  /** Any one of them accepts for all. With none, anyone may. */
  opponents: z.array(playerSchema),
  /** The computer player that is challenged, if any. */
  computer: z.string().nullable(),
  rated: z.boolean().default(false),
  expires: z.number(),
});

export type Challenge = z.infer<typeof challengeSchema>;

/** By server and id. */
const CHALLENGES = new Collection({ name: "challenges", version: 1, schema: challengeSchema });

const among = (players: readonly Player[], id: string) => players.some((player) => player.id === id);

/** Games that have been proposed. */
export class Challenges {
  readonly #store: Store;
  readonly #games: Games;
  readonly #alarms: Alarms;
  readonly #locks = new Locks();

  constructor(store: Store, games: Games, alarms: Alarms) {
    this.#store = store;
    this.#games = games;
    this.#alarms = alarms;
  }

  async load(isOurs: (server: string) => boolean): Promise<void> {
    for await (const { value } of this.#store.scan(CHALLENGES)) {
      if (isOurs(value.server)) this.#expire(value.computer ? { ...value, expires: 0 } : value);
    }
  }

  find({ server, id }: GameKey): Promise<Challenge | undefined> {
    return this.#store.get(CHALLENGES, [server, id]);
  }

  issue(terms: Omit<Challenge, "expires">): Promise<Challenge> {
    return this.#locks.run(terms.server, async () => {
      const open = await this.#store.list(CHALLENGES, [terms.server]);
      for (const player of terms.challengers) {
        if (among(terms.opponents, player.id)) {
          throw new Refusal("You cannot play yourself, as each side has secrets. Name Skald to play the computer.");
        }
        this.#requireRoom(terms.server, player, open.filter(({ value }) => among(value.challengers, player.id)).length);
      }
      // Whoever asked for a live game is soon no longer there to play it.
      const life = terms.computer ? MINUTE : terms.pace === "live" ? HOUR : 14 * DAY;
      const challenge = { ...terms, expires: this.#games.world.now() + life };
      await this.#store.commit([CHALLENGES.put([terms.server, terms.id], challenge)]);
      this.#expire(challenge);
      return challenge;
    });
  }

  /** With no player, the computer accepts. `anchor` is the challenge's message, if a thread can start from it. */
  accept(key: GameKey, player: Player | null, nonce: string, anchor: string | null): Promise<Game> {
    return this.#answer(key, async ({ challengers, opponents, side, computer, expires: _, ...terms }) => {
      if (player) {
        if (among(challengers, player.id)) throw new Refusal("This is your own challenge. Someone else accepts it.");
        if (computer || (opponents.length > 0 && !among(opponents, player.id))) {
          throw new Refusal("This challenge is for someone else. /game new makes one of your own.");
        }
        this.#requireRoom(key.server, player);
      }
      const accepters = player ? [player, ...opponents.filter(({ id }) => id !== player.id)] : [];
      const players = bySide((each) => (each === side ? challengers : accepters));
      const game = newGame(
        { ...terms, players, nonce, anchor, ...(computer && { computer }) },
        this.#games.world.now(),
      );
      return this.#games.add(game, [CHALLENGES.remove([key.server, key.id])]);
    });
  }

  /** The challenger withdraws, or the challenged declines. */
  dismiss(key: GameKey, player: string): Promise<Challenge> {
    return this.#answer(key, async (challenge) => {
      if (!among([...challenge.challengers, ...challenge.opponents], player)) {
        throw new Refusal("Only those named in a challenge can call it off.");
      }
      await this.#remove(key);
      return challenge;
    });
  }

  /** Calls off every challenge that names a player. */
  async forget(player: string, isOurs: (server: string) => boolean): Promise<void> {
    for (const { value } of await this.#store.list(CHALLENGES)) {
      if (isOurs(value.server) && among([...value.challengers, ...value.opponents], player)) await this.#remove(value);
    }
  }

  #remove({ server, id }: GameKey): Promise<void> {
    return this.#store.commit([CHALLENGES.remove([server, id])]);
  }

  #answer<T>(key: GameKey, work: (challenge: Challenge) => Promise<T>): Promise<T> {
    return this.#locks.run(key.server, async () => {
      const challenge = await this.find(key);
      if (!challenge) {
        const why = (await this.#games.find(key)) ? "has already been accepted" : "was called off, or has expired";
        throw new Refusal(`This challenge ${why}. /game new makes another.`);
      }
      const answer = await work(challenge);
      this.#expire({ ...key, expires: null });
      return answer;
    });
  }

  #requireRoom(server: string, player: Player, challenges = 0): void {
    if (this.#games.live.of(player.id, server).length + challenges < MOST_GAMES) return;
    throw new Refusal(`${player.name} already has ${MOST_GAMES} games and challenges here, which is the limit.`);
  }

  /** The computer accepts as soon as its challenge is shown. If a fault or a crash got in the way, it does so here. */
  #expire({ server, id, expires }: GameKey & { expires: number | null }): void {
    this.#alarms.set(`challenge ${server}/${id}`, expires, async () => {
      const challenge = await this.find({ server, id });
      if (challenge?.computer) await this.accept(challenge, null, id, null);
      else await this.#remove({ server, id });
    });
  }
}
