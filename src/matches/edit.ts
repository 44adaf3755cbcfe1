import type { Change } from "../store/collection.ts";
import { Refusal } from "../tabletop/refusal.ts";
import type { Referee } from "../tabletop/ruleset.ts";
import type { Side } from "../tabletop/sides.ts";
import { type Game, sideOf } from "./game.ts";
import type { News } from "./news.ts";
import type { Errand } from "./outbox.ts";
import type { Preferences } from "./preferences.ts";
import type { Span } from "./running-time.ts";
import { refereeFor } from "./scenarios.ts";

/** What a clock needs to know from outside its game. */
export interface Surroundings {
  now(): number;
  outages(): Span[];
  preferences(player: string): Promise<Preferences>;
}

/** A change to one game in the making. `game` is a copy: if the work throws, nothing has happened. */
export class Edit {
  readonly game: Game;
  readonly referee: Referee;
  readonly world: Surroundings;
  readonly now: number;
  /** Saved in the same commit as the game. */
  readonly changes: Change[] = [];
  readonly owed: Errand[] = [];

  constructor({ scenario, state, ...rest }: Game, world: Surroundings) {
    this.game = { ...structuredClone(rest), scenario, state };
    this.referee = refereeFor(scenario);
    this.world = world;
    this.now = world.now();
  }

  /** Owes the game's thread a post. */
  tell(news: News): void {
    this.owe("game-news", { news }, this.game.id);
  }

  /** By default each kind has a queue of its own, so that a thread that is out of reach holds up nothing else. */
  owe(kind: string, data: object = {}, queue = `${this.game.id}.${kind}`): void {
    const { server, id } = this.game;
    this.owed.push({ server, queue, number: this.game.errands++, kind, data: { game: id, ...data }, owedAt: this.now });
  }
}

export function requireLive(game: Game): void {
  if (game.result) throw new Refusal(`This game is over. ${game.result.reason} /replay steps through it.`);
}

/** The side that someone plays in a live game. */
export function requireSeat(game: Game, player: string): Side {
  requireLive(game);
  const side = sideOf(game, player);
  if (side !== undefined) return side;
  throw new Refusal("You are not playing in this game. /board shows it, and /game new starts one of your own.");
}
