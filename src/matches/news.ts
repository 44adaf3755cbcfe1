import { z } from "zod";
import { sideSchema } from "../tabletop/sides.ts";

const of = <K extends string, S extends z.ZodRawShape>(kind: K, shape: S) =>
  z.object({ kind: z.literal(kind), ...shape });

/** What a game can owe its thread. Only facts are stored; they are put into words on delivery. */
const newsSchema = z.discriminatedUnion("kind", [
  /** Ply 0 is the opening post. */
  of("turn", { ply: z.int() }),
  of("reminder", { ply: z.int(), stage: z.enum(["handover", "nudge", "warning"]), player: z.string() }),
  of("team-may-commit", { ply: z.int() }),
  of("offer", { what: z.enum(["draw", "pause"]), side: sideSchema }),
  of("declined", { what: z.enum(["draw", "pause"]), side: sideSchema }),
  of("paused", { by: z.enum(["players", "organisers"]) }),
  of("resumed", {}),
  /** Starts a suspended clock again. */
  of("recall", { ply: z.int() }),
  of("invitation", { side: sideSchema, player: z.string(), replacing: z.string().nullable(), by: z.string() }),
  of("seated", { side: sideSchema, player: z.string(), replacing: z.string().nullable() }),
  of("summary", {}),
]);

export type News = z.infer<typeof newsSchema>;

export const gameNewsSchema = z.object({ game: z.string(), news: newsSchema });
export const gameResultSchema = z.object({ game: z.string() });
export const teamSchema = z.object({ game: z.string(), side: sideSchema });
