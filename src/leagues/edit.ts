import { z } from "zod";
import type { Surroundings } from "../matches/edit.ts";
import type { Errand } from "../matches/outbox.ts";
import { sideSchema } from "../tabletop/sides.ts";
import type { Fixture, League } from "./league.ts";

/** What a league can owe its channel. Only facts are stored; they are put into words on delivery. */
const newsSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("round"), round: z.int() }),
  z.object({ kind: z.literal("standings"), round: z.int(), final: z.boolean() }),
  z.object({ kind: z.literal("postponed") }),
  z.object({ kind: z.literal("cancelled") }),
  z.object({ kind: z.literal("joined"), entrant: z.int() }),
  z.object({ kind: z.literal("withdrawn"), entrant: z.int() }),
  z.object({ kind: z.literal("redrawn"), pairing: z.int() }),
  z.object({ kind: z.literal("dispute"), game: z.string(), side: sideSchema, since: z.number() }),
  z.object({ kind: z.literal("dispute-ended"), game: z.string(), lapsed: z.boolean() }),
  z.object({ kind: z.literal("deadline-near"), game: z.string() }),
  z.object({
    kind: z.literal("ruling"),
    game: z.string(),
    /** An index into the fixture's rulings. */
    number: z.int(),
    winner: sideSchema.nullable(),
    days: z.int(),
  }),
]);
export type News = z.infer<typeof newsSchema>;

export const leagueNewsSchema = z.object({ league: z.string(), news: newsSchema, thread: z.string().nullable() });
export const leagueGameSchema = z.object({ league: z.string(), game: z.string(), inLine: z.boolean() });

/** A change to one league in the making. `league` is a copy: if the work throws, nothing has happened. */
export class LeagueEdit {
  readonly league: League;
  readonly world: Pick<Surroundings, "now" | "outages">;
  readonly now: number;
  readonly owed: Errand[] = [];

  constructor({ terms, ...rest }: League, world: LeagueEdit["world"]) {
    this.league = { ...structuredClone(rest), terms };
    this.world = world;
    this.now = world.now();
  }

  /** Owes the channel a post. A round's posts keep their place among its threads; others need not wait for those. */
  tell(news: News): void {
    const queue = news.kind === "round" || news.kind === "standings" ? "rounds" : "notices";
    this.#owe("league-news", `${this.league.id}.${queue}`, { news, thread: null });
  }

  tellThread({ id, thread }: Fixture, news: News): void {
    if (thread) this.#owe("league-news", `${id}.league-news`, { news, thread: id });
  }

  /**
   * Owes it to the game to bring it into line with its fixture. What comes by the hundred waits `inLine`, one game
   * after another, so that a big round neither floods Discord nor keeps other games waiting.
   */
  align({ id }: Fixture, inLine = false): void {
    this.#owe("league-game", inLine ? `${this.league.id}.rounds` : `${id}.league`, { game: id, inLine });
  }

  #owe(kind: string, queue: string, data: object): void {
    const { server, id } = this.league;
    const number = this.league.errands++;
    this.owed.push({ server, queue, number, kind, data: { league: id, ...data }, owedAt: this.now });
  }
}
