import { z } from "zod";

/** A name that orders can use: it starts with a letter, so it is never taken for a figure's number. */
export const nameSchema = z
  .string()
  .trim()
  .max(24)
  .regex(/^\p{L}[\p{L}\p{M}\p{N}' -]*$/u, "A name starts with a letter, and has only letters, digits and spaces.");

/** What every scenario file starts with, whichever game it is for. */
export const scenarioHeader = z.strictObject({
  id: z.string().regex(/^[a-z0-9][a-z0-9-]{0,39}$/, "An id has up to 40 small letters, digits and hyphens."),
  ruleset: z.string(),
  name: z.string().trim().min(1).max(50),
  /** One line, for lists. */
  summary: z.string().trim().min(1).max(100),
  briefing: z.string().trim().min(1).max(800),
  /** How many turns each side usually plays. */
  usualTurns: z.int().min(1).max(200),
  /** Offered first, as the one to learn on. */
  forNewcomers: z.boolean().default(false),
});

export type Scenario = z.infer<typeof scenarioHeader>;
