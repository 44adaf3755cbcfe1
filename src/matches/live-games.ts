import { isEqual } from "es-toolkit";
import { z } from "zod";
import { type Change, Collection } from "../store/collection.ts";
import type { Store } from "../store/store.ts";
import type { GameKey } from "./game.ts";

const listingSchema = z.object({
  server: z.string(),
  id: z.string(),
  title: z.string(),
  players: z.array(z.string()),
  thread: z.string().nullable(),
  wakeAt: z.number().nullable(),
});

export type Listing = z.infer<typeof listingSchema>;

/** By server and game. */
const LIVE = new Collection({ name: "live", version: 1, schema: listingSchema });

/** A few facts about each unfinished game, kept in memory, so that starting up and waiting read no game at all. */
export class LiveGames {
  readonly #store: Store;
  readonly #servers = new Map<string, Map<string, Listing>>();
  /** Told when a game should next be looked at, and with `doubtful` when a failed save has left that unknown. */
  onWakeTime: (game: GameKey, time: number | null | "doubtful") => void = () => {};

  constructor(store: Store) {
    this.#store = store;
  }

  async load(isOurs: (server: string) => boolean): Promise<void> {
    for await (const { value } of this.#store.scan(LIVE)) if (isOurs(value.server)) this.set(value, value);
  }

  servers(): string[] {
    return [...this.#servers.keys()];
  }

  on(server: string): Listing[] {
    return [...(this.#servers.get(server)?.values() ?? [])];
  }

  of(player: string, server?: string): Listing[] {
    const servers = server === undefined ? this.servers() : [server];
    return servers.flatMap((each) => this.on(each).filter(({ players }) => players.includes(player)));
  }

  /** What to save for the listing to be this. */
  changes({ server, id }: GameKey, listing: Listing | undefined): Change[] {
    if (isEqual(listing, this.#servers.get(server)?.get(id))) return [];
    return [listing ? LIVE.put([server, id], listing) : LIVE.remove([server, id])];
  }

  set({ server, id }: GameKey, listing: Listing | undefined): void {
    const games = this.#servers.get(server) ?? new Map<string, Listing>();
    this.#servers.set(server, games);
    if (listing) games.set(id, listing);
    else games.delete(id);
    this.onWakeTime({ server, id }, listing?.wakeAt ?? null);
  }

  doubt({ server, id }: GameKey): void {
    this.onWakeTime({ server, id }, "doubtful");
  }
}
